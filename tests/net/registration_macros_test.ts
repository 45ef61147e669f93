import assert from "node:assert/strict";
import { actorClass, expect, holds, on, simulate, wait } from "../scenarios.ts";

const BASE = actorClass(
  "ABase",
  "UPROPERTY(Replicated) int32 A; UPROPERTY(Replicated) int32 Slots[2]; void Set() { A = Slots[1] = Hidden = 1; } " +
    "int32 Seen() { return A * 100 + Slots[1] * 10 + Hidden; } private: UPROPERTY(Replicated) int32 Hidden; public:",
  "DOREPLIFETIME(ABase, A); DOREPLIFETIME_WITH_PARAMS_FAST_STATIC_ARRAY(ABase, Slots, {}); DOREPLIFETIME(ABase, Hidden);",
);

const CASES: [string, number][] = [
  ["", 111],
  ["DISABLE_REPLICATED_PRIVATE_PROPERTY(ABase, Hidden);", 110],
  ["DISABLE_REPLICATED_PROPERTY_FAST_STATIC_ARRAY(ABase, Slots);", 101],
  ["DOREPLIFETIME_CHANGE_CONDITION(ABase, A, COND_OwnerOnly);", 11],
  [
    "DISABLE_ALL_CLASS_REPLICATED_PROPERTIES(ABase, EFieldIteratorFlags::ExcludeSuper); RESET_REPLIFETIME_FAST(ABase, A);",
    100,
  ],
  ["FDoRepLifetimeParams Params; Params.bIsPushBased = true; RESET_REPLIFETIME_WITH_PARAMS(ABase, A, Params);", 11],
];

for (const [registrations, seen] of CASES) {
  Deno.test(`a subclass changes what is sent: ${registrations || "nothing"}`, () => {
    holds({
      strict: true,
      engine: { pushModel: true },
      code: BASE + actorClass("AChild", "", registrations, "ABase"),
      actors: [{ name: "Child", class: "AChild" }],
      steps: [wait, on("server", "Child->Set();"), wait, expect("client1", `Child->Seen() == ${seen}`)],
    });
  });
}

Deno.test("what would change the items or the values that are sent, and is not modelled, is refused", () => {
  const list = `USTRUCT() struct FList : public FFastArraySerializer { GENERATED_BODY()
    template<class T, class S> bool ShouldWriteFastArrayItem(const T& Item, bool bOnClient) { return false; } };
    template<> struct TStructOpsTypeTraits<FList> : TStructOpsTypeTraitsBase2<FList> { enum { WithNetDeltaSerializer = true }; };`;
  const programs = [
    list + actorClass("AThing", "UPROPERTY(Replicated) FList List;", "DOREPLIFETIME(AThing, List);"),
    actorClass("AThing", "void BeginPlay() override { bNetTemporary = true; }"),
  ];
  for (const code of programs) {
    const { diagnostics } = simulate({ code, actors: [{ name: "Thing", class: "AThing" }], steps: [wait] });
    assert.deepEqual(diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code), [
      "unsupported",
    ]);
  }
});
