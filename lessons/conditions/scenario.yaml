classes: { pawn: ASurvivor }
replay: true
actors:
  - { name: Rifle, class: ARifle, owner: Pawn1 }
steps:
  - on: server
    do: |
      Pawn1->Health = 65.f;
      Pawn1->SpareAmmo = 90;
      Pawn1->StashCode = TEXT("4711");
      Pawn1->bIsAiming = true;
      Pawn1->SecondsAlive = 1;
      Rifle->Rounds = 30;
  - { waitMs: 1000 }
  - { on: server, do: "Pawn1->SecondsAlive = 2;" }
  - { waitMs: 200 }
  - { join: client3 }
  - { waitMs: 300 }
