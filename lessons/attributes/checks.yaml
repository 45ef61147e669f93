format: 1
mustBuild: true
checks:
  - id: bar-moves
    title: A change of health moves the bar on every machine
    scenario:
      draw: &hurt { Health: [45, 95] }
      clients: 2
      steps:
        - { on: server, do: "PlayerState1->HealthSet->SetHealth($Health);" }
        - { waitMs: 1300 }
        - { on: client1, expect: "Pawn1->BarHealth == $Health", because: The hurt player's own bar did not move. }
        - { on: client2, expect: "Pawn1->BarHealth == $Health", because: Other players see this bar too. }
        - { on: server, expect: "Pawn1->BarHealth == $Health", because: The host sees this bar too. }
        - { budget: { to: client2, actor: Pawn1, maxBits: 0 }, because: The health already arrives. Do not replicate the bar as well. }

  - id: delegate
    title: Any listener hears the old and the new value
    scenario:
      draw: *hurt
      steps:
        - &listen
          on: client1
          do: |
            PlayerState1->AbilitySystem->GetGameplayAttributeValueChangeDelegate(UHealthSet::GetHealthAttribute())
              .AddLambda([](const FOnAttributeChangeData& Change) {
                UE_LOG(LogTemp, Log, TEXT("Heard %.0f, after %.0f"), Change.NewValue, Change.OldValue);
              });
        - { on: server, do: "PlayerState1->HealthSet->SetHealth($Health);" }
        - { waitMs: 1300 }
        - { on: client1, logged: "Heard $Health, after 100", because: "The change delegate must fire, with the value from before the update as the old one." }

  - id: predicted
    title: A value that the client already holds is still reported
    scenario:
      steps:
        - *listen
        - { on: client1, do: "PlayerState1->HealthSet->InitHealth(80.f);" }
        - { on: server, do: "PlayerState1->HealthSet->SetHealth(80.f);" }
        - { waitMs: 1300 }
        - { on: client1, logged: "Heard 80", because: "The client had guessed 80, so the server's 80 ran no RepNotify." }

  - id: first-value
    stage: 2
    title: The bar is right before anything changes
    scenario:
      steps:
        - { waitMs: 200 }
        - { on: client1, expect: "Pawn1->BarHealth == 100.f && Pawn0->BarHealth == 100.f", because: An unhurt hero's bar must be full. }
        - { on: server, expect: "Pawn1->BarHealth == 100.f && Pawn0->BarHealth == 100.f", because: The host's bars must start full too. }

  - id: late-joiner
    stage: 2
    title: A late joiner sees a hurt hero, whatever arrives first
    scenario:
      draw: *hurt
      steps:
        - { on: server, do: "PlayerState1->HealthSet->SetHealth($Health);" }
        - { on: client2, holdBack: [Pawn1, PlayerState1] }
        - { join: client2 }
        - { waitMs: 1200 }
        - { on: client2, letThrough: [PlayerState1, Pawn1], everyOrder: true }
        - { on: client2, expect: "Pawn1->BarHealth == $Health", because: This hero was hurt before player 2 joined. }

  - id: prompt
    stage: 3
    title: Each change shows within a quarter of a second
    scenario:
      clients: 2
      steps:
        - repeat: 6
          steps:
            - { on: server, do: "PlayerState1->HealthSet->SetHealth(PlayerState1->HealthSet->GetHealth() - 7.f);" }
            - { waitMs: 250 }
            - { on: client1, sameAsServer: "Pawn1->BarHealth", because: The change is still waiting for the PlayerState's next update. }
            - { on: client2, sameAsServer: "Pawn1->BarHealth", because: The change is still waiting for the PlayerState's next update. }
        - { on: client1, expect: "Pawn1->BarHealth == 58.f", because: Six hits of 7 must leave 58. }
        - { waitMs: 300 }
        - { measure: start }
        - { waitMs: 1000 }
        - budget: { to: client1, actor: PlayerState1, maxBits: 100 }
          because: Health that does not change should cost nothing.

wrong:
  no-macro: { fails: bar-moves, because: own bar did not move }
  owner-only: { fails: bar-moves, because: Other players }
  replicates-the-bar: { fails: bar-moves, because: Do not replicate the bar }
  new-as-old: { fails: delegate, because: as the old one }
  on-changed: { fails: predicted, because: ran no RepNotify }
  no-first-value: { fails: first-value, because: must be full }
  starts-full: { fails: late-joiner, because: hurt before player 2 joined }
  default-rate: { fails: prompt, because: next update }
  priority: { fails: prompt, because: next update }
  guesses-the-first-value: { fails: late-joiner, because: hurt before player 2 joined }
