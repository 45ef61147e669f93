format: 1
mustBuild: true
checks:
  - id: ammo
    title: Ammo arrives, from empty to full
    cases:
      - vary: { Ammo: [17, 0, 1, 15, 16, 29] }
        into: &earlier { Ammo: 9, Score: 70000, Delta: -300 }
        arrives: [Ammo]
      - value: { Ammo: 30 }
        arrives: [Ammo]
        because: A full magazine is in range too, which makes 31 different values.

  - id: extremes
    title: Score and delta arrive, however large
    cases:
      - vary:
          Score: [0, 127, 128, 16384, 2147483647]
          Delta: [0, 1, -1, 64, -65, 1000000, -1000000]
        into: *earlier
        arrives: [Score, Delta]
      - sample: { count: 10, ranges: { Ammo: [0, 30], Score: [0, 100000], Delta: [-5000, 5000] } }
        arrives: [Ammo, Score, Delta]

  - id: gain
    title: A small gain costs at most 31 bits
    cases:
      - value: { Ammo: 17, Score: 1250, Delta: 25 }
        maxBits: 31
      - vary: { Ammo: [0, 30], Score: [0, 10000], Delta: [0, 50] }
        maxBits: 31

  - id: loss
    title: A small loss costs at most 31 bits
    cases:
      - value: { Ammo: 17, Score: 1250 }
        vary: { Delta: [-25, -1, -50] }
        maxBits: 31
        because: As a uint32, a small negative number is a huge one.
      - value: { Ammo: 30, Score: 10000, Delta: -50 }
        maxBits: 31
      - sample: { count: 8, ranges: { Ammo: [0, 30], Score: [0, 10000], Delta: [-50, 50] } }
        arrives: [Ammo, Score, Delta]
        maxBits: 31

wrong:
  max-is-excluded: { fails: ammo, because: "30 on the sender, but 29" }
  never-copied-back: { fails: ammo, because: "17 on the sender, but 9" }
  narrow-delta: { fails: extremes, because: Delta is 1000000 on the sender }
  cast-negative: { fails: loss, because: a huge one }
