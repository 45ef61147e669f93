format: 1
mustBuild: true
checks:
  - id: health
    title: Everyone sees health
    scenario:
      steps:
        - { on: server, do: "Pawn1->Health = 40.f; Pawn2->Health = 7.5f;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client1, expect: &healths "Pawn1->Health == 40.f && Pawn2->Health == 7.5f", because: Everyone needs health. }
        - { on: client2, expect: *healths, because: Everyone needs health. }
        - { on: client3, expect: *healths, because: A player who joined late needs health too. }

  - id: secrets
    title: Ammo and the stash code reach their owner alone
    scenario:
      steps:
        - { on: server, do: 'Pawn1->SpareAmmo = 12; Pawn1->StashCode = TEXT("1234"); Pawn2->SpareAmmo = 55;' }
        - { waitMs: 300 }
        - { on: client1, expect: 'Pawn1->SpareAmmo == 12 && Pawn1->StashCode == TEXT("1234")', because: The owner needs both. }
        - { on: client2, expect: "Pawn2->SpareAmmo == 55", because: The owner needs it. }
        - { budget: { to: client2, actor: Pawn1, property: StashCode, maxBits: 0 }, as: leaked-code, because: Another player was told. }
        - on: client2
          expect: &unknown 'Pawn1->SpareAmmo == 0 && Pawn1->StashCode == TEXT("")'
          because: Another player was told.
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client3, expect: *unknown, because: A player who joined late was told. }
        - { on: replay, expect: *unknown, because: Anyone who gets the recording can read it. }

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
        - { on: replay, expect: "Rifle->Rounds == 0", because: Anyone who gets the recording can read it. }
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
        - { on: client1, expect: "Pawn1->bIsAiming == false", because: "The value was sent back to its owner, where it could overwrite a newer local one." }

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
  never: { fails: health, because: Everyone needs health }
  initial-or-owner: { fails: secrets, because: joined late was told }
  recorded-code: { fails: secrets, because: gets the recording }
  autonomous-rifle: { fails: rifle, because: counter does not move }
  echoes-aiming: { fails: aiming, because: sent back to its owner }
  never-sends-seconds: { fails: seconds-alive, because: A late joiner needs }
