format: 1
mustBuild: true
checks:
  - id: at-once
    title: The kart answers the keys at once
    scenario:
      code: "double Farthest = 0.0;"
      steps:
        - { on: client1, press: Throttle }
        - repeat: 8
          steps:
            - { waitMs: 17 }
            - { on: client1, do: "Farthest = FMath::Max(Farthest, Pawn1->GetActorLocation().X);" }
        - { on: client1, expect: "Farthest > 0", because: The driver's kart must move before the server can have answered. }
        - { waitMs: 400 }
        - { on: server, expect: "Pawn1->GetActorLocation().X > 20", because: The server must still get the moves and run them. }

  - id: host
    title: The host's kart is no faster than a client's
    scenario:
      server: listen
      frameRate: { server: 30, clients: 30 }
      network: { latencyMs: 30 }
      steps:
        - { on: server, hold: Throttle, forMs: 400 }
        - { on: client1, hold: Throttle, forMs: 400 }
        - { waitMs: 1100 }
        - { on: server, expect: "FVector::Dist(Pawn0->GetActorLocation(), Pawn1->GetActorLocation()) < 60", because: "Both held the throttle for as long. On the host, ServerMove already runs the move." }
        - { on: client1, expect: "Pawn0->GetActorLocation().X > 100", because: Other players must see the host's kart move. }

  - id: replays
    stage: 2
    title: The server's updates do not pull the kart back
    scenario:
      code: "FVector StoppedAt;"
      network: { latencyMs: 200 }
      steps:
        - { on: client1, hold: Throttle, forMs: 900 }
        - { waitMs: 300 }
        - { on: client1, expect: "Pawn1->GetActorLocation().X > 40", because: Each update takes the kart back to where it was a round trip ago. }
        - { on: client1, hold: Steer, forMs: 400 }
        - { waitMs: 1170 }
        - { on: client1, do: "StoppedAt = Pawn1->GetActorLocation();" }
        - { waitMs: 600 }
        - { budget: { to: client1, actor: Pawn1, maxJumpCm: 16 }, because: "Nothing was lost, so a replay must end where the kart already was. Replay each unanswered move once, as it was saved." }
        - { on: client1, expect: "FVector::Dist(StoppedAt, Pawn1->GetActorLocation()) < 2", because: The kart moved again after the driver saw it stop. }
        - { measure: start }
        - { waitMs: 100 }
        - &agrees { budget: { to: client1, actor: Pawn1, maxErrorCm: 2 }, because: The kart has stopped in different places on the client and the server. }

  - id: bumped
    stage: 2
    title: A bump on the server reaches a moving kart
    scenario:
      draw: { Bump: [170, 300] }
      network: { latencyMs: 80 }
      steps:
        - { on: client1, press: Throttle }
        - { waitMs: 300 }
        - { on: server, do: "Pawn1->Bump(FVector(0, $Bump, 0));" }
        - { waitMs: 500 }
        - { on: client1, expect: "FMath::Abs(Pawn1->GetActorLocation().Y - $Bump) < 10", because: The driver must start again from the server's state. }

  - id: loss
    stage: 2
    title: Both sides agree after packets are lost
    seeds: [1, 2]
    scenario:
      network: { latencyMs: 80, loss: 0.3 }
      steps:
        - { on: client1, hold: [Throttle, Steer], forMs: 600 }
        - { waitMs: 700 }
        - { network: { loss: 0 } }
        - { waitMs: 900 }
        - { measure: start }
        - { waitMs: 100 }
        - *agrees

  - id: forged
    stage: 3
    title: One huge time step is refused
    scenario:
      draw: { Long: { from: 4.6, to: 5.4, step: 0.01 } }
      network: { latencyMs: 30 }
      steps:
        - { on: client1, do: "FKartMove Move = Pawn1->MakeMove($Long); Move.Throttle = 1; Pawn1->ServerMove(Move);" }
        - { waitMs: 150 }
        # 1.2 s at top speed, as a number: the learner can change MaxSpeed.
        - { on: server, expect: &near "!Pawn1 || Pawn1->GetActorLocation().Size() < 960", because: One move claimed five seconds. }

  - id: flood
    stage: 3
    title: A flood of short moves is refused
    scenario:
      draw: &short { Step: { from: 0.0301, to: 0.032, step: 0.0001 } }
      network: { latencyMs: 30 }
      steps:
        - &flood
          repeat: 5
          steps:
            - { on: client1, do: "for (int32 I = 0; I < 20; ++I) { FKartMove Move = Pawn1->MakeMove($Step); Move.Throttle = 1; Pawn1->ServerMove(Move); }" }
            - { waitMs: 20 }
        - { waitMs: 100 }
        - { on: server, expect: *near, because: "Each move was short, but together they claimed three seconds in a tenth of one." }

  - id: negative
    stage: 3
    title: A negative step buys no time
    scenario:
      draw: *short
      network: { latencyMs: 30 }
      steps:
        - repeat: 5
          steps:
            - { on: client1, do: "Pawn1->ServerMove(Pawn1->MakeMove(-1.f)); for (int32 I = 0; I < 20; ++I) { FKartMove Move = Pawn1->MakeMove($Step); Move.Throttle = 1; Pawn1->ServerMove(Move); }" }
            - { waitMs: 20 }
        - { waitMs: 100 }
        - { on: server, expect: *near, because: The server believed a move of minus one second. }

  - id: nan
    stage: 3
    title: A step that is not a number is refused
    scenario:
      draw: *short
      network: { latencyMs: 30 }
      steps:
        - { on: client1, do: "Pawn1->ServerMove(Pawn1->MakeMove(FMath::Sqrt(-1.f)));" }
        - *flood
        - { waitMs: 100 }
        - { on: server, expect: *near, because: "The server ran a move whose DeltaTime was NaN. Both < and > are false for NaN, so test for what you accept." }

  - id: saved-up
    stage: 3
    title: A silent client cannot save up time
    scenario:
      draw: *short
      network: { latencyMs: 30 }
      steps:
        - { waitMs: 100 }
        - { on: client1, do: "Pawn1->SetActorTickEnabled(false);" }
        - { waitMs: 2000 }
        - *flood
        - { waitMs: 100 }
        - { on: server, expect: *near, because: "The client sent nothing for two seconds, then spent them all at once. Limit how much time it can save up." }

  - id: honest
    stage: 3
    title: An honest driver whose moves arrive in bunches loses none
    scenario:
      frameRate: { server: 5, clients: 20 }
      network: { latencyMs: 100, jitterMs: 40 }
      steps:
        - { on: client1, hold: Throttle, forMs: 1500 }
        - { waitMs: 2600 }
        - { connected: { client1: true }, because: An honest driver was kicked. }
        - { budget: { to: client1, actor: Pawn1, maxJumpCm: 45 }, because: "The kart jumped. If stage 2 passes, the server refused or shortened an honest move. Here 0.2 s of them arrive together." }

wrong:
  twice-on-the-host: { fails: host, because: already runs the move }
  no-replay: { fails: replays, because: a round trip ago }
  replays-the-answered-move: { fails: replays, because: Replay each unanswered move once }
  replays-present-keys: { fails: replays, because: as it was saved }
  ignores-the-server: { fails: bumped, because: from the server's state }
  trusts-the-step: { fails: forged, because: five seconds }
  clamps-each-step: { fails: flood, because: together they claimed }
  allows-negative: { fails: negative, because: minus one second }
  allows-nan: { fails: nan, because: was NaN }
  saves-up-time: { fails: saved-up, because: spent them all at once }
  little-slack: { fails: honest, because: an honest move }
  refuses-known-steps: { fails: forged, because: five seconds }
