classes: { pawn: ASurvivor }
steps:
  - { on: server, do: "Pawn1->Health->Current = 60.f; Pawn1->Adrenaline->Stacks = 3;" }
  - { waitMs: 300 }
  - { on: server, do: "Pawn1->UnlockStealth(); Pawn1->Stealth->Stacks = 2;" }
  - { waitMs: 300 }
  - { on: server, do: "AStackManager::SpawnFor(Pawn1)->Stacks = 2;" }
  - { waitMs: 300 }
