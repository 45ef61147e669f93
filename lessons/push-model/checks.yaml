format: 1
mustBuild: true
checks:
  - id: idle
    title: A wall that has not changed is never compared
    scenario:
      actors:
        - { name: Wall, class: AWall, placed: true, count: 100 }
      steps:
        - { waitMs: 1000 }
        - { budget: { maxComparisons: 0 }, as: comparisons, because: Nothing changed in that second. }
        - { budget: { maxActorsConsidered: 100000 }, as: considered }
        - { measure: start }
        - { on: server, do: "Wall1->ApplyDamage(5); for (AWall* Each : TActorRange<AWall>(GetWorld())) Each->ForceNetUpdate();" }
        - { waitMs: 500 }
        - { budget: { maxComparisons: 6 }, because: "One wall changed, but an update of any wall still compares its properties." }

  - id: changes
    title: Every change arrives
    scenario:
      draw: { Damage: [1, 99] }
      clients: 2
      actors: &few
        - { name: Wall, class: AWall, placed: true, count: 3 }
      steps:
        - { on: server, do: "Wall1->ApplyDamage($Damage); Wall2->SetBurning(true); Wall3->SetBurning(true);" }
        - { waitMs: 300 }
        - { on: client1, expect: "Wall1->Health == 100 - $Damage", because: ApplyDamage wrote Health. Was it marked? }
        - { on: client2, expect: "Wall2->bBurning && Wall3->bBurning", because: SetBurning wrote bBurning. Was it marked? }
        - { on: server, do: "Wall1->Upgrade(); Wall2->ApplyDamage(250); Wall3->SetBurning(false);" }
        - { waitMs: 300 }
        - { on: client1, expect: "Wall1->Tier == 2 && Wall1->Health == 200", because: "Upgrade writes two properties, and each needs a mark." }
        - { on: client2, expect: "Wall2->Health == 0 && Wall2->bBurning == false", because: A wall that falls stops burning. That is a write too. }
        - { on: client1, expect: "Wall3->bBurning == false", because: The fire was put out. }

  - id: same-bits
    title: Only what changed is sent, as before
    scenario:
      actors: *few
      steps:
        - { on: server, do: "Wall1->ApplyDamage(45); Wall2->Upgrade(); Wall3->SetBurning(false);" }
        - { waitMs: 500 }
        - { budget: { to: client1, actor: Wall, minBits: 1, maxBits: 150 }, as: bits, because: Three values changed. }

wrong:
  seldom: { fails: idle, because: still compares }
  marks-alone: { fails: idle, because: Nothing changed }
  no-marks: { fails: changes, because: ApplyDamage wrote Health }
  forgot-health: { fails: changes, because: each needs a mark }
  forgot-fire: { fails: changes, because: stops burning }
  knows-the-damage: { fails: changes, because: ApplyDamage wrote Health }
