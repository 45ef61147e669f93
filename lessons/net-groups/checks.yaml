format: 1
mustBuild: true
checks:
  - id: untouched
    title: The server keeps its items while nobody is near
    scenario:
      steps:
        - { on: server, do: "Chest->Deposit(7); Chest->Deposit(8);" }
        - { waitMs: 600 }
        - { on: server, expect: "Chest->CountItems() == 2 && Chest->Contents->ItemIds.Num() == 2", because: An autosave now would store an empty chest. }

  - id: near-and-far
    title: A near player gets the contents while a far one gets none
    scenario:
      draw: { Heading: [0, 359], Item: [10000, 30000] }
      steps:
        - on: server
          do: |
            Pawn1->SetActorLocation(FVector(3000, 0, 0) + FRotator(0, $Heading, 0).Vector() * 900);
            Pawn2->SetActorLocation(FVector(3000, 0, 0) + FRotator(0, $Heading + 90, 0).Vector() * 1100);
        - { on: server, do: "Chest->Deposit(11); Chest->Deposit($Item);" }
        - { waitMs: 600 }
        - { join: client3 }
        - { waitMs: 600 }
        - on: client1
          expect: "Chest->CountItems() == 2 && Chest->Contents->ItemIds[1] == $Item"
          because: "Player 1 is 9 m away. The contents and the player's controller must share a group."
        - { budget: { to: client2, property: ItemIds, maxBits: 0 }, because: "Player 2 is 11 m away, and was sent the contents." }
        - { budget: { to: client3, property: ItemIds, maxBits: 0 }, because: A player who joined far away was sent the contents. }
        - { on: client3, expect: "Chest != nullptr", because: The chest itself must still be seen from 30 m. }
        - { neverSent: { to: client2, value: $Item }, because: "Player 2 is 11 m away, and was sent the contents." }
        - { neverSent: { to: client3, value: $Item }, because: A player who joined far away was sent the contents. }

  - id: two-chests
    title: Each chest has its own audience
    scenario:
      draw: { EastItem: [10000, 19999], WestItem: [20000, 30000] }
      actors:
        - { name: East, class: AStorageChest, location: [3000, 0, 0] }
        - { name: West, class: AStorageChest, location: [-3000, 0, 0] }
      steps:
        - { on: server, do: "Pawn1->SetActorLocation(FVector(2900, 0, 0)); Pawn2->SetActorLocation(FVector(-2900, 0, 0));" }
        - { on: server, do: "East->Deposit($EastItem); West->Deposit(2); West->Deposit($WestItem);" }
        - { waitMs: 700 }
        - { on: client1, expect: "East->CountItems() == 1 && West->CountItems() == 0", because: &mixed "Each player stands at one chest. Do the two chests share a group's name?" }
        - { on: client2, expect: "East->CountItems() == 0 && West->CountItems() == 2", because: *mixed }
        - { neverSent: { to: client1, value: $WestItem }, because: *mixed }
        - { neverSent: { to: client2, value: $EastItem }, because: *mixed }

  - id: leave-and-return
    title: Updates stop when a player leaves, and catch up on their return
    scenario:
      draw: { Item: [10000, 30000] }
      clients: 1
      steps:
        - { on: server, do: &approach "Pawn1->SetActorLocation(FVector(3000, 200, 0));" }
        - { on: server, do: "Chest->Deposit(5);" }
        - { waitMs: 600 }
        - { on: server, do: "Pawn1->SetActorLocation(FVector(0, 0, 0));" }
        - { waitMs: 600 }
        - { measure: start }
        - { on: server, do: "Chest->Deposit($Item);" }
        - { waitMs: 300 }
        - { budget: { to: client1, property: ItemIds, maxBits: 0 }, because: "Player 1 has walked away, and is still being sent changes." }
        - { neverSent: { to: client1, value: $Item }, because: "Player 1 has walked away, and is still being sent changes." }
        - { on: server, do: *approach }
        - { waitMs: 700 }
        - { on: client1, expect: "Chest->CountItems() == 2 && Chest->Contents->ItemIds[1] == $Item", because: Player 1 has come back. }

wrong:
  not-in-the-group: { fails: near-and-far, because: must share a group }
  not-supported: { fails: near-and-far, because: Player 1 is 9 m away }
  no-condition: { fails: near-and-far, because: 11 m away }
  cull-distance: { fails: near-and-far, because: must still be seen }
  one-group: { fails: two-chests, because: share a group's name }
  never-leaves: { fails: leave-and-return, because: still being sent changes }
  leaks-by-another-name: { fails: near-and-far, because: 11 m away }
