clients: 1
actors:
  - { name: Chest, class: AChest, placed: true }
steps:
  - { on: server, do: "Chest->Open(40);" }
  - { waitMs: 300 }
  - { join: client2 }
  - { waitMs: 400 }
