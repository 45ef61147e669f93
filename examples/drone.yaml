# A drone circles player 1. Player 2 is too far away to be sent it.
format: 1
sources: [Drone.cpp]
network: { latencyMs: 80, jitterMs: 20, loss: 0.1 }
actors:
  - { name: Drone, class: ADrone, location: [3000, 0, 0] }
steps:
  - { on: server, do: "Pawn2->SetActorLocation(FVector(9000, 0, 0));" }
  - { waitMs: 7000 }
  - { on: client1, expect: "Drone != nullptr" }
  - { on: client2, expect: "Drone == nullptr" }
  - budget: { to: client1, actor: Drone, maxBitsPerSecond: 1500 }
    because: Raise the update frequency, and this fails.
