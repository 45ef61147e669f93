classes: { pawn: ASoldier }
actors:
  - { name: Rifle, class: ARifle, location: [150, 100, 0] }
steps:
  - { on: client1, do: "Pawn1->PickUp(Rifle);" }
  - { waitMs: 300 }
  - { on: client1, do: "Pawn1->Fire();" }
  - { on: client1, hold: Pawn.Move, forMs: 1000 }
  - { waitMs: 1400 }
  - { join: client3 }
  - { waitMs: 400 }
