format: 1
mustBuild: true
checks:
  - id: parked
    title: A parked truck sends no sway
    scenario:
      steps:
        - repeat: 30
          steps: &shake
            - { on: server, do: "Truck->Sway += 0.25f;" }
            - { waitMs: 34 }
        - budget: { to: client2, actor: Truck, property: Sway, maxBits: 0 }
          as: parked-sway
          because: Sway is still sent while the truck is parked.

  - id: moving
    title: Sway reaches everyone while it moves, and stops with it
    scenario:
      draw: { Lean: { from: 0.5, to: 4.5, step: 0.25 } }
      steps:
        - { on: server, do: "Truck->Sway = $Lean;" }
        - { waitMs: 200 }
        - { on: server, do: "Truck->bIsMoving = true;" }
        - { waitMs: 200 }
        - { on: client1, expect: "Truck->Sway == $Lean", because: A moving truck must send its sway. }
        - { on: server, do: "Truck->Sway = -$Lean;" }
        - { waitMs: 200 }
        - { on: client2, expect: "Truck->bIsMoving && Truck->Sway == -$Lean", because: A moving truck must send its sway. }
        - { on: server, do: "Truck->bIsMoving = false;" }
        - { waitMs: 200 }
        - { on: client2, expect: "Truck->bIsMoving == false", because: Clients must learn that the truck has stopped. }
        - { measure: start }
        - { repeat: 5, steps: *shake }
        - { budget: { actor: Truck, property: Sway, maxBits: 0 }, because: The truck has parked again and must stop sending its sway. }

  - id: fuel
    stage: 2
    title: A truck's fuel is private, and other vehicles' is not
    scenario:
      draw: { Fuel: [10000, 19999], BikeFuel: [2, 99] }
      steps:
        - { on: server, do: "Truck->Fuel = $Fuel; Bike->Fuel = $BikeFuel;" }
        - { waitMs: 200 }
        - { on: client1, expect: "Truck->Fuel == $Fuel", because: The owner needs the truck's fuel. }
        - { on: client2, expect: "Truck->Fuel == 0", because: Another player was told the truck's fuel. }
        - { on: client2, expect: "Bike->Fuel == $BikeFuel", because: Other vehicles must keep the parent's rule. }
        - { neverSent: { to: client2, actor: Truck, property: Fuel, value: $Fuel }, because: Another player was told the truck's fuel. }

  - id: crates
    stage: 3
    title: Others see the crates only while the tailgate is open
    scenario:
      draw: { Crates: [10000, 19999], Later: [20000, 29999] }
      steps:
        - { on: server, do: "Truck->Crates = $Crates;" }
        - { waitMs: 200 }
        - { on: client1, expect: "Truck->Crates == $Crates", because: "The owner needs the count, even with the tailgate shut." }
        - { on: client2, expect: "Truck->Crates == 0", because: "The tailgate has never been opened, yet another player was told." }
        - neverSent: { to: client2, actor: Truck, property: Crates, value: $Crates }
          because: "The tailgate has never been opened, yet another player was told."
        - { on: server, do: "Truck->SetTailgateOpen(true);" }
        - { waitMs: 200 }
        - { on: client2, expect: "Truck->Crates == $Crates", because: Everyone must get the count while the tailgate is open. }
        - { on: server, do: "Truck->SetTailgateOpen(false);" }
        - { waitMs: 200 }
        - { on: server, do: "Truck->Crates = $Later;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client1, expect: "Truck->Crates == $Later", because: "The owner needs the count, even with the tailgate shut." }
        - { on: client2, expect: "Truck->Crates != $Later", because: Other players must get no new count once the tailgate is shut again. }
        - { on: client3, expect: "Truck->Crates == 0", because: A player who joined late was told. }
        - { neverSent: { to: client2, value: $Later }, because: Other players must get no new count once the tailgate is shut again. }
        - { neverSent: { to: client3, actor: Truck, property: Crates, value: $Later }, because: A player who joined late was told. }

wrong:
  no-switch: { fails: parked, because: still sent }
  never: { fails: moving, because: must send its sway }
  registered-twice: { fails: parked, because: registered twice with different conditions }
  edits-the-parent: { fails: fuel, because: must keep the parent's rule }
  net-group: { fails: parked, because: can only be used with registered subobjects }
  no-first-condition: { fails: crates, because: never been opened }
  switch-for-crates: { fails: crates, because: The owner needs the count }
  hides-the-fuel: { fails: fuel, because: told the truck's fuel }
  hides-the-crates: { fails: crates, because: never been opened }
