format: 1
mustBuild: true
checks:
  - id: near
    title: At 50 ms of lag, hits count and misses do not
    scenario:
      draw: &moment { Moment: [800, 866] }
      code: &aim |
        FVector OldAim;
        double OldTime = 0.0;
        void ShootAt(AMarksman* Shooter, const FVector& Spot)
        {
          Shooter->GetController()->SetControlRotation((Spot - Shooter->GetActorLocation()).Rotation());
          Shooter->Fire();
        }
      network: { latencyMs: 50 }
      frameRate: &rates { server: 30, clients: 30 }
      steps: &duel
        - &place { on: server, do: "Pawn2->Blink(FVector(1200, -400, 0));" }
        - { waitMs: 1200 }
        - &run { on: client2, press: Pawn.Move, value: [0, 1] }
        - { waitMs: $Moment }
        - &shoot { on: client1, do: "ShootAt(Pawn1, Pawn2->GetActorLocation());" }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn1->HitsScored == 1", because: "The shot was dead on target on the shooter's screen, and must count once." }
        - { on: client1, do: "ShootAt(Pawn1, Pawn2->GetActorLocation() + FVector(0, 95, 0));" }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn1->HitsScored == 1", because: A shot that passed in front of the runner on the shooter's screen was counted. }
        - { on: client1, do: "ShootAt(Pawn1, Pawn2->GetActorLocation() - FVector(0, 95, 0));" }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn1->HitsScored == 1", because: A shot that passed behind the runner on the shooter's screen was counted. }

  - id: far
    title: At 200 ms of lag, hits count and misses do not
    scenario:
      draw: *moment
      code: *aim
      network: { latencyMs: 200 }
      frameRate: { server: 120, clients: 30 }
      steps: *duel

  - id: host
    title: The host's shots hit what the host sees
    scenario:
      code: *aim
      server: listen
      clients: 1
      frameRate: *rates
      steps:
        - { on: server, do: "Pawn1->Blink(FVector(1200, -200, 0));" }
        - { on: client1, press: Pawn.Move, value: [0, 1] }
        - { waitMs: 700 }
        - { on: server, do: "ShootAt(Pawn0, Pawn1->GetActorLocation());" }
        - { waitMs: 50 }
        - { on: server, expect: "Pawn0->HitsScored == 1", because: "The host's SeenTime is the present, which may be newer than any record." }

  - id: forged
    stage: 2
    title: A forged time scores nothing, and an honest one still does
    scenario:
      network: { latencyMs: 20 }
      frameRate: *rates
      code: *aim
      steps:
        - *place
        - { waitMs: 700 }
        - *run
        - { waitMs: 600 }
        - { on: client1, do: "OldAim = Pawn2->GetActorLocation().GetSafeNormal(); OldTime = GameState->GetServerWorldTimeSeconds();" }
        - { waitMs: 430 }
        - { on: client1, do: "Pawn1->ServerFire(OldAim, OldTime);" }
        - { waitMs: 150 }
        - { on: server, expect: &nothing "Pawn1 && Pawn1->HitsScored == 0", because: A player with a ping of under 0.1 s claimed a shot from half a second ago. }
        - { on: client1, do: "Pawn1->ServerFire((Pawn2->GetActorLocation() + FVector(0, 300, 0)).GetSafeNormal(), GameState->GetServerWorldTimeSeconds() + 0.5);" }
        - { waitMs: 150 }
        - { on: server, expect: *nothing, because: "A shot claimed a time in the future, and hit a place that the runner had not reached." }
        - { on: client2, press: Pawn.Move, value: [0, -1] }
        - { waitMs: 700 }
        # Towards the runner's back, which has moved on by the time that the shot arrives.
        - { on: client1, do: "ShootAt(Pawn1, Pawn2->GetActorLocation() + FVector(0, 28, 0));" }
        - { waitMs: 150 }
        - { on: server, expect: "Pawn1 && Pawn1->HitsScored == 1", because: An honest shot must still count. }

  - id: too-old
    stage: 2
    title: A shot older than MaxRewind scores nothing, and kicks nobody
    scenario:
      code: *aim
      network: { latencyMs: 400 }
      frameRate: *rates
      steps:
        - *place
        - { waitMs: 800 }
        - *run
        - { waitMs: 1300 }
        - *shoot
        - { waitMs: 500 }
        - { connected: { client1: true }, because: A slow connection is not cheating. }
        - { on: server, expect: *nothing, because: The runner was hit where they had stood over 0.8 s before. }

  - id: honest
    stage: 2
    title: An honest shot at 150 ms of lag still counts
    scenario:
      code: *aim
      network: { latencyMs: 150 }
      frameRate: *rates
      steps:
        - *place
        - { waitMs: 1200 }
        - *run
        - { waitMs: 830 }
        - *shoot
        - { waitMs: 300 }
        - { on: server, expect: "Pawn1->HitsScored == 1", because: An honest shot must still count. }

  - id: teleport
    stage: 3
    title: A teleport can be hit at its ends, and not in between
    scenario:
      code: *aim
      network: { latencyMs: 100 }
      frameRate: { server: 20, client1: 60, client2: 20 }
      steps:
        - *place
        - { waitMs: 1200 }
        - { on: server, do: "Pawn2->Blink(FVector(1200, 0, 0));" }
        - { on: client1, do: "ShootAt(Pawn1, FVector(1200, -400, 0));" }
        - { waitMs: 400 }
        - { on: server, expect: "Pawn1->HitsScored == 1", because: "The shooter still saw the target at the old place, so that shot must count." }
        - *shoot
        - { waitMs: 300 }
        - { on: server, expect: "Pawn1->HitsScored == 2", because: A shot at the new place must count. }
        - { on: server, do: "Pawn2->Blink(FVector(1200, 300, 0));" }
        - repeat: 14
          steps:
            - { on: client1, do: "for (int32 Y = 80; Y <= 220; Y += 70) ShootAt(Pawn1, FVector(1200, Y, 0));" }
            - { waitMs: 17 }
        - { waitMs: 200 }
        - { on: server, expect: "Pawn1->HitsScored == 2", because: "A shot hit between the two ends of a teleport, where the target never was." }

wrong:
  bigger-box: { fails: near, because: passed in front }
  fixed-delay: { fails: far, because: dead on target }
  past-or-present: { fails: near, because: passed in front }
  lag-taken-twice: { fails: near, because: dead on target }
  needs-a-newer-record: { fails: host, because: newer than any record }
  window-alone: { fails: forged, because: half a second ago }
  extrapolates: { fails: forged, because: in the future }
  ping-alone: { fails: too-old, because: over 0.8 s }
  blends-a-teleport: { fails: teleport, because: never was }
  forgets-at-a-teleport: { fails: teleport, because: at the old place }
  thirty-records: { fails: far, because: dead on target }
