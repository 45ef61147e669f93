import assert from "node:assert/strict";
import { actorClass, expect, on, said, say, simulate, wait } from "../../../scenarios.ts";
import { codesOf, inspect, trip } from "../../../serializers.ts";

const STRUCTS = `USTRUCT() struct FBurn { GENERATED_BODY() UPROPERTY() uint8 Ticks = 1; int32 Local = 0; };
  USTRUCT() struct FBlaze : public FBurn { GENERATED_BODY() UPROPERTY() TArray<bool> Spread; };`.replace("\n", "");
const SEND = "S.NetSerialize(Ar, Map, bOutSuccess);";

Deno.test("an instanced struct sends a bit, its type, and its reflected members with no handles", () => {
  const S = { $type: "FBlaze", Ticks: 3, Local: 9, Spread: [true] };
  const { spans, received } = trip("FInstancedStruct S;", SEND, { S }, STRUCTS);
  assert.equal(
    spans.map(({ label, length }) => `${label}:${length}`).join(" "),
    "S.IsValid:1 S.Type:8 S.Ticks:8 S.Spread.Num:16 S.Spread[0]:1",
  );
  assert.deepEqual(received, { S: { ...S, Local: 0 } });
  assert.equal(trip("TInstancedStruct<FBurn> S;", SEND, {}, STRUCTS).bitCount, 1);
});

Deno.test("an instanced struct's value names a USTRUCT, and Get checks the type", () => {
  const given = inspect("FInstancedStruct S;", SEND, { value: { S: { $type: "FNone" } } }, STRUCTS);
  assert.match(given.diagnostics[0].message, /S\.\$type must be the name of a USTRUCT/);
  const wrong = inspect("", "FInstancedStruct::Make<FBurn>().Get<FBlaze>();", {}, STRUCTS);
  assert.match(wrong.diagnostics[0].message, /holds Burn, not Blaze/);
});

Deno.test("a replicated instanced struct is compared and copied by value", () => {
  const members = `UPROPERTY(ReplicatedUsing = OnRep) FInstancedStruct Payload;
    UPROPERTY(Replicated) TArray<TInstancedStruct<FBurn>> All;
    UFUNCTION() void OnRep() { ${say("%d", "Payload.IsValid() ? Payload.Get<FBurn>().Ticks : 0")} }`;
  const changes = [
    "Fire->Payload.InitializeAs<FBlaze>(); Fire->All.Add(TInstancedStruct<FBurn>::Make<FBlaze>());",
    "Fire->Payload.GetMutable<FBurn>().Ticks = 2; Fire->All[0].GetMutable().Ticks = 6;",
    "FInstancedStruct Copy = Fire->Payload; Copy.GetMutable<FBurn>().Ticks = 9; Fire->Payload.GetMutable<FBurn>().Local = 1;",
    "Fire->Payload.Reset();",
  ];
  const result = simulate({
    strict: true,
    code: STRUCTS + actorClass("AFire", members, "DOREPLIFETIME(AFire, Payload); DOREPLIFETIME(AFire, All);"),
    actors: [{ name: "Fire", class: "AFire" }],
    steps: [
      ...changes.flatMap((code) => [on("server", code), wait]),
      expect("client1", "Fire->All[0].GetPtr<FBlaze>()->Ticks == 6"),
    ],
  });
  assert.deepEqual([codesOf(result), said(result.trace!, "client1")], [[], ["1", "2", "0"]]);
});
