format: 1
mustBuild: true
checks:
  - id: dye
    title: Every option arrives, and so does the recipe after it
    cases:
      - value: { Slots: [4, 9, 17], Recipe: 300 }
        vary: { Dye: [7, 0, 255], bUseStorage: [false, true], bEquip: [false, true] }
        arrives: &everything [Slots, bUseStorage, bEquip, Dye, Quantity, Recipe]
      - sample: { count: 6, ranges: { Dye: [1, 255], Recipe: [0, 65535] } }
        arrives: *everything

  - id: batch
    stage: 2
    title: Any quantity arrives
    cases:
      - value: { Slots: [2, 5], Recipe: 65535 }
        vary: { Quantity: [20, 1, 2, 255], Dye: [0, 7] }
        arrives: *everything
      - sample: { count: 6, ranges: { Quantity: [1, 255] } }
        arrives: *everything

  - id: honest-counts
    stage: 3
    title: Honest requests arrive, with no slots or with all 8
    cases:
      - value: { Recipe: 12 }
        vary: { Slots: [[], [255], [0, 1, 2, 3, 4, 5, 6, 7]] }
        arrives: *everything

  - id: forged-count
    stage: 3
    title: A forged count is refused before it sizes the array
    cases:
      - value: { Slots: [4, 9, 17], Recipe: 300 }
        forge: { array: Slots, maxNum: 8 }

wrong:
  drops-the-dye: { fails: dye, because: Dye is 7 on the sender }
  mask-too-short-again: { fails: batch, because: it wrote Quantity }
  refuses-full: { fails: honest-counts, because: SetError }
  checks-too-late: { fails: forged-count, because: makes room for 9 elements }
  allows-negative: { fails: forged-count, because: cannot hold -1 elements }
  clamps: { fails: forged-count, because: carries on with 8 elements }
  only-reports: { fails: forged-count, because: Only Ar.SetError() refuses }
