clients: 1
actors:
  - { name: Wall, class: AWall, placed: true, count: 2000, spacing: 300, location: [-6600, -6600, 0] }
steps:
  - { on: server, do: "Wall1->ApplyDamage(30); Wall2->AddTrap(15); Wall3->LoadFromSave(60);" }
  - { waitMs: 400 }
  - { join: client2 }
  - { waitMs: 500 }
