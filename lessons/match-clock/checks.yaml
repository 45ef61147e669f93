format: 1
mustBuild: true
checks:
  - id: late-joiner
    title: A late joiner's countdown is within half a second
    scenario:
      draw: { Length: [60, 120], Before: { from: 2000, to: 3200, step: 100 }, Next: [10, 40] }
      steps:
        - { on: server, do: "Round->Start($Length);" }
        - { waitMs: $Before }
        - { join: client2 }
        - { waitMs: 500 }
        - { on: client2, expect: "FMath::Abs(Round->GetSecondsLeft() - ($Length - $Before / 1000.0 - 0.5)) <= 0.5", because: "Player 2 has just joined, some seconds into the round. Their world's clock started then." }
        - { on: client1, expect: "FMath::Abs(Round->GetSecondsLeft() - ($Length - $Before / 1000.0 - 0.5)) <= 0.5", because: "Player 1 was there from the start." }
        - { on: server, expect: "FMath::Abs(Round->GetSecondsLeft() - ($Length - $Before / 1000.0 - 0.5)) <= 0.01", because: "The server's own countdown must be exact." }
        - { on: server, do: "Round->Start($Next);" }
        - { waitMs: 1000 }
        - { on: client2, expect: "FMath::Abs(Round->GetSecondsLeft() - ($Next - 1)) <= 0.5", because: "A new round began a second ago." }

  - id: quiet
    title: The round sends nothing while it counts down
    scenario:
      draw: { Length: [30, 60] }
      steps:
        - { on: server, do: "Round->Start($Length);" }
        - { waitMs: 1000 }
        - { measure: start }
        - { waitMs: 2500 }
        - budget: { to: client1, actor: Round, maxBits: 0 }
          because: The end time does not change. Let each machine count down by itself.
        - { on: client1, expect: "FMath::Abs(Round->Countdown - ($Length - 3.5)) <= 0.5", because: The HUD's countdown must keep running. }

  - id: synced
    stage: 2
    title: Near and far players are within 60 ms
    scenario:
      draw: &late { Length: [30, 60], Before: { from: 500, to: 1000, step: 100 } }
      server: listen
      clients: 0
      steps:
        - { on: server, do: "Round->Start($Length);" }
        - { waitMs: $Before }
        - { join: client1 }
        - { on: client1, network: { latencyMs: 250 } }
        - { waitMs: 500 }
        - { join: client2 }
        - { on: client2, network: { latencyMs: 20 } }
        - { waitMs: 5000 }
        - { on: client1, read: "FMath::RoundToInt(FMath::Abs(Round->GetSecondsLeft() - ($Length - $Before / 1000.0 - 5.5)) * 1000)", as: farMs }
        - { on: client1, expect: "FMath::Abs(Round->GetSecondsLeft() - ($Length - $Before / 1000.0 - 5.5)) <= 0.06", because: "Player 1's packets take 250 ms each way. Allow for half of the measured round trip." }
        - { on: client2, expect: "FMath::Abs(Round->GetSecondsLeft() - ($Length - $Before / 1000.0 - 5.5)) <= 0.06", because: "Player 2's packets take 20 ms each way. Each client must measure its own round trip." }
        - { on: server, expect: "FMath::Abs(Round->GetSecondsLeft() - ($Length - $Before / 1000.0 - 5.5)) <= 0.01", because: "The server's own countdown must be exact." }

  - id: lossy
    stage: 2
    title: It recovers when the first packets are lost
    scenario:
      draw: *late
      clients: 0
      steps:
        - { on: server, do: "Round->Start($Length);" }
        - { waitMs: $Before }
        - { join: client1 }
        - { waitMs: 150 }
        - { network: { loss: 1 } }
        - { waitMs: 850 }
        - { network: { loss: 0 } }
        - { waitMs: 5000 }
        - { on: client1, expect: "FMath::Abs(Round->GetSecondsLeft() - ($Length - $Before / 1000.0 - 6)) <= 0.06", because: "The link dropped out just after this player joined. A single measurement can be lost or delayed, so repeat it." }

  - id: cheap
    stage: 2
    title: The controller's clock costs at most 500 bits a second each way
    scenario:
      steps:
        - { waitMs: 2000 }
        - { measure: start }
        - { waitMs: 4000 }
        - budget: { to: server, actor: PC1, maxBitsPerSecond: 500 }
          because: The gap between two clocks hardly changes. Once a second is often enough.
        - budget: { to: client1, actor: PC1, maxBitsPerSecond: 500 }
          because: The gap between two clocks hardly changes. Once a second is often enough.

wrong:
  no-fallback: { fails: late-joiner, because: has just joined }
  sends-the-countdown: { fails: quiet, because: count down by itself }
  engine-clock-alone: { fails: synced, because: 250 ms each way }
  fixed-guess: { fails: synced, because: 250 ms each way }
  whole-trip: { fails: synced, because: half of the measured round trip }
  asks-once: { fails: lossy, because: so repeat it }
  asks-each-frame: { fails: cheap, because: often enough }
  knows-when-they-joined: { fails: late-joiner, because: has just joined }
