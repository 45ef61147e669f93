classes: { playerState: ATeamPlayerState }
clients: 0
actors:
  - { name: Red, class: AScout, location: [3000, -2000, 0] }
  - { name: Blue, class: AScout, location: [3000, 2000, 0] }
steps:
  - { on: server, do: "Red->Team = 1; Blue->Team = 2;" }
  - { join: client1 }
  - { join: client2 }
  - { on: server, do: "PlayerState1->Team = 1; PlayerState2->Team = 2;" }
  - repeat: 10
    steps:
      - { waitMs: 150 }
      - { on: server, do: "Red->AddActorWorldOffset(FVector(100, 0, 0)); Blue->AddActorWorldOffset(FVector(100, 0, 0));" }
  - { waitMs: 300 }
