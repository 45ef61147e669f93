server: listen
clients: 1
classes: { pawn: ASurvivor }
steps:
  - { on: server, do: "Pawn0->ApplyDamage(35); Pawn1->ApplyDamage(10); Pawn1->ApplyDamage(20);" }
  - { waitMs: 400 }
  - { on: client1, do: "Pawn1->PredictBandage();" }
  - { waitMs: 100 }
  - { on: server, do: "Pawn1->ApplyBandage();" }
  - { waitMs: 400 }
