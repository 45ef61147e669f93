clients: 1
engine: { pushModel: true }
actors:
  - { name: Wall, class: AWall, placed: true, count: 2000, spacing: 300, location: [-6600, -6600, 0] }
steps:
  - { waitMs: 200 }
  - { on: server, do: "Wall1->ApplyDamage(30); Wall2->Upgrade(); Wall3->SetBurning(true);" }
  - { waitMs: 400 }
