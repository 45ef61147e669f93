import assert from "node:assert/strict";
import { actorClass, expect, holds, on, simulate, wait } from "../scenarios.ts";

const box = (members: string, registrations: string, before = "") => ({
  code: before + actorClass("ABox", members, registrations),
  actors: [{ name: "Box", class: "ABox", owner: "PC1" }],
});
const replicated = (declaration: string, before = "") =>
  box(`UPROPERTY(Replicated) ${declaration};`, "DOREPLIFETIME(ABox, V);", before);

/** Whether a later change reaches: one's own pawn, one's own weapon, someone else's; and a late joiner's first update. */
const CONDITIONS: Record<string, string> = {
  None: "1111",
  InitialOnly: "0001",
  OwnerOnly: "1100",
  SkipOwner: "0011",
  SimulatedOnly: "0111",
  AutonomousOnly: "1000",
  SimulatedOrPhysics: "0111",
  InitialOrOwner: "1101",
  Custom: "1111",
  ReplayOrOwner: "1100",
  ReplayOnly: "0000",
  SimulatedOnlyNoReplay: "0111",
  SimulatedOrPhysicsNoReplay: "0111",
  SkipReplay: "1111",
  Dynamic: "1111",
  Never: "0000",
};

for (const [condition, [pawn, weapon, other, late]] of Object.entries(CONDITIONS)) {
  Deno.test(`COND_${condition}`, () => {
    const declare = (name: string, base: string) =>
      actorClass(
        name,
        "UPROPERTY(Replicated) int32 V;",
        `DOREPLIFETIME_CONDITION(${name}, V, COND_${condition});`,
        base,
      );
    holds({
      code: declare("AHero", "APawn") + declare("AGun", "AActor"),
      classes: { pawn: "AHero" },
      actors: [{ name: "Gun", class: "AGun", owner: "Pawn1" }],
      steps: [
        on("server", "Pawn1->V = Gun->V = 1;"),
        wait,
        { join: "client3" },
        wait,
        expect("client1", `Pawn1->V == ${pawn} && Gun->V == ${weapon}`),
        expect("client2", `Pawn1->V == ${other} && Gun->V == ${other}`),
        expect("client3", `Pawn1->V == ${late}`),
      ],
    });
  });
}

Deno.test("one changed int32 costs exactly what the wire format says", () => {
  const { packets } = holds({ ...replicated("int32 V"), clients: 1, steps: [on("server", "Box->V = 7;"), wait] });
  const [packet, ...others] = packets.filter(({ contents }) => contents.includes("Box.V"));
  // Prefix, header with timing, unreliable bunch header, block header, checksum bit, handle, value, end, two marks.
  const bits = 6 + 76 + 27 + 10 + 1 + 8 + 32 + 8 + 2;
  assert.deepEqual([packet.bitCount, others.length], [Math.ceil(bits / 8) * 8, 0]);
  assert.deepEqual(
    packet.spans!.filter(({ role }) => role === "data").map(({ label, length, value }) => [label, length, value]),
    [["V", 32, "7"]],
  );
});

Deno.test("a change that is undone before the comparison sends nothing, and a client's own write stays", () => {
  const { properties } = holds({
    ...replicated("int32 V"),
    steps: [
      on("server", "Box->V = 1; Box->V = 0;"),
      on("client1", "Box->V = 9;"),
      wait,
      expect("client1", "Box->V == 9"),
      expect("server", "Box->V == 0"),
    ],
  });
  assert.deepEqual(properties[0].deliveries.map(({ bits }) => bits), [0, 0]);
});

Deno.test("a new owner gets what was withheld, and the old one keeps its last value", () => {
  holds({
    ...box("UPROPERTY(Replicated) int32 V;", "DOREPLIFETIME_CONDITION(ABox, V, COND_OwnerOnly);"),
    steps: [
      ...[
        on("server", "Box->V = 1;"),
        wait,
        on("server", "Box->SetOwner(PC2);"),
        wait,
        expect("client2", "Box->V == 1"),
      ],
      ...[on("server", "Box->V = 2;"), wait, expect("client1", "Box->V == 1 && Box->GetOwner() == nullptr")],
    ],
  });
});

Deno.test("RepNotify runs on clients, with the old value, after all values, and only on a change unless told", () => {
  const members =
    `UPROPERTY(ReplicatedUsing = OnRep_A) int32 A; UPROPERTY(ReplicatedUsing = "OnRep_B") int32 B; int32 Old, SawB, Calls;
    UFUNCTION() void OnRep_A(const int32& Was) { Old = Was; SawB = B; Calls += 1; } UFUNCTION() void OnRep_B() { Calls += 10; }`;
  holds({
    ...box(members, "DOREPLIFETIME(ABox, A); DOREPLIFETIME_CONDITION_NOTIFY(ABox, B, COND_None, REPNOTIFY_Always);"),
    steps: [
      ...[
        on("client1", "Box->A = 4;"),
        on("client2", "Box->A = 5; Box->B = 6;"),
        on("server", "Box->A = 5; Box->B = 6;"),
        wait,
      ],
      expect("client1", "Box->Old == 4 && Box->SawB == 6 && Box->Calls == 11"),
      expect("client2", "Box->Calls == 10"),
      expect("server", "Box->Calls == 0"),
    ],
  });
});

Deno.test("structs go by member, and arrays by element", () => {
  const before = "USTRUCT() struct FPair { GENERATED_BODY() UPROPERTY() uint8 A; UPROPERTY() FName B; int32 Local; };";
  const { packets } = holds({
    ...replicated("TArray<FPair> V", before),
    clients: 1,
    steps: [
      ...[
        on("server", 'Box->V.SetNum(3); Box->V[2] = {1, "x", 9};'),
        wait,
        expect("client1", 'Box->V[2].B == "x" && Box->V[2].Local == 0'),
      ],
      ...[
        on("server", "Box->V.Pop(); Box->V[1].A = 4;"),
        wait,
        expect("client1", "Box->V.Num() == 2 && Box->V[1].A == 4"),
      ],
    ],
  });
  const last = packets.findLast(({ contents }) => contents.includes("Box.V"))!;
  assert.deepEqual(last.spans!.filter(({ role }) => role === "data").map(({ label }) => label), ["V.Num", "V[1].A"]);
});

Deno.test("a struct's serializer is used only with its trait, and loads into the existing value", () => {
  const struct = `USTRUCT() struct FHalf { GENERATED_BODY() UPROPERTY() uint8 A; UPROPERTY() uint8 B;
    bool NetSerialize(FArchive& Ar, UPackageMap*, bool&) { Ar << A; return true; } };`;
  const trait =
    "template<> struct TStructOpsTypeTraits<FHalf> : TStructOpsTypeTraitsBase2<FHalf> { enum { WithNetSerializer = true }; };";
  const steps = (
    b: number,
  ) => [
    on("client1", "Box->V.B = 7;"),
    on("server", "Box->V = {1, 2};"),
    wait,
    expect("client1", `Box->V.A == 1 && Box->V.B == ${b}`),
  ];
  holds({ ...replicated("FHalf V", struct), steps: steps(2) });
  holds({ ...replicated("FHalf V", struct + trait), steps: steps(7) });
  holds({
    ...replicated("FHalf V", struct.replace("Ar << A;", "if (A) Ar << A << A << A;") + trait),
    steps: [on("server", "Box->V.A = 200;"), wait, { on: "client1", logged: "ReceivedBunch failed" }, {
      connected: { client1: false },
    }],
  });
});

Deno.test("a reference is null until its actor arrives, and is lost and restored with it", () => {
  const move = (x: number) => on("server", `Far->SetActorLocation(FVector(${x}, 0, 0));`);
  holds({
    code: actorClass(
      "ABox",
      "UPROPERTY(ReplicatedUsing = OnRep_V) TObjectPtr<AActor> V; int32 Calls; UFUNCTION() void OnRep_V() { ++Calls; }",
      "DOREPLIFETIME(ABox, V);",
    ),
    actors: [{ name: "Box", class: "ABox" }, { name: "Far", class: "ABox", location: [20000, 0, 0] }],
    steps: [
      ...[on("server", "Box->V = Far;"), wait, expect("client1", "!Far && !Box->V && Box->Calls == 0")],
      ...[move(0), wait, expect("client1", "Far && Box->V == Far && Box->Calls == 1")],
      ...[
        move(20000),
        { waitMs: 6000 },
        expect("client1", "!Far && !Box->V"),
        move(0),
        wait,
        expect("client1", "Far && Box->V == Far"),
      ],
    ],
  });
});

Deno.test("statics belong to one machine", () => {
  holds({
    code: "int32 Count = 1;",
    steps: [on("server", "Count = 5;"), wait, expect("client1", "Count == 1"), expect("server", "Count == 5")],
  });
});

Deno.test("registration mistakes are named, at their line", () => {
  const first = (members: string, registrations: string) => simulate(box(members, registrations)).diagnostics[0];
  const property = "UPROPERTY(Replicated) int32 V;";
  for (
    const [members, registrations, code, message] of [
      [property, "", "unregistered-property", /was not registered.*Current engines.*send it to everyone/],
      ["UPROPERTY() int32 V;", "DOREPLIFETIME(ABox, V);", "runtime", /not tagged to replicate/],
      [
        property,
        "DOREPLIFETIME(ABox, V); DOREPLIFETIME_CONDITION(ABox, V, COND_OwnerOnly);",
        "runtime",
        /registered twice/,
      ],
      [
        property,
        "DOREPLIFETIME_CONDITION(ABox, V, COND_NetGroup);",
        "runtime",
        /only be used with registered subobjects/,
      ],
      [property, "DOREPLIFETIME_CONDITION(ABox, V, COND_OwnerOnli);", "type", /Did you mean 'COND_OwnerOnly'/],
      ["UFUNCTION() void OnRep_Owner() override {}", "", "type", /cannot have a UFUNCTION/],
      [property, "DOREPLIFETIME(ABox, v);", "type", /Did you mean 'V'/],
      ["UPROPERTY(ReplicatedUsing = OnRep_V) int32 V;", "", "type", /Can't find RepNotify function/],
      ["UPROPERTY(Replicated) TMap<int32, int32> V;", "", "type", /cannot be replicated/],
      [
        "void PreReplicationForReplay(IRepChangedPropertyTracker&) override {}",
        "",
        "unsupported",
        /PreReplicationForReplay/,
      ],
    ] as const
  ) {
    const found = first(members, registrations);
    assert.deepEqual([found.code, found.file], [code, "test.yaml"], found.message);
    assert.match(found.message, message);
  }
});

Deno.test("what the engine would refuse or pass over is named: a child's property, an unused serializer, an array by value", () => {
  const codes = (code: string) =>
    simulate({ code, actors: [{ name: "Box", class: "ABox" }] }).diagnostics.filter(({ code }) =>
      code !== "unregistered-property"
    ).map(({ code }) => code);
  const parent = actorClass("ABase", "", "DOREPLIFETIME(ABox, V);");
  assert.deepEqual(codes(parent + actorClass("ABox", "UPROPERTY(Replicated) int32 V;", "", "ABase")), ["runtime"]);
  const struct =
    "USTRUCT() struct FAim { GENERATED_BODY() UPROPERTY() int32 A; bool NetSerialize(FArchive& Ar, UPackageMap*, bool&) { return true; } };";
  assert.deepEqual(codes(struct + actorClass("ABox", "UPROPERTY(Replicated) FAim V;", "DOREPLIFETIME(ABox, V);")), [
    "missing-trait",
  ]);
  const call = "UFUNCTION(Client, Reliable) void Say(FString Text); void Say_Implementation(FString Text) {}";
  assert.deepEqual(codes(actorClass("ABox", call)), ["rpc-by-value"]);
});
