format: 1
mustBuild: true
checks:
  - id: up
    title: Everyone sees a player aim up
    scenario:
      steps:
        - { on: client1, press: Pawn.Look, value: [0, 35] }
        - { waitMs: 600 }
        - { on: client1, expect: "Pawn1->AimPitch >= 33 && Pawn1->AimPitch <= 37", because: "The player's own pitch is wrong. RemoteViewPitch is not sent to its owner." }
        - { on: client2, expect: "Pawn1->AimPitch >= 33 && Pawn1->AimPitch <= 37", because: "Player 1 looks 35 degrees up. On another client, their pawn has no controller, and its body stays level." }
        - { on: server, expect: "Pawn1->AimPitch >= 33 && Pawn1->AimPitch <= 37", because: "Player 1 looks 35 degrees up." }

  - id: down
    title: Everyone sees a player aim down
    scenario:
      steps:
        - { on: client1, press: Pawn.Look, value: [120, -20] }
        - { waitMs: 600 }
        - { on: client2, expect: "Pawn1->AimPitch >= -22 && Pawn1->AimPitch <= -18", because: "Player 1 looks 20 degrees down, which arrives as about 340." }
        - { on: server, expect: "Pawn1->AimPitch >= -22 && Pawn1->AimPitch <= -18", because: "The server got this pitch over the network too." }
        - { on: client1, expect: "Pawn1->AimPitch >= -22 && Pawn1->AimPitch <= -18", because: "Player 1 looks 20 degrees down." }
        - { on: client2, expect: "FMath::Abs(Pawn1->GetActorRotation().Pitch) < 1", because: The body must stay upright. }
        - { on: client1, press: Pawn.Look, value: [0, -89.9] }
        - { waitMs: 600 }
        - { on: client2, expect: "Pawn1->AimPitch >= -91.9 && Pawn1->AimPitch <= -87.9", because: "Player 1 looks almost straight down, which the byte rounds to 270." }
        - { on: client1, press: Pawn.Look, value: [0, 89.9] }
        - { waitMs: 600 }
        - { on: client2, expect: "Pawn1->AimPitch >= 87.9 && Pawn1->AimPitch <= 91.9", because: "Player 1 looks almost straight up, which the byte rounds to 90." }

  - id: host
    title: It works for a host and a late joiner
    scenario:
      draw: { Down: [25, 80] }
      server: listen
      clients: 1
      steps:
        - { on: server, do: "PC0->SetControlRotation(FRotator(360 - $Down, 0, 0));" }
        - { on: client1, press: Pawn.Look, value: [0, -5] }
        - { waitMs: 600 }
        - { on: client1, expect: "Pawn0->AimPitch >= -$Down - 2 && Pawn0->AimPitch <= -$Down + 2", because: "The host looks down." }
        - { on: server, expect: "Pawn0->AimPitch >= -$Down - 2 && Pawn0->AimPitch <= -$Down + 2", because: "The host looks down." }
        - { on: server, expect: "Pawn1->AimPitch >= -7 && Pawn1->AimPitch <= -3", because: "The server got this pitch over the network too." }
        - { join: client2 }
        - { waitMs: 600 }
        - { on: client2, expect: "Pawn0->AimPitch >= -$Down - 2 && Pawn0->AimPitch <= -$Down + 2", because: "The host looked down before player 2 joined." }

  - id: free
    title: Aiming sends nothing extra
    scenario:
      steps:
        - { on: client1, press: Pawn.Look, value: [0, 40] }
        - { waitMs: 300 }
        - { measure: start }
        - { on: client1, hold: Pawn.Turn, value: [0, -45], forMs: 2000 }
        - { waitMs: 2000 }
        - budget: { to: server, actor: Pawn1, maxBitsPerSecond: 6200 }
          because: Each move already carries the view to the server. It needs no RPC of its own.
        - budget: { to: client2, actor: Pawn1, maxBitsPerSecond: 450 }
          as: bits
          because: Other clients already get the pitch as one byte. Do not send it again.

wrong:
  control-rotation: { fails: up, because: has no controller }
  actor-rotation: { fails: up, because: own pitch is wrong }
  the-byte-everywhere: { fails: up, because: not sent to its owner }
  always-subtracts: { fails: up, because: 35 degrees up }
  proxies-only: { fails: down, because: The server got this pitch }
  misses-straight-down: { fails: down, because: rounds to 270 }
  flips-straight-up: { fails: down, because: rounds to 90 }
  tilts-the-body: { fails: down, because: must stay upright }
  rpc-each-tick: { fails: free, because: no RPC of its own }
  own-property: { fails: free, because: Do not send it again }
  knows-the-angles: { fails: host, because: The host looks down }
