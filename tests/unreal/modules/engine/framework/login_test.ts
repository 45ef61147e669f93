import assert from "node:assert/strict";
import { expect, on, said, say, wait } from "../../../../scenarios.ts";
import { complaints, gameClass, holdsStrictly, logging } from "./strictly.ts";

const LOGIN = "const FString& Options, const FString& Address, const FUniqueNetIdRepl& Id, FString& Error";

const TRACED = gameClass(
  "AHero",
  "APawn",
  logging("void", "BeginPlay", "", "Pawn BeginPlay"),
  logging("void", "PossessedBy", "AController* C"),
  logging("void", "UnPossessed"),
  logging("void", "Restart"),
  logging("void", "PawnClientRestart"),
  logging("void", "SetupPlayerInputComponent", "UInputComponent* Input"),
  logging("void", "Destroyed", "", "Pawn Destroyed"),
) + gameClass(
  "APlayer",
  "APlayerController",
  logging("void", "InitPlayerState"),
  logging("void", "BeginPlay", "", "PC BeginPlay"),
  logging("void", "SetupInputComponent"),
  logging("void", "ReceivedPlayer"),
  logging("void", "OnPossess", "APawn* P"),
  logging("void", "AcknowledgePossession", "APawn* P"),
  logging("void", "BeginPlayingState"),
) + gameClass(
  "AMode",
  "AGameModeBase",
  "AMode() { DefaultPawnClass = AHero::StaticClass(); PlayerControllerClass = APlayer::StaticClass(); }",
  logging("void", "InitGame", "const FString& Map, const FString& Options, FString& Error"),
  logging("void", "InitGameState"),
  logging("void", "StartPlay"),
  logging("void", "PreLogin", LOGIN),
  logging("void", "PostLogin", "APlayerController* P"),
  logging("void", "HandleStartingNewPlayer_Implementation", "APlayerController* P", "HandleStartingNewPlayer"),
  logging("AActor*", "ChoosePlayerStart_Implementation", "AController* P", "ChoosePlayerStart"),
  logging("void", "RestartPlayer", "AController* P"),
  logging("void", "Logout", "AController* P"),
);
const traced = { code: TRACED, classes: { gameMode: "AMode" } };
const list = (text: string): string[] => text.split(/,\s+/);

Deno.test("a client logs in after play has begun, and its pawn begins play before it is possessed", () => {
  const trace = holdsStrictly({ ...traced, clients: 1, steps: [{ leave: "client1" }] });
  assert.deepEqual(
    said(trace, "server"),
    list(`InitGame, InitGameState, StartPlay, PreLogin, InitPlayerState, PC BeginPlay, ChoosePlayerStart,
      ReceivedPlayer, PostLogin, HandleStartingNewPlayer, RestartPlayer, Pawn BeginPlay, OnPossess, PossessedBy,
      Restart, BeginPlayingState, Pawn Destroyed, UnPossessed, Logout`),
  );
  assert.deepEqual(
    said(trace, "client1"),
    list(`SetupInputComponent, ReceivedPlayer, PC BeginPlay, Pawn BeginPlay, AcknowledgePossession, PawnClientRestart,
      Restart, SetupPlayerInputComponent, BeginPlayingState`),
  );
});

Deno.test("a listen server's host is possessed before play begins", () => {
  assert.deepEqual(
    said(holdsStrictly({ ...traced, server: "listen", clients: 0 }), "server"),
    list(`InitGame, InitGameState, InitPlayerState, ChoosePlayerStart, SetupInputComponent, ReceivedPlayer, PostLogin,
      HandleStartingNewPlayer, RestartPlayer, OnPossess, PossessedBy, AcknowledgePossession, PawnClientRestart, Restart,
      SetupPlayerInputComponent, BeginPlayingState, StartPlay, PC BeginPlay, Pawn BeginPlay`),
  );
});

Deno.test("the game mode's classes type the scenario's names, and the scenario's own choice wins", () => {
  const code = gameClass("AKnight", "APawn", "int32 Armour = 3;") + gameClass("AMage", "APawn", "int32 Mana = 9;") +
    gameClass("AScores", "AGameStateBase", "int32 Round = 1;") + gameClass("ARank", "APlayerState", "int32 Rank = 2;") +
    gameClass(
      "AMode",
      "AGameModeBase",
      `AMode() { DefaultPawnClass = AKnight::StaticClass(); GameStateClass = AScores::StaticClass();
        PlayerStateClass = ARank::StaticClass(); }`,
    );
  const holdsFor = (more: object, condition: string): unknown =>
    holdsStrictly({ code, classes: { gameMode: "AMode" }, ...more, steps: [expect("client1", condition)] });
  holdsFor({}, "Pawn2->Armour == 3 && GameState->Round == 1 && PlayerState1->Rank == 2");
  holdsFor({ classes: { gameMode: "AMode", pawn: "AMage" } }, "Pawn1->Mana == 9 && GameState->Round == 1");
  holdsFor({ defaults: { AMode: { DefaultPawnClass: "AMage::StaticClass()" } } }, "Pawn1->Mana == 9");
});

Deno.test("PreLogin's error turns a player away", () => {
  holdsStrictly({
    code: gameClass(
      "AMode",
      "AGameModeBase",
      `void PreLogin(${LOGIN}) override { if (GetNumPlayers() >= 2) Error = TEXT("Server full"); }`,
    ),
    classes: { gameMode: "AMode" },
    steps: [
      { join: "client3" },
      wait,
      { connected: { client2: true, client3: false } },
      { on: "client3", logged: "ErrorString = Server full" },
      expect("server", "!PC3 && GameState->PlayerArray.Num() == 2"),
    ],
  });
});

Deno.test("Logout still counts the player who leaves, whose pawn has gone, and destroying a controller disconnects", () => {
  const trace = holdsStrictly({
    code: gameClass(
      "AMode",
      "AGameModeBase",
      `void Logout(AController* C) override { ${
        say("%d %d %d", "GetNumPlayers()", "C->GetPawn() != nullptr", "C->PlayerState != nullptr")
      } }`,
    ),
    classes: { gameMode: "AMode" },
    steps: [{ leave: "client1" }, on("server", "PC2->Destroy();"), wait, { connected: { client2: false } }],
  });
  assert.deepEqual(said(trace, "server"), ["2 0 1", "1 0 1"]);
});

Deno.test("players take free starts, face their way, and respawn where they began under the same name", () => {
  holdsStrictly({
    code: gameClass(
      "AEastStart",
      "APlayerStart",
      "void PostInitializeComponents() override {",
      "Super::PostInitializeComponents(); SetActorRotation(FRotator(0, 90, 0)); }",
    ),
    actors: [{ name: "Start", class: "AEastStart", placed: true, count: 2, spacing: 500, location: [1000, 0, 0] }],
    steps: [
      expect("server", "Pawn1->GetActorLocation().X + Pawn2->GetActorLocation().X == 2500"),
      expect("client1", "FMath::IsNearlyEqual(PC1->GetControlRotation().Yaw, 90.0, 0.01)"),
      on("server", "Pawn1->SetActorLocation(FVector(7, 7, 7)); Pawn1->Destroy(); GameMode->RestartPlayer(PC1);"),
      wait,
      expect("server", "Pawn1->GetActorLocation() == PC1->StartSpot->GetActorLocation()"),
      expect("client1", "Pawn1 == PC1->GetPawn() && Pawn1->IsLocallyControlled() && PlayerState1->GetPawn() == Pawn1"),
      on("server", "PC1->UnPossess(); GameMode->RestartPlayerAtTransform(PC1, FTransform(FVector(5, 0, 0)));"),
      wait,
      expect(
        "client1",
        "PC1->GetPawn() != Pawn1 && PC1->GetPawn()->GetActorLocation().X == 5 && !Pawn1->GetController()",
      ),
    ],
  });
});

Deno.test("a client asks for its own respawn, and the server learns that it has the pawn", () => {
  holdsStrictly({
    steps: [
      on("client1", "PC1->ServerRestartPlayer();"),
      wait,
      expect("server", "PC1->GetPawn() == Pawn1 && PC1->AcknowledgedPawn == Pawn1"),
      on("server", "Pawn1->Destroy();"),
      wait,
      expect("client1", "!PC1->GetPawn() && PC1->IsInState(NAME_Inactive)"),
      on("client1", "PC1->ServerRestartPlayer();"),
      wait,
      expect("server", "Pawn1 && PC1->AcknowledgedPawn == Pawn1 && PC1->IsInState(NAME_Playing)"),
    ],
  });
});

Deno.test("a match waits for its players, gives them pawns when it starts, and ends when the game says so", () => {
  const trace = holdsStrictly({
    code: gameClass(
      "AClock",
      "AGameState",
      ...["HandleMatchIsWaitingToStart", "HandleMatchHasStarted", "HandleMatchHasEnded"].map((name) =>
        logging("void", name)
      ),
    ) + gameClass(
      "AMode",
      "AGameMode",
      "bool ReadyToStartMatch_Implementation() override { return NumPlayers >= 3; }",
      "bool ReadyToEndMatch_Implementation() override { return GetGameState<AGameState>()->ElapsedTime >= 3; }",
    ),
    classes: { gameMode: "AMode", gameState: "AClock" },
    steps: [
      expect("client1", "PC1->HasActorBegunPlay() && !Pawn1 && !GameState->HasMatchStarted()"),
      { join: "client3" },
      { waitMs: 2000 },
      expect("client1", "Pawn1->IsLocallyControlled() && Pawn3 && GameState->IsMatchInProgress()"),
      { join: "client4" },
      wait,
      expect("client4", "Pawn4 && GameState->ElapsedTime == 2"),
      { waitMs: 1500 },
    ],
  });
  for (const machine of ["server", "client1", "client4"]) {
    assert.deepEqual(
      said(trace, machine),
      list("HandleMatchIsWaitingToStart, HandleMatchHasStarted, HandleMatchHasEnded"),
    );
  }
});

Deno.test("a late client's estimate of the server's time is behind by about the latency", () => {
  const read = (machine: string, code: string): object => on(machine, say("%f", code));
  const trace = holdsStrictly({
    network: { latencyMs: 200 },
    steps: [
      { waitMs: 5000 },
      { join: "client3" },
      { waitMs: 2000 },
      read("server", "GameState->GetServerWorldTimeSeconds()"),
      read("client3", "GameState->GetServerWorldTimeSeconds()"),
      expect("client3", "GetWorld()->GetTimeSeconds() < 2.1 && GameState->GetDefaultGameMode<AGameModeBase>()"),
    ],
  });
  const behind = Number(said(trace, "server")[0]) - Number(said(trace, "client3")[0]);
  assert.ok(behind >= 0.199 && behind < 0.35, `${behind}`);
});

Deno.test("an engine member that the program never names costs no bits", () => {
  const contents = (steps: object[]): string[] =>
    holdsStrictly({ steps: [...steps, wait] }).packets.flatMap((packet) => packet.contents);
  const clock = "GameState.ReplicatedWorldTimeSecondsDouble";
  assert.ok(!contents([]).includes(clock));
  assert.ok(contents([on("client1", "GameState->GetServerWorldTimeSeconds();")]).includes(clock));
});

Deno.test("AutoPossessPlayer gives a placed pawn to a listen server's host, and to nobody on a dedicated server", () => {
  const level = {
    code: gameClass("AMiner", "APawn", "AMiner() { AutoPossessPlayer = EAutoReceiveInput::Player0; }"),
    actors: [{ name: "Miner", class: "AMiner", placed: true }],
  };
  holdsStrictly({
    ...level,
    server: "listen",
    steps: [expect("server", "PC0->GetPawn() == Miner && !Pawn0 && Pawn1")],
  });
  holdsStrictly({ ...level, steps: [expect("server", "!Miner->GetController() && PC1->GetPawn() == Pawn1")] });
});

Deno.test("an AI controller goes with its pawn, unless it has a player state, which marks it as a bot", () => {
  holdsStrictly({
    code: gameClass("ABrain", "AAIController", "ABrain() { bWantsPlayerState = true; }") +
      gameClass("ABot", "APawn", "ABot() { AIControllerClass = ABrain::StaticClass(); }"),
    actors: [{ name: "Bot", class: "ABot", placed: true }, { name: "Rat", class: "APawn", placed: true }],
    steps: [
      expect("client1", "Bot->IsBotControlled() && !Bot->IsPlayerControlled() && GameState->PlayerArray.Num() == 3"),
      expect("client1", "Bot->GetInstigator() == Bot && !Bot->GetController()"),
      on(
        "server",
        `AController *Kept = Bot->GetController(), *Gone = Rat->GetController();
        Bot->Destroy(); Rat->Destroy(); check(IsValid(Kept) && Gone && !IsValid(Gone));`,
      ),
    ],
  });
});

Deno.test("an older game overrides Possess, and delegates tell of each change", () => {
  const trace = holdsStrictly({
    code: gameClass(
      "APlayer",
      "APlayerController",
      logging("void", "Possess", "APawn* P"),
      `UFUNCTION() void Changed(APawn* Old, APawn* New) { ${
        say("%s to %s", "*GetNameSafe(Old)", "*GetNameSafe(New)")
      } }`,
      "void ReceivedPlayer() override { OnPossessedPawnChanged.AddDynamic(this, &APlayer::Changed); }",
    ),
    classes: { playerController: "APlayer" },
    clients: 1,
    actors: [{ name: "Car", class: "APawn" }],
    steps: [on("server", "PC1->Possess(Car);"), wait],
  });
  assert.deepEqual(said(trace, "server"), list("Possess, Possess, Pawn1 to None, Pawn1 to Car"));
  assert.deepEqual(said(trace, "client1"), list("None to Pawn_Copy0, Pawn_Copy0 to Pawn_Copy1"));
});

Deno.test("other clients see a pawn's aim pitch to a byte", () => {
  holdsStrictly({
    server: "listen",
    steps: [
      on("server", "PC0->SetControlRotation(FRotator(-30, 0, 0));"),
      wait,
      expect("client1", "Pawn0->GetBaseAimRotation().Pitch == 235 * 360.0 / 256"),
    ],
  });
});

Deno.test("a player aims with their camera, whose pitch has a sign", () => {
  const camera = `AViewer() {
    UCameraComponent* Camera = CreateDefaultSubobject<UCameraComponent>("Camera");
    Camera->bUsePawnControlRotation = true;
    RootComponent = Camera;
  }`;
  holdsStrictly({
    code: gameClass("AViewer", "APawn", camera),
    classes: { pawn: "AViewer" },
    steps: [
      on("client1", "PC1->SetControlRotation(FRotator(330, 0, 0));"),
      expect("client1", "Pawn1->GetBaseAimRotation().Pitch == -30 && Pawn1->GetControlRotation().Pitch == 330"),
    ],
  });
});

Deno.test("what the framework cannot follow is refused or warned of", () => {
  const withMode = (base: string, member: string, steps: object[] = []): string =>
    complaints({ code: gameClass("AMode", base, member), classes: { gameMode: "AMode" }, steps }).join("\n");
  assert.match(
    withMode("AGameMode", "", [on("server", "GetWorld()->SpawnActor<AAIController>()->MoveToActor(Pawn1, 5.f);")]),
    /^simplified: .*no navigation/,
  );
  const noPawn = {
    code: gameClass("AMode", "AGameMode", "AMode() { bDelayedStart = true; }"),
    classes: { gameMode: "AMode" },
  };
  assert.match(
    complaints({ ...noPawn, actors: [{ name: "Gun", class: "AActor", owner: "Pawn1" }] }).join(),
    /Gun cannot be owned by Pawn1/,
  );
  assert.match(
    withMode("AGameMode", "", [on("server", "PC1->SetViewTargetWithBlend(Pawn2, 0.5f);")]),
    /^simplified: .*view target/,
  );
  assert.match(
    withMode("AGameMode", "void Again() { RestartGame(); }", [on("server", "GameMode->Again();")]),
    /^unsupported: .*RestartGame/,
  );
});

Deno.test("a player who comes back to a match has what CopyProperties kept, unless they were too long away", () => {
  const away = (waitMs: number): object[] => [{ leave: "client1" }, { waitMs }, { join: "client1" }, wait];
  holdsStrictly({
    code: gameClass(
      "AState",
      "APlayerState",
      "int32 Kept, Lost;",
      "void CopyProperties(APlayerState* To) override { Super::CopyProperties(To); Cast<AState>(To)->Kept = Kept; }",
    ),
    classes: { gameMode: "AGameMode", playerState: "AState" },
    defaults: { AGameMode: { InactivePlayerStateLifeSpan: "2" } },
    steps: [
      on("server", "PlayerState1->SetScore(7); PlayerState1->Kept = PlayerState1->Lost = 3;"),
      ...away(1000),
      expect("server", "PC1->PlayerState == PlayerState1 && PlayerState1->Kept == 3 && PlayerState1->Lost == 0"),
      expect("client1", "Pawn1->GetPlayerState()->GetScore() == 7 && PlayerState1->GetPlayerId() == 256"),
      expect("client2", "GameState->PlayerArray.Num() == 2 && PlayerState1->GetScore() == 7"),
      ...away(2500),
      expect("client1", "PlayerState1->GetScore() == 0"),
    ],
  });
});

Deno.test("a game mode can hold play back, and only a match's clients begin without it", () => {
  const held = (base: string, hook: string, onClient: boolean): unknown =>
    holdsStrictly({
      code: gameClass(
        "AMode",
        base,
        `FTimerHandle Loading; void Loaded() { Super::${hook}(); }
        void ${hook}() override { GetWorldTimerManager().SetTimer(Loading, this, &AMode::Loaded, 2.f); }`,
        base === "AGameMode" ? "AMode() { bDelayedStart = true; }" : "",
      ),
      classes: { gameMode: "AMode" },
      steps: [
        expect("server", "!PC1->HasActorBegunPlay() && !GameState->HasBegunPlay()"),
        expect("client1", `PC1->HasActorBegunPlay() == ${onClient}`),
        { waitMs: 2000 },
        ...["server", "client1"].map((machine) => expect(machine, "PC1->HasActorBegunPlay()")),
      ],
    });
  held("AGameModeBase", "StartPlay", false);
  held("AGameMode", "HandleMatchIsWaitingToStart", true);
});

Deno.test("every respawn over a bad link ends with the player in control of the new pawn, and bound once", () => {
  const code = gameClass(
    "AHero",
    "APawn",
    "int32 Setups; void SetupPlayerInputComponent(UInputComponent* Input) override { ++Setups; }",
  );
  for (let seed = 1; seed <= 8; seed++) {
    holdsStrictly({
      code,
      classes: { pawn: "AHero" },
      network: { loss: 0.3, jitterMs: 80, seed },
      steps: [
        { repeat: 4, steps: [on("server", "Pawn1->Destroy(); GameMode->RestartPlayer(PC1);"), { waitMs: 70 * seed }] },
        { waitMs: 4000 },
        expect("client1", "PC1->GetPawn() == Pawn1 && Pawn1->IsLocallyControlled() && Pawn1->Setups == 1"),
        expect("client1", "Pawn1->GetPlayerState() == PlayerState1 && PC1->IsInState(NAME_Playing)"),
        expect("client2", "Pawn1->GetPlayerState() == PlayerState1 && Pawn1->Setups == 0"),
      ],
    });
  }
});
