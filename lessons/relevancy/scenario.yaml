classes: { playerController: AScavengerController }
actors:
  - { name: Medkits, class: APickup, location: [1000, 0, 0] }
  - { name: Scrap, class: APickup, location: [0, 1000, 0], placed: true }
steps:
  - { waitMs: 200 }
  # A player's own pawn moves on both machines, as it would under the character movement component.
  - { on: server, do: &leave "Pawn1->SetActorLocation(FVector(20000, 0, 0));" }
  - { on: client1, do: *leave }
  - { waitMs: 5500 }
  - { on: server, do: "if (IsValid(Medkits)) Medkits->Count = 2; Scrap->Count = 2;" }
  - { waitMs: 1000 }
  - { on: server, do: &return "Pawn1->SetActorLocation(FVector(0, 0, 0));" }
  - { on: client1, do: *return }
  - { waitMs: 800 }
