format: 1
mustBuild: true
checks:
  - id: server-sprints
    title: The server sprints too, and walks again afterwards
    scenario:
      clients: 1
      frameRate: { clients: 30 }
      steps:
        - { on: client1, press: MoveForward }
        - { on: client1, press: Sprint }
        - { waitMs: 400 }
        - { on: client1, expect: "Pawn1->GetVelocity().Size() > 600", because: The player must speed up without waiting for the server. }
        - { waitMs: 400 }
        - { on: server, expect: "FMath::RoundToInt(Pawn1->GetVelocity().Size()) == 900", because: "While the key is held, the server must move the character at SprintSpeed." }
        - { measure: start }
        - { waitMs: 400 }
        - { budget: { to: client1, maxCorrections: 0 }, because: "In mid-sprint, both sides must use the same speed." }
        - { on: client1, release: Sprint }
        - { waitMs: 600 }
        - { on: server, expect: "FMath::RoundToInt(Pawn1->GetVelocity().Size()) == 300", because: "Once the key is up, the server must go back to WalkSpeed." }

  - id: servers-speed
    title: A client cannot choose its own speed
    scenario:
      clients: 1
      frameRate: { clients: 30 }
      steps:
        - { on: client1, do: "Pawn1->GetSprintMovement()->SprintSpeed = 3000;" }
        - { on: client1, press: MoveForward }
        - { on: client1, press: Sprint }
        - { waitMs: 1000 }
        - { on: server, expect: "Pawn1->GetVelocity().Size() < 910", because: "This client raised its own SprintSpeed. Send whether the key is down, and let the server choose the speed." }
        - { budget: { to: client1, minCorrections: 1 }, because: "This client raised its own SprintSpeed, and must still be corrected. Take the speed from SprintSpeed, and leave corrections on." }

  - id: fast-client
    stage: 2
    title: No correction at 144 frames a second
    scenario:
      clients: 1
      network: { latencyMs: 40 }
      frameRate: { clients: 144 }
      steps:
        - { on: client1, press: MoveForward }
        - repeat: 3
          steps:
            - { on: client1, hold: Sprint, forMs: 327 }
            - { waitMs: 431 }
        - { waitMs: 100 }
        - { budget: { to: client1, maxCorrections: 0 }, because: "A fast client holds moves back to combine them, and an RPC overtakes those. The key must travel inside the move." }

  - id: lost-packet
    stage: 2
    title: No correction when a packet is lost as the key changes
    scenario:
      clients: 1
      steps:
        - { on: client1, press: MoveForward }
        - { waitMs: 500 }
        - { drop: { from: client1 } }
        - { on: client1, press: Sprint }
        - { waitMs: 700 }
        - { on: server, expect: "Pawn1->GetVelocity().Size() > 890", because: "While the key is held, the server must move the character at SprintSpeed." }
        - { drop: { from: client1 } }
        - { on: client1, release: Sprint }
        - { waitMs: 500 }
        - { budget: { to: client1, maxCorrections: 0 }, because: "The server changed speed on a different move than the player did. A lost RPC comes again a round trip later, and the moves do not wait for it." }

  - id: survives-replay
    stage: 3
    title: A press or a release survives a replay
    scenario:
      clients: 1
      network: { latencyMs: 200 }
      frameRate: { server: 15, clients: 15 }
      steps:
        - { on: client1, press: MoveForward }
        - { waitMs: 600 }
        - { on: server, do: "Pawn1->AddActorWorldOffset(FVector(0, 100, 0));" }
        - { waitMs: 400 }
        - { on: client1, press: Sprint }
        - { waitMs: 1000 }
        - { on: server, expect: "Pawn1->GetVelocity().Size() > 890", because: "The key went down just as a correction came, and the replay overwrote the press." }
        - { on: server, do: "Pawn1->AddActorWorldOffset(FVector(0, 100, 0));" }
        - { waitMs: 400 }
        - { on: client1, release: Sprint }
        - { waitMs: 800 }
        - { on: server, expect: "Pawn1->GetVelocity().Size() < 310", because: "The key came up just as a correction came, and the replay overwrote the release." }

  - id: others-know
    stage: 3
    title: Every machine knows who is sprinting
    scenario:
      server: listen
      network: { latencyMs: 50 }
      frameRate: { clients: 30 }
      steps:
        - { on: client1, press: Sprint }
        - { waitMs: 400 }
        - { on: client2, expect: "Pawn1->IsSprinting() && !Pawn0->IsSprinting()", because: "Player 1 holds the key, and player 2 must know. Moves go only to the server." }
        - { on: server, expect: "Pawn1->IsSprinting()", because: The host must see player 1 sprint. }
        - { on: server, press: Sprint }
        - { on: client1, release: Sprint }
        - { waitMs: 400 }
        - { on: client2, expect: "!Pawn1->IsSprinting()", because: Player 1 has let go of the key. }
        - { on: client2, expect: "Pawn0->IsSprinting()", because: "The host holds the key. It sends no moves, so UpdateFromCompressedFlags never runs for it." }

  - id: no-echo
    stage: 3
    title: The owner's IsSprinting follows its own key
    scenario:
      clients: 1
      network: { latencyMs: 200 }
      frameRate: { clients: 30 }
      steps:
        - { on: client1, hold: Sprint, forMs: 200 }
        - { waitMs: 100 }
        - { on: client1, expect: "Pawn1->IsSprinting()", because: The owner must not wait for the server. }
        - { waitMs: 200 }
        - repeat: 5
          steps:
            - { on: client1, expect: "!Pawn1->IsSprinting()", because: "The key is up, but the server's older value came back to the owner." }
            - { waitMs: 100 }

wrong:
  never-unpacked: { fails: server-sprints, because: at SprintSpeed }
  always-sprints: { fails: server-sprints, because: go back to WalkSpeed }
  sends-the-speed: { fails: servers-speed, because: raised its own SprintSpeed }
  corrections-off: { fails: servers-speed, because: must still be corrected }
  by-rpc: { fails: fast-client, because: holds moves back }
  flushes-then-rpc: { fails: lost-packet, because: on a different move }
  rpc-every-tick: { fails: fast-client, because: holds moves back }
  input-not-restored: { fails: survives-replay, because: overwrote the press }
  flag-alone: { fails: others-know, because: player 2 must know }
  forgets-the-host: { fails: others-know, because: The host holds the key }
  echoes-to-the-owner: { fails: no-echo, because: older value came back }
