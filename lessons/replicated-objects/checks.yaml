format: 1
mustBuild: true
checks:
  - id: arrive
    title: Items and their changes reach clients
    scenario:
      draw: { Kind: { letters: 6 }, Ropes: [2, 40], Left: [2, 19] }
      steps:
        - { on: server, do: 'Backpack->AddItem("$Kind", 20); Backpack->AddItem("Rope", $Ropes);' }
        - { waitMs: 300 }
        - { on: client1, expect: "Backpack->Items.Num() == 2 && Backpack->Items[0] && Backpack->Items[1]", because: "The items are null. Each must be supported for networking, and on a list that the backpack uses." }
        - { on: client1, expect: 'Backpack->Items[0]->Kind == FName("$Kind") && Backpack->Items[1]->Count == $Ropes', because: The items arrived without their values. Replicate and register Kind and Count. }
        - { on: server, do: "Backpack->Items[0]->Count = $Left;" }
        - { join: client2 }
        - { waitMs: 300 }
        - { on: client1, expect: "Backpack->Items[0]->Count == $Left", because: A later change to an item must arrive too. }
        - { on: client2, expect: "Backpack->Items.Num() == 2 && Backpack->Items[0] && Backpack->Items[0]->Count == $Left", because: A player who joins late needs the items too. }

  - id: sold
    stage: 2
    title: A sold item is no longer sent
    scenario:
      steps:
        - { on: server, do: 'Backpack->AddItem("Arrow", 20); Backpack->AddItem("Rope", 3); Backpack->AddItem("Gem", 5);' }
        - { waitMs: 300 }
        - { on: server, do: "Backpack->SellItem(Backpack->Items[1]);" }
        - { waitMs: 300 }
        - { on: client1, expect: "Backpack->Items.Num() == 2", because: The sold item must leave the client's array. }
        - { on: server, expect: "Backpack->Sold.Num() == 1 && IsValid(Backpack->Sold[0])", because: The server must keep the sold item alive in Sold. }
        - { measure: start }
        - { on: server, do: "Backpack->Sold[0]->Count = 99;" }
        - { waitMs: 300 }
        - { budget: { to: client1, actor: Backpack, maxBits: 0 }, because: A change to the sold item was still sent. }
        - { on: server, do: "Backpack->Items[0]->Count = 8; Backpack->Items[1]->Count = 4;" }
        - { waitMs: 300 }
        - { on: client1, expect: "Backpack->Items[0] && Backpack->Items[1] && Backpack->Items[0]->Count == 8 && Backpack->Items[1]->Count == 4", because: The other items must go on replicating. }

  - id: in-hand
    stage: 3
    title: Every player sees what the hero holds
    scenario:
      draw: &kind { Kind: { letters: 6 } }
      steps:
        - { on: server, do: 'Pawn1->Hold(Backpack->AddItem("$Kind", 1));' }
        - { waitMs: 300 }
        - { on: client1, expect: &held 'Pawn1->GetShownInHand() == FName("$Kind")', because: The item was made and held in the same frame. The client's hand is empty. }
        - { on: server, expect: *held, because: The host must see the item too. }
        - { on: server, do: "Pawn1->Hold(nullptr);" }
        - { waitMs: 300 }
        - { on: client1, expect: "Pawn1->GetShownInHand().IsNone()", because: Holding null must empty the hand. }

  - id: late-item
    stage: 3
    title: The hero and the item may arrive in either order
    scenario:
      draw: *kind
      steps:
        - { on: server, do: 'Pawn1->Hold(Backpack->AddItem("$Kind", 1));' }
        - { waitMs: 200 }
        - { on: client2, holdBack: [Pawn1, Backpack] }
        - { join: client2 }
        - { waitMs: 200 }
        - { on: client2, letThrough: [Pawn1, Backpack], everyOrder: true, gapMs: 1200 }
        - { on: client2, expect: 'Pawn1->GetShownInHand() == FName("$Kind")', because: A player who joined late sees an empty hand. }

wrong:
  not-supported: { fails: arrive, because: items are null }
  not-listed: { fails: arrive, because: items are null }
  list-switched-off: { fails: arrive, because: items are null }
  no-properties: { fails: arrive, because: without their values }
  stays-listed: { fails: sold, because: still sent }
  destroys-the-item: { fails: sold, because: keep the sold item }
  keeps-the-multicast: { fails: in-hand, because: same frame }
  forgets-the-host: { fails: in-hand, because: The host must see }
  ignores-null: { fails: in-hand, because: empty the hand }
  multicasts-the-kind: { fails: late-item, because: joined late }
  reads-it-in-begin-play: { fails: late-item, because: joined late }
  guesses-the-kind: { fails: in-hand, because: hand is empty }
