classes: { pawn: AMarksman }
network: { latencyMs: 100 }
frameRate: { clients: 60 }
play:
  keys:
    LeftMouseButton: { press: Fire, label: Shoot }
    F: { press: Fire, label: Shoot }
  watch: [Pawn1.HitsSeen, Pawn1.HitsScored]
  steps:
    - repeat: 90
      steps:
        - { on: client2, press: Pawn.Move, value: [0, 1] }
        - { waitMs: 1600 }
        - { on: client2, press: Pawn.Move, value: [0, -1] }
        - { waitMs: 1600 }
steps:
  - { on: server, do: "Pawn2->Blink(FVector(350, -400, 0));", duringPlay: true }
  - { waitMs: 1200 }
  - { on: client2, hold: Pawn.Move, value: [0, 1], forMs: 1400 }
  - { waitMs: 900 }
  - { on: client1, do: "PC1->SetControlRotation((Pawn2->GetActorLocation() - Pawn1->GetActorLocation()).Rotation()); Pawn1->Fire();" }
  - { waitMs: 350 }
