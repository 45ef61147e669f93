classes: { pawn: ADuelist }
network: { latencyMs: 100 }
frameRate: { clients: 60 }
play: { watch: [Pawn1.CharMoveComp.CooldownLeft, Pawn1.SoundsPlayed] }
steps:
  - { waitMs: 200 }
  - { on: client1, hold: Dash, forMs: 50 }
  - { waitMs: 1200 }
  - { on: server, do: "Pawn1->Knockback(FVector(0, 600, 250));", duringPlay: false }
  - { waitMs: 1700 }
