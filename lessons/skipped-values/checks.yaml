format: 1
mustBuild: true
checks:
  - id: slow
    title: The siren sounds at 5, and only once
    scenario:
      steps:
        - repeat: 4
          steps: &slow-turn
            - { on: server, do: "Generator->Crank();" }
            - { waitMs: 300 }
        - { on: client1, expect: "Generator->LampsLit == 4 && Generator->SirensHeard == 0", because: "A charge of 4 means four lamps and no siren." }
        - { repeat: 1, steps: *slow-turn }
        - { on: client1, expect: "Generator->LampsLit == 5 && Generator->SirensHeard == 1", because: A charge of 5 means five lamps and one siren. }
        - { repeat: 2, steps: *slow-turn }
        - { on: client1, expect: "Generator->SirensHeard == 1", because: The siren sounded again on later values. }

  - id: quick
    title: Quick cranking lights every lamp and sounds the siren
    scenario:
      steps:
        - repeat: 10
          steps: &quick-turn
            - { on: server, do: "Generator->Crank();" }
            - { waitMs: 70 }
        - { waitMs: 400 }
        - { on: client1, read: "Generator->LampsLit", as: lamps }
        - { on: client1, expect: "Generator->LampsLit == 10", because: Several turns arrived as one change. }
        - { on: client1, expect: "Generator->SirensHeard == 1", because: The client may never hold exactly 5. }

  - id: lossy
    title: The lamps and the siren are right despite lost packets
    seeds: [1, 2, 3]
    scenario:
      network: { loss: 0.3 }
      steps:
        - { repeat: 10, steps: *quick-turn }
        - { network: { loss: 0 } }
        - { waitMs: 800 }
        - { on: client1, expect: "Generator->LampsLit == 10", because: Some values never arrived. }
        - { on: client1, expect: "Generator->SirensHeard == 1", because: The client may never hold exactly 5. }

  - id: late-joiner
    title: A late joiner gets the lamps and the warning
    scenario:
      draw: { Charge: [6, 10] }
      steps:
        - { on: server, do: "for (int32 Turn = 0; Turn < $Charge; ++Turn) Generator->Crank();" }
        - { waitMs: 300 }
        - { join: client2 }
        - { waitMs: 400 }
        - on: client2
          expect: "Generator->LampsLit == $Charge && Generator->SirensHeard == 1"
          because: A late joiner goes from 0 to the present charge in one step.

  - id: second-night
    title: The siren sounds again after a drain
    scenario:
      draw: { Charge: [6, 10], Low: [1, 4], High: [6, 10] }
      steps:
        - { on: server, do: "for (int32 Turn = 0; Turn < $Charge; ++Turn) Generator->Crank();" }
        - { waitMs: 300 }
        - { on: server, do: "Generator->Drain(); for (int32 Turn = 0; Turn < $Low; ++Turn) Generator->Crank();" }
        - { waitMs: 300 }
        - { on: client1, expect: "Generator->LampsLit == $Low", because: "The client went from a high charge to a low one, and never saw 0." }
        - { join: client2 }
        - { waitMs: 400 }
        - on: client2
          expect: "Generator->SirensHeard == 0"
          because: That siren was over before this player joined.
        - { on: server, do: "for (int32 Turn = $Low; Turn < $High; ++Turn) Generator->Crank();" }
        - { waitMs: 300 }
        - on: client1
          expect: "Generator->SirensHeard == 2"
          because: The charge fell and rose again on the client, so it has passed 5 a second time.
        - { on: client2, expect: "Generator->SirensHeard == 1", because: The client may never hold exactly 5. }

wrong:
  at-least: { fails: slow, because: sounded again }
  updates-faster: { fails: lossy, because: never arrived }
  only-ever-once: { fails: second-night, because: a second time }
  replicates-the-siren: { fails: second-night, because: over before this player joined }
  rearms-on-zero: { fails: second-night, because: a second time }
  adjusts-the-counter: { fails: second-night, because: a second time }
