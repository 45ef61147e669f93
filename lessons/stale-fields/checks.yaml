format: 1
mustBuild: true
checks:
  - id: switches-off
    title: Homing switches on, off and on again
    scenario:
      steps:
        - { on: server, do: "Jammed->HomeOn(Helicopter->GetRootComponent());" }
        - { waitMs: 200 }
        - on: client1
          expect: Jammed->Homing.bIsHoming && Jammed->Homing.Target == Helicopter->GetRootComponent()
          because: The first order must still arrive.
        - on: client1
          expect: Jammed->Movement->bIsHomingProjectile == true
          because: The client's rocket must still home until it is jammed.
        - { on: server, do: "Jammed->StopHoming();" }
        - { waitMs: 200 }
        - on: client1
          expect: Jammed->Movement->bIsHomingProjectile == false
          because: The rocket was jammed, but the client keeps homing.
        - on: client1
          expect: Jammed->Homing.Target.IsValid() == false
          because: The client still holds the old target, so its lock-on warning would keep sounding.
        - { on: server, do: "Jammed->SetAcceleration(2500); Jammed->HomeOn(Flare->GetRootComponent());" }
        - { waitMs: 200 }
        - on: client1
          expect: Jammed->Homing.bIsHoming && Jammed->Homing.Target == Flare->GetRootComponent() && Jammed->Homing.Acceleration == 2500
          because: The rocket was given a new order.

  - id: retargets
    stage: 2
    title: A change of target alone is sent
    scenario:
      steps:
        - { on: server, do: "Decoyed->HomeOn(Helicopter->GetRootComponent());" }
        - { waitMs: 200 }
        - { measure: start }
        - { on: server, do: "Decoyed->HomeOn(Flare->GetRootComponent());" }
        - { waitMs: 200 }
        - { budget: { to: client1, actor: Decoyed, minBits: 0 }, as: retarget }
        - on: client1
          expect: Decoyed->Homing.Target.IsValid() && Decoyed->Homing.Target->GetOwner() == Flare
          because: The server's rocket went for the flare, but the client was never told.
        - on: client1
          expect: Decoyed->Movement->HomingTargetComponent == Decoyed->Homing.Target
          because: The client has the new target, but does not steer by it.
        - { on: server, do: "Decoyed->Homing.Target = Helicopter->GetRootComponent();" }
        - { waitMs: 200 }
        - on: client1
          expect: Decoyed->Homing.Target == Helicopter->GetRootComponent()
          because: The engine must notice the change itself, whichever code makes it.

  - id: only-changes
    stage: 2
    title: Other changes are still sent, and nothing else is
    scenario:
      steps:
        - { on: server, do: "Decoyed->HomeOn(Helicopter->GetRootComponent());" }
        - { waitMs: 200 }
        - { on: server, do: "Decoyed->SetAcceleration(1234);" }
        - { waitMs: 200 }
        - on: client1
          expect: Decoyed->Homing.Acceleration == 1234
          because: A comparison that ignores a member hides its changes.
        - { on: server, do: "Decoyed->SetAcceleration(8765);" }
        - { waitMs: 200 }
        - on: client1
          expect: Decoyed->Homing.Acceleration == 8765
          because: Any acceleration must arrive.
        - { measure: start }
        - { waitMs: 200 }
        - budget: { to: client1, actor: Decoyed, maxBits: 0 }
          because: Nothing changed, so nothing should be sent.
        - { on: server, do: "Decoyed->Homing.bIsHoming = false;" }
        - { waitMs: 200 }
        - on: client1
          expect: Decoyed->Homing.bIsHoming == false
          because: A comparison that ignores a member hides its changes.

  - id: stays-small
    stage: 2
    title: The order to stop costs at most 24 bits
    scenario:
      steps:
        - { on: server, do: "Jammed->HomeOn(Helicopter->GetRootComponent());" }
        - { waitMs: 100 }
        - { measure: start }
        - { on: server, do: "Jammed->StopHoming();" }
        - { waitMs: 100 }
        - budget: { to: client1, actor: Jammed, maxBits: 24 }
          because: Keep the serializer and its flags.

wrong:
  no-serializer: { fails: stays-small, because: Keep the serializer }
  only-the-flag: { fails: switches-off, because: still holds the old target }
  forces-an-update: { fails: retargets, because: never told }
  operator-without-trait: { fails: retargets, because: never told }
  compares-only-target: { fails: only-changes, because: ignores a member }
  never-equal: { fails: only-changes, because: Nothing changed }
