clients: 1
classes: { pawn: ASurvivor }
network: { latencyMs: 100 }
steps:
  - { drop: { to: client1 } }
  - { on: server, do: "Pawn1->Equip(EWeaponKind::Rifle, 7041);" }
  - { waitMs: 50 }
  - { on: server, do: "Pawn1->Fire();" }
  - { waitMs: 800 }
