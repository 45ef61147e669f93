format: 1
mustBuild: true
checks:
  - id: range
    title: A pickup is sent within 50 m, and no further
    scenario:
      draw: { Heading: [0, 359], Count: [6, 99], Hidden: [10000, 30000] }
      clients: 0
      actors:
        - { name: Near, class: APickup, location: [4800, 0, 0] }
        - { name: Far, class: APickup, location: [0, -5200, 0] }
        - { name: FarScrap, class: APickup, location: [-4000, 4000, 0], placed: true }
      steps:
        - { on: server, do: "FVector Way = FRotator(0, $Heading, 0).Vector(); Near->SetActorLocation(Way * 4800); Far->SetActorLocation(Way * 5200);" }
        - { on: server, do: "Near->Count = $Count; FarScrap->Count = $Hidden;" }
        - { join: client1 }
        - { waitMs: 500 }
        - { on: client1, expect: "Near && Near->Count == $Count", because: "A pickup 48 m away must arrive. Is the distance squared, and in centimetres?" }
        - { on: client1, expect: "!IsValid(Far)", because: A pickup 52 m away was sent. }
        - { on: client1, expect: "FarScrap->Count == 5", because: A placed pickup 57 m away was updated. }
        - { neverSent: { to: client1, actor: Far }, because: A pickup 52 m away was sent. }
        - { neverSent: { to: client1, value: $Hidden }, because: A placed pickup 57 m away was updated. }

  - id: away-and-back
    title: Walking away and back brings no notice
    scenario:
      draw: { Medkits: [10000, 19999], Scrap: [20000, 30000] }
      clients: 1
      steps:
        - { on: server, do: &leave "Pawn1->SetActorLocation(FVector(8000, 0, 0));" }
        - { on: client1, do: *leave }
        - { waitMs: 4000 }
        - { on: client1, expect: "Medkits != nullptr", because: The pickup must stay until the engine's timeout has passed. }
        - { waitMs: 2500 }
        - { on: server, do: "Medkits->Count = $Medkits; Scrap->Count = $Scrap;" }
        - { waitMs: 300 }
        - { on: client1, expect: "!IsValid(Medkits) && Scrap->Count == 5", because: Pickups that were left behind are still being sent. }
        - { neverSent: { to: client1, value: $Medkits }, because: Pickups that were left behind are still being sent. }
        - { neverSent: { to: client1, value: $Scrap }, because: Pickups that were left behind are still being sent. }
        - { on: client1, expect: "PC1->TakenNotices == 0", because: "The player only walked away, and was told that somebody took the loot." }
        - { on: server, do: &return "Pawn1->SetActorLocation(FVector(0, 0, 0));" }
        - { on: client1, do: *return }
        - { waitMs: 1200 }
        - { on: client1, expect: "Medkits->Count == $Medkits && Scrap->Count == $Scrap", because: Both must catch up when the player returns. }
        - { on: client1, expect: "PC1->TakenNotices == 0", because: Coming back brought a notice. }
        # On a slow link, the player is back before the news that the channel has closed.
        - { network: { latencyMs: 400 } }
        - { on: server, do: *leave }
        - { on: client1, do: *leave }
        - { waitMs: 5200 }
        - { on: server, do: *return }
        - { on: client1, do: *return }
        - { waitMs: 600 }
        - on: client1
          expect: "PC1->TakenNotices == 0"
          because: "The player came back just as the channel closed, and got a notice. Only the server knows why a pickup went."

  - id: taken
    title: Each nearby player gets one notice for a taken pickup
    scenario:
      server: listen
      actors:
        - { name: Medkits, class: APickup, location: [9000, 0, 0] }
        - { name: Scrap, class: APickup, location: [9000, 300, 0], placed: true }
      steps:
        - { on: server, do: "Pawn0->SetActorLocation(FVector(8800, 0, 0));" }
        - { on: server, do: &approach "Pawn1->SetActorLocation(FVector(8000, 0, 0));" }
        - { on: client1, do: *approach }
        - { waitMs: 400 }
        - { on: server, do: "Medkits->Take();" }
        - { waitMs: 1000 }
        - { on: client1, expect: "PC1->TakenNotices == 1", because: "A player beside the pickup needs one notice. An actor that is destroyed sends no last update." }
        - { on: server, expect: "PC0->TakenNotices == 1", because: The host is a player too. }
        - { on: server, do: "Scrap->Take();" }
        - { drop: { to: client1 } }
        - { waitMs: 5500 }
        - { on: client1, expect: "PC1->TakenNotices == 2", because: "Two pickups were taken, and one packet was lost." }
        - { on: server, expect: "PC0->TakenNotices == 2", because: Two pickups were taken. }
        - { on: client2, expect: "PC2->TakenNotices == 0", because: A player 90 m away was told. }
        - { on: server, expect: "!IsValid(Medkits) && !IsValid(Scrap)", because: A taken pickup must be destroyed within five seconds. }

wrong:
  not-squared: { fails: range, because: 48 m away must arrive }
  always-relevant: { fails: range, because: 52 m away was sent }
  end-play-reason: { fails: away-and-back, because: only walked away }
  distance-guess: { fails: away-and-back, because: just as the channel closed }
  no-notice: { fails: taken, because: needs one notice }
  destroyed-at-once: { fails: taken, because: sends no last update }
  sent-and-hidden: { fails: range, because: 57 m away was updated }
