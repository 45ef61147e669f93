actors:
  - { name: Chest, class: AStorageChest, location: [3000, 0, 0] }
steps:
  - { on: server, do: "Chest->Deposit(101); Chest->Deposit(205); Chest->Deposit(318);" }
  - { waitMs: 600 }
  - { on: server, do: 'UE_LOG(LogTemp, Log, TEXT("Autosave: %d items in the chest"), Chest->CountItems());' }
  # A player's own pawn moves on both machines, as it would under the character movement component.
  - { on: server, do: &approach "Pawn1->SetActorLocation(FVector(2800, 0, 0));" }
  - { on: client1, do: *approach }
  - { waitMs: 600 }
  - { on: server, do: "Chest->Deposit(442);" }
  - { waitMs: 300 }
