format: 1
mustBuild: true
checks:
  - id: muzzle
    title: The muzzle is within 0.1 cm on each axis
    cases:
      - value: &onTheRidge
          Muzzle: { X: 81520.37, Y: -64310.72, Z: 2095.46 }
          Aim: { Pitch: -12.3, Yaw: 131.7 }
        arrives: [Muzzle]
        within: 0.1
      - sample: &anywhere
          count: 12
          ranges:
            Muzzle.X: [-100000, 100000]
            Muzzle.Y: [-100000, 100000]
            Muzzle.Z: [-100000, 100000]
            Aim.Pitch: [-90, 90]
            Aim.Yaw: [-180, 180]
        arrives: [Muzzle]
        within: 0.1
      - value: &farCorner
          Muzzle: { X: 100000, Y: -100000, Z: 100000 }
          Aim: { Pitch: 90, Yaw: -180 }
        arrives: [Muzzle]
        within: 0.1
      - into: *onTheRidge
        arrives: [Muzzle]
        within: 0.1

  - id: aim
    title: The aim is within 0.1 degrees on each axis
    cases:
      - value: *onTheRidge
        expect: &aimArrived Received.Aim.Equals(Sent.Aim, 0.1)
        because: &offTarget The aim is off by more than 0.1 degrees. How many degrees is one step of your encoding?
      - { sample: *anywhere, expect: *aimArrived, because: *offTarget }
      - { value: *farCorner, expect: *aimArrived, because: *offTarget }
      - { into: *onTheRidge, expect: *aimArrived, because: *offTarget }

  - id: budget
    title: Both fit in 110 bits, anywhere on the map
    cases:
      - value: *onTheRidge
        maxBits: 110
        because: Look at which fields are widest, and at how much precision they need.
      - { value: *farCorner, maxBits: 110 }
      - { sample: *anywhere, maxBits: 110 }
      - value:
          Muzzle: { X: 120.37, Y: -45.72, Z: 160.46 }
          Aim: { Pitch: -12.3, Yaw: 131.7 }
        maxBits: 110
        as: near-origin

wrong:
  too-coarse: { fails: muzzle, because: Muzzle.X is 81520.37 on the sender }
  byte-angles: { fails: aim, because: off by more than 0.1 degrees }
  too-fine: { fails: budget, because: It takes 114 bits }
  still-by-operator: { fails: budget, because: It takes 227 bits }
