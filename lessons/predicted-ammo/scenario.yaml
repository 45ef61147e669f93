clients: 1
classes: { pawn: AGunner }
network: { latencyMs: 200 }
play:
  keys: { F: Fire, R: Reload }
  watch: [Pawn1.HudAmmo, Pawn1.Ammo, Pawn1.bJammed]
  steps:
    - repeat: 50
      steps:
        - { waitMs: 5000 }
        - { on: server, do: "Pawn1->bJammed = true;" }
        - { waitMs: 1000 }
        - { on: server, do: "Pawn1->bJammed = false;" }
steps:
  - { on: client1, hold: Fire, forMs: 750 }
  - { waitMs: 1600 }
  - { on: server, do: "Pawn1->bJammed = true;" }
  - { on: client1, hold: Fire, forMs: 150 }
  - { waitMs: 800 }
  - { on: server, do: "Pawn1->bJammed = false;" }
  - { waitMs: 200 }
