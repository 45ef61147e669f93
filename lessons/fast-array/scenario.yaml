clients: 1
actors:
  - { name: Backpack, class: ABackpack, owner: PC1 }
steps:
  - { on: server, do: "for (int32 Slot = 0; Slot < 20; ++Slot) Backpack->SetSlot(Slot, 100 + Slot, 30 - Slot);" }
  - { waitMs: 300 }
  - { on: server, do: "Backpack->SetSlot(7, 107, 22);" }
  - { waitMs: 300 }
  - { on: server, do: "Backpack->EmptySlot(0);" }
  - { waitMs: 300 }
