server: listen
classes: { gameState: ASurvivalGameState, playerState: ASurvivorState }
steps:
  - on: server
    do: |
      PlayerState0->SetPlayerName(TEXT("Ada"));
      PlayerState1->SetPlayerName(TEXT("Bo"));
      PlayerState2->SetPlayerName(TEXT("Cy"));
      PlayerState1->AddKill();
  - { waitMs: 400 }
  - { leave: client2 }
  - { waitMs: 400 }
  - { join: client3 }
  - { on: server, do: 'PlayerState3->SetPlayerName(TEXT("Dee"));' }
  - { waitMs: 400 }
