format: 1
mustBuild: true
checks:
  - id: cheap
    title: The cart costs at most 1,000 bits a second
    scenario:
      steps:
        - { waitMs: 3000 }
        - budget: { to: client1, actor: Cart, maxBitsPerSecond: 1000 }
          as: bits
          because: More updates only make the jumps smaller. Fill in the frames between them on the client.

  - id: smooth
    title: It moves at most 25 cm in a frame, and keeps up
    scenario:
      steps:
        - { waitMs: 500 }
        - { measure: start }
        - repeat: 20
          steps:
            - { waitMs: 110 }
            - &near
              on: client1
              expect: "FVector::Dist(Cart->Body->GetComponentLocation(), Cart->GetActorLocation()) <= 200"
              because: The mesh trails the actor by over 2 m. Close the gap faster.
        - budget: { to: client1, actor: Cart, maxErrorCm: 200 }
          because: The client's cart is too far behind the server's.
        - budget: { to: client1, actor: Cart.Body, maxJumpCm: 25 }
          as: jump
          because: Spread each update's jump over the frames until the next one.
        - { on: server, expect: "Cart->GetActorLocation().X < -400", because: The server's cart must keep its speed and its track. }

  - id: stops
    title: It stops where the server's cart stops
    scenario:
      frameRate: { clients: 10 }
      steps:
        - repeat: 10
          steps:
            - { waitMs: 110 }
            - on: client1
              expect: "FVector::Dist(Cart->Body->GetComponentLocation(), Cart->GetActorLocation()) <= 200"
              because: At 10 frames a second the mesh trails by over 2 m. Scale each step by DeltaSeconds.
        - { on: server, do: "Cart->Speed = 0.f;" }
        - { waitMs: 1200 }
        - { measure: start }
        - { waitMs: 100 }
        - budget: { to: client1, actor: Cart, maxErrorCm: 5 }
          because: The cart stopped over a second ago.
        - on: client1
          expect: "FVector::Dist(Cart->Body->GetComponentLocation(), Cart->GetActorLocation()) <= 5"
          because: The cart stopped over a second ago, and the mesh is still apart from it.

  - id: loss
    title: A lost update is not taken for a teleport
    scenario:
      steps:
        - { waitMs: 500 }
        - { measure: start }
        - { network: { loss: 1 } }
        - { waitMs: 250 }
        - { network: { loss: 0 } }
        - { waitMs: 700 }
        - budget: { to: client1, actor: Cart.Body, maxJumpCm: 70 }
          because: "Two updates were lost, and the cart snapped to the next. Snap only for a far larger gap, such as 6 m."

  - id: teleport
    title: A teleport snaps
    scenario:
      steps:
        - { waitMs: 500 }
        - { on: server, do: "Cart->TeleportAcross();" }
        - repeat: 20
          steps:
            - { waitMs: 17 }
            - on: client1
              expect: "Cart->Body->GetComponentLocation().Size2D() > 400"
              because: The cart slid across the middle of the loop, where it never was.
        - { measure: start }
        - { waitMs: 300 }
        - *near
        - budget: { to: client1, actor: Cart, maxErrorCm: 200 }
          because: The client's cart must follow the teleport.

wrong:
  raised-rate: { fails: cheap, because: More updates }
  raised-rate-and-smoothed: { fails: cheap, because: More updates }
  too-slow: { fails: smooth, because: trails the actor }
  too-quick: { fails: smooth, because: Spread each update }
  ignores-updates: { fails: smooth, because: too far behind }
  per-frame: { fails: stops, because: DeltaSeconds }
  per-frame-faster: { fails: stops, because: DeltaSeconds }
  forgets-the-offset: { fails: smooth, because: Spread each update }
  snaps-too-soon: { fails: loss, because: updates were lost }
  never-snaps: { fails: teleport, because: middle of the loop }
