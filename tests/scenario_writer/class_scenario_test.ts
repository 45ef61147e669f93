import assert from "node:assert/strict";
import { InputError } from "../../core/input/mod.ts";
import { type ClassScenario, draftClassScenario, runnableClasses } from "../../core/scenario_writer/mod.ts";
import { assertHolds, errorsOf, FAST_ARRAY, filesOf, run, uclass } from "./writing.ts";

function draft(code: string, className: string, server: "dedicated" | "listen" = "dedicated"): ClassScenario {
  return draftClassScenario(filesOf(code), className, { server, sources: ["Game.h"] });
}

/** The checks of a scenario that holds and leaves nothing out, one to a line, as "client1: Jar->Size == 7". */
function checksOf(code: string, className: string, server?: "listen"): string {
  const { text, warnings } = draft(code, className, server);
  assert.deepEqual(warnings, []);
  return assertHolds(text, code).outcomes.map(({ message }) => message).join("\n");
}

const TYPES = `UENUM() enum class EMood : uint8 { Calm, Angry, MAX };
UENUM() namespace EGait { enum Type : int32 { Walk, Run }; }
USTRUCT()
struct FStats
{
  GENERATED_BODY()
  UPROPERTY() float Speed = 0;
  UPROPERTY(NotReplicated) int32 Local = 0;
  UPROPERTY() TArray<FName> Tags;
};
${FAST_ARRAY}${uclass("ALid", "", { sets: "" })}${uclass("URecipe", "", { base: "UDataAsset" })}`;

const PROPERTY_TYPES = `bool uint8 int64 double FString FName FText FVector FVector_NetQuantize FVector_NetQuantize100
  FVector_NetQuantizeNormal FVector2D FVector4 FBox FRotator FQuat FTransform FColor FLinearColor FGuid FIntPoint FDateTime FGameplayTag
  FGameplayTagContainer FHitResult EMood TEnumAsByte<EGait::Type> FStats FSlots TArray<int32> TArray<FStats> TArray<ALid*>
  AActor* APlayerState* ALid* URecipe* TObjectPtr<APawn> TWeakObjectPtr<ALid> TSubclassOf<ALid>`.split(/\s+/);

Deno.test("a private property of each type is changed, and arrives on every client", () => {
  const members = PROPERTY_TYPES.map((type, index) => `UPROPERTY(Replicated) ${type} Value${index}_;`);
  const others = "UPROPERTY(Replicated) uint8 bFlag_ : 1; UPROPERTY(Replicated) int32 Fixed_[3];";
  const checks = checksOf(TYPES + uclass("AJar", `private:\n${members.join("\n")}\n${others}`), "AJar");
  for (const name of [...PROPERTY_TYPES.map((_, index) => `Value${index}_`), "bFlag_", "Fixed_"]) {
    for (const client of ["client1", "client2", "client3"]) {
      assert.match(checks, new RegExp(`^${client}: Jar->${name}(?!.* is )`, "m"), `${name} on ${client}`);
    }
  }
  assert.doesNotMatch(checks, /Local/);
});

Deno.test("an RPC gets arguments of each type", () => {
  const rpcs = PROPERTY_TYPES.filter((type) => type !== "FSlots").map((type, index) => {
    const parameter = `${type.endsWith("*") ? type : `const ${type}&`} Value`;
    return `UFUNCTION(Client, Reliable) void Take${index}(${parameter}); void Take${index}_Implementation(${parameter}) {}`;
  });
  const checks = checksOf(TYPES + uclass("AJar", rpcs.join("\n")), "AJar");
  assert.equal(checks.match(/^client1: Jar.Take\d+ to have run$/gm)!.length, rpcs.length);
});

Deno.test("each client is expected to get what the condition says", () => {
  const getters = {
    OwnerOnly: "1",
    SkipOwner: "23",
    InitialOnly: "3",
    InitialOrOwner: "13",
    SimulatedOnly: "23",
    AutonomousOnly: "1",
    ReplayOnly: "",
    Never: "",
  };
  const names = Object.keys(getters);
  const code = uclass("AHero", names.map((name) => `UPROPERTY(Replicated) int32 ${name} = 0;`).join("\n"), {
    base: "APawn",
    registers: names.map((name) => `DOREPLIFETIME_CONDITION(AHero, ${name}, COND_${name});`).join(" "),
  });
  for (const server of [undefined, "listen"] as const) {
    const checks = checksOf(code, "AHero", server).split("\n");
    for (const [name, clients] of Object.entries(getters)) {
      for (const client of "123") {
        const expected = `client${client}: Pawn1->${name} ${clients.includes(client) ? "==" : "!="} 7`;
        assert(checks.includes(expected), expected);
      }
    }
  }
});

Deno.test("push-based, dormant, slow and inherited properties arrive", () => {
  const code = uclass("ABase", "protected: UPROPERTY(Replicated) int32 Size = 7;", {
    sets: "bReplicates = true; NetDormancy = DORM_DormantAll; NetUpdateFrequency = 0.2f; InitialLifeSpan = 2;",
    registers: "FDoRepLifetimeParams P; P.bIsPushBased = true; DOREPLIFETIME_WITH_PARAMS_FAST(ABase, Size, P);",
  }) + uclass("AJar", "", { base: "ABase" });
  assert.match(checksOf(code, "AJar"), /^client2: Jar->Size == 1$/m);
  assert.match(draft(code, "AJar").text, /pushModel: true/);
});

const RPCS = `UFUNCTION(Server, Reliable, WithValidation) void Ask(int32 Slot);
  void Ask_Implementation(int32 Slot) {} bool Ask_Validate(int32 Slot) { return Slot < 2; }
  UFUNCTION(Client, Reliable) void Tell(); void Tell_Implementation() {}
  UFUNCTION(NetMulticast, Unreliable) void Shout(); void Shout_Implementation() {}`;

Deno.test("each RPC is called as owner and as another client, with arguments that pass validation", () => {
  assert.deepEqual(checksOf(uclass("AJar", RPCS), "AJar").split("\n").filter((line) => /run/.test(line)), [
    "server: Jar.Ask not to have run",
    "server: Jar.Ask to have run",
    ...["server", "client1", "client2", "client3"].map((machine) => `${machine}: Jar.Shout to have run`),
    "client2: Jar.Shout to have run",
    "server: Jar.Shout not to have run",
    "client1: Jar.Tell to have run",
    "client2: Jar.Tell not to have run",
    "client3: Jar.Tell not to have run",
  ]);
});

Deno.test("every kind of class runs, on both kinds of server, though only a Blueprint would make it replicate", () => {
  const size = "UPROPERTY(Replicated) int32 Size = 0;";
  const bases = [
    "AActor",
    "AInfo",
    "ACharacter",
    "APlayerController",
    "APlayerState",
    "AGameState",
    "UActorComponent",
    "USceneComponent",
  ];
  for (const [index, base] of [...bases, "UObject", "UAttributeSet"].entries()) {
    const name = `${base[0]}Thing`;
    const code = uclass(name, bases.includes(base) ? size + RPCS : size, { base, sets: "" });
    assert.match(checksOf(code, name, index % 2 ? "listen" : undefined), /^client1: .*->Size == 7$/m, base);
  }
});

Deno.test("a component runs in the project's actor that creates it, with the framework classes that it uses", () => {
  const code = uclass("AScore", "int32 Points;", { base: "APlayerState" }) +
    uclass(
      "UBag",
      `UFUNCTION(Server, Reliable) void Cash();
      void Cash_Implementation() { Cast<APawn>(GetOwner())->GetPlayerState<AScore>()->Points++; }`,
      { base: "UActorComponent" },
    ) +
    uclass("AHero", "UPROPERTY() UBag* Bag;", {
      base: "APawn",
      sets: 'Bag = CreateDefaultSubobject<UBag>(TEXT("Bag")); Bag->SetNetAddressable();',
    });
  assert.match(checksOf(code, "UBag"), /^server: Pawn1.Cash to have run$/m);
  assert.match(draft(code, "UBag").text, /pawn: AHero[^]*playerState: AScore[^]*Pawn1->Bag->Cash/);
});

Deno.test("a class that a Blueprint would choose gets a default", () => {
  const code = uclass("ALid", "") + uclass(
    "AJar",
    `UPROPERTY(EditAnywhere) TSubclassOf<ALid> LidClass;
    virtual void BeginPlay() override
    { Super::BeginPlay(); if (HasAuthority()) GetWorld()->SpawnActor<ALid>(LidClass)->SetOwner(this); }`,
  );
  checksOf(code, "AJar");
  assert.match(draft(code, "AJar").text, /LidClass: "ALid::StaticClass\(\)"/);
});

Deno.test("a step that faults for want of a Blueprint becomes a comment with the cause, and the rest runs", () => {
  const code = uclass(
    "AJar",
    `UPROPERTY(EditAnywhere) USceneComponent* Handle;
    UPROPERTY(ReplicatedUsing = OnRep_Open) bool bOpen; UPROPERTY(Replicated) int32 Size;
    UFUNCTION() void OnRep_Open() { Handle->SetVisibility(true); }`,
  );
  const { text, warnings } = draft(code, "AJar");
  assert.deepEqual(warnings.map(({ code, line }) => [code, line]), [["left-out", 14]]);
  assert.match(text, /# Left out, as it stops the run\. On client1: 'Handle' is null[^]*Game\.h:14/);
  assert(assertHolds(text, code).outcomes.some(({ message }) => message === "client2: Jar->Size == 7"));
});

Deno.test("a function that stops the set-up is skipped, and both the writer and the run say so", () => {
  const code = uclass(
    "AJar",
    `UPROPERTY(EditAnywhere) USceneComponent* Handle; UPROPERTY(Replicated) int32 Size;
    virtual void BeginPlay() override { Super::BeginPlay(); Handle->SetVisibility(true); }`,
  );
  const { text, warnings } = draft(code, "AJar");
  assert.match(warnings[0].message, /^AJar::BeginPlay is skipped/);
  assert(assertHolds(text, code).diagnostics.some(({ code }) => code === "skipped"));
});

Deno.test("a mistake in the class still fails, after the other steps have run", () => {
  const mistakes = [
    "GetWorld()->GetAuthGameMode()->SetActorTickEnabled(true);",
    "APlayerController* PC = Cast<APlayerController>(GetController()); PC->SetActorTickEnabled(true);",
    "NeverSet->SetActorTickEnabled(true);",
  ];
  for (const statement of mistakes) {
    const code = uclass(
      "AHero",
      `AActor* NeverSet = nullptr;
      UPROPERTY(ReplicatedUsing = OnRep_Open) bool bOpen; UPROPERTY(Replicated) int32 Size;
      UFUNCTION() void OnRep_Open() { ${statement} }`,
      { base: "APawn" },
    );
    const result = run(draft(code, "AHero").text, code);
    assert.deepEqual(errorsOf(result).map(({ code, line }) => [code, line]), [["runtime", 14]], statement);
    assert(result.outcomes.some(({ message }) => message === "client3: Pawn1->Size == 7"));
  }
  const unregistered = uclass("AJar", "UPROPERTY(Replicated) int32 Size;", { registers: "" });
  assert.match(errorsOf(run(draft(unregistered, "AJar").text, unregistered))[0].message, /not registered/);
});

Deno.test("a value that the game overwrites is read and not expected", () => {
  const code = uclass(
    "AJar",
    "UPROPERTY(Replicated) float Age; virtual void Tick(float S) override { if (HasAuthority()) Age += S; }",
    {
      sets: "bReplicates = PrimaryActorTick.bCanEverTick = true;",
    },
  );
  assert.match(checksOf(code, "AJar"), /^client2: Jar->Age is [1-9]/m);
});

Deno.test("a call that destroys the actor comes last, even if a timer does it later", () => {
  for (const statement of ["Destroy();", "SetLifeSpan(1);"]) {
    const code = uclass(
      "AJar",
      `UFUNCTION(Server, Reliable) void Abandon(); void Abandon_Implementation() { ${statement} }${RPCS}`,
    );
    assert.match(checksOf(code, "AJar"), /^client1: Jar.Tell to have run$/m);
    assert.match(draft(code, "AJar").text, /Tell[^]*comes last, as it destroys Jar\.\n.*client1, do: "Jar->Abandon/);
  }
});

Deno.test("an actor that ends its own life gets the steps that fit before then", () => {
  const code = uclass(
    "AJar",
    `FTimerHandle Timer; void End() { Destroy(); } ${RPCS}
    virtual void BeginPlay() override
    { Super::BeginPlay(); if (HasAuthority()) GetWorldTimerManager().SetTimer(Timer, this, &AJar::End, 2.f); }`,
  );
  assert.match(checksOf(code, "AJar"), /^server: Jar.Ask to have run$/m);
});

Deno.test("the classes are listed by kind, and an unknown one gets a suggestion", () => {
  const code = TYPES + uclass("AHero", RPCS, { base: "AModularCharacter" }) +
    uclass("UBag", "", { base: "UActorComponent" });
  assert.deepEqual(
    runnableClasses(filesOf(code)).map(({ name, kind, replicatedMembers }) => [name, kind, replicatedMembers]),
    [
      ["ALid", "actor", 0],
      ["AHero", "pawn", 3],
      ["UBag", "component", 0],
    ],
  );
  assert.throws(
    () => draft(code, "AHerro"),
    (error) => error instanceof InputError && /Did you mean 'AHero'/.test(error.message),
  );
});

Deno.test("a subobject is made and listed, and an RPC is given that one", () => {
  const item = uclass("UItem", "virtual bool IsSupportedForNetworking() const override { return true; } int32 Uses;", {
    base: "UObject",
  });
  const code = item + uclass(
    "UBag",
    `UPROPERTY(Replicated) TArray<TObjectPtr<UItem>> Items;
    UFUNCTION(Server, Reliable) void Use(UItem* Item); void Use_Implementation(UItem* Item) { Item->Uses++; }`,
    {
      base: "UActorComponent",
      sets: "bReplicateUsingRegisteredSubObjectList = true;",
    },
  );
  assert.match(
    checksOf(code, "UBag"),
    /^client2: .*Items.Last\(\).Get\(\) != nullptr$[^]*^server: Pawn1.Use to have run$/m,
  );
});

Deno.test("an RPC that needs a Blueprint's class gets it", () => {
  const code = uclass("ALid", "") + uclass(
    "AJar",
    `UPROPERTY(EditAnywhere) TSubclassOf<ALid> LidClass;
    void Make(TSubclassOf<ALid> Kind) { GetWorld()->SpawnActor<ALid>(Kind)->SetOwner(this); }
    UFUNCTION(Server, Reliable) void Close(); void Close_Implementation() { Make(LidClass); }`,
  );
  assert.match(checksOf(code, "AJar"), /^server: Jar.Close to have run$/m);
});

Deno.test("a property that an RPC uses as an index gets a small value", () => {
  const code = uclass(
    "AJar",
    `UPROPERTY(Replicated) int32 Slot; TArray<int32> Slots = {1, 2, 3};
    UFUNCTION(Server, Reliable) void Use(); void Use_Implementation() { Slots[Slot]--; }`,
  );
  assert.match(checksOf(code, "AJar"), /^client2: Jar->Slot == 1$[^]*^server: Jar.Use to have run$/m);
});

Deno.test("players are characters if the class points to one", () => {
  assert.match(
    checksOf(uclass("AJar", "UPROPERTY(Replicated) ACharacter* Holder;"), "AJar"),
    /^client1: Jar->Holder == Pawn2$/m,
  );
});

Deno.test("an object that each machine makes for itself is not listed, and is refused with the reason", () => {
  const code = uclass("USession", RPCS, { base: "UGameInstance" });
  assert.deepEqual(runnableClasses(filesOf(code)), []);
  assert.throws(() => draft(code, "USession"), /not an actor, a component or a subobject/);
});

Deno.test("of two classes with one name, the file chooses, or else the one that replicates", () => {
  const files = [
    { name: "Old/Jar.h", text: uclass("AJar", ""), isFromFolder: true },
    { name: "New/Jar.h", text: uclass("AJar", "UPROPERTY(Replicated) int32 Size;"), isFromFolder: true },
  ];
  const written = (file?: string) => draftClassScenario(files, "AJar", { server: "dedicated", sources: [], file }).text;
  assert.match(written(), /#include "New\/Jar.h"[^]*Jar->Size == 7/);
  assert.match(written("Old/Jar.h"), /#include "Old\/Jar.h"[^]*declares no replicated property/);
});

Deno.test("code that follows its animation instance gets a blank one", () => {
  const code = uclass("UHeroAnim", "bool bWaves;", { base: "UAnimInstance" }) + uclass(
    "AHero",
    `
    UFUNCTION(NetMulticast, Reliable) void Wave();
    void Wave_Implementation() { auto* Anim = Cast<UHeroAnim>(GetMesh()->GetAnimInstance()); Anim->bWaves = true; }`,
    { base: "ACharacter" },
  );
  assert.match(checksOf(code, "AHero"), /^client2: Pawn1.Wave to have run$/m);
});

Deno.test("an actor that follows its owner's controller on every client fails on another client", () => {
  const code = uclass(
    "AJar",
    `UFUNCTION(NetMulticast, Reliable) void Ring();
    void Ring_Implementation() { Cast<APlayerController>(GetOwner())->SetActorTickEnabled(true); }`,
  );
  assert.match(errorsOf(run(draft(code, "AJar").text, code))[0].message, /^On client2: .* is null/);
});

Deno.test("no other value is tried to get around a mistake", () => {
  const code = uclass(
    "AJar",
    `UPROPERTY(ReplicatedUsing = OnRep_Size) int32 Size;
    UFUNCTION() void OnRep_Size() { if (Size > 5) GetWorld()->GetAuthGameMode()->SetActorTickEnabled(true); }`,
  );
  assert.deepEqual(errorsOf(run(draft(code, "AJar").text, code)).map(({ code }) => code), ["runtime"]);
});

Deno.test("a member that a serializer drops is a warning, and the others are expected", () => {
  const code = `USTRUCT() struct FAim { GENERATED_BODY() UPROPERTY() int32 Yaw = 0; UPROPERTY() int32 Pitch = 0;
      bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOk) { Ar << Yaw; return true; } };
    template<> struct TStructOpsTypeTraits<FAim> : TStructOpsTypeTraitsBase2<FAim> { enum { WithNetSerializer = true }; };
    ${uclass("AJar", "UPROPERTY(Replicated) FAim Aim;")}`;
  const { text, warnings } = draft(code, "AJar");
  assert.match(warnings[0].message, /Aim.Pitch was sent as 7 and read as 0/);
  assert(assertHolds(text, code).outcomes.some(({ message }) => message === "client2: Jar->Aim.Yaw == 7"));
});

Deno.test("a projectile is kept still and alive", () => {
  const code = uclass(
    "AShot",
    `UPROPERTY() UProjectileMovementComponent* Flight; UPROPERTY(Replicated) int32 Size;
    virtual void NotifyHit(UPrimitiveComponent* A, AActor* B, UPrimitiveComponent* C, bool D, FVector E, FVector F,
      FVector G, const FHitResult& H) override { Destroy(); }`,
    {
      sets: `SetRemoteRoleForBackwardsCompat(ROLE_SimulatedProxy); bReplicates = true; InitialLifeSpan = 0.5f;
      USphereComponent* Ball = CreateDefaultSubobject<USphereComponent>(TEXT("Ball"));
      Ball->SetCollisionProfileName(TEXT("BlockAll")); RootComponent = Ball;
      Flight = CreateDefaultSubobject<UProjectileMovementComponent>(TEXT("Flight"));`,
    },
  );
  assert.match(checksOf(code, "AShot"), /^client3: Shot->Size == 7$/m);
});

Deno.test("a component that only the server switches on can still call the server", () => {
  const code = uclass(
    "UBag",
    `UPROPERTY(Replicated) FTimerHandle Refill; ${RPCS}
    virtual void BeginPlay() override { Super::BeginPlay(); if (GetOwner()->HasAuthority()) SetIsReplicated(true); }`,
    { base: "UActorComponent" },
  );
  assert.match(checksOf(code, "UBag"), /^client2: .*Refill.Handle == 7$[^]*^server: Pawn1.Ask to have run$/m);
});

Deno.test("a header without its .cpp gives a scenario that says what is missing", () => {
  const code = "UCLASS() class AJar : public AActor { GENERATED_BODY() public: AJar(); };";
  const { text, warnings } = draft(code, "AJar");
  assert.match(warnings[0].message, /does not get as far as its steps.* add the file that defines it/);
  assert.doesNotMatch(text, /Blueprint/);
  assert.equal(errorsOf(run(text, code))[0].code, "unsupported");
});
