format: 1
mustBuild: true
checks:
  - id: bars
    title: Every bar follows its health, on the host too
    scenario:
      steps:
        - { on: server, do: "Pawn0->ApplyDamage(35); Pawn1->ApplyDamage(8);" }
        - { waitMs: 200 }
        - { on: server, expect: "Pawn0->BarLength == 65", because: The host's own bar did not move. }
        - { on: server, expect: "Pawn1->BarLength == 92", because: The host sees other players' bars too. }
        - { on: client1, expect: "Pawn0->BarLength == 65 && Pawn1->BarLength == 92", because: Clients still need the notify. }
        - { on: server, do: "Pawn0->ApplyBandage();" }
        - { join: client2 }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn0->BarLength == 100", because: A bandage changes health too. }
        - { on: client1, expect: "Pawn0->BarLength == 100", because: A bandage changes health too. }
        - { on: client2, expect: "Pawn1->BarLength == 92", because: A player who joined late sees a wrong bar. }

  - id: damage-number
    stage: 2
    title: The damage number is the health just lost
    scenario:
      steps:
        - { on: server, do: "Pawn1->ApplyDamage(35);" }
        - { waitMs: 200 }
        - { on: client1, expect: "Pawn1->DamageNumber == 35", because: The client must show the old health minus the new. }
        - { on: server, expect: "Pawn1->DamageNumber == 35", because: The host needs the value from before the write. }
        - { on: server, do: "Pawn1->ApplyDamage(4); Pawn1->ApplyDamage(13);" }
        - { waitMs: 200 }
        - { on: server, expect: "Pawn1->DamageNumber == 13", because: The host sees each hit by itself. }
        - on: client1
          expect: "Pawn1->DamageNumber == 17"
          because: Two hits in one frame reach a client as one change of health.
        - { on: server, do: "Pawn1->ApplyBandage();" }
        - { waitMs: 200 }
        - on: client1
          expect: "Pawn1->DamageNumber == 17 || Pawn1->DamageNumber == 0"
          because: Healing must not show as damage.

  - id: late-joiner
    stage: 2
    title: A player who joins late sees no old damage number
    scenario:
      steps:
        - { on: server, do: "Pawn1->ApplyDamage(60);" }
        - { waitMs: 200 }
        - { join: client2 }
        - { waitMs: 300 }
        - on: client2
          expect: "Pawn1->DamageNumber == 0"
          because: The first value differs from the default, so the notify ran and took it for a hit.
        - { on: server, do: "Pawn1->ApplyDamage(7);" }
        - { waitMs: 200 }
        - { on: client2, expect: "Pawn1->DamageNumber == 7", because: Hits after joining must show. }

  - id: prediction
    stage: 3
    title: A predicted bar is faded until the server confirms it
    scenario:
      steps:
        - { on: server, do: "Pawn1->ApplyDamage(30);" }
        - { waitMs: 200 }
        - { on: client1, do: "Pawn1->PredictBandage();" }
        - { waitMs: 400 }
        - on: client1
          expect: "Pawn1->BarLength == 100 && Pawn1->bBarIsFaded"
          because: Until the server answers, the bar must be full and faded.
        - { on: server, do: "Pawn1->ApplyBandage();" }
        - { waitMs: 200 }
        - on: client1
          expect: "Pawn1->BarLength == 100 && Pawn1->bBarIsFaded == false"
          because: The server's value has arrived, and the bar is still faded.

wrong:
  always-for-the-host: { fails: bars, because: own bar did not move }
  own-pawn-only: { fails: bars, because: other players' bars too }
  new-value-as-old: { fails: damage-number, because: from before the write }
  healing-as-a-hit: { fails: damage-number, because: Healing must not show as damage }
  hit-on-arrival: { fails: late-joiner, because: took it for a hit }
  on-changed: { fails: prediction, because: still faded }
  never-fades: { fails: prediction, because: must be full and faded }
