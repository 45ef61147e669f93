server: listen
clients: 1
classes: { pawn: AHero, playerState: AHeroState }
steps:
  - { waitMs: 200 }
  - { on: server, do: "PlayerState1->HealthSet->SetHealth(70.f);" }
  - { waitMs: 1300 }
  - { join: client2 }
  - { waitMs: 500 }
