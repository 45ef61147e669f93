clients: 1
classes: { pawn: AKart }
network: { latencyMs: 150 }
frameRate: { clients: 60 }
play:
  keys:
    W: { press: Throttle, value: 1 }
    S: { press: Throttle, value: -1 }
    A: { press: Steer, value: -1 }
    D: { press: Steer, value: 1 }
  watch: [Pawn1.Speed]
steps:
  - { on: client1, hold: Throttle, forMs: 1400 }
  - { waitMs: 700 }
  - { on: client1, hold: Steer, forMs: 600 }
  - { waitMs: 1800 }
