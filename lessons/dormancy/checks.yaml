format: 1
mustBuild: true
checks:
  - id: idle
    title: The server does not visit idle walls
    scenario:
      actors: &town
        - { name: Wall, class: AWall, placed: true, count: 100 }
      steps:
        - { waitMs: 500 }
        - { measure: start }
        - { waitMs: 1000 }
        - { budget: { maxActorsConsidered: 200 }, as: visits, because: "Nothing changed, so only the player's own actors need visits." }

  - id: changes
    title: Damage and traps arrive, each time
    seeds: [1, 2]
    scenario:
      draw: { First: [10, 40], Second: [10, 50] }
      actors: &few
        - { name: Wall, class: AWall, placed: true, count: 10 }
      steps:
        - { on: server, do: "Wall1->ApplyDamage($First);" }
        - { waitMs: 1000 }
        - { on: client1, expect: "Wall1->Health == 100 - $First", because: A write to a sleeping actor is not sent until it is flushed. }
        - { on: server, do: "Wall1->AddTrap(15);" }
        - { waitMs: 1000 }
        - on: client1
          expect: "Wall1->Traps.Items.Num() == 1"
          because: The trap was lost. The flush must come before the write.
        - { network: { loss: 0.3 } }
        - { on: server, do: "Wall1->ApplyDamage($Second); Wall1->AddTrap(40); Wall2->AddTrap(5);" }
        - { waitMs: 600 }
        - { network: { loss: 0 } }
        - { waitMs: 900 }
        - on: client1
          expect: "Wall1->Health == 100 - $First - $Second && Wall1->Traps.Items.Num() == 2 && Wall2->Traps.Items.Num() == 1"
          because: Every change needs a flush before it.

  - id: sleeps-again
    title: A changed wall goes back to sleep
    scenario:
      actors: *few
      steps:
        - { on: server, do: "Wall1->ApplyDamage(1); Wall2->AddTrap(1); Wall3->LoadFromSave(1);" }
        - { waitMs: 1500 }
        - { measure: start }
        - { waitMs: 500 }
        - { budget: { maxComparisons: 0 }, because: A wall was woken and left awake. }

  - id: late-joiner
    title: A late joiner is sent the changed walls, and only those
    scenario:
      draw: { Saved: [2, 99], Damage: [1, 99] }
      actors: *town
      steps:
        - on: server
          do: |
            for (AWall* Each : TActorRange<AWall>(GetWorld())) Each->LoadFromSave(Each == Wall7 ? $Saved : 100);
            Wall8->ApplyDamage($Damage);
            Wall9->AddTrap(25);
        - { waitMs: 600 }
        - { measure: start }
        - { join: client2 }
        - { waitMs: 800 }
        - { on: client2, expect: &loaded "Wall7->Health == $Saved", because: "The player sees the level's wall, not the saved one. Loading is a write too." }
        - { on: client1, expect: *loaded, because: Loading is a write too. }
        - { on: client2, expect: "Wall8->Health == 100 - $Damage && Wall9->Traps.Items.Num() == 1", because: A late joiner needs earlier changes. }
        - budget: { to: client2, maxBits: 25000 }
          as: joining
          because: "Walls that match the level are being sent. DORM_Initial prevents that, until a wall's first flush."

wrong:
  no-flush: { fails: changes, because: until it is flushed }
  flush-after: { fails: changes, because: The trap was lost }
  left-awake: { fails: sleeps-again, because: left awake }
  load-unflushed: { fails: late-joiner, because: Loading is a write too }
  load-flushes-all: { fails: late-joiner, because: match the level }
  dormant-all: { fails: late-joiner, because: match the level }
  knows-the-save: { fails: late-joiner, because: Loading is a write too }
