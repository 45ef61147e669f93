format: 1
mustBuild: true
checks:
  - id: secret
    title: No bit of an enemy in the fog is sent
    scenario:
      draw: &aside { Aside: [30, 200] }
      actors:
        - { name: Red, class: AScout, location: [$Aside, -2100, 0] }
        - { name: Blue, class: AScout, location: [1500, 1500, 0] }
      steps:
        - &teams { on: server, do: "Red->Team = 1; Blue->Team = 2;" }
        - { join: client1 }
        - { join: client2 }
        - &players { on: server, do: "PlayerState1->Team = 1; PlayerState2->Team = 2;" }
        - { waitMs: 500 }
        - { on: server, do: "Red->AddActorWorldOffset(FVector(0, -500, 0)); Blue->AddActorWorldOffset(FVector(500, 0, 0));" }
        - { waitMs: 500 }
        - budget: { to: client1, actor: Blue, framing: true, maxBits: 0 }
          because: Player 1 was sent an enemy that was never within 21 m.
        - budget: { to: client2, actor: Red, framing: true, maxBits: 0 }
          because: Player 2 was sent an enemy that was never within 21 m.

  - id: allies
    title: Allies arrive at any distance, even for a dead player
    scenario:
      actors:
        - { name: Red, class: AScout, location: [5000, 0, 0] }
        - { name: Blue, class: AScout, location: [0, 40000, 0] }
      steps:
        - *teams
        - { join: client1 }
        - { join: client2 }
        - *players
        - { waitMs: 500 }
        - { on: client1, expect: "IsValid(Red)", because: An ally 50 m away must arrive. }
        - { on: client2, expect: "IsValid(Blue)", because: "An ally 400 m away must arrive. The engine's own rules stop at the cull distance." }
        - { on: server, do: "Pawn1->Destroy();" }
        - { waitMs: 5600 }
        - { on: client1, expect: "IsValid(Red)", because: "A player with no pawn still has a team. Find it through the controller." }
        - on: client1
          expect: "!IsValid(Blue)"
          because: "A player with no pawn was sent an enemy 400 m away. The distance to a null actor is 0, so measure from SrcLocation."

  - id: sight
    title: An enemy arrives when it comes into sight
    scenario:
      draw: *aside
      steps:
        - *teams
        - { join: client1 }
        - { join: client2 }
        - *players
        - { on: server, do: &walk "Pawn1->SetActorLocation(FVector(3000 + $Aside, 3900, 0));" }
        - { waitMs: 400 }
        - { on: client1, do: *walk }
        - { waitMs: 200 }
        - { on: client1, expect: "IsValid(Blue) && Blue->Body->IsVisible()", because: Player 1 stands 19 m from an enemy and must see it. }
        - { on: server, do: "Red->SetActorLocation(FVector(-1900, $Aside, 0));" }
        - { waitMs: 400 }
        - { on: client2, expect: "IsValid(Red) && Red->Body->IsVisible()", because: An enemy came within 19 m of player 2. }
        - { on: server, do: "Red->SetActorLocation(FVector(-2500, $Aside, 0));" }
        - { waitMs: 400 }
        - on: client2
          expect: "!IsValid(Red) || !Red->Body->IsVisible() || Red->IsHidden()"
          because: "An enemy went back into the fog. Its copy stays for five seconds, so the client must still hide it."

  - id: change
    title: A change of team changes who is sent what
    scenario:
      steps:
        - *teams
        - { join: client1 }
        - { join: client2 }
        - *players
        - { waitMs: 400 }
        - { on: server, do: "PlayerState1->Team = 2;" }
        - { waitMs: 1200 }
        - { on: client1, expect: "IsValid(Blue)", because: Player 1 changed sides and must get their new ally. }
        - { waitMs: 4600 }
        - { on: client1, expect: "!IsValid(Red)", because: "Player 1 changed sides six seconds ago, and still has a former ally." }
        - { on: server, do: "Red->Team = 2;" }
        - { waitMs: 1200 }
        - { on: client2, expect: "IsValid(Red)", because: A captured scout must reach its new team. }

wrong:
  falls-back-on-super: { fails: secret, because: Player 1 was sent an enemy }
  first-player: { fails: secret, because: Player 2 was sent an enemy }
  distance-alone: { fails: allies, because: 50 m away }
  culls-allies: { fails: allies, because: 400 m away }
  team-from-pawn: { fails: allies, because: no pawn }
  distance-to-no-pawn: { fails: allies, because: null actor }
  distance-to-controller: { fails: sight, because: 19 m from an enemy }
  team-alone: { fails: sight, because: 19 m from an enemy }
  no-fog: { fails: sight, because: must still hide it }
  remembers-allies: { fails: change, because: former ally }
  knows-the-places: { fails: sight, because: 19 m from an enemy }
