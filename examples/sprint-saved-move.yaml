# Take control in the Play view, and hold Shift as you move. Until you do, these steps play for you.
format: 1
sources: [SprintSavedMove.cpp]
classes: { pawn: ASprinter }
frameRate: { clients: 60 }
network: { latencyMs: 100 }
play: { on: client1 }
steps:
  - { on: client1, hold: MoveForward, forMs: 2500 }
  - { waitMs: 500 }
  - { on: client1, hold: Sprint, forMs: 1500 }
  - { waitMs: 3000 }
  - budget: { to: client1, maxCorrections: 0 }
    because: "Both sides change speed on the same move."
