format: 1
mustBuild: true
checks:
  - id: count
    title: Every client gets the count, even one that joins later
    scenario:
      steps:
        - { on: server, do: "Stack->Count = 20;" }
        - { waitMs: 200 }
        - { on: client1, expect: "Stack->Count == 20", because: The count stayed on the server. It must be both marked Replicated and registered. }
        - { budget: { to: client1, property: Count, minBits: 1 }, as: one-change }
        - { on: server, do: "Stack->Count = 137;" }
        - { join: client3 }
        - { waitMs: 300 }
        - { on: client2, expect: "Stack->Count == 137", because: A later change did not arrive. }
        - { on: client3, expect: "Stack->Count == 137", because: A player who joined late needs the present count. }

  - id: label
    title: Inherited properties still arrive
    scenario:
      steps:
        - { on: server, do: 'Stack->Label = TEXT("Nails"); Stack->SetOwner(Pawn1);' }
        - { waitMs: 200 }
        - on: client1
          expect: 'Stack->Label == TEXT("Nails")'
          because: APickup registers Label, but only if its function is called. Call Super::GetLifetimeReplicatedProps in yours.
        - { on: client1, expect: "Stack->GetOwner() == Pawn1", because: "AActor registers properties too, through the same Super:: calls." }

  - id: drag
    stage: 2
    title: A drag shows on one machine, and cancelling undoes it
    scenario:
      steps:
        - { on: server, do: "Stack->Count = 20;" }
        - { waitMs: 200 }
        - { on: client1, do: "Stack->BeginDrag(5);" }
        - { on: client1, expect: "Stack->GetShownCount() == 15", because: The player who drags must see what is left. }
        - { waitMs: 300 }
        - { on: server, expect: "Stack->GetShownCount() == 20", because: Only the player who drags should see the lower count. }
        - { on: client2, expect: "Stack->GetShownCount() == 20", because: Only the player who drags should see the lower count. }
        - { on: client1, do: "Stack->CancelDrag();" }
        - { waitMs: 500 }
        - on: client1
          expect: "Stack->GetShownCount() == 20"
          because: The server's count has not changed, so it sends no correction.

  - id: changed-meanwhile
    stage: 2
    title: The count may change in the middle of a drag
    scenario:
      steps:
        - { on: server, do: "Stack->Count = 30;" }
        - { waitMs: 200 }
        - { on: client1, do: "Stack->BeginDrag(8);" }
        - { on: server, do: "Stack->Count = 12;" }
        - { waitMs: 200 }
        - on: client1
          expect: "Stack->GetShownCount() == 4"
          because: The server's new count of 12 overwrote the drag of 8.
        - { on: client1, do: "Stack->CancelDrag();" }
        - { waitMs: 300 }
        - { on: client1, expect: "Stack->GetShownCount() == 12", because: Cancelling must show the server's latest count. }

wrong:
  specifier-only: { fails: count, because: The count stayed on the server }
  registration-only: { fails: count, because: not tagged to replicate }
  no-super: { fails: label, because: only if its function is called }
  forces-an-update: { fails: drag, because: it sends no correction }
  no-preview: { fails: drag, because: must see what is left }
  adds-it-back: { fails: changed-meanwhile, because: overwrote the drag }
