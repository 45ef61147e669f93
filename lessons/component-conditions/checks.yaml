format: 1
mustBuild: true
checks:
  - id: adrenaline
    title: Adrenaline reaches its owner alone
    scenario:
      draw: { First: [10000, 19999], Second: [20000, 30000] }
      steps:
        - { on: server, do: "Pawn1->Adrenaline->Stacks = $First; Pawn2->Adrenaline->Stacks = $Second;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client1, expect: "Pawn1->Adrenaline->Stacks == $First", because: The owner needs their stacks. }
        - { on: client2, expect: "Pawn2->Adrenaline->Stacks == $Second", because: The owner needs their stacks. }
        - on: client2
          expect: "Pawn1->Adrenaline->Stacks == 0"
          because: "Another player was sent the stacks. A component's condition counts only if its actor uses the registered list."
        - { on: client3, expect: "Pawn1->Adrenaline->Stacks == 0", because: A player who joined late was sent the stacks. }
        - { neverSent: { to: client2, value: $First }, because: "Another player was sent the stacks. A component's condition counts only if its actor uses the registered list." }
        - { neverSent: { to: client3, value: $Second }, because: A player who joined late was sent the stacks. }
        - { budget: { to: client3, actor: Pawn1, property: Stacks, maxBits: 0 }, because: A player who joined late was sent the stacks. }

  - id: health
    title: Everyone sees health
    scenario:
      draw: { First: [5, 49], Second: [50, 95] }
      steps:
        - { on: server, do: "Pawn1->Health->Current = $First; Pawn2->Health->Current = $Second;" }
        - { waitMs: 200 }
        - { on: client1, expect: &both "Pawn1->Health->Current == $First && Pawn2->Health->Current == $Second", because: &public Health is for everyone. }
        - { on: client2, expect: *both, because: *public }

  # It also measures both designs.
  - id: stealth
    title: Stealth is created on its owner's machine alone
    scenario:
      code: |
        #include "EngineUtils.h"
        int32 CountChannels(APlayerController* Player)
        {
          int32 Count = 0;
          for (TActorIterator<AActor> It(GetWorld()); It; ++It) Count += Player->GetNetConnection()->FindActorChannelRef(*It) ? 1 : 0;
          return Count;
        }
        int32 CountStackComponents(AActor* Avatar)
        {
          TArray<UStackComponent*> Found;
          Avatar->GetComponents(Found);
          return Found.Num();
        }
        int32 ChannelsBefore = 0;
        AStackManager* Manager = nullptr;
      steps:
        - { on: server, do: "ChannelsBefore = CountChannels(PC1); Pawn1->UnlockStealth(); Pawn1->Stealth->Stacks = 2;" }
        - { waitMs: 200 }
        - { budget: { to: client1, actor: Pawn1, framing: true, minBits: 0 }, as: component-first }
        - { on: server, read: "CountChannels(PC1) - ChannelsBefore", as: component-channels }
        - { on: client1, expect: "CountStackComponents(Pawn1) == 2", because: The owner needs the new component. }
        - on: client2
          expect: "CountStackComponents(Pawn1) == 1"
          because: "Another player was sent the new component, which gives away that player 1 has learnt stealth."
        - budget: { to: client2, actor: Pawn1, framing: true, maxBits: 0 }
          because: "Another player was sent the new component, which gives away that player 1 has learnt stealth."
        - { measure: start }
        - { on: server, do: "Pawn1->Stealth->Stacks = 5;" }
        - { waitMs: 200 }
        - { budget: { to: client1, actor: Pawn1, framing: true, minBits: 0 }, as: component-update }
        - { budget: { to: client1, property: Stacks, minBits: 1 }, because: The owner needs each change. }

        - { measure: start }
        - { on: server, do: "ChannelsBefore = CountChannels(PC1); Manager = AStackManager::SpawnFor(Pawn1); Manager->Stacks = 2;" }
        - { waitMs: 200 }
        - { budget: { to: client1, actor: StackManager_, framing: true, minBits: 0 }, as: manager-first }
        - { on: server, read: "CountChannels(PC1) - ChannelsBefore", as: manager-channels }
        - { measure: start }
        - { on: server, do: "Manager->Stacks = 5;" }
        - { waitMs: 200 }
        - { budget: { to: client1, actor: StackManager_, framing: true, minBits: 0 }, as: manager-update }

wrong:
  no-list: { fails: adrenaline, because: uses the registered list }
  never: { fails: adrenaline, because: The owner needs their stacks }
  every-component: { fails: health, because: Health is for everyone }
  one-component: { fails: stealth, because: has learnt stealth }
  property-condition: { fails: stealth, because: has learnt stealth }
  sent-and-zeroed: { fails: adrenaline, because: Another player was sent the stacks }
