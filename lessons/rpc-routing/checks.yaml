format: 1
mustBuild: true
checks:
  - id: opens
    title: Either player can open and shut the door, and both see it
    scenario:
      draw: { X: [600, 3000], Y: [-3000, -600], Near: [100, 250] }
      actors:
        - { name: Door, class: ADoor, location: [$X, $Y, 0], placed: true }
      steps:
        - { on: server, do: &first "Pawn1->SetActorLocation(FVector($X - $Near, $Y, 0));" }
        - { on: client1, do: *first }
        - { on: server, do: &second "Pawn2->SetActorLocation(FVector($X, $Y + $Near, 0));" }
        - { on: client2, do: *second }
        - { on: client1, do: "Pawn1->Interact(Door);" }
        - { waitMs: 300 }
        - { on: server, expect: "Door->bIsOpen", because: The request never ran on the server. }
        - { on: client2, expect: "Door->bIsOpen", because: The other player sees a shut door. }
        - { on: client2, do: "Pawn2->Interact(Door);" }
        - { waitMs: 300 }
        - { on: client1, expect: "Door->bIsOpen == false", because: Player 2 must be able to shut the same door. }

  - id: refused
    title: The server still decides
    scenario:
      draw: { Far: [400, 900] }
      steps:
        - { on: server, do: "Vault->bIsLocked = true; Pawn2->SetActorLocation(FVector(150, -$Far, 0));" }
        - { on: client1, do: "Pawn1->Interact(Vault);" }
        - { on: client2, do: "Pawn2->Interact(Door);" }
        - { waitMs: 300 }
        - { on: server, expect: "Vault->bIsOpen == false", because: A locked door opened. }
        - { on: server, expect: "Door->bIsOpen == false", because: "On the server, that player is out of reach." }

  - id: reply
    stage: 2
    title: Only the player who tried is told it is locked
    scenario:
      steps:
        - { on: server, do: "Vault->bIsLocked = true;" }
        - { on: client1, do: "Pawn1->Interact(Door);" }
        - { on: client2, do: "Pawn2->Interact(Vault);" }
        - { waitMs: 300 }
        - { on: client2, expect: "Pawn2->bShowsLockedHint", because: The reply did not reach the player who tried. }
        - on: client1
          expect: "Pawn1->bShowsLockedHint == false && Pawn2->bShowsLockedHint == false"
          because: The notice that the door is locked is on another player's screen.
        - { on: client1, do: "Pawn1->Interact(Vault);" }
        - { waitMs: 300 }
        - { on: client1, expect: "Pawn1->bShowsLockedHint", because: The reply did not reach the player who tried. }

wrong:
  client-claims-the-door: { fails: opens, because: never ran on the server }
  multicast-from-the-client: { fails: opens, because: never ran on the server }
  no-range-test: { fails: refused, because: out of reach }
  reply-on-the-door: { fails: reply, because: did not reach the player }
  reply-to-everyone: { fails: reply, because: another player's screen }
  knows-the-places: { fails: opens, because: never ran on the server }
