format: 1
mustBuild: true
checks:
  - id: right-slots
    title: The screen shows each stack in its slot
    scenario:
      draw: { Item: [20, 99], Count: [10, 99], Slot: [21, 39] }
      code: &shown |
        int32 ItemShown(ABackpack* Pack, int32 Slot) { return Pack->Screen.Shown.Contains(Slot) ? Pack->Screen.Shown[Slot].X : 0; }
        int32 CountShown(ABackpack* Pack, int32 Slot) { return Pack->Screen.Shown.Contains(Slot) ? Pack->Screen.Shown[Slot].Y : 0; }
      steps:
        - { on: server, do: "Backpack->SetSlot(0, $Item, 5); Backpack->SetSlot(1, 12, 6); Backpack->SetSlot(2, 13, 7);" }
        - { waitMs: 200 }
        - on: client1
          expect: "ItemShown(Backpack, 0) == $Item && ItemShown(Backpack, 1) == 12 && CountShown(Backpack, 2) == 7"
          because: "New stacks must be drawn in their slots. Only an entry's UPROPERTY members reach the client."
        - { on: server, do: "Backpack->SetSlot(1, 12, $Count);" }
        - { waitMs: 200 }
        - { on: client1, expect: "CountShown(Backpack, 1) == $Count", because: "A changed entry needs MarkItemDirty, and a callback that draws it." }
        - { on: server, do: "Backpack->EmptySlot(0);" }
        - { waitMs: 200 }
        - { on: client1, expect: "ItemShown(Backpack, 0) == 0", because: "A removal needs MarkArrayDirty, and a callback that clears the slot." }
        - { on: server, do: "Backpack->SetSlot(2, 13, 1); Backpack->SetSlot($Slot, 14, 900); Backpack->EmptySlot(20);" }
        - { waitMs: 200 }
        - on: client1
          expect: "CountShown(Backpack, 2) == 1 && CountShown(Backpack, $Slot) == 900 && Backpack->Screen.Shown.Num() == 3"
          because: An entry's index on the client is not its slot.

  - id: one-change
    title: Changing one stack redraws one slot
    scenario:
      steps:
        - &fill { on: server, do: "for (int32 Slot = 0; Slot < 20; ++Slot) Backpack->SetSlot(Slot, 100 + Slot, 30 - Slot);" }
        - { waitMs: 300 }
        - { budget: { actor: Backpack, minBits: 1 }, as: fill }
        - { measure: start }
        - &reset { on: client1, do: "Backpack->Screen.SlotsRedrawn = 0;" }
        - { on: server, do: "Backpack->SetSlot(7, 107, 22);" }
        - { waitMs: 300 }
        - { on: client1, read: "Backpack->Screen.SlotsRedrawn", as: redraws }
        - { on: client1, expect: &one "Backpack->Screen.SlotsRedrawn <= 2", because: Only one slot changed. }
        - &drawn { on: client1, called: "FInventoryScreen::Draw", atMost: 2, because: Only one slot changed. }
        - { budget: { actor: Backpack, maxBits: 450 }, as: change, because: Send only the stack that changed. }

  - id: one-removal
    title: Emptying the first slot does not resend the rest
    scenario:
      steps:
        - *fill
        - { waitMs: 300 }
        - { measure: start }
        - *reset
        - { on: server, do: "Backpack->EmptySlot(0);" }
        - { waitMs: 300 }
        - { budget: { actor: Backpack, maxBits: 450 }, as: removal, because: The other stacks did not change. Are the old arrays still sent? }
        - { on: client1, expect: *one, because: Only one slot changed. }
        - *drawn

  - id: newcomer
    title: A new owner is sent each stack once, and none of its history
    scenario:
      steps:
        - { on: server, do: "Backpack->SetSlot(4, 21, 8); for (int32 Count = 60; Count > 0; --Count) Backpack->SetSlot(9, 22, Count);" }
        - { waitMs: 200 }
        - { join: client2 }
        - { on: server, do: "Backpack->SetOwner(PC2);" }
        - { waitMs: 400 }
        - on: client2
          expect: "Backpack && Backpack->Screen.Shown.Num() == 2"
          because: A player who is given the backpack must see what is already in it.
        - on: client2
          expect: "Backpack->Screen.SlotsRedrawn <= 6"
          because: Two slots are filled. Does SetSlot add another entry for a slot that already has one?
        - on: client2
          called: "FInventoryScreen::Draw"
          atMost: 6
          because: Two slots are filled. Does SetSlot add another entry for a slot that already has one?

  - id: loss
    title: The screen ends up right after packet loss
    seeds: [1, 2, 3]
    scenario:
      code: *shown
      network: { loss: 0.4 }
      steps:
        - { on: server, do: "for (int32 Slot = 0; Slot < 6; ++Slot) Backpack->SetSlot(Slot * 3, 50 + Slot, 9);" }
        - { waitMs: 100 }
        - { on: server, do: "Backpack->EmptySlot(3); Backpack->SetSlot(15, 55, 2);" }
        - { waitMs: 100 }
        - { on: server, do: "Backpack->EmptySlot(0); Backpack->SetSlot(3, 77, 4);" }
        - { waitMs: 100 }
        - { network: { loss: 0 } }
        - { waitMs: 900 }
        - on: client1
          expect: "ItemShown(Backpack, 0) == 0 && ItemShown(Backpack, 3) == 77 && CountShown(Backpack, 15) == 2 && Backpack->Screen.Shown.Num() == 5"
          because: Several changes can arrive in one update.

wrong:
  slot-not-a-property: { fails: right-slots, because: UPROPERTY members }
  array-mark-only: { fails: right-slots, because: needs MarkItemDirty }
  unmarked-removal: { fails: right-slots, because: needs MarkArrayDirty }
  index-as-slot: { fails: right-slots, because: is not its slot }
  mark-everything: { fails: one-change, because: Only one slot changed }
  always-adds: { fails: newcomer, because: another entry }
  adjusts-the-counter: { fails: one-change, because: Only one slot changed }
