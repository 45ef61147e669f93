# A drone circles player 1, out of player 2's range.
format: 1
sources: [Drone.cpp]
network: { latencyMs: 80, jitterMs: 20, loss: 0.1 }
actors:
  - { name: Drone, class: ADrone, location: [3000, 0, 0] }
steps:
  - on: server
    do: &move Pawn2->SetActorLocation({9000, 0, 0});
  # A player moves their own pawn: it is not sent to them.
  - { on: client2, do: *move }
  - { waitMs: 7000 }
  - { on: client1, expect: "Drone != nullptr" }
  - { on: client2, expect: "Drone == nullptr" }
  # Raise the update frequency, and this fails.
  - budget:
      to: client1
      actor: Drone
      maxBitsPerSecond: 800
