# The playground's examples. It opens on the first. `shows` lists every finding that the given values bring out,
# and those that only fuzzing does.
- title: "Shot: nothing wrong"
  files: [ShotInfo.h, ShotInfo.cpp]
  struct: FShotInfo
  shows: []
  value:
    Muzzle: { X: 1520.4, Y: -310.7, Z: 95 }
    Aim: { Pitch: 12.5, Yaw: 80.2, Roll: 0 }
    bHit: true
    Victim: 7

- title: "Lock-on: a stale field"
  files: [LockOn.h, LockOn.cpp]
  struct: FLockOn
  shows: [stale-field]
  value: { bLocked: false, Target: null, Strength: 0 }
  into: { bLocked: true, Target: 7, Strength: 200 }

- title: "Damage: reads fewer bits than it writes"
  files: [HitDamage.h, HitDamage.cpp]
  struct: FHitDamage
  shows: [bit-count-mismatch]
  value: { Amount: 120, bCritical: true, CritBonus: 50 }

- title: "Patrol: a count with no limit"
  files: [PatrolRoute.h, PatrolRoute.cpp]
  struct: FPatrolRoute
  shows: [unbounded-count]
  value:
    Waypoints: [{ X: 400, Y: 0, Z: 90 }, { X: 400, Y: 650, Z: 90 }]

- title: "Door: a 32-bit bool, and no trait"
  files: [DoorState.h, DoorState.cpp]
  struct: FDoorState
  shows: [bool-as-32-bits, missing-trait]
  value: { bLocked: true, OpenPercent: 35 }

- title: "Gait: lost values, found by fuzzing"
  files: [Gait.h]
  struct: FGait
  shows: [wrong-value, never-sent]
  value: { Pace: 2, Heading: 90 }

- title: "Throw: changed sender, wrong struct"
  files: [ThrowData.h]
  struct: FThrowData
  shows: [sender-changed, wrong-script-struct]
  value: { Bounces: 3 }

# With a folder, an example is a project, and `shows` lists what its audit finds.
- title: "Project: an arena game to audit"
  folder: Arena
  shows: [client-write, unchecked-argument, reliable-in-tick, unregistered-property, server-only-on-client, stale-field]

# With a scenario file in place of a struct, an example shows the network views, and opens on `view`.
- title: "Scenario: a door, its owner and RPCs"
  files: [vault.yaml, VaultDoor.cpp]
  view: rpcs
  shows: []

- title: "Scenario: a drone, range and a budget"
  files: [drone.yaml, Drone.cpp]
  view: map
  shows: []

- title: "Scenario: a third-person character and its input"
  files: [third-person.yaml, ThirdPersonCharacter.cpp, ThirdPersonCharacter.h]
  view: rpcs
  shows: []

- title: "Play: a sprint that rubber-bands"
  files: [sprint-on-client.yaml, SprintOnClient.cpp]
  view: play
  shows: []

- title: "Play: sprint as a saved-move flag"
  files: [sprint-saved-move.yaml, SprintSavedMove.cpp]
  view: play
  shows: []
