format: 1
mustBuild: true
checks:
  - id: fires
    title: The holder owns the rifle, and can fire it
    scenario:
      steps:
        - { on: client2, do: "Pawn2->PickUp(Rifle);" }
        - { waitMs: 300 }
        - { on: server, expect: "Rifle->IsOwnedBy(PC2)", because: "On the server, the rifle's chain of owners must lead to its holder's controller." }
        - { on: client2, do: "Pawn2->Fire(); Pawn2->Fire();" }
        - { waitMs: 300 }
        - { on: server, expect: "Rifle->Ammo == 28", because: Two shots must cost two rounds on the server. }

  - id: changes-hands
    title: A dropped rifle belongs to nobody
    scenario:
      steps:
        - { on: client1, do: "Pawn1->PickUp(Rifle);" }
        - { waitMs: 300 }
        - { on: client1, do: "Pawn1->Drop();" }
        - { waitMs: 300 }
        - { on: server, expect: "!Rifle->GetOwner()", because: The last holder still owns the rifle and could fire it from anywhere. }
        - { on: client2, do: "Pawn2->PickUp(Rifle);" }
        - { waitMs: 300 }
        - { on: client2, do: "Pawn2->Fire();" }
        - { waitMs: 300 }
        - { on: server, expect: "Rifle->Ammo == 29", because: The next player must be able to pick it up and fire. }

  - id: in-hand
    stage: 2
    title: The rifle is in its holder's hand on every machine
    scenario:
      steps:
        - { on: client1, do: "Pawn1->PickUp(Rifle);" }
        - { waitMs: 300 }
        - { on: server, expect: &held "Rifle->GetAttachParentActor() == Pawn1", because: The server's rifle is not attached to its holder. }
        - { on: client1, expect: *held, because: A player who was there sees the rifle float. }
        - { on: client2, expect: *held, because: A player who was there sees the rifle float. }
        - on: client2
          expect: &snapped 'Rifle->GetRootComponent()->GetAttachParent() == Pawn1->GetMesh() && Rifle->GetAttachParentSocketName() == FName("RightHand") && FVector::Dist(Rifle->GetActorLocation(), Pawn1->GetMesh()->GetSocketLocation("RightHand")) < 50'
          because: &offHand The rifle follows the soldier but is not in the hand. Snap it to the mesh's RightHand socket.
        - { on: client3, holdBack: [Rifle, Pawn1] }
        - { join: client3 }
        - { waitMs: 200 }
        - { on: client3, letThrough: [Rifle, Pawn1], everyOrder: true }
        - { on: client3, expect: *held, because: A player who joined late sees the rifle float. }
        - { on: client3, expect: *snapped, because: *offHand }

  - id: on-the-ground
    stage: 2
    title: A dropped rifle lies in the same place for everyone
    scenario:
      draw: { X: [200, 900], Y: [-900, 900] }
      steps:
        - { on: client1, do: "Pawn1->PickUp(Rifle);" }
        - { waitMs: 100 }
        - { on: server, do: &carry "Pawn1->SetActorLocation(FVector($X, $Y, 0));" }
        - { on: client1, do: *carry }
        - { waitMs: 300 }
        - { on: client1, do: "Pawn1->Drop();" }
        - { waitMs: 400 }
        - { on: server, expect: &loose "!Rifle->GetAttachParentActor()", because: The dropped rifle is still attached. }
        - { on: client2, expect: *loose, because: The dropped rifle is still attached. }
        - { on: server, expect: &ahead "FVector::Dist(Rifle->GetActorLocation(), FVector($X + 100, $Y, 0)) < 10", because: The rifle must still land a metre in front of the soldier. }
        - { on: client1, expect: *ahead, because: The server moved the dropped rifle and this client was not told. }
        - { on: client2, expect: *ahead, because: The server moved the dropped rifle and this client was not told. }

  - id: both-grab
    stage: 3
    title: When two players grab at once, the first request wins
    scenario:
      steps:
        - { on: client1, network: { latencyMs: 80 } }
        - { on: client1, do: "Pawn1->PickUp(Rifle);" }
        - { on: client2, do: "Pawn2->PickUp(Rifle);" }
        - { waitMs: 500 }
        - { connected: { client1: true, client2: true }, because: Losing a race is no reason to kick a player. }
        - { on: server, expect: "!(Pawn1->Weapon && Pawn2->Weapon)", because: Both soldiers hold the same rifle. }
        - { on: server, expect: "Pawn2->Weapon == Rifle && Rifle->IsOwnedBy(PC2)", because: "Player 2's request arrived first, so the rifle is theirs." }
        - { on: client1, expect: "!Pawn1->Weapon && Rifle->GetAttachParentActor() == Pawn2", because: The slower player must see the rifle in the winner's hand. }

  - id: refused
    stage: 3
    title: A distant rifle and a second rifle are still refused
    scenario:
      actors:
        - { name: Rifle, class: ARifle, location: [150, 100, 0] }
        - { name: Spare, class: ARifle, location: [100, 50, 0] }
        - { name: Distant, class: ARifle, location: [2000, 0, 0] }
      steps:
        - { on: client1, do: "Pawn1->PickUp(Distant);" }
        - { waitMs: 300 }
        - { on: server, expect: "!Pawn1->Weapon && !Distant->GetOwner()", because: The soldier picked up a rifle from 20 metres away. }
        - { on: client1, do: "Pawn1->PickUp(Rifle); Pawn1->PickUp(Spare);" }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn1->Weapon == Rifle && !Spare->GetOwner()", because: A soldier who holds a rifle must leave the next one free. }

wrong:
  owner-on-the-client: { fails: fires, because: chain of owners }
  keeps-the-owner: { fails: changes-hands, because: still owns }
  attaches-on-clients: { fails: in-hand, because: not attached }
  never-detaches: { fails: on-the-ground, because: still attached }
  no-replicated-movement: { fails: on-the-ground, because: was not told }
  asks-on-the-client: { fails: both-grab, because: Both soldiers }
  last-grab-wins: { fails: both-grab, because: arrived first }
  kicks-the-loser: { fails: both-grab, because: no reason to kick }
  misses-the-socket: { fails: in-hand, because: not in the hand }
  keeps-its-distance: { fails: in-hand, because: not in the hand }
  any-distance: { fails: refused, because: 20 metres }
  takes-two: { fails: refused, because: leave the next one }
  drops-at-a-fixed-spot: { fails: on-the-ground, because: a metre in front }
