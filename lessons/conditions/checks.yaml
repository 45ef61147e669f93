format: 1
checks:
  - id: health
    title: Everyone sees health
    scenario:
      steps:
        - { on: server, do: "Pawn1->Health = 40.f; Pawn2->Health = 7.5f;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client1, expect: &healths "Pawn1->Health == 40.f && Pawn2->Health == 7.5f" }
        - { on: client2, expect: *healths }
        - { on: client3, expect: *healths }

  - id: secrets
    title: Ammo and the stash code reach their owner alone
    scenario:
      steps:
        - { on: server, do: 'Pawn1->SpareAmmo = 12; Pawn1->StashCode = TEXT("1234"); Pawn2->SpareAmmo = 55;' }
        - { waitMs: 300 }
        - { on: client1, expect: 'Pawn1->SpareAmmo == 12 && Pawn1->StashCode == TEXT("1234")', because: The owner needs both. }
        - { on: client2, expect: "Pawn2->SpareAmmo == 55", because: The owner needs it. }
        - on: client2
          expect: &unknown 'Pawn1->SpareAmmo == 0 && Pawn1->StashCode == TEXT("")'
          because: Another player was told.
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client3, expect: *unknown, because: A player who joined late was told. }

  - id: rifle
    title: The rifle's rounds reach their owner alone
    scenario:
      steps:
        - { on: server, do: "Rifle->Rounds = 29;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client1, expect: "Rifle->Rounds == 29", because: The owner's counter does not move. }
        - { on: client2, expect: "Rifle->Rounds == 0", because: Another player was told. }
        - { on: client3, expect: "Rifle->Rounds == 0", because: A player who joined late was told. }
        - { on: server, do: "Rifle->SetOwner(Pawn2); Rifle->Rounds = 8;" }
        - { waitMs: 300 }
        - { on: client2, expect: "Rifle->Rounds == 8", because: Player 2 has picked the rifle up. }
        - { on: client1, expect: "Rifle->Rounds == 29", because: Player 1 no longer has the rifle. }

  - id: aiming
    title: Aiming goes to everyone but the owner
    scenario:
      steps:
        - { on: server, do: "Pawn1->bIsAiming = true;" }
        - { waitMs: 300 }
        - { on: client2, expect: "Pawn1->bIsAiming", because: Others must see the survivor aim. }
        - { on: client1, expect: "Pawn1->bIsAiming == false", because: "The owner has stopped aiming, and the echo undid that." }

  - id: seconds-alive
    title: Seconds alive is sent once, on arrival
    scenario:
      steps:
        - { on: server, do: "Pawn1->SecondsAlive = 75;" }
        - { waitMs: 300 }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: server, do: "Pawn1->SecondsAlive = 76;" }
        - { waitMs: 300 }
        - { on: client1, expect: "Pawn1->SecondsAlive == 0", because: Each change is still being sent. }
        - { on: client2, expect: "Pawn1->SecondsAlive == 0", because: Each change is still being sent. }
        - { on: client3, expect: "Pawn1->SecondsAlive == 75", because: A late joiner needs the value of that moment. }

wrong:
  never: health
  initial-or-owner: secrets
  autonomous-rifle: rifle
