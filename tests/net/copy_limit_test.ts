import assert from "node:assert/strict";
import { actorClass, holds, on, simulate, wait } from "../scenarios.ts";

/** The server's actor is about 12 MB, and stands for the clients' copies, so a hundred or so reach the limit. */
const BULK = `TArray<int32> Bulk = MakeBulk();
  static TArray<int32> MakeBulk() { TArray<int32> Made; Made.SetNum(IsRunningDedicatedServer() ? 1500000 : 1); return Made; }`;
const REFUSAL = /limit of 1,500 MB, which is about 130 copies of AThing .* Lower the number of actors or of clients/;

function crowd(members: string, actor: object, steps: object[] = [wait]) {
  const code = actorClass("AThing", `${BULK} ${members}`);
  return { code, clients: 36, actors: [{ name: "Thing", class: "AThing", count: 4, ...actor }], steps };
}

function assertRefused(scenario: object) {
  const errors = simulate(scenario).diagnostics.filter(({ severity }) => severity === "error");
  assert.deepEqual(errors.map(({ code }) => code), ["limit"]);
  assert.match(errors[0].message, REFUSAL);
}

const beginPlay = (body: string) => `virtual void BeginPlay() override { Super::BeginPlay(); ${body} }`;
const HIDE = beginPlay("bAlwaysRelevant = false; bOnlyRelevantToOwner = true;");

Deno.test("too many copies are refused, whether the actors are spawned or placed", () => {
  assertRefused(crowd("", {}));
  assertRefused(crowd("", { placed: true }));
  assertRefused(crowd(beginPlay(""), {}));
});

Deno.test("actors that become relevant later are counted when they are sent", () => {
  const reveal = (number: number) => on("server", `Thing${number}->bAlwaysRelevant = true;`);
  assertRefused(crowd(HIDE, {}, [...[1, 2, 3, 4].map(reveal), wait]));
});

Deno.test("only the clients that get an actor count", () => {
  holds(crowd(HIDE, { owner: "PC1" }, [wait, { on: "client1", expect: "Thing4->Bulk[0] == 0" }]));
});
