import assert from "node:assert/strict";
import { expect, on, said, say, wait } from "../../../../scenarios.ts";
import { declare, near, REPLICATES, runs, shows } from "./scenes.ts";

/** Overrides that log their names and then call `Super`. */
const hooks = (prefix: string, ...signatures: string[]) =>
  signatures.map((signature) => {
    const [, name, argument = ""] = /^(\w+)\((?:.* (\w+))?\)$/.exec(signature)!;
    return `void ${signature} override { if (!IsTemplate()) ${say(prefix + name)} Super::${name}(${argument}); }`;
  }).join("\n");

const END_PLAY = "EndPlay(const EEndPlayReason::Type Reason)";
const WITNESS = declare(
  "UPart",
  "UActorComponent",
  "bWantsInitializeComponent = bAutoActivate = true;",
  hooks("part ", "OnComponentCreated()", "OnRegister()", "Activate(bool bReset)", "InitializeComponent()") +
    hooks("part ", "BeginPlay()", END_PLAY, "UninitializeComponent()", "OnUnregister()") +
    hooks("part ", "OnComponentDestroyed(bool bAll)"),
) + declare(
  "AWitness",
  "AActor",
  `${REPLICATES} CreateDefaultSubobject<UPart>("Part");`,
  hooks("", "PostInitProperties()", "PostActorCreated()", "OnConstruction(const FTransform& At)") +
    hooks("", "PreInitializeComponents()", "PostInitializeComponents()", "PostNetInit()", END_PLAY, "Destroyed()") +
    `void BeginPlay() override { ${say("BeginPlay")} Super::BeginPlay(); ${say("began")}
      OnDestroyed.AddDynamic(this, &AWitness::Gone); }
    UFUNCTION() void Gone(AActor* Self) { ${say("OnDestroyed")} }`,
);
const CREATED = ["PostInitProperties", "part OnComponentCreated", "part OnRegister", "PostActorCreated"];
const PART_INITIALIZED = ["part Activate", "part InitializeComponent"];
const INITIALIZED = ["OnConstruction", "PreInitializeComponents", ...PART_INITIALIZED, "PostInitializeComponents"];
const BEGUN = ["BeginPlay", "part BeginPlay", "began"];
const PART_ENDED = ["part EndPlay", "part UninitializeComponent"];
const PART_GONE = ["part OnUnregister", "part OnComponentDestroyed"];
const ENDED = ["Destroyed", "EndPlay", ...PART_ENDED, "OnDestroyed", ...PART_GONE];

Deno.test("a deferred spawn and a destruction call the hooks in Unreal's order, on the server and on a client", () => {
  const trace = runs({
    code: WITNESS,
    steps: [
      on(
        "server",
        `auto* It = GetWorld()->SpawnActorDeferred<AWitness>(AWitness::StaticClass(), FTransform());
        ${say("deferred")} It->FinishSpawning(FTransform(FVector(7, 0, 0))); It->SetLifeSpan(0.3f);
        check(It->GetActorLocation().X == 7);`,
      ),
      { waitMs: 800 },
    ],
  });
  assert.deepEqual(said(trace, "server"), [...CREATED, "deferred", ...INITIALIZED, ...BEGUN, ...ENDED]);
  assert.deepEqual(said(trace, "client1"), [...CREATED, ...INITIALIZED, "PostNetInit", ...BEGUN, ...ENDED]);
});

Deno.test("a placed actor is not created, and a late component catches up and can go alone", () => {
  const trace = runs({
    code: WITNESS,
    actors: [{ name: "It", class: "AWitness", placed: true }],
    steps: [on("server", "auto* Part = NewObject<UPart>(It); Part->RegisterComponent(); Part->DestroyComponent();")],
  });
  const late = [...CREATED.slice(1, 3), ...PART_INITIALIZED, "part BeginPlay", ...PART_ENDED, ...PART_GONE];
  assert.deepEqual(said(trace, "server"), [...CREATED.slice(0, 3), ...INITIALIZED, ...BEGUN, ...late]);
});

const TICKS = "PrimaryActorTick.bCanEverTick = true;";
const COUNTS = "int32 N; float Last; void Tick(float Seconds) override { ++N; Last = Seconds; }";

Deno.test("a tick is registered by Super::BeginPlay, and follows its settings", () => {
  const trace = runs({
    code: declare("APlain", "AActor", TICKS, COUNTS) +
      declare("AEarly", "APlain", "SetActorTickEnabled(false);") +
      declare("AOff", "APlain", "PrimaryActorTick.bStartWithTickEnabled = false;") +
      declare("ASlow", "APlain", "PrimaryActorTick.TickInterval = 0.5f;") +
      declare("AClientOnly", "APlain", "PrimaryActorTick.bAllowTickOnDedicatedServer = false;") +
      declare("AForgetful", "APlain", "", "void BeginPlay() override {}"),
    actors: ["Plain", "Early", "Off", "Slow", "ClientOnly", "Forgetful"]
      .map((name) => ({ name, class: `A${name}`, placed: true })),
    steps: [
      on("server", "Plain->N = Early->N = Slow->N = 0;"),
      { waitMs: 2000 },
      shows("server", "", "Plain->N == 60", "Early->N == 60", "Off->N == 0", "Slow->N == 4", "ClientOnly->N == 0"),
      shows("server", "", "FMath::IsNearlyEqual(Slow->Last, 0.5f, 0.001f)", "Forgetful->N == 0"),
      expect("client1", "ClientOnly->N > 60"),
      on("server", "Off->SetActorTickEnabled(true); Plain->SetActorTickEnabled(false);"),
      { waitMs: 100 },
      expect("server", "Off->N == 3 && Plain->N == 60"),
    ],
  });
  assert.ok(trace.log.some(({ text }) => text.includes("Forgetful failed to route BeginPlay")));
});

Deno.test("tick groups and prerequisites decide the order", () => {
  runs({
    code: "static FString Order;" +
      declare("ATicker", "AActor", TICKS, "void Tick(float) override { Order += GetName(); }"),
    actors: ["A", "B", "C"].map((name) => ({ name, class: "ATicker" })),
    steps: [
      on("server", "A->SetTickGroup(TG_PostPhysics); B->AddTickPrerequisiteActor(C); Order.Empty();"),
      { waitMs: 40 },
      expect("server", 'Order == "CBA"'),
    ],
  });
});

Deno.test("a life span runs on the server, and an actor that destroys itself while spawning comes back null", () => {
  runs({
    code: declare("ABrief", "AActor", `${REPLICATES} InitialLifeSpan = 2;`) +
      declare(
        "AShy",
        "AActor",
        "",
        "void BeginPlay() override { Destroy(); check(IsValid(this)); Super::BeginPlay(); }",
      ),
    actors: [{ name: "It", class: "ABrief" }],
    steps: [
      expect("server", "It->GetLifeSpan() > 1 && !GetWorld()->SpawnActor<AShy>()"),
      expect("client1", "It->GetLifeSpan() == 0 && !It->Destroy()"),
      { waitMs: 2200 },
      expect("client1", "!It"),
    ],
  });
});

Deno.test("activation switches a component's tick, and a replicated component's copies follow", () => {
  runs({
    code: declare(
      "UMotor",
      "UActorComponent",
      "PrimaryComponentTick.bCanEverTick = bAutoActivate = true; SetIsReplicatedByDefault(true);",
      "int32 N; void TickComponent(float, ELevelTick, FActorComponentTickFunction*) override { ++N; }",
    ) +
      declare(
        "ACar",
        "AActor",
        `${REPLICATES} Motor = CreateDefaultSubobject<UMotor>("Motor");`,
        "UMotor* Motor;",
      ),
    actors: [{ name: "It", class: "ACar" }],
    steps: [
      shows("server", "check(It->Motor->IsActive() && It->Motor->N > 0); It->Motor->Deactivate();"),
      wait,
      on("client1", "It->Motor->N = 0;"),
      wait,
      expect("client1", "!It->Motor->IsActive() && It->Motor->N == 0"),
    ],
  });
});

Deno.test("components are found by class and tag, and every spawn overload places and owns its actor", () => {
  runs({
    code: declare(
      "AKit",
      "AActor",
      `RootComponent = CreateDefaultSubobject<UBoxComponent>("Box"); RootComponent->SetRelativeScale3D(FVector(2));
      CreateDefaultSubobject<USphereComponent>("Ball")->ComponentTags.Add("Round"); Tags.Add("Loot");`,
    ),
    steps: [
      shows(
        "server",
        `FActorSpawnParameters Params; Params.Owner = PC1; Params.Instigator = Pawn1; const FVector At(1, 2, 3);
        AActor* It = GetWorld()->SpawnActor(AKit::StaticClass(), &At, nullptr, Params);
        TArray<UShapeComponent*> Shapes; It->GetComponents<UShapeComponent>(Shapes);
        TInlineComponentArray<USphereComponent*> Balls(It); int32 Count = 0;
        TArray<TObjectPtr<UBoxComponent>> Boxes; It->GetComponents(Boxes);
        AActor* Twin = GetWorld()->SpawnActor(AActor::StaticClass(), &It->GetActorTransform());
        It->ForEachComponent<UBoxComponent>(false, [&](UBoxComponent*) { ++Count; });
        const FTransform Big(FRotator(0, 90, 0), At, FVector(3));
        AActor* Other = UGameplayStatics::BeginDeferredActorSpawnFromClass(Pawn2, AKit::StaticClass(), Big);
        UGameplayStatics::FinishSpawningActor(Other, Big);`,
        near("It->GetActorLocation()", 1, 2, 3),
        "Twin->GetActorTransform().Equals(It->GetActorTransform()) && Boxes.Num() == 1",
        "It->GetOwner() == PC1 && It->GetInstigatorController() == PC1 && Other->GetInstigator() == Pawn2",
        "Shapes.Num() == 2 && Balls.Num() == 1 && Count == 1 && It->GetComponents().Num() == 2",
        'It->ActorHasTag("loot") && It->FindComponentByTag<USceneComponent>("Round") == Balls[0]',
        "It->GetComponentByClass(USphereComponent::StaticClass()) == Balls[0]",
        "Other->GetActorScale3D().X == 6 && Other->GetActorRotation().Yaw == 90",
        "GetWorld()->TimeSeconds > 0 && GetWorld()->TimeSeconds == GetWorld()->GetTimeSeconds()",
      ),
    ],
  });
});
