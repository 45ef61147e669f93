format: 1
mustBuild: true
checks:
  - id: bars
    title: Every bar follows its health, on the host too
    scenario:
      draw: { Hit: [25, 55], Graze: [2, 9] }
      steps:
        - { on: server, do: "Pawn0->ApplyDamage($Hit); Pawn1->ApplyDamage($Graze);" }
        - { waitMs: 200 }
        - { on: server, expect: "Pawn0->BarLength == 100 - $Hit", because: The host's own bar did not move. }
        - { on: server, expect: "Pawn1->BarLength == 100 - $Graze", because: The host sees other players' bars too. }
        - { on: client1, expect: "Pawn0->BarLength == 100 - $Hit && Pawn1->BarLength == 100 - $Graze", because: Clients still need the notify. }
        - { on: server, do: "Pawn0->ApplyBandage();" }
        - { join: client2 }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn0->BarLength == 100", because: A bandage changes health too. }
        - { on: client1, expect: "Pawn0->BarLength == 100", because: A bandage changes health too. }
        - { on: client2, expect: "Pawn1->BarLength == 100 - $Graze", because: A player who joined late sees a wrong bar. }

  - id: damage-number
    stage: 2
    title: The damage number is the health just lost
    scenario:
      draw: { Hit: [25, 55], Graze: [2, 9], Cut: [10, 20] }
      steps:
        - { on: server, do: "Pawn1->ApplyDamage($Hit);" }
        - { waitMs: 200 }
        - { on: client1, expect: "Pawn1->DamageNumber == $Hit", because: The client must show the old health minus the new. }
        - { on: server, expect: "Pawn1->DamageNumber == $Hit", because: The host needs the value from before the write. }
        - { on: server, do: "Pawn1->ApplyDamage($Graze); Pawn1->ApplyDamage($Cut);" }
        - { waitMs: 200 }
        - { on: server, expect: "Pawn1->DamageNumber == $Cut", because: The host sees each hit by itself. }
        - on: client1
          expect: "Pawn1->DamageNumber == $Graze + $Cut"
          because: Two hits in one frame reach a client as one change of health.
        - { on: server, do: "Pawn1->ApplyBandage();" }
        - { waitMs: 200 }
        - on: client1
          expect: "Pawn1->DamageNumber == $Graze + $Cut || Pawn1->DamageNumber == 0"
          because: Healing must not show as damage.

  - id: late-joiner
    stage: 2
    title: A player who joins late sees no old damage number
    scenario:
      # The same hit as above, so its size cannot tell an old one from a new one.
      draw: { Hit: [25, 55], Graze: [2, 9] }
      steps:
        - { on: server, do: "Pawn1->ApplyDamage($Hit);" }
        - { waitMs: 200 }
        - { join: client2 }
        - { waitMs: 300 }
        - on: client2
          expect: "Pawn1->DamageNumber == 0"
          because: The first value differs from the default, so the notify ran and took it for a hit.
        - { on: server, do: "Pawn1->ApplyDamage($Graze);" }
        - { waitMs: 200 }
        - { on: client2, expect: "Pawn1->DamageNumber == $Graze", because: Hits after joining must show. }

  - id: prediction
    stage: 3
    title: A predicted bar is faded until the server confirms it
    scenario:
      draw: { Hit: [25, 55] }
      steps:
        - { on: server, do: "Pawn1->ApplyDamage($Hit);" }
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
  ignores-big-hits: { fails: late-joiner, because: took it for a hit }
