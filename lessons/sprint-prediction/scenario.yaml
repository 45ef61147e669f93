classes: { pawn: ARunner }
network: { latencyMs: 100 }
frameRate: { clients: 60 }
play: { watch: [Pawn1.bIsSprinting] }
steps:
  - { on: client1, hold: MoveForward, forMs: 2400 }
  - { waitMs: 500 }
  - { drop: { from: client1 } }
  - { on: client1, hold: Sprint, forMs: 1200 }
  - { waitMs: 2400 }
