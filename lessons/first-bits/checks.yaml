format: 1
mustBuild: true
checks:
  - id: water
    title: Water reaches the client, along with health and food
    cases:
      - value: { Health: 80, Food: 45, Water: 3 }
        arrives: [Health, Food, Water]
      - vary: { Water: [0, 100] }
        sample: { count: 4, ranges: { Health: [0, 100], Food: [0, 100] } }
        into: { Health: 1, Food: 1, Water: 1 }
        arrives: [Health, Food, Water]
      - sample: { count: 6, ranges: { Water: [0, 100] } }
        arrives: [Water]

  - id: warmth
    stage: 2
    title: Your new member, Warmth, arrives too
    cases:
      - value: { Health: 80, Food: 45, Water: 3 }
        vary: { Warmth: [20, 0, 100] }
        arrives: [Health, Food, Water, Warmth]
      - sample: { count: 6, ranges: { Water: [0, 100], Warmth: [0, 100] } }
        arrives: [Water, Warmth]

wrong:
  water-for-food: { fails: water, because: Food is 45 on the sender }
  only-saved: { fails: water, because: it wrote Water }
  only-declared: { fails: warmth, because: Warmth is 20 on the sender }
