server: listen
classes: { gameMode: AArenaGameMode }
steps:
  - { on: server, do: "GameMode->AddKill(PC1); GameMode->AddKill(PC1); GameMode->AddGold(PC1, 50);" }
  - { on: server, do: "GameMode->StartNextWave();" }
  - { waitMs: 1200 }
  - { on: server, do: "Pawn1->Destroy(); GameMode->RestartPlayer(PC1);" }
  - { waitMs: 400 }
