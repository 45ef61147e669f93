import assert from "node:assert/strict";
import { actorClass, causes, expect, holds, on, said, say, simulate, wait } from "../scenarios.ts";

const VALUE = ["UPROPERTY(Replicated) int32 V;", "DOREPLIFETIME(ABox, V);"] as const;
const box = [{ name: "Box", class: "ABox" }];
const walk = (pawn: string, x: number) => on("server", `${pawn}->SetActorLocation(FVector(${x}, 0, 0));`);

Deno.test("after five seconds out of range a spawned actor goes and a placed one freezes; both catch up on return", () => {
  const trace = holds({
    code: actorClass("ABox", `${VALUE[0]} void BeginPlay() override { ${say("%s %d", "*GetName()", "V")} }`, VALUE[1]),
    actors: [...box, { name: "Placed", class: "ABox", placed: true }],
    steps: [
      walk("Pawn1", 15_001),
      walk("Pawn2", 14_999),
      { waitMs: 4000 },
      on("server", "Box->V = Placed->V = 1;"),
      wait,
      expect("client1", "Box->V == 1"),
      { waitMs: 1000 },
      on("server", "Box->V = Placed->V = 2;"),
      wait,
      expect("client1", "!Box && Placed->V == 1"),
      expect("client2", "Box->V == 2"),
      walk("Pawn1", 0),
      wait,
      expect("client1", "Box->V == 2 && Placed->V == 2"),
    ],
  });
  assert.deepEqual(said(trace, "client1").sort(), ["Box_Copy0 0", "Box_Copy1 2", "Placed 0"]);
  assert.deepEqual(causes(trace, "Box", "V", "client1").filter((cause) => cause !== "not due"), [
    "unchanged",
    "sent",
    "unchanged",
    "not relevant",
    "sent",
    "unchanged",
  ]);
});

Deno.test("the relevancy rules apply in the engine's order", () => {
  const far = [90_000, 0, 0];
  const kind = (name: string, flag: string) =>
    `UCLASS() class ${name} : public AActor { GENERATED_BODY() public: ${name}() { bReplicates = true; ${flag}; } };`;
  holds({
    code: kind("APlain", "") + kind("AAlways", "bAlwaysRelevant = true") +
      kind("AMine", "bOnlyRelevantToOwner = true") +
      kind("AFollows", "bNetUseOwnerRelevancy = bOnlyRelevantToOwner = true"),
    actors: [
      { name: "Always", class: "AAlways", location: far },
      { name: "OwnedFar", class: "APlain", owner: "Pawn1", location: far },
      { name: "Mine", class: "AMine", owner: "PC1" },
      { name: "Nobodys", class: "AMine" },
      { name: "Follows", class: "AFollows", owner: "Always", location: far },
      { name: "FollowsMine", class: "AFollows", owner: "Mine" },
    ],
    steps: [
      expect("client1", "Always && OwnedFar && Mine && !Nobodys && Follows && FollowsMine"),
      expect("client2", "Always && !OwnedFar && !Mine && !Nobodys && Follows && !FollowsMine"),
    ],
  });
});

const PARTS = `
UCLASS() class UItem : public UObject { GENERATED_BODY() public: UPROPERTY(Replicated) int32 N;
  bool IsSupportedForNetworking() const override { return true; }
  void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override { DOREPLIFETIME(UItem, N); } };
UCLASS() class UBag : public UActorComponent { GENERATED_BODY() public: UPROPERTY(Replicated) int32 N;
  UBag() { SetIsReplicatedByDefault(true); }
  UFUNCTION(Server, Reliable) void Put(int32 Amount); void Put_Implementation(int32 Amount) { N += Amount; }
  void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override { DOREPLIFETIME(UBag, N); } };`;

function holder(usesList: boolean, members = "") {
  return {
    code: PARTS + `UCLASS() class ABox : public AActor { GENERATED_BODY() public:
      UPROPERTY() UBag* Bag; UPROPERTY(Replicated) UItem* Item; UPROPERTY(Replicated) UBag* Extra; ${members}
      ABox() { bReplicates = true; bReplicateUsingRegisteredSubObjectList = ${usesList}; Bag = CreateDefaultSubobject<UBag>(TEXT("Bag")); }
      void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
        Super::GetLifetimeReplicatedProps(OutLifetimeProps); DOREPLIFETIME(ABox, Item); DOREPLIFETIME(ABox, Extra); } };`,
    actors: [{ ...box[0], owner: "PC1" }],
  };
}
const newItem = on("server", "Box->Item = NewObject<UItem>(Box); Box->Item->N = 1;");

Deno.test("a component replicates and carries RPCs; with a condition, others keep a default one or never get a new one", () => {
  holds({
    ...holder(true),
    steps: [
      on("client1", "Box->Bag->Put(2);"),
      wait,
      expect("client2", "Box->Bag->N == 2"),
      on("server", "Box->SetReplicatedComponentNetCondition(Box->Bag, COND_OwnerOnly); Box->Bag->N = 3;"),
      on("server", "Box->Extra = NewObject<UBag>(Box); Box->Extra->RegisterComponent(); Box->Extra->N = 4;"),
      on("server", "Box->SetReplicatedComponentNetCondition(Box->Extra, COND_OwnerOnly);"),
      { join: "client3" },
      wait,
      expect("client1", "Box->Bag->N == 3 && Box->Extra->N == 4 && Box->Extra->HasBegunPlay()"),
      expect("client2", "Box->Bag->N == 2 && !Box->Extra"),
      expect("client3", "Box->Bag->N == 0 && !Box->Extra"),
    ],
  });
});

Deno.test("a component's condition needs the registered list", () => {
  const rule =
    "ELifetimeCondition AllowActorComponentToReplicate(const UActorComponent*) const override { return COND_OwnerOnly; }";
  for (const usesList of [true, false]) {
    holds({
      ...holder(usesList, rule),
      steps: [on("server", "Box->Bag->N = 3;"), wait, expect("client2", `Box->Bag->N == ${usesList ? 0 : 3}`)],
    });
  }
});

Deno.test("a subobject arrives only once it is listed, stays when unlisted, and can be destroyed remotely", () => {
  holds({
    ...holder(true),
    steps: [
      ...[newItem, wait, expect("client2", "!Box->Item")],
      ...[on("server", "Box->AddReplicatedSubObject(Box->Item);"), wait, expect("client2", "Box->Item->N == 1")],
      on("server", "Box->RemoveReplicatedSubObject(Box->Item); Box->Item->N = 2;"),
      ...[wait, expect("client2", "Box->Item->N == 1")],
      on("server", "Box->DestroyReplicatedSubObjectOnRemotePeers(Box->Item);"),
      ...[wait, expect("client2", "!Box->Item")],
    ],
  });
});

Deno.test("ReplicateSubobjects decides for each connection", () => {
  holds({
    ...holder(
      false,
      `bool ReplicateSubobjects(UActorChannel* Channel, FOutBunch* Bunch, FReplicationFlags* Flags) override {
        return Super::ReplicateSubobjects(Channel, Bunch, Flags) | (Flags->bNetOwner && Channel->ReplicateSubobject(Item, *Bunch, *Flags)); }`,
    ),
    steps: [newItem, wait, expect("client1", "Box->Item->N == 1"), expect("client2", "!Box->Item")],
  });
});

Deno.test("a net group's members get its subobject; one who leaves keeps the last values, and catches up on return", () => {
  holds({
    ...holder(true),
    steps: [
      newItem,
      on(
        "server",
        `GetWorld()->GetSubsystem<UNetworkSubsystem>()->GetNetConditionGroupManager().RegisterSubObjectInGroup(Box->Item, "Near");`,
      ),
      on("server", `Box->AddReplicatedSubObject(Box->Item, COND_NetGroup); PC2->IncludeInNetConditionGroup("Near");`),
      ...[wait, expect("client1", "!Box->Item"), expect("client2", "Box->Item->N == 1")],
      on("server", `PC2->RemoveFromNetConditionGroup("Near"); Box->Item->N = 2;`),
      ...[wait, expect("client2", "Box->Item->N == 1")],
      on("server", `PC2->IncludeInNetConditionGroup("Near");`),
      ...[wait, expect("client2", "Box->Item->N == 2")],
    ],
  });
});

Deno.test("a custom condition holds a value back from everyone while it is off", () => {
  const trace = holds({
    code: actorClass(
      "ABox",
      `${
        VALUE[0]
      } bool bOn; void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override { DOREPLIFETIME_ACTIVE_OVERRIDE(ABox, V, bOn); }`,
      "DOREPLIFETIME_CONDITION(ABox, V, COND_Custom);",
    ),
    actors: box,
    steps: [
      ...[on("server", "Box->V = 1;"), wait, expect("client1", "Box->V == 0")],
      ...[on("server", "Box->bOn = true;"), wait, expect("client1", "Box->V == 1")],
    ],
  });
  assert.deepEqual(causes(trace, "Box", "V", "client1"), ["condition", "sent", "unchanged"]);
});

Deno.test("a dynamic condition acts as none until it is set, for that instance alone", () => {
  holds({
    code: actorClass(
      "ABox",
      `${VALUE[0]} void Hide() { DOREPDYNAMICCONDITION_SETCONDITION_FAST(ABox, V, COND_OwnerOnly); }`,
      "DOREPLIFETIME_CONDITION(ABox, V, COND_Dynamic);",
    ),
    actors: [{ ...box[0], owner: "PC1" }, { name: "Other", class: "ABox" }],
    steps: [
      on("server", "Box->Hide(); Box->V = Other->V = 1;"),
      wait,
      expect("client1", "Box->V == 1"),
      expect("client2", "Box->V == 0 && Other->V == 1"),
    ],
  });
});

Deno.test("a child can reset or disable its parent's rule", () => {
  for (
    const [rule, owner, other] of [["RESET_REPLIFETIME_CONDITION(ABox, V, COND_SkipOwner);", 0, 1], [
      "DISABLE_REPLICATED_PROPERTY(ABox, V);",
      0,
      0,
    ]] as const
  ) {
    holds({
      code: actorClass("ABox", ...VALUE) + actorClass("AChild", "", rule, "ABox"),
      actors: [{ name: "Box", class: "AChild", owner: "PC1" }],
      steps: [
        on("server", "Box->V = 1;"),
        wait,
        expect("client1", `Box->V == ${owner}`),
        expect("client2", `Box->V == ${other}`),
      ],
    });
  }
});

Deno.test("a replay connection gets what the replay conditions allow", () => {
  const expected = {
    ReplayOnly: 1,
    ReplayOrOwner: 1,
    SkipOwner: 1,
    SimulatedOnly: 1,
    SkipReplay: 0,
    SimulatedOnlyNoReplay: 0,
    OwnerOnly: 0,
  };
  const each = (write: (name: string) => string) => Object.keys(expected).map(write).join("\n");
  holds({
    replay: true,
    code: actorClass(
      "ABox",
      each((name) => `UPROPERTY(Replicated) int32 ${name};`),
      each((name) => `DOREPLIFETIME_CONDITION(ABox, ${name}, COND_${name});`),
    ),
    actors: [{ ...box[0], owner: "PC1" }],
    steps: [
      on("server", each((name) => `Box->${name} = 1;`)),
      wait,
      ...Object.entries(expected).map(([name, value]) => expect("replay", `Box->${name} == ${value}`)),
      expect("replay", "!PC1"),
    ],
  });
});

Deno.test("a hidden actor is not relevant unless its root collides, and the trace says why it is absent", () => {
  const { absences } = holds({
    code: actorClass("ABox", "") + actorClass("AGhost", "", "", "ACharacter"),
    actors: [...box, { name: "Ghost", class: "AGhost" }],
    steps: [
      on("server", "Box->SetActorHiddenInGame(true); Ghost->SetActorHiddenInGame(true);"),
      ...[wait, expect("client1", "Box->IsHidden()"), { waitMs: 5000 }, expect("client1", "!Box && Ghost->IsHidden()")],
    ],
  });
  const reasons = absences.filter(({ client }) => client === "client1").map(({ reason }) => reason);
  assert.deepEqual(reasons, [
    "GameMode does not replicate: bReplicates is false.",
    "PC2 is not sent here, as it is relevant only to its owner.",
    "Box is not sent here, as it is hidden, and its root does not collide.",
  ]);
});

Deno.test("a run-time condition on a property that was not registered for one is pointed out", () => {
  for (
    const [call, wanted] of [["DOREPCUSTOMCONDITION_SETACTIVE_FAST(ABox, V, false)", "Custom"], [
      "DOREPDYNAMICCONDITION_SETCONDITION_FAST(ABox, V, COND_Never)",
      "Dynamic",
    ]]
  ) {
    const { diagnostics } = simulate({
      code: actorClass("ABox", `${VALUE[0]} void Hide() { ${call}; }`, VALUE[1]),
      actors: box,
      steps: [on("server", "Box->Hide(); Box->V = 1;"), wait, expect("client1", "Box->V == 1")],
    });
    assert.deepEqual(diagnostics.map(({ message }) => message), [
      `RepLab ignores this, as V is not registered with COND_${wanted}.`,
    ]);
  }
});

/** An `ABox` with one replicated struct, whose serializer runs `sideEffect` on the actor `Target` while it is set. */
function meddler(sideEffect: string) {
  return `USTRUCT() struct FMeddler { GENERATED_BODY() UPROPERTY() AActor* Target = nullptr;
    bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) {
      Ar << Target; if (Target) { ${sideEffect} } return bOutSuccess = true; } };
    template<> struct TStructOpsTypeTraits<FMeddler> : TStructOpsTypeTraitsBase2<FMeddler> { enum { WithNetSerializer = true }; };` +
    actorClass("ABox", "UPROPERTY(Replicated) FMeddler V;", "DOREPLIFETIME(ABox, V);");
}

Deno.test("an actor that a serializer moves is judged from its new place for the next client of the same tick", () => {
  holds({
    code: meddler("if (Ar.IsSaving()) Target->SetActorLocation(FVector(90000, 0, 0));"),
    actors: [...box, { name: "Far", class: "ABox", location: [90_000, 0, 0] }],
    steps: [
      on("server", "Far->SetActorLocation(FVector(0, 0, 0)); Box->V.Target = Far;"),
      wait,
      expect("client1", "Far"),
      expect("client2", "!Far"),
    ],
  });
});

Deno.test("a client has no authority while a serializer loads", () => {
  const trace = holds({
    code: meddler(say("%d", "Target->HasAuthority()")),
    actors: box,
    steps: [on("server", "Box->V.Target = Box;"), wait],
  });
  assert.deepEqual([...new Set(said(trace, "server"))], ["1"]);
  assert.deepEqual(said(trace, "client1"), ["0"]);
});

Deno.test("an override of ReplicateSubobjects sends the components only through Super, or by listing them", () => {
  const part = `UCLASS() class UPart : public UActorComponent { GENERATED_BODY() public: UPROPERTY(Replicated) int32 N;
    UPart() { SetIsReplicatedByDefault(true); } int32 Pings;
    UFUNCTION(NetMulticast, Reliable) void Ping(); void Ping_Implementation() { ++Pings; }
    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override { DOREPLIFETIME(UPart, N); } };`;
  const bodies = {
    "Super::ReplicateSubobjects(Channel, Bunch, Flags)": 1,
    "Channel->ReplicateSubobject(Part, *Bunch, *Flags)": 1,
    "Part->ReplicateSubobjects(Channel, Bunch, Flags)": 0,
    "false": 0,
  };
  for (const [body, arrives] of Object.entries(bodies)) {
    const members = `UPROPERTY() UPart* Part = CreateDefaultSubobject<UPart>("Part");
      bool ReplicateSubobjects(UActorChannel* Channel, FOutBunch* Bunch, FReplicationFlags* Flags) override { return ${body}; }`;
    holds({
      code: part + actorClass("ABox", members),
      actors: box,
      steps: [
        ...[on("server", "Box->Part->N = 1; Box->Part->Ping();"), wait],
        expect("client1", `Box->Part->N == ${arrives} && Box->Part->Pings == 1`),
      ],
    });
  }
});

Deno.test("a client makes up the name of a spawned actor, and shares that of a placed one and of a default component", () => {
  holds({
    code: actorClass("ABox", ""),
    actors: [...box, { name: "Placed", class: "ABox", placed: true }],
    steps: [
      expect("server", 'Box->GetName() == "Box"'),
      expect("client1", 'Box->GetName() == "Box_Copy0" && Box->GetFName() == "Box_Copy0"'),
      expect("client1", 'Placed->GetName() == "Placed" && Box->GetRootComponent()->GetName() == "DefaultSceneRoot"'),
    ],
  });
});

Deno.test("an actor with no root is warned of once, and only if its relevancy goes by distance", () => {
  const warnings = (constructor: string, base = "AActor") =>
    simulate({
      code:
        `UCLASS() class ABox : public ${base} { GENERATED_BODY() public: ABox() { bReplicates = true; ${constructor} } };`,
      actors: [{ ...box[0], count: 2 }],
      steps: [wait],
    }).diagnostics.filter(({ code, severity }) => code === "no-root" || severity === "error").map(({ code }) => code);
  assert.deepEqual(warnings(""), ["no-root"]);
  for (
    const constructor of [
      "bReplicates = false;",
      "bAlwaysRelevant = true;",
      "bOnlyRelevantToOwner = true;",
      "SetHidden(true);",
      'CreateDefaultSubobject<USceneComponent>("Root");',
      'RootComponent = CreateDefaultSubobject<UPaperSpriteComponent>("Sprite");',
      'RootComponent = CreateDefaultSubobject<UMyShape>("Shape");',
    ]
  ) assert.deepEqual(warnings(constructor), [], constructor);
  for (const base of ["APawn", "AInfo", "AMyBase"]) assert.deepEqual(warnings("", base), [], base);
});

Deno.test("a hidden actor's priority is not scaled by distance, and one that follows its owner takes the owner's", () => {
  const priority = "Box->GetNetPriority(FVector(9000, 0, 0), FVector(1, 0, 0), PC1, Pawn1, nullptr, 1, false)";
  holds({
    code: actorClass("ABox", ""),
    actors: box,
    steps: [
      expect("server", `${priority} == 0.2f`),
      ...[on("server", "Box->SetActorHiddenInGame(true);"), expect("server", `${priority} == 1`)],
      on("server", "Box->SetOwner(Pawn1); Box->bNetUseOwnerRelevancy = true;"),
      expect("server", `${priority} == 4 * Pawn1->NetPriority`),
    ],
  });
});
