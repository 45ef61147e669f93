format: 1
mustBuild: true
checks:
  - id: joins
    title: Every board has a row for every player
    scenario:
      steps:
        - { on: client1, expect: "GameState->Board.Num() == 3", because: Three are playing. A client has only its own PlayerController but has every PlayerState. }
        - { join: client3 }
        - { waitMs: 400 }
        - { on: server, expect: "GameState->Board.Num() == 4", because: A fourth player has joined. }
        - { on: client2, expect: "GameState->Board.Num() == 4", because: A fourth player has joined. }
        - { on: client3, expect: "GameState->Board.Num() == 4", because: The newcomer needs those who were there first. }

  - id: leaves
    title: A player who leaves loses their row
    scenario:
      steps:
        - { leave: client2 }
        - { waitMs: 400 }
        - { on: client1, expect: "GameState->Board.Num() == 2", because: One of the three players has left. Refresh the board after their PlayerState is removed. }
        - { on: server, expect: "GameState->Board.Num() == 2", because: One of the three players has left. Refresh the board after their PlayerState is removed. }

  - id: nothing-extra
    title: The GameState sends no rows
    scenario:
      steps:
        - { on: server, do: 'PlayerState1->SetPlayerName(TEXT("Bo")); PlayerState1->AddKill();' }
        - { leave: client2 }
        - { waitMs: 400 }
        - budget: { to: client1, actor: GameState, maxBits: 0 }
          because: Each client already has the PlayerStates, so this sends the same facts twice.

  - id: names
    stage: 2
    title: Rows show names and kills as they arrive
    scenario:
      draw: { Newcomer: { letters: 5 }, Name: { letters: 4 }, Kills: [2, 6] }
      steps:
        - { join: client3 }
        - { on: server, do: 'PlayerState3->SetPlayerName(TEXT("$Newcomer"));' }
        - { waitMs: 400 }
        - on: client1
          expect: 'GameState->Board.Contains(TEXT("$Newcomer: 0"))'
          because: The newcomer's row was made before their name was filled in.
        - { on: server, do: 'PlayerState1->SetPlayerName(TEXT("$Name"));' }
        - { waitMs: 400 }
        - { on: client3, expect: &bo 'GameState->Board.Contains(TEXT("$Name: 0"))', because: A name can also arrive or change later. }
        - { on: server, expect: *bo, because: The host has a board too. }
        - { on: server, do: "for (int32 Kill = 0; Kill < $Kills; ++Kill) PlayerState1->AddKill();" }
        - { waitMs: 1200 }
        - { on: client2, expect: &kills 'GameState->Board.Contains(TEXT("$Name: $Kills"))', because: Kills must still show. }
        - { join: client4 }
        - { waitMs: 400 }
        - { on: client4, expect: *kills, because: A late joiner needs the scores so far. }

wrong:
  keeps-leavers: { fails: leaves, because: has left }
  refreshes-before-removing: { fails: leaves, because: has left }
  replicates-the-board: { fails: nothing-extra, because: the same facts twice }
  reads-names-on-add: { fails: names, because: before their name was filled in }
  names-at-begin-play: { fails: names, because: arrive or change later }
  knows-the-names: { fails: names, because: before their name was filled in }
