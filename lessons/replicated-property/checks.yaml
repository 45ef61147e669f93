format: 1
mustBuild: true
checks:
  - id: count
    title: Every client gets the count, even one that joins later
    scenario:
      draw: { First: [21, 99], Later: [100, 250] }
      steps:
        - { on: server, do: "Stack->Count = $First;" }
        - { waitMs: 200 }
        - { on: client1, expect: "Stack->Count == $First", because: The count stayed on the server. It must be both marked Replicated and registered. }
        - { budget: { to: client1, property: Count, minBits: 1 }, as: one-change }
        - { on: server, do: "Stack->Count = $Later;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client2, expect: "Stack->Count == $Later", because: A later change did not arrive. }
        - { on: client3, expect: "Stack->Count == $Later", because: A player who joined late needs the present count. }

  - id: label
    title: Inherited properties still arrive
    scenario:
      draw: { Label: { letters: 6 } }
      steps:
        - { on: server, do: 'Stack->Label = TEXT("$Label"); Stack->SetOwner(Pawn1);' }
        - { waitMs: 200 }
        - on: client1
          expect: 'Stack->Label == TEXT("$Label")'
          because: APickup registers Label, but only if its function is called. Call Super::GetLifetimeReplicatedProps in yours.
        - { on: client1, expect: "Stack->GetOwner() == Pawn1", because: "AActor registers properties too, through the same Super:: calls." }

  - id: drag
    stage: 2
    title: A drag shows on one machine, and cancelling undoes it
    scenario:
      draw: { Count: [21, 99], Drag: [6, 19] }
      steps:
        - { on: server, do: "Stack->Count = $Count;" }
        - { waitMs: 200 }
        - { on: client1, do: "Stack->BeginDrag($Drag);" }
        - { on: client1, expect: "Stack->GetShownCount() == $Count - $Drag", because: The player who drags must see what is left. }
        - { waitMs: 300 }
        - { on: server, expect: "Stack->GetShownCount() == $Count", because: Only the player who drags should see the lower count. }
        - { on: client2, expect: "Stack->GetShownCount() == $Count", because: Only the player who drags should see the lower count. }
        - { on: client1, do: "Stack->CancelDrag();" }
        - { waitMs: 500 }
        - on: client1
          expect: "Stack->GetShownCount() == $Count"
          because: The server's count has not changed, so it sends no correction.

  - id: changed-meanwhile
    stage: 2
    title: The count may change in the middle of a drag
    scenario:
      draw: { Before: [50, 99], Drag: [6, 19], After: [21, 49] }
      steps:
        - { on: server, do: "Stack->Count = $Before;" }
        - { waitMs: 200 }
        - { on: client1, do: "Stack->BeginDrag($Drag);" }
        - { on: server, do: "Stack->Count = $After;" }
        - { waitMs: 200 }
        - on: client1
          expect: "Stack->GetShownCount() == $After - $Drag"
          because: The server's new count overwrote the drag.
        - { on: client1, do: "Stack->CancelDrag();" }
        - { waitMs: 300 }
        - { on: client1, expect: "Stack->GetShownCount() == $After", because: Cancelling must show the server's latest count. }

wrong:
  specifier-only: { fails: count, because: The count stayed on the server }
  registration-only: { fails: count, because: not tagged to replicate }
  no-super: { fails: label, because: only if its function is called }
  forces-an-update: { fails: drag, because: it sends no correction }
  no-preview: { fails: drag, because: must see what is left }
  adds-it-back: { fails: changed-meanwhile, because: overwrote the drag }
  knows-the-counts: { fails: drag, because: must see what is left }
