import assert from "node:assert/strict";
import { runScenario } from "../../../../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../../../../core/scenario/scenario_schema.ts";
import { expect, on, said, say } from "../../../../scenarios.ts";
import { gameClass, holdsStrictly, logging } from "./strictly.ts";

const initialize = (label: string): string =>
  logging("void", "Initialize", "FSubsystemCollectionBase& Collection", label);

Deno.test("each machine starts its game instance and subsystems before its level, whether or not they are asked for", () => {
  const trace = holdsStrictly({
    code: gameClass("UInstance", "UGameInstance", "int32 Coins;", logging("void", "Init"), logging("void", "OnStart")) +
      gameClass("USaves", "UGameInstanceSubsystem", initialize("Saves")) +
      gameClass("UMenus", "ULocalPlayerSubsystem", initialize("Menus")) +
      gameClass(
        "UWeather",
        "UWorldSubsystem",
        initialize("Weather"),
        logging("void", "OnWorldBeginPlay", "UWorld& W"),
      ) +
      gameClass("ARock", "AActor", logging("void", "BeginPlay")),
    classes: { gameInstance: "UInstance" },
    actors: [{ name: "Rock", class: "ARock", placed: true }],
    steps: [
      on("server", "Rock->GetGameInstance<UInstance>()->Coins = 5;"),
      expect("client1", "Cast<UInstance>(UGameplayStatics::GetGameInstance(PC1))->Coins == 0"),
      expect("client1", "ULocalPlayer::GetSubsystem<UMenus>(PC1->GetLocalPlayer())->GetWorld() == GetWorld()"),
      expect("server", "!ULocalPlayer::GetSubsystem<UMenus>(PC1->GetLocalPlayer())"),
      expect(
        "server",
        "PC1->GetGameInstance()->GetSubsystem<USaves>()->GetGameInstance()->IsDedicatedServerInstance()",
      ),
    ],
  });
  assert.deepEqual(said(trace, "server"), ["Init", "Saves", "Weather", "OnWorldBeginPlay", "BeginPlay", "OnStart"]);
  assert.deepEqual(said(trace, "client1"), "Init Saves Menus Weather OnWorldBeginPlay OnStart BeginPlay".split(" "));
});

Deno.test("a subsystem may decline, depend on another, stand for its abstract base, and tick", () => {
  const trace = holdsStrictly({
    code: `UCLASS(Abstract) class UBase : public UTickableWorldSubsystem { GENERATED_BODY() public: int32 Ticks;
        void Tick(float Delta) override { Super::Tick(Delta); ++Ticks; } };` +
      gameClass(
        "UDirector",
        "UWorldSubsystem",
        "bool ShouldCreateSubsystem(UObject* Outer) const override { return Cast<UWorld>(Outer)->GetNetMode() != NM_Client; }",
        `void Initialize(FSubsystemCollectionBase& All) override { All.InitializeDependency<UClock>(); ${
          say("Director")
        } }`,
      ) + gameClass("UClock", "UBase", initialize("Clock")),
    steps: [
      expect("client1", "!GetWorld()->GetSubsystem<UDirector>()"),
      on("server", "GetWorld()->GetSubsystem<UBase>()->Ticks = 0;"),
      { waitMs: 1000 },
      expect("server", "GetWorld()->GetSubsystem<UClock>()->Ticks == 30"),
    ],
  });
  assert.deepEqual(said(trace, "server"), ["Clock", "Director"]);
});

Deno.test("a subsystem from a folder starts only if the run asks for it, and a note names the others", () => {
  const text = ["Used", "Idle"].map((name) => gameClass(`U${name}`, "UWorldSubsystem", initialize(name))).join("");
  const yaml = `steps: [{ on: client1, do: "GetWorld()->GetSubsystem<UUsed>();" }]`;
  const { trace, diagnostics } = runScenario(
    parseScenario({ name: "test.yaml", text: yaml }, () => []),
    [{ name: "Source/Systems.h", text, isFromFolder: true }],
  );
  assert.deepEqual(said(trace!, "server"), ["Used"]);
  assert.deepEqual(diagnostics.map(({ message }) => message.split(",")[0]), ["UIdle is not started with its owner"]);
});

Deno.test("the statics answer for the machine that asks, and need an object with a world", () => {
  holdsStrictly({
    code: `UINTERFACE() class UUsable : public UInterface { GENERATED_BODY() }; class IUsable { GENERATED_BODY() };
      UCLASS() class ALever : public AActor, public IUsable { GENERATED_BODY() public: ALever() { Tags.Add("Red"); } };`,
    classes: { pawn: "ACharacter" },
    actors: [{ name: "Lever", class: "ALever" }],
    steps: [
      expect("client2", "UGameplayStatics::GetPlayerCharacter(PC2, 0) == Pawn2 && !UGameplayStatics::GetGameMode(PC2)"),
      expect("client2", "UGameplayStatics::GetNumPlayerStates(PC2) == 2 && !UKismetSystemLibrary::IsServer(PC2)"),
      expect("server", "UGameplayStatics::GetPlayerController(PC2, 0) == PC1 && UKismetSystemLibrary::IsServer(PC2)"),
      expect("server", "!GEngine->GetFirstLocalPlayerController(GetWorld()) && !PC1->GetHUD()"),
      expect("server", "UGameplayStatics::GetActorOfClass(PC1, ALever::StaticClass()) == Lever"),
      on(
        "server",
        `TArray<AActor*> Usable, Red;
        UGameplayStatics::GetAllActorsWithInterface(PC1, UUsable::StaticClass(), Usable);
        UGameplayStatics::GetAllActorsWithTag(PC1, "Red", Red);
        check(Usable.Num() == 1 && Usable[0] == Lever && Red == Usable);
        int32 Pawns = 0;
        for (TActorIterator<AActor> It(GetWorld(), APawn::StaticClass()); It; ++It) ++Pawns;
        for (AActor* Each : TActorRange<AActor>(GetWorld(), APawn::StaticClass())) ++Pawns;
        check(Pawns == 4);
        UKismetSystemLibrary::PrintString(Lever, TEXT("Pulled"));`,
      ),
      { on: "server", logged: "[Lever] Pulled" },
      expect("server", "!UGameplayStatics::GetGameState(NewObject<UObject>())"),
      { on: "server", logged: "No world was found for object" },
      expect("server", 'UGameplayStatics::ParseOption("?Ghost?Name=Ada?Lives=3", "name") == "Ada"'),
      expect(
        "server",
        'UGameplayStatics::HasOption("?Ghost?Lives=3", "Ghost") && !UGameplayStatics::HasOption("?A", "B")',
      ),
      expect("server", 'UGameplayStatics::GetIntOption("?Ghost?Lives=3", "Lives", 1) == 3'),
    ],
  });
});

Deno.test("a timer set by a function's name runs until it is cleared, and a second one replaces it", () => {
  const set = 'UKismetSystemLibrary::K2_SetTimer(Tap, "Drip", 0.5f, true);';
  holdsStrictly({
    code: gameClass("ATap", "AActor", "int32 Drips; UFUNCTION() void Drip() { ++Drips; }"),
    actors: [{ name: "Tap", class: "ATap" }],
    steps: [
      on("server", set + set),
      { waitMs: 1200 },
      on("server", 'UKismetSystemLibrary::K2_ClearTimer(Tap, "Drip");'),
      { waitMs: 1200 },
      expect("server", 'Tap->Drips == 2 && !UKismetSystemLibrary::K2_IsTimerActive(Tap, "Drip")'),
    ],
  });
});
