format: 1
mustBuild: true
checks:
  - id: hits-arrive
    title: Every kind of hit arrives whole
    cases:
      - value: &bullet
          bBlockingHit: true
          Location: { X: 1520, Y: -310, Z: 95 }
          ImpactPoint: { X: 1520, Y: -310, Z: 95 }
          Normal: { X: -0.6, Y: 0.8 }
          ImpactNormal: { X: -0.6, Y: 0.8 }
          Component: 42
        arrives: &parts [bBlockingHit, Component, Location, ImpactPoint]
        within: 0.5
        expect: &normals Received.Normal.Equals(Sent.Normal, 0.0001) && Received.ImpactNormal.Equals(Sent.ImpactNormal, 0.0001)
      - value: &axeOnWall
          bBlockingHit: true
          Location: { X: 1508, Y: -294, Z: 95 }
          ImpactPoint: { X: 1520, Y: -310, Z: 95 }
          Normal: { X: -0.6, Y: 0.8 }
          ImpactNormal: { X: -0.6, Y: 0.8 }
          Component: 42
        arrives: *parts
        within: 0.5
        expect: *normals
        because: A swept shape stops short of the point that it touches.
      - value: &axeOnEdge
          bBlockingHit: true
          Location: { X: 1504, Y: -310, Z: 107 }
          ImpactPoint: { X: 1520, Y: -310, Z: 95 }
          Normal: { X: -0.8, Z: 0.6 }
          ImpactNormal: { X: -0.6, Y: 0.8 }
          Component: 42
        arrives: *parts
        within: 0.5
        expect: *normals
      - { value: *bullet, into: *axeOnEdge, arrives: *parts, within: 0.5, expect: *normals }
      - value: *bullet
        vary: { Component: [null, 7000] }
        sample: { count: 3, ranges: { Location.X: [-90000, 90000], ImpactPoint.Y: [-90000, 90000] } }
        into: *axeOnEdge
        arrives: *parts
        within: 0.5
        expect: *normals
      - value: *bullet
        vary: { Normal: [{ Z: 1 }] }
        arrives: *parts
        within: 0.5
        expect: *normals
        because: The normals can differ even when the points are equal.
      - value: *axeOnEdge
        vary:
          Normal: [{ X: 0.36, Y: -0.48, Z: -0.8 }, { X: 0.28, Z: 0.96 }]
          ImpactNormal: [{ X: 0.36, Y: -0.48, Z: -0.8 }, { Z: 1 }]
        sample:
          count: 2
          ranges:
            Location.Y: [-90000, 90000]
            Location.Z: [-9000, 9000]
            ImpactPoint.X: [-90000, 90000]
            ImpactPoint.Z: [-9000, 9000]
        arrives: *parts
        within: 0.5
        expect: *normals
        because: Points and normals can be anywhere, and each must arrive as precisely as its type allows.
      - value: *bullet
        vary: { Normal: [{ X: -0.6, Y: 0.7998, Z: 0.018 }], Location.Z: [95, 96] }
        arrives: *parts
        within: 0.5
        expect: *normals
        because: Two vectors that are close but not equal must both be sent.

  - id: miss
    title: A miss costs 1 bit, and clears the last hit
    cases:
      - maxBits: 1
        arrives: [bBlockingHit]
      - value: { Location: { X: 9000 }, ImpactPoint: { X: 9000 } }
        maxBits: 1
        because: The vectors of a miss mean nothing.
      - into: *bullet
        arrives: [bBlockingHit, Component]
        because: The client still holds the previous shot's hit.
      - sample: { count: 2, ranges: { Location.X: [-90000, 90000], ImpactPoint.Y: [-90000, 90000] } }
        maxBits: 1
        because: The vectors of a miss mean nothing.

  - id: bullet
    title: A bullet sends one point and one normal
    cases:
      - value: *bullet
        maxBits: 110
        because: Both pairs are equal here, so one bit can replace the second vector of each.
      # These coordinates take as many bits as the example's.
      - draw: { X: [1100, 2000], Z: [64, 94] }
        value: *bullet
        vary: { Location.X: [$X], ImpactPoint.X: [$X], Location.Z: [$Z], ImpactPoint.Z: [$Z] }
        arrives: *parts
        within: 0.5
        maxBits: 110
        because: Both pairs are equal here, so one bit can replace the second vector of each.

  - id: wall
    title: An axe on a flat wall sends one normal
    cases:
      - value: *axeOnWall
        maxBits: 155
        because: The points differ here, but the normals are equal.
      - draw: { Z: [64, 94] }
        value: *axeOnWall
        vary: { Location.Z: [$Z], ImpactPoint.Z: [$Z] }
        arrives: *parts
        within: 0.5
        maxBits: 155
        because: The points differ here, but the normals are equal.

wrong:
  never-copied: { fails: hits-arrive, because: "ImpactPoint.X is 1520 on the sender, but 0" }
  lines-only: { fails: hits-arrive, because: A swept shape stops short }
  keeps-last-hit: { fails: miss, because: previous shot }
  one-flag: { fails: wall, because: the normals are equal }
  knows-the-examples: { fails: bullet, because: Both pairs are equal }
