classes: { pawn: ARifleman }
frameRate: { clients: 60 }
play:
  on: client1
  keys:
    W: { press: Pawn.Turn, value: [0, 45], label: Look up }
    S: { press: Pawn.Turn, value: [0, -45], label: Look down }
  watch: [Pawn1.AimPitch]
steps:
  - { on: client1, press: Pawn.Look, value: [0, 30] }
  - { waitMs: 1000 }
  - { on: client1, press: Pawn.Look, value: [0, -20] }
  - { waitMs: 1000 }
