format: 1
mustBuild: true
checks:
  - id: arrives
    title: Each shape survives the trip
    cases:
      - value: { bIsHoming: true, Acceleration: 2400, TargetPoint: { X: 1520.4, Y: -310.7, Z: 95 } }
        arrives: &point [bIsHoming, Acceleration, TargetPoint, TargetComponent]
        within: 1
      - value: { bIsHoming: true }
        sample:
          count: 6
          ranges:
            Acceleration: [0, 31000]
            TargetPoint.X: [-80000, 80000]
            TargetPoint.Y: [-80000, 80000]
            TargetPoint.Z: [-80000, 80000]
        arrives: *point
        within: 1
      - value: { bIsHoming: true }
        vary: { Acceleration: [15, 0] }
        arrives: *point
        within: 1
        because: The origin is a point like any other.
      - value: { bIsHoming: true }
        vary: { Acceleration: [900, 31000], TargetComponent: [42, 7000], TargetPoint.X: [0, 5] }
        arrives: &target [bIsHoming, Acceleration, TargetComponent]
        within: 1
      - value: { bIsHoming: true, TargetComponent: 311 }
        sample: { count: 4, ranges: { Acceleration: [0, 31000] } }
        arrives: *target
        within: 1
      - value: { bIsHoming: false, Acceleration: 500, TargetComponent: 42 }
        arrives: [bIsHoming]

  - id: not-homing
    title: Not homing costs at most 2 bits
    cases:
      - value: { bIsHoming: false, Acceleration: 2400, TargetPoint: { X: 1520.4, Y: -310.7, Z: 95 } }
        maxBits: 2
      - value: { bIsHoming: false, TargetComponent: 42 }
        maxBits: 2

  # Each budget leaves a few bits for flags, but fewer than the 8 of a null reference.
      - value: { bIsHoming: false }
        sample: { count: 2, ranges: { Acceleration: [0, 31000], TargetPoint.X: [-80000, 80000] } }
        maxBits: 2

  - id: point
    title: A point goes without a target
    cases:
      - value: { bIsHoming: true, Acceleration: 2400, TargetPoint: { X: 1520.4, Y: -310.7, Z: 95 } }
        maxBits: 80
        because: Leave the target out, as even a null one costs 8 bits, and send the point with its own NetSerialize.
      - value: { bIsHoming: true, Acceleration: 15 }
        maxBits: 47
      - value: { bIsHoming: true, Acceleration: 2400, TargetPoint: { Y: -310.7, Z: 95 } }
        sample: { count: 2, ranges: { TargetPoint.X: [1100, 2000] } }
        maxBits: 80

  - id: target
    title: A target goes without a point
    cases:
      - value: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        maxBits: 45
        because: Even a zero point costs 10 bits.
      - value: { bIsHoming: true, Acceleration: 900, TargetComponent: 42, TargetPoint: { X: 900, Y: 900, Z: 900 } }
        maxBits: 45
      - value: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        sample: { count: 2, ranges: { TargetPoint.X: [-80000, 80000] } }
        maxBits: 45

  - id: old-values
    title: Old values on the client are replaced
    cases:
      - value: { bIsHoming: true, Acceleration: 2400, TargetPoint: { X: 100, Y: 200, Z: 300 } }
        into: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        arrives: *point
        within: 1
        because: The rocket now homes on a point, but the client still chases its old target.
      - value: { bIsHoming: false }
        into: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        arrives: [bIsHoming]
        because: Homing was switched off, but the client keeps homing.
      - value: { bIsHoming: true, Acceleration: 900, TargetComponent: 8 }
        into: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        arrives: *target
        within: 1

  - id: server-untouched
    title: Saving leaves the server's struct alone
    cases:
      - value: { Acceleration: 900, TargetPoint: { X: 100 } }
        vary: { bIsHoming: [false, true], TargetComponent: [42, null] }
        keeps: *point
        because: The server runs this function too, on its real state. Reset members only when Ar.IsLoading().

wrong:
  flag-only: { fails: arrives, because: Acceleration is 2400 on the sender }
  unsent-branch: { fails: arrives, because: it wrote TargetComponent }
  flag-by-operator: { fails: not-homing, because: It takes 32 bits }
  keeps-old-target: { fails: old-values, because: still chases its old target }
  wipes-the-server: { fails: server-untouched, because: "changed the sender's own Acceleration from 900 to 0" }
  knows-the-examples: { fails: not-homing, because: It takes }
