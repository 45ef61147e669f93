format: 1
mustBuild: true
checks:
  - id: health
    title: Everyone sees health
    scenario:
      draw: { Hurt: [30, 90], Dying: { from: 0.5, to: 20, step: 0.5 } }
      steps:
        - { on: server, do: "Pawn1->Health = $Hurt; Pawn2->Health = $Dying;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client1, expect: &healths "Pawn1->Health == $Hurt && Pawn2->Health == $Dying", because: Everyone needs health. }
        - { on: client2, expect: *healths, because: Everyone needs health. }
        - { on: client3, expect: *healths, because: A player who joined late needs health too. }

  - id: secrets
    title: Ammo and the stash code reach their owner alone
    scenario:
      draw: { Ammo: [10000, 19999], OtherAmmo: [20000, 29999], Code: { letters: 6 } }
      steps:
        - { on: server, do: 'Pawn1->SpareAmmo = $Ammo; Pawn1->StashCode = TEXT("$Code"); Pawn2->SpareAmmo = $OtherAmmo;' }
        - { waitMs: 300 }
        - { on: client1, expect: 'Pawn1->SpareAmmo == $Ammo && Pawn1->StashCode == TEXT("$Code")', because: The owner needs both. }
        - { on: client2, expect: "Pawn2->SpareAmmo == $OtherAmmo", because: The owner needs it. }
        - { budget: { to: client2, actor: Pawn1, property: StashCode, maxBits: 0 }, as: leaked-code, because: Another player was told. }
        - { join: client3 }
        - { waitMs: 300 }
        - { neverSent: { to: client2, actor: Pawn1, property: SpareAmmo, value: $Ammo }, because: Another player was told. }
        - { neverSent: { to: client2, actor: Pawn1, property: StashCode, value: $Code }, because: Another player was told. }
        - { neverSent: { to: client3, actor: Pawn1, property: SpareAmmo, value: $Ammo }, because: A player who joined late was told. }
        - { neverSent: { to: client3, actor: Pawn1, property: StashCode, value: $Code }, because: A player who joined late was told. }
        - { neverSent: { to: replay, actor: Pawn1, property: SpareAmmo, value: $Ammo }, because: Anyone who gets the recording can read it. }
        - { neverSent: { to: replay, actor: Pawn1, property: StashCode, value: $Code }, because: Anyone who gets the recording can read it. }
        - { neverSent: { to: client1, actor: Pawn2, property: SpareAmmo, value: $OtherAmmo }, because: Another player was told. }

  - id: rifle
    title: The rifle's rounds reach their owner alone
    scenario:
      draw: { Rounds: [131, 190], Fewer: [5, 30] }
      steps:
        - { on: server, do: "Rifle->Rounds = $Rounds;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client1, expect: "Rifle->Rounds == $Rounds", because: The owner's counter does not move. }
        - { neverSent: { to: client2, property: Rounds, value: $Rounds }, because: Another player was told. }
        - { neverSent: { to: client3, property: Rounds, value: $Rounds }, because: A player who joined late was told. }
        - { neverSent: { to: replay, property: Rounds, value: $Rounds }, because: Anyone who gets the recording can read it. }
        - { measure: start }
        - { on: server, do: "Rifle->SetOwner(Pawn2); Rifle->Rounds = $Fewer;" }
        - { waitMs: 300 }
        - { on: client2, expect: "Rifle->Rounds == $Fewer", because: Player 2 has picked the rifle up. }
        - { budget: { to: client1, property: Rounds, maxBits: 0 }, because: Player 1 no longer has the rifle. }

  - id: aiming
    title: Aiming goes to everyone but the owner
    scenario:
      steps:
        - { on: server, do: "Pawn1->bIsAiming = true;" }
        - { waitMs: 300 }
        - { on: client2, expect: "Pawn1->bIsAiming", because: Others must see the survivor aim. }
        - { neverSent: { to: client1, actor: Pawn1, property: bIsAiming }, because: "The value was sent back to its owner, where it could overwrite a newer local one." }

  - id: seconds-alive
    title: Seconds alive is sent once, on arrival
    scenario:
      draw: { Seconds: [30, 900] }
      steps:
        - { on: server, do: "Pawn1->SecondsAlive = $Seconds;" }
        - { waitMs: 300 }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: server, do: "Pawn1->SecondsAlive = $Seconds + 1;" }
        - { waitMs: 300 }
        - { budget: { to: client1, property: SecondsAlive, maxBits: 0 }, because: Each change is still being sent. }
        - { budget: { to: client2, property: SecondsAlive, maxBits: 0 }, because: Each change is still being sent. }
        - { on: client3, expect: "Pawn1->SecondsAlive == $Seconds", because: A late joiner needs the value of that moment. }

wrong:
  never: { fails: health, because: Everyone needs health }
  initial-or-owner: { fails: secrets, because: joined late was told }
  recorded-code: { fails: secrets, because: gets the recording }
  hidden-on-arrival: { fails: secrets, because: Another player was told }
  copied-for-everyone: { fails: secrets, because: The value was sent in }
  autonomous-rifle: { fails: rifle, because: counter does not move }
  echoes-aiming: { fails: aiming, because: sent back to its owner }
  never-sends-seconds: { fails: seconds-alive, because: A late joiner needs }
