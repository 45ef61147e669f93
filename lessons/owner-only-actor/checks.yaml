format: 1
mustBuild: true
checks:
  - id: one-manager
    title: The first grant spawns one manager, for a player or an AI
    scenario:
      draw: { Adrenaline: [2, 40], Stealth: [2, 40] }
      code: &counter |
        #include "EngineUtils.h"
        int32 CountManagers()
        {
          int32 Count = 0;
          for (TActorIterator<AStackManager> It(GetWorld()); It; ++It) ++Count;
          return Count;
        }
      steps:
        - { on: server, expect: "CountManagers() == 0", because: Nobody needs a manager before their first grant. }
        - { on: server, do: "Pawn1->Abilities->Grant($Adrenaline, $Stealth); Pawn1->Abilities->Grant(1, 0); Pawn2->Abilities->Grant(0, 7);" }
        - { on: server, expect: "CountManagers() == 2", because: Two players were granted stacks. Each needs exactly one manager. }
        - on: server
          expect: "Pawn1->Abilities->Manager && Pawn1->Abilities->Manager->Stacks.Adrenaline == $Adrenaline + 1 && Pawn1->Abilities->Manager->Stacks.Stealth == $Stealth"
          because: The grants must add up in the manager that the component points to.
        - { on: server, expect: "Pawn1->Abilities->Manager->IsOwnedBy(PC1)", because: The manager's owner decides which connection gets it. }
        - { on: server, expect: "Pawn1->Abilities->Manager->GetAttachParentActor() == Pawn1", because: The manager must be attached to its avatar. }
        - { on: server, do: "Raider->SpawnDefaultController(); Raider->Abilities->Grant(5, 6);" }
        - { on: server, expect: "CountManagers() == 3 && Raider->Abilities->GetStacks().Stealth == 6", because: "An AI has no PlayerController, but needs its stacks too." }

  - id: owner-alone
    title: Each client has its own manager, and nothing of the others
    scenario:
      draw: { First: [10000, 19999], Second: [20000, 30000] }
      code: *counter
      steps:
        - on: server
          do: "Raider->SpawnDefaultController(); Raider->Abilities->Grant(5, 6); Pawn1->Abilities->Grant($First, 2); Pawn2->Abilities->Grant(8, $Second);"
        - { waitMs: 300 }
        - { on: client1, expect: "Pawn1->Abilities->GetStacks().Adrenaline == $First", because: The owner must be able to read their stacks. Is the pointer replicated? }
        - { on: client2, expect: "Pawn2->Abilities->GetStacks().Stealth == $Second", because: The owner must be able to read their stacks. }
        - { on: client2, expect: "CountManagers() >= 1", because: The owner must be sent their manager. }
        - on: client2
          expect: "CountManagers() == 1"
          because: "This client was sent other survivors' managers. Its log is quiet and its pointers may be null, but a cheat can still read them."
        - { measure: start }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: server, do: "Pawn1->Abilities->Grant(1, 1);" }
        - { waitMs: 200 }
        - { budget: { to: client3, property: Stacks, maxBits: 0 }, because: A player with no stacks was sent somebody else's. }
        - budget: { to: client3, actor: Pawn1.Abilities, maxBits: 0 }
          because: "Another player's component still sends something. Even the pointer is for the owner alone."
        - { neverSent: { to: client2, value: $First }, because: A player was sent somebody else's stacks. }
        - { neverSent: { to: client3, value: $Second }, because: A player with no stacks was sent somebody else's. }

  - id: left-out
    title: Nothing leaks on an engine that registers properties by itself
    scenario:
      engine: { autoRegister: true }
      steps:
        - { on: server, do: "Pawn1->Abilities->Grant(3, 2);" }
        - { waitMs: 300 }
        - { on: client1, expect: "Pawn1->Abilities->Manager != nullptr", because: The owner must be sent their manager. }
        - budget: { to: client2, actor: Pawn1.Abilities, maxBits: 0 }
          because: "Current engines send a Replicated property that has no DOREPLIFETIME to everyone. Remove the component's own Stacks."

  - id: first-grant
    stage: 2
    title: The HUD shows the first grant, and later ones
    seeds: [1, 2]
    scenario:
      draw: { Adrenaline: [2, 40], Stealth: [2, 40] }
      server: listen
      clients: 1
      network: { jitterMs: 40 }
      steps:
        - { on: server, do: "Pawn1->Abilities->Grant($Adrenaline, $Stealth); Pawn0->Abilities->Grant(6, 0);" }
        - { on: server, expect: "IsValid(Pawn1->Abilities->Manager)", because: Finish the first stage before this one. }
        - { waitMs: 400 }
        - on: client1
          expect: "Pawn1->Abilities->Hud.Adrenaline == $Adrenaline && Pawn1->Abilities->Hud.Stealth == $Stealth"
          because: "The first stacks came while the pointer was null, and nothing refreshed the HUD once it was set."
        - { on: server, expect: "Pawn0->Abilities->Hud.Adrenaline == 6", because: The host has a HUD too. }
        - { on: server, do: "Pawn1->Abilities->Grant(0, 5);" }
        - { waitMs: 400 }
        - { on: client1, expect: "Pawn1->Abilities->Hud.Stealth == $Stealth + 5", because: The HUD missed a later grant. }

  - id: inspect
    stage: 3
    title: Inspecting a nearby player or AI shows their stacks, once
    scenario:
      draw: { Adrenaline: [2, 40], Stealth: [2, 40], Raiders: [10000, 19999], Later: [20000, 30000] }
      steps:
        - { on: server, do: "Raider->SpawnDefaultController(); Raider->Abilities->Grant(5, $Raiders); Pawn1->Abilities->Grant($Adrenaline, $Stealth);" }
        - { waitMs: 200 }
        - { on: client2, do: "PC2->Inspect(Pawn1);" }
        - { on: client1, do: "PC1->Inspect(Raider);" }
        - { waitMs: 400 }
        - { on: client2, expect: "PC2->Inspected.Adrenaline == $Adrenaline && PC2->Inspected.Stealth == $Stealth", because: Player 2 inspected player 1. }
        - { on: client1, expect: "PC1->Inspected.Adrenaline == 5 && PC1->Inspected.Stealth == $Raiders", because: Player 1 inspected the raider. }
        - { on: server, do: "Pawn1->Abilities->Grant($Later - $Adrenaline, 1);" }
        - { waitMs: 200 }
        - on: client2
          expect: "PC2->Inspected.Adrenaline == $Adrenaline && Pawn1->Abilities->GetStacks().Adrenaline != $Later"
          because: Player 2 was told of a later grant without asking.
        - { neverSent: { to: client2, value: $Later }, because: Player 2 was told of a later grant without asking. }
        - { neverSent: { to: client2, value: $Raiders }, because: A player was sent somebody else's stacks. }

  - id: inspect-refused
    stage: 3
    title: The server refuses a target that is out of range or gone
    scenario:
      draw: { Adrenaline: [10000, 30000], Heading: [0, 359] }
      steps:
        - { on: server, do: "Pawn1->Abilities->Grant($Adrenaline, 2); Pawn2->SetActorLocation(FRotator(0, $Heading, 0).Vector() * 700);" }
        - { waitMs: 200 }
        - { on: client2, do: "Pawn2->SetActorLocation(Pawn1->GetActorLocation()); PC2->Inspect(Pawn1);" }
        - { on: client1, do: "PC1->Inspect(Raider);" }
        - { on: server, do: "Raider->Destroy();" }
        - { waitMs: 400 }
        - on: client2
          expect: "PC2->Inspected.Adrenaline == 0"
          because: "A cheat 7 m away moved its pawn on its own machine, and was given the stacks."
        - { connected: { client1: true }, because: "The raider died while the request was on its way, which is no reason to kick." }
        - { neverSent: { to: client2, value: $Adrenaline }, because: "A cheat 7 m away moved its pawn on its own machine, and was given the stacks." }

wrong:
  manager-per-grant: { fails: one-manager, because: exactly one manager }
  no-owner: { fails: one-manager, because: which connection gets it }
  players-only: { fails: one-manager, because: An AI has no PlayerController }
  private-pointer-only: { fails: owner-alone, because: other survivors' managers }
  public-pointer: { fails: owner-alone, because: Even the pointer }
  unregistered-stacks: { fails: left-out, because: has no DOREPLIFETIME }
  no-pointer-notify: { fails: first-grant, because: while the pointer was null }
  range-on-client: { fails: inspect-refused, because: A cheat 7 m away }
  sent-and-hidden: { fails: inspect-refused, because: A cheat 7 m away }
