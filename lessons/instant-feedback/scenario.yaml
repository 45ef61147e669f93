server: listen
classes: { pawn: AGunner }
network: { latencyMs: 100 }
steps:
  - { on: client1, do: "Pawn1->Fire();" }
  - { waitMs: 500 }
