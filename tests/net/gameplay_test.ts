import assert from "node:assert/strict";
import { actorClass, expect, holds, on, said, say, wait } from "../scenarios.ts";

const box = [{ name: "Box", class: "ABox" }];

Deno.test("timers fire once or loop, can be cleared, and stop with their actor", () => {
  holds({
    code: `static int32 Beats = 0;` +
      actorClass("ABox", "FTimerHandle Once, Loop; int32 Rings; void Ring() { ++Rings; } void Beat() { ++Beats; }"),
    actors: box,
    steps: [
      on("server", "Box->GetWorldTimerManager().SetTimer(Box->Once, Box, &ABox::Ring, 0.5f);"),
      on("server", "Box->GetWorldTimerManager().SetTimer(Box->Loop, Box, &ABox::Beat, 0.2f, true);"),
      wait,
      expect("server", "Box->Rings == 0 && Box->GetWorldTimerManager().IsTimerActive(Box->Once)"),
      { waitMs: 700 },
      expect("server", "Box->Rings == 1 && Beats == 5 && !Box->GetWorldTimerManager().IsTimerActive(Box->Once)"),
      expect("client1", "Box->Rings == 0 && Beats == 0"),
      on("server", "Box->GetWorldTimerManager().SetTimer(Box->Once, [] { Beats += 100; }, 0.2f, false);"),
      on("server", "Box->GetWorldTimerManager().ClearTimer(Box->Once); Box->Destroy();"),
      wait,
      expect("server", "Beats == 5"),
    ],
  });
});

Deno.test("delegates call what is bound, on their own machine only", () => {
  holds({
    code: "DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnHit, int32, Damage); DECLARE_DELEGATE_RetVal(int32, FAsk);" +
      actorClass(
        "ABox",
        `UPROPERTY(BlueprintAssignable) FOnHit OnHit; FAsk Ask; int32 Total;
        UFUNCTION() void Take(int32 Damage) { Total += Damage; }
        void BeginPlay() override { Super::BeginPlay(); OnHit.AddDynamic(this, &ABox::Take); OnHit.AddUniqueDynamic(this, &ABox::Take); }`,
      ),
    actors: box,
    steps: [
      on("server", "Box->OnHit.Broadcast(3); Box->Ask.BindLambda([] { return 7; });"),
      wait,
      expect("server", "Box->Total == 3 && Box->Ask.Execute() == 7"),
      expect("client1", "Box->Total == 0 && !Box->Ask.IsBound()"),
      on("server", "Box->OnHit.RemoveDynamic(Box, &ABox::Take); Box->OnHit.Broadcast(3);"),
      expect("server", "Box->Total == 3 && !Box->OnHit.IsBound()"),
    ],
  });
});

Deno.test("Cast finds classes and interfaces, and gives null for anything else", () => {
  holds({
    code: `UINTERFACE() class UUsable : public UInterface { GENERATED_BODY() };
      class IUsable { GENERATED_BODY() public: virtual int32 Use() = 0; };
      UCLASS() class ABox : public AActor, public IUsable { GENERATED_BODY() public: int32 Uses = 4; int32 Use() override { return ++Uses; } };`,
    actors: box,
    steps: [
      expect("server", "Cast<IUsable>((AActor*)Box)->Use() == 5 && Box->Uses == 5 && Box->Implements<UUsable>()"),
      expect("server", "!Cast<IUsable>(Pawn1) && !Cast<APawn>(Box) && !Pawn1->Implements<UUsable>()"),
    ],
  });
});

Deno.test("a spawned actor arrives with its values before BeginPlay, and goes when it is destroyed", () => {
  const trace = holds({
    code: actorClass(
      "ABox",
      `UPROPERTY(ReplicatedUsing = "OnRep_V") int32 V;
      UFUNCTION() void OnRep_V() { ${say("OnRep")} }
      void PostInitializeComponents() override { Super::PostInitializeComponents(); ${say("Init %d", "V")} }
      void PostNetInit() override { Super::PostNetInit(); ${say("PostNetInit")} }
      void BeginPlay() override { Super::BeginPlay(); ${say("BeginPlay %d", "V")} }
      void EndPlay(const EEndPlayReason::Type Reason) override { ${say("EndPlay")} Super::EndPlay(Reason); }`,
      "DOREPLIFETIME(ABox, V);",
    ),
    steps: [
      on(
        "server",
        `ABox* Box = GetWorld()->SpawnActorDeferred<ABox>(ABox::StaticClass(), FTransform::Identity);
        Box->V = 5; Box->FinishSpawning(FTransform(FVector(100, 0, 0))); Box->SetLifeSpan(0.5f);`,
      ),
      wait,
      expect("client1", "TActorIterator<ABox>(GetWorld())->GetActorLocation().X == 100"),
      wait,
      expect("client1", "!TActorIterator<ABox>(GetWorld())"),
    ],
  });
  assert.deepEqual(said(trace, "server"), ["Init 5", "BeginPlay 5", "EndPlay"]);
  assert.deepEqual(said(trace, "client1"), ["Init 0", "OnRep", "PostNetInit", "BeginPlay 5", "EndPlay"]);
});

Deno.test("an actor that a client spawns is its own, with authority", () => {
  holds({
    code: actorClass("ABox", ""),
    steps: [
      expect("client1", "GetWorld()->SpawnActor<ABox>()->HasAuthority()"),
      wait,
      ...["server", "client2"].map((machine) => expect(machine, "!TActorIterator<ABox>(GetWorld())")),
    ],
  });
});

Deno.test("an attached actor follows its parent on every machine, and stays where it is detached", () => {
  holds({
    code: actorClass("ABox", ""),
    actors: [{ ...box[0], location: [50, 0, 0] }],
    steps: [
      on("server", "Box->AttachToActor(Pawn1, FAttachmentTransformRules::KeepWorldTransform);"),
      on("server", "Pawn1->SetActorLocation(FVector(1000, 0, 0));"),
      wait,
      expect("client2", "Box->GetAttachParentActor() == Pawn1 && Box->GetActorLocation().X == 1050"),
      on("server", "Box->DetachFromActor(FDetachmentTransformRules::KeepWorldTransform);"),
      wait,
      on("server", "Pawn1->SetActorLocation(FVector(2000, 0, 0));"),
      wait,
      expect("client2", "!Box->GetAttachParentActor() && Box->GetActorLocation().X == 1050"),
    ],
  });
});

Deno.test("an AI controller exists on the server alone, and its pawn's pointers to it raise no warning", () => {
  const { log } = holds({
    code: actorClass("AZombie", "", "", "APawn"),
    actors: [{ name: "Zombie", class: "AZombie" }],
    steps: [
      on("server", "Zombie->SpawnDefaultController();"),
      wait,
      expect(
        "server",
        "Cast<AAIController>(Zombie->GetController()) && Zombie->IsLocallyControlled() && !Zombie->IsPlayerControlled()",
      ),
      expect("client1", "!Zombie->GetController() && Zombie->GetLocalRole() == ROLE_SimulatedProxy"),
      ...[["server", 3], ["client1", 1]].map(([machine, count]) =>
        on(
          `${machine}`,
          `int32 N = 0; for (auto It = GetWorld()->GetControllerIterator(); It; ++It) ++N; check(N == ${count});`,
        )
      ),
    ],
  });
  assert.deepEqual(log, []);
});

Deno.test("the game mode hears of joins and leaves, and the match state reaches every client", () => {
  const trace = holds({
    code: `UCLASS() class AMode : public AGameMode { GENERATED_BODY() public: AMode() { bDelayedStart = true; }
      void PostLogin(APlayerController* Player) override { Super::PostLogin(Player); ${
      say("In %s", "*Player->GetName()")
    } if (GetNumPlayers() == 3) StartMatch(); }
      void Logout(AController* Player) override { Super::Logout(Player); ${say("Out %s", "*Player->GetName()")} } };`,
    classes: { gameMode: "AMode" },
    steps: [
      expect(
        "client1",
        "!GameMode && GameState->GetMatchState() == MatchState::WaitingToStart && GameState->PlayerArray.Num() == 2",
      ),
      { join: "client3" },
      wait,
      ...["client1", "client3"].map((machine) =>
        expect(machine, "GameState->IsMatchInProgress() && GameState->PlayerArray.Num() == 3")
      ),
      { leave: "client2" },
      wait,
      expect("client3", "GameState->PlayerArray.Num() == 2 && !PlayerState2 && !Pawn2"),
    ],
  });
  assert.deepEqual(said(trace, "server"), ["In PC1", "In PC2", "In PC3", "Out PC2"]);
});

Deno.test("a projectile homes on a component, also one that a client made for itself", () => {
  const aim = (y: number) =>
    `USceneComponent* Point = NewObject<USceneComponent>(Box); Point->SetWorldLocation(FVector(0, ${y}, 0)); Box->Move->HomingTargetComponent = Point;`;
  holds({
    code:
      `UCLASS() class ABox : public AActor { GENERATED_BODY() public: UPROPERTY() UProjectileMovementComponent* Move;
      ABox() { bReplicates = true; Move = CreateDefaultSubobject<UProjectileMovementComponent>(TEXT("Move"));
        Move->InitialSpeed = Move->MaxSpeed = 500; Move->ProjectileGravityScale = 0; Move->bIsHomingProjectile = true; Move->HomingAccelerationMagnitude = 2000; } };`,
    actors: box,
    steps: [
      on(
        "server",
        "Pawn1->SetActorLocation(FVector(0, 5000, 0)); Box->Move->HomingTargetComponent = Pawn1->GetRootComponent();",
      ),
      on("client1", aim(-5000)),
      { waitMs: 2000 },
      expect("server", "Box->GetActorLocation().Y > 700 && Box->GetVelocity().Size() <= 500.001"),
      expect("client1", "Box->GetActorLocation().Y < -700"),
      expect("client2", "Box->GetActorLocation().Y == 0 && Box->GetActorLocation().X > 1000"),
    ],
  });
});
