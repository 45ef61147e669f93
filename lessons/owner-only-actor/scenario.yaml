classes: { pawn: ASurvivor, playerController: ASurvivorController }
actors:
  - { name: Raider, class: ASurvivor, location: [300, 0, 0] }
steps:
  - on: server
    do: |
      Raider->SpawnDefaultController();
      Raider->Abilities->Grant(1, 4);
      Pawn1->Abilities->Grant(3, 2);
  - { waitMs: 400 }
  - { on: client2, do: "PC2->Inspect(Pawn1);" }
  - { waitMs: 400 }
