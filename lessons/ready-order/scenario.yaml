server: listen
clients: 0
classes: { pawn: AExplorer, playerState: AExplorerState }
steps:
  - { on: client1, holdBack: PlayerState1 }
  - { join: client1 }
  - { waitMs: 300 }
  - { on: client1, letThrough: PlayerState1 }
  - { on: client2, holdBack: PC2 }
  - { join: client2 }
  - { waitMs: 300 }
  - { on: client2, letThrough: PC2 }
  - { on: server, do: "Pawn0->Destroy(); GameMode->RestartPlayer(PC0);" }
  - { waitMs: 300 }
