format: 1
mustBuild: true
checks:
  - id: stays-connected
    title: The player who presses stays connected
    scenario:
      server: dedicated
      steps:
        - { on: client1, do: "PC1->Press(Button);" }
        - { waitMs: 400 }
        - { connected: { client1: true, client2: true }, because: A validator failed while the server was receiving the press. }
        - { on: server, called: Button.Click, because: The press must still reach the button. }

  - id: one-click
    stage: 2
    title: Each press clicks once on the server
    scenario:
      steps:
        - { on: client1, do: "PC1->Press(Button);" }
        - { waitMs: 400 }
        - { connected: { client1: true }, because: Finish the first stage before this one. }
        - { on: server, called: Button.Click, times: 1, because: One press must click once and leave the door open. }
        - { on: server, expect: Button->bDoorOpen, because: One press must click once and leave the door open. }
        - { on: client2, do: "PC2->Press(Button);" }
        - { waitMs: 400 }
        - { on: server, called: Button.Click, times: 2, because: A second press must shut the door. }
        - { on: server, expect: "Button->bDoorOpen == false", because: A second press must shut the door. }

  - id: everyone-sees
    stage: 3
    title: Every player sees the door, late joiners too
    scenario:
      steps:
        - { on: client1, do: "PC1->Press(Button);" }
        - { waitMs: 400 }
        - { on: client1, expect: Button->bDoorOpen, because: The player who pressed sees a shut door. }
        - { on: client2, expect: Button->bDoorOpen, because: Another player sees a shut door. }
        - { on: server, expect: Button->bDoorOpen, because: The host sees a shut door. }
        - { join: client3 }
        - { waitMs: 400 }
        - { on: client3, expect: Button->bDoorOpen, because: A player who joined late sees a shut door. }
        - { on: server, do: "PC0->Press(Button);" }
        - { waitMs: 400 }
        - { on: client2, expect: "Button->bDoorOpen == false", because: The host pressed the button to shut the door. }

  - id: cheat-refused
    stage: 3
    title: A press from too far away is refused
    scenario:
      draw: { ButtonX: [-2000, 2000], Far: [1000, 6000], JustOut: [350, 450], Near: [-250, 250] }
      actors:
        - { name: Button, class: AWallButton, location: [$ButtonX, 0, 0] }
      steps:
        - { on: server, do: "Pawn1->SetActorLocation(FVector($ButtonX + $Far, 0, 0)); Pawn2->SetActorLocation(FVector($ButtonX, $JustOut, 0));" }
        - { on: client1, do: "PC1->ServerPress(Button);" }
        - { on: client2, do: "PC2->ServerPress(Button);" }
        - { waitMs: 400 }
        - { on: server, called: Button.Click, times: 0, because: A player whose pawn is out of reach pressed the button. }
        - { on: server, expect: "!Button->bDoorOpen", because: A player whose pawn is out of reach pressed the button. }
        - { on: server, do: "Pawn0->SetActorLocation(FVector($ButtonX, $Near, 0)); PC0->Press(Button);" }
        - { on: server, called: Button.Click, times: 1, because: A press from within reach must count wherever the button is. }

  - id: honest-step
    stage: 3
    title: A press from a step too far kicks nobody
    scenario:
      steps:
        - { on: client1, do: "PC1->Press(Button);" }
        - { on: server, do: "Pawn1->SetActorLocation(FVector(-200, 0, 0));" }
        - { waitMs: 400 }
        - { connected: { client1: true }, because: The player was pushed just out of reach while the press was on its way. }

  - id: honest-null
    stage: 3
    title: A press on a destroyed button kicks nobody
    scenario:
      steps:
        - { on: client1, do: "PC1->Press(Button);" }
        - { on: server, do: "Button->Destroy();" }
        - { waitMs: 400 }
        - { connected: { client1: true }, because: "The button was destroyed while the press was on its way, so it arrived as null." }

  - id: honest-death
    stage: 3
    title: A press from a player who has just died is ignored
    scenario:
      steps:
        - { on: client1, do: "PC1->Press(Button);" }
        - { on: server, do: "Pawn1->Destroy();" }
        - { waitMs: 400 }
        - { connected: { client1: true }, because: The player died while the press was on its way. }
        - { on: server, called: Button.Click, times: 0, because: A player with no pawn is not within reach. }

wrong:
  only-the-check: { fails: one-click, because: It ran 2 times }
  adjusts-the-counter: { fails: one-click, because: It ran 3 times }
  macro-in-the-check: { fails: cheat-refused, because: out of reach }
  always-equal: { fails: one-click, because: would call your }
  knows-the-places: { fails: cheat-refused, because: In this run }
  still-a-multicast: { fails: everyone-sees, because: Another player sees a shut door }
  no-range-test: { fails: cheat-refused, because: out of reach }
  range-on-the-client: { fails: cheat-refused, because: out of reach }
  kicks-a-step-away: { fails: honest-step, because: just out of reach }
  kicks-on-null: { fails: honest-null, because: arrived as null }
  assumes-a-pawn: { fails: honest-death, because: "null" }
