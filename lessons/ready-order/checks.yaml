format: 1
mustBuild: true
checks:
  - id: late-state
    title: The HUD appears as soon as a late PlayerState does
    scenario:
      draw: { Coins: [10, 99], More: [1, 9] }
      server: dedicated
      steps:
        - { on: client1, holdBack: PlayerState1 }
        - { join: client1 }
        - { on: server, do: "PlayerState1->AddCoins($Coins);" }
        - { waitMs: 300 }
        - { on: client1, letThrough: PlayerState1 }
        - on: client1
          expect: 'Pawn1->Hud == TEXT("Coins: $Coins")'
          because: The PlayerState has arrived, after the pawn. The HUD must show the coins that it came with.
        - on: client1
          expect: "PlayerState1->GetPawn() == Pawn1"
          because: The engine links the PlayerState to its pawn in Super::OnRep_PlayerState.
        - { on: server, do: "PlayerState1->AddCoins($More);" }
        - { waitMs: 300 }
        - on: client1
          expect: 'Pawn1->Hud == FString::Printf(TEXT("Coins: %d"), $Coins + $More)'
          because: The HUD must follow later changes.

  - id: any-delay
    title: It does not matter how late, or how early
    scenario:
      draw: { Coins: [10, 99], Delay: [2100, 2900] }
      server: dedicated
      steps:
        - { on: client1, holdBack: PlayerState1 }
        - { join: client1 }
        - { on: server, do: "PlayerState1->AddCoins($Coins);" }
        - { waitMs: $Delay }
        - { on: client1, letThrough: PlayerState1 }
        - on: client1
          expect: 'Pawn1->Hud == TEXT("Coins: $Coins")'
          because: Lost packets kept the PlayerState away for over two seconds. No fixed delay is long enough.
        - { on: server, do: "Pawn1->Destroy(); GameMode->RestartPlayer(PC1);" }
        - { waitMs: 400 }
        - on: client1
          expect: 'Pawn1->Hud == TEXT("Coins: $Coins")'
          because: After a respawn the PlayerState is already there, so the HUD must not wait.

  - id: host
    stage: 2
    title: The host has a HUD, after a respawn too
    scenario:
      draw: { Coins: [10, 99], More: [1, 9] }
      steps:
        - { on: server, do: "PlayerState0->AddCoins($Coins);" }
        - { waitMs: 300 }
        - on: server
          expect: 'Pawn0->Hud == TEXT("Coins: $Coins")'
          because: The host gets no RepNotify. Their pawn has its PlayerState once Super::PossessedBy has run.
        - { on: server, do: "Pawn0->Destroy(); GameMode->RestartPlayer(PC0);" }
        - { waitMs: 300 }
        - on: server
          expect: 'Pawn0->Hud == TEXT("Coins: $Coins")'
          because: A respawned pawn begins play before it is possessed.
        - { on: server, do: "PlayerState0->AddCoins($More);" }
        - { waitMs: 100 }
        - on: server
          expect: 'Pawn0->Hud == FString::Printf(TEXT("Coins: %d"), $Coins + $More)'
          because: The HUD must follow later changes.

  - id: every-order
    stage: 3
    title: The HUD appears in every order of arrival
    scenario:
      draw: { Coins: [10, 99], More: [1, 9] }
      server: dedicated
      steps:
        - { on: client1, holdBack: [PC1, Pawn1, PlayerState1] }
        - { join: client1 }
        - { on: server, do: "PlayerState1->AddCoins($Coins);" }
        - { waitMs: 200 }
        - { on: client1, letThrough: [PC1, Pawn1, PlayerState1], everyOrder: true }
        - on: client1
          expect: 'Pawn1->Hud == TEXT("Coins: $Coins")'
          because: All three actors have arrived. Whichever comes last must set up the HUD.
        - { on: server, do: "PlayerState1->AddCoins($More);" }
        - { waitMs: 200 }
        - on: client1
          expect: 'Pawn1->Hud == FString::Printf(TEXT("Coins: %d"), $Coins + $More)'
          because: The HUD must follow later changes.

  - id: own-pawn
    stage: 3
    title: Other players' pawns get no HUD
    scenario:
      clients: 1
      steps:
        - { on: server, do: "PlayerState0->AddCoins(2); PlayerState1->AddCoins(6);" }
        - { waitMs: 300 }
        - on: client1
          expect: "Pawn0->Hud.IsEmpty()"
          because: Only a pawn's own player gets a HUD for it.
        - on: server
          expect: "Pawn1->Hud.IsEmpty()"
          because: Only a pawn's own player gets a HUD for it.

  - id: once
    stage: 4
    title: A pickup chimes once, in every order
    scenario:
      server: dedicated
      steps:
        - { on: client1, holdBack: [PC1, Pawn1, PlayerState1] }
        - { join: client1 }
        - { waitMs: 200 }
        - { on: client1, letThrough: [PC1, Pawn1, PlayerState1], everyOrder: true }
        - { on: server, do: "PlayerState1->AddCoins(3);" }
        - { waitMs: 200 }
        - on: client1
          expect: "Pawn1->Chimes == 1"
          because: One pickup must chime once. Each binding adds a chime.

  - id: possessed-again
    stage: 4
    title: It chimes once after a respawn, or a second possession
    scenario:
      clients: 1
      steps:
        - { on: server, do: "PlayerState0->OnCoinsChanged.AddLambda([](int32) { UE_LOG(LogTemp, Log, TEXT(\"The shop saw it\")); });" }
        - { on: client1, do: "PlayerState1->OnCoinsChanged.AddLambda([](int32) {});" }
        - { on: server, do: "Pawn1->Destroy(); GameMode->RestartPlayer(PC1); PC0->UnPossess();" }
        - { waitMs: 300 }
        - { on: server, do: "PC0->Possess(Pawn0);" }
        - { waitMs: 300 }
        - { on: server, do: "PlayerState0->AddCoins(1); PlayerState1->AddCoins(8);" }
        - { waitMs: 300 }
        - on: client1
          expect: "Pawn1->Chimes > 0"
          because: Other code was listening to OnCoinsChanged first. The new pawn must still bind its own handler.
        - on: client1
          expect: "Pawn1->Chimes == 1"
          because: One pickup must chime once. Each binding adds a chime.
        - on: server
          expect: "Pawn0->Chimes == 1"
          because: The host left their pawn and possessed it again. One pickup must still chime once.
        - { on: server, do: "PlayerState0->AddCoins(1);" }
        - { on: server, expect: "Pawn0->Chimes == 2", because: One pickup must chime once. Each binding adds a chime. }
        - { on: server, logged: The shop saw it, because: Other code listens to OnCoinsChanged too. Remove only your own binding. }

wrong:
  short-delay: { fails: late-state, because: after the pawn }
  long-delay: { fails: late-state, because: after the pawn }
  tuned-delay: { fails: any-delay, because: No fixed delay is long enough }
  on-client-restart: { fails: late-state, because: after the pawn }
  waits-for-a-change: { fails: late-state, because: the coins that it came with }
  no-super: { fails: late-state, because: links the PlayerState }
  before-super: { fails: host, because: once Super::PossessedBy has run }
  begin-play-for-the-host: { fails: host, because: before it is possessed }
  controller-comes-first: { fails: every-order, because: Whichever comes last }
  flag-set-too-soon: { fails: late-state, because: after the pawn }
  hud-for-every-pawn: { fails: own-pawn, because: own player }
  binds-each-time: { fails: once, because: Each binding adds a chime }
  asks-if-anyone-listens: { fails: possessed-again, because: must still bind its own handler }
  clears-every-listener: { fails: possessed-again, because: only your own binding }
  adjusts-the-counter: { fails: possessed-again, because: Each binding adds a chime }
