import assert from "node:assert/strict";
import { actorClass, expect, on, simulate } from "../scenarios.ts";

Deno.test("a game's operator for an undeclared type is not used for other types", () => {
  const { diagnostics, outcomes } = simulate({
    code: "inline bool operator==(const FSessionResult& A, const FSessionResult& B) { return A.Id() == B.Id(); }\n" +
      actorClass("AThing", "TObjectPtr<AActor> A, B; bool bSame = true; void Compare() { bSame = A == B; }"),
    actors: [{ name: "Thing", class: "AThing" }],
    steps: [on("server", "Thing->A = Thing; Thing->Compare();"), expect("server", "!Thing->bSame")],
  });
  assert.deepEqual([diagnostics, outcomes.map(({ passed }) => passed)], [[], [true]]);
});
