format: 1
mustBuild: true
checks:
  - id: seen
    title: Every player sees one explosion, at the point of impact
    scenario:
      draw: &impact { X: [910, 980], Y: [20, 90] }
      steps:
        - { on: server, do: "Rocket->Explode(FVector($X, $Y, 0));" }
        - { waitMs: 100 }
        - { on: server, do: "if (IsValid(Rocket)) Rocket->Explode(FVector(990, 0, 0));" }
        - { waitMs: 300 }
        - { on: client1, expect: "Effects->NumSeen() > 0", because: The client never saw the explosion. }
        - { on: server, expect: "Effects->NumSeen() == 1", because: "The host must see one explosion, even if the spent rocket is hit again." }
        - { on: client1, expect: &once "Effects->NumSeen() == 1 && Effects->LastSeenAt().Equals(FVector($X, $Y, 0), 2)", because: "A client must see one explosion, at the first point of impact." }
        - { waitMs: 5000 }
        - { on: client2, expect: *once, because: "A client must see one explosion, at the first point of impact." }
        - { on: client2, called: PlayExplosion, times: 1, because: "A client must see one explosion, at the first point of impact." }
        - { on: server, called: PlayExplosion, times: 1, because: "The host must see one explosion, even if the spent rocket is hit again." }

  - id: gone
    title: The spent rocket vanishes at once, and is destroyed within five seconds
    scenario:
      steps:
        - { on: server, do: "Rocket->Explode(FVector(950, 0, 0));" }
        - { waitMs: 300 }
        - { on: server, expect: &unseen "!IsValid(Rocket) || Rocket->IsHidden() || !IsValid(Rocket->Mesh) || !Rocket->Mesh->IsVisible()", because: The spent rocket is still visible. }
        - { on: client1, expect: *unseen, because: The spent rocket is still visible. }
        - on: server
          expect: &harmless "!IsValid(Rocket) || !Cast<UPrimitiveComponent>(Rocket->GetRootComponent())->IsCollisionEnabled() || Cast<UPrimitiveComponent>(Rocket->GetRootComponent())->GetCollisionResponseToChannel(ECC_Pawn) == ECR_Ignore"
          because: &solid The spent rocket still collides on this machine. Collision settings do not replicate.
        - { on: client1, expect: *harmless, because: *solid }
        - { waitMs: 5000 }
        - { on: server, expect: "!IsValid(Rocket)", because: The spent rocket was never destroyed on this machine. }
        - { on: client1, expect: "!IsValid(Rocket)", because: The spent rocket was never destroyed on this machine. }

  - id: miss
    title: A rocket that hits nothing does not explode
    scenario:
      steps:
        - { on: server, do: "Rocket->Destroy();" }
        - { waitMs: 300 }
        - { on: client1, expect: "Effects->NumSeen() == 0", because: This rocket was removed without hitting anything. }

  - id: loss
    stage: 2
    title: The explosion survives half a second of lost packets
    scenario:
      draw: *impact
      steps:
        - { on: client1, network: { loss: 1 } }
        - { on: server, do: "Rocket->Explode(FVector($X, -$Y, 20));" }
        - { waitMs: 500 }
        - { on: client1, network: { loss: 0 } }
        - { waitMs: 2500 }
        - { on: client1, expect: "Effects->NumSeen() == 1 && Effects->LastSeenAt().Equals(FVector($X, -$Y, 20), 2)", because: "The news was lost, and was not sent again before the rocket stopped replicating." }

  - id: point-blank
    stage: 2
    title: A rocket that explodes as it is spawned is seen too
    scenario:
      draw: { X: [85, 140] }
      steps:
        - { on: server, do: "GetWorld()->SpawnActor<ARocket>(FVector(80, 0, 0), FRotator::ZeroRotator)->Explode(FVector($X, 0, 0));" }
        - { waitMs: 500 }
        - { on: client1, expect: "Effects->NumSeen() == 1 && Effects->LastSeenAt().Equals(FVector($X, 0, 0), 2)", because: "The client had no copy yet. A rocket that is torn off, or hidden with no collision, is never sent to it." }

wrong:
  forces-an-update: { fails: seen, because: never saw }
  explodes-again: { fails: seen, because: hit again }
  stays-visible: { fails: gone, because: still visible }
  still-collides: { fails: gone, because: still collides }
  collides-on-clients: { fails: gone, because: still collides }
  never-destroyed: { fails: gone, because: never destroyed }
  plays-when-destroyed: { fails: miss, because: without hitting }
  short-life: { fails: loss, because: not sent again }
  tears-off: { fails: loss, because: not sent again }
  unreliable-multicast: { fails: loss, because: not sent again }
  hides-the-actor: { fails: point-blank, because: no copy yet }
  guesses-the-point: { fails: seen, because: first point of impact }
