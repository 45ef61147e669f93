format: 1
checks:
  - id: arrives
    title: Each shape survives the trip
    cases:
      - value: { bIsHoming: true, Acceleration: 2400, TargetPoint: { X: 1520.4, Y: -310.7, Z: 95 } }
        expect: &pointArrived Received.bIsHoming && Received.TargetPoint.Equals(Sent.TargetPoint, 0.5) && !Received.TargetComponent.IsValid()
      - value: { bIsHoming: true, Acceleration: 0, TargetPoint: { X: -80000, Y: 4, Z: 61234.5 } }
        expect: *pointArrived
      - value: { bIsHoming: true, Acceleration: 15 }
        expect: *pointArrived
        because: The origin is a point like any other.
      - value: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        expect: &targetArrived Received.bIsHoming && Received.TargetComponent == Sent.TargetComponent
      - value: { bIsHoming: true, Acceleration: 31000, TargetComponent: 7000, TargetPoint: { X: 5 } }
        expect: *targetArrived
      - value: { bIsHoming: true, Acceleration: 31000, TargetComponent: 8 }
        expect: &accelerationArrived Received.Acceleration > Sent.Acceleration - 1 && Received.Acceleration < Sent.Acceleration + 1
      - value: { bIsHoming: true, Acceleration: 777.5, TargetPoint: { Z: 10 } }
        expect: *accelerationArrived
      - value: { bIsHoming: false, Acceleration: 500, TargetComponent: 42 }
        expect: "!Received.bIsHoming"

  - id: not-homing
    title: Not homing costs at most 2 bits
    cases:
      - value: { bIsHoming: false, Acceleration: 2400, TargetPoint: { X: 1520.4, Y: -310.7, Z: 95 } }
        maxBits: 2
      - value: { bIsHoming: false, TargetComponent: 42 }
        maxBits: 2

  # Each budget leaves a few bits for flags, but fewer than the 8 of a null reference.
  - id: point
    title: A point goes without a target
    cases:
      - value: { bIsHoming: true, Acceleration: 2400, TargetPoint: { X: 1520.4, Y: -310.7, Z: 95 } }
        maxBits: 80
        because: Even a null target costs 8 bits.
      - value: { bIsHoming: true, Acceleration: 15 }
        maxBits: 47

  - id: target
    title: A target goes without a point
    cases:
      - value: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        maxBits: 45
        because: Even a zero point costs 10 bits.
      - value: { bIsHoming: true, Acceleration: 900, TargetComponent: 42, TargetPoint: { X: 900, Y: 900, Z: 900 } }
        maxBits: 45

  - id: old-values
    title: Old values on the client are replaced
    cases:
      - value: { bIsHoming: true, Acceleration: 2400, TargetPoint: { X: 100, Y: 200, Z: 300 } }
        into: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        expect: *pointArrived
        because: The rocket now homes on a point, but the client still chases its old target.
      - value: { bIsHoming: false }
        into: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        expect: "!Received.bIsHoming"
        because: Homing was switched off, but the client keeps homing.
      - value: { bIsHoming: true, Acceleration: 900, TargetComponent: 8 }
        into: { bIsHoming: true, Acceleration: 900, TargetComponent: 42 }
        expect: *targetArrived

wrong:
  flag-only: arrives
  unsent-branch: arrives
  flag-by-operator: not-homing
  keeps-old-target: old-values
