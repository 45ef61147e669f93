format: 1
mustBuild: true
checks:
  - id: price
    title: The server decides the price
    scenario:
      draw: { Price: [2, 6] }
      steps:
        - { on: client1, do: "Shop->Prices[1] = 1; PC1->Buy(Shop, 1, 1);" }
        - { waitMs: 200 }
        - { on: server, expect: "!IsValid(PC1) || PC1->Gold == 100 - 60 * PC1->Bag[1]", because: A cheat bought a shield at a price of their own. }
        - { on: server, do: "Shop->Prices[0] = $Price;" }
        - { waitMs: 200 }
        - { on: client2, do: "PC2->Buy(Shop, 0, 10); PC2->Buy(Shop, 0, 1);" }
        - { waitMs: 200 }
        - { on: server, expect: "IsValid(PC2) && PC2->Gold == 100 - 11 * $Price && PC2->Bag[0] == 11", because: "Honest orders for 10 potions and then 1 must go through, at the shop's present price." }

  - id: forged
    title: An impossible count or item is refused
    scenario:
      draw: { Negative: [-60, -6], Huge: { oneOf: [536870912, 1073741824, 1610612736] } }
      clients: 5
      steps:
        - { on: client1, do: "FOrder Order = Shop->MakeOrder(2, 1); Order.Count = $Negative; PC1->ServerBuy(Order);" }
        - { on: client2, do: "FOrder Order = Shop->MakeOrder(0, 1); Order.Count = $Huge; PC2->ServerBuy(Order);" }
        - { on: client3, do: "FOrder Order = Shop->MakeOrder(0, 1); Order.Count = 11; PC3->ServerBuy(Order);" }
        - { waitMs: 200 }
        - { on: server, expect: "!IsValid(PC1) || (PC1->Gold == 100 && PC1->Bag[2] == 0)", because: An order for a negative count must change nothing. }
        - { on: server, expect: "!IsValid(PC2) || (PC2->Gold == 100 && PC2->Bag[0] == 0)", because: "A huge count must change nothing, even if its cost overflows to 0." }
        - { on: server, expect: "!IsValid(PC3) || (PC3->Gold == 100 && PC3->Bag[0] == 0)", because: An order for more than MaxCount must change nothing. }
        - { on: client4, do: "FOrder Order = Shop->MakeOrder(0, 1); Order.Item = 3; PC4->ServerBuy(Order);" }
        - { on: client5, do: "FOrder Order = Shop->MakeOrder(0, 1); Order.Item = -1; PC5->ServerBuy(Order);" }
        - { waitMs: 200 }
        - { on: server, expect: "(!IsValid(PC4) || PC4->Gold == 100) && (!IsValid(PC5) || PC5->Gold == 100)", because: An order for an item that does not exist must change nothing. }

  - id: repeated
    stage: 2
    title: The same gold cannot be spent twice
    scenario:
      steps:
        - { on: client1, do: "FOrder Order = Shop->MakeOrder(0, 5); for (int32 i = 0; i < 6; ++i) PC1->ServerBuy(Order);" }
        - { on: client2, do: "PC2->Buy(Shop, 1, 1); PC2->Buy(Shop, 1, 1);" }
        - { waitMs: 300 }
        - { connected: { client2: true }, because: An honest player clicked twice before their new Gold arrived. }
        - { on: server, expect: "!IsValid(PC1) || (PC1->Gold == 20 && PC1->Bag[0] == 10)", because: 100 gold pays for only two of six orders at 40 each. }
        - { on: server, do: "PC2->Gold += 20;" }
        - { waitMs: 200 }
        - { on: client2, do: "PC2->Buy(Shop, 1, 1);" }
        - { waitMs: 200 }
        - { on: server, expect: "PC2->Gold == 0 && PC2->Bag[1] == 2", because: A player may spend exactly all of their gold. }

  - id: distant
    stage: 2
    title: An order from out of reach is refused
    scenario:
      draw: { Far: [1000, 9000] }
      steps:
        - { on: client2, do: "PC2->Buy(Shop, 0, 1);" }
        - { on: server, do: "Pawn1->SetActorLocation(FVector($Far, 0, 0)); Pawn2->SetActorLocation(FVector(200, 420, 0));" }
        - { on: client1, do: "PC1->ServerBuy(Shop->MakeOrder(0, 1));" }
        - { waitMs: 300 }
        - { on: server, expect: "!IsValid(PC1) || PC1->Bag[0] == 0", because: A cheat bought a potion from across the map. }
        - { connected: { client2: true }, because: An honest player was pushed out of reach while the order was on its way. }
        - { on: server, expect: "PC2->Bag[0] == 0 && PC2->Gold == 100", because: This player was over a metre out of reach when the order arrived. }
        - { on: server, do: "Shop->SetActorLocation(Pawn2->GetActorLocation() + FVector(0, 0, 1000));" }
        - { on: client2, do: "PC2->ServerBuy(Shop->MakeOrder(0, 1));" }
        - { waitMs: 300 }
        - { on: server, expect: "!IsValid(PC2) || PC2->Bag[0] == 0", because: A cheat bought a potion from ten metres below the shop. Height counts too. }

  - id: honest
    stage: 2
    title: Nobody is kicked for what changed on the way
    scenario:
      draw: { Price: [9, 20] }
      network: { latencyMs: 150 }
      steps:
        - { on: client1, do: "PC1->Buy(Shop, 0, 2);" }
        - { on: server, do: "Shop->Prices[0] = $Price;" }
        - { waitMs: 500 }
        - { connected: { client1: true }, because: The price changed while an honest order was on its way. }
        - { on: server, expect: "PC1->Gold == 100 - $Price * PC1->Bag[0]", because: "Charge the new price, or refuse the order." }
        - { on: client2, do: "PC2->Buy(Shop, 1, 1);" }
        - { on: server, do: "Pawn2->Destroy();" }
        - { waitMs: 300 }
        - { connected: { client2: true }, because: The player died while the order was on its way. }
        - { on: server, expect: "PC2->Bag[1] == 0", because: A player with no pawn is not within reach. }
        - { on: client1, do: "PC1->Buy(Shop, 1, 1);" }
        - { on: server, do: "Shop->Destroy();" }
        - { waitMs: 300 }
        - { connected: { client1: true }, because: "The shop was destroyed while the order was on its way, so it arrived as null." }

wrong:
  fixed-prices: { fails: price, because: present price }
  negative-count: { fails: forged, because: negative count }
  overflowing-cost: { fails: forged, because: overflow }
  any-item: { fails: forged, because: "ndex" }
  gold-on-the-client: { fails: repeated, because: only two of six }
  kicks-a-double-click: { fails: repeated, because: clicked twice }
  reach-on-the-client: { fails: distant, because: across the map }
  ignores-height: { fails: distant, because: Height counts }
  kicks-a-step-away: { fails: distant, because: pushed out of reach }
  kicks-an-old-price: { fails: honest, because: price changed }
  assumes-a-pawn: { fails: honest, because: "null" }
  refuses-one-count: { fails: forged, because: negative count }
