server: listen
clients: 1
classes: { pawn: AHero }
actors:
  - { name: Backpack, class: ABackpack, owner: Pawn1 }
steps:
  - { on: server, do: 'Backpack->AddItem("Arrow", 20);' }
  - { waitMs: 200 }
  - { on: server, do: 'Pawn1->Hold(Backpack->AddItem("Torch", 1));' }
  - { waitMs: 300 }
