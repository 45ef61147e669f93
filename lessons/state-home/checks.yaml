format: 1
mustBuild: true
checks:
  - id: kills
    title: Everyone sees each player's kills, through death and respawn
    scenario:
      draw: { Kills: [2, 9] }
      steps:
        - { on: server, do: "for (int32 Kill = 0; Kill < $Kills; ++Kill) GameMode->AddKill(PC1); GameMode->AddKill(PC2);" }
        - { waitMs: 1300 }
        - { on: client1, expect: "PC1->GetKillsOf(PlayerState1) == $Kills", because: Each player has a count of their own. }
        - on: client1
          expect: "PC1->GetKillsOf(PlayerState2) == 1"
          because: A client must see other players' kills, and it does not have their controllers.
        - { on: server, do: "Pawn1->Destroy();" }
        - { waitMs: 300 }
        - { on: client2, expect: "PC2->GetKillsOf(PlayerState1) == $Kills", because: "A dead player has no pawn, and keeps their kills." }
        - { on: server, do: "GameMode->AddKill(PC1); GameMode->RestartPlayer(PC1); GameMode->AddKill(PC1);" }
        - { join: client3 }
        - { waitMs: 1300 }
        - { on: server, expect: "PC0->GetKillsOf(PlayerState1) == $Kills + 2", because: "Kills add up across lives, and one made while dead counts too." }
        - { on: client1, expect: "PC1->GetKillsOf(PlayerState1) == $Kills + 2", because: "Kills add up across lives, and one made while dead counts too." }
        - { on: client3, expect: "PC3->GetKillsOf(PlayerState1) == $Kills + 2", because: A player who joins late must see the kills so far. }

  - id: wave
    stage: 2
    title: Everyone knows the wave, late joiners too
    scenario:
      draw: { Wave: [3, 9] }
      steps:
        - { on: client1, expect: "PC1->GetWave() == 1", because: The match starts at wave 1. A client has no GameMode to ask. }
        - { on: server, do: "for (int32 Wave = 1; Wave < $Wave; ++Wave) GameMode->StartNextWave();" }
        - { waitMs: 1300 }
        - { on: client1, expect: "PC1->GetWave() == $Wave", because: A new wave must reach every player. }
        - { on: server, expect: "PC0->GetWave() == $Wave", because: A new wave must reach every player. }
        - { join: client3 }
        - { waitMs: 400 }
        - { on: client3, expect: "PC3->GetWave() == $Wave", because: "A player who joins late gets replicated properties, but no past RPCs." }

  - id: gold
    stage: 3
    title: A player keeps their gold through death and respawn
    scenario:
      draw: { First: [30, 90], Second: [10, 29], Hosts: [1, 9] }
      steps:
        - { on: server, do: "GameMode->AddGold(PC1, $First); GameMode->AddGold(PC0, $Hosts); Pawn1->Destroy();" }
        - { waitMs: 1300 }
        - { on: client1, expect: "PC1->GetGold() == $First", because: "A dead player has no pawn, and keeps their gold." }
        - { on: server, do: "GameMode->RestartPlayer(PC1); GameMode->AddGold(PC1, $Second);" }
        - { waitMs: 1300 }
        - { on: client1, expect: "PC1->GetGold() == $First + $Second", because: Gold adds up across lives. }
        - on: server
          expect: "PC0->GetGold() == $Hosts && PC1->GetGold() == $First + $Second"
          because: The server must know each player's own gold.

  - id: secret
    stage: 3
    title: No other client is sent a player's gold
    scenario:
      draw: { Gold: [10000, 30000] }
      steps:
        - { waitMs: 300 }
        - { measure: start }
        - { on: server, do: "GameMode->AddGold(PC1, $Gold);" }
        - { waitMs: 1300 }
        - { on: client1, expect: "PC1->GetGold() == $Gold", because: The player must still get their own gold. }
        - { budget: { to: client2, actor: PlayerState1, maxBits: 0 }, because: Every client gets every PlayerState. }
        - { budget: { to: client2, actor: Pawn1, maxBits: 0 }, because: Other clients get this player's pawn. }
        - { budget: { to: client2, actor: GameState, maxBits: 0 }, because: Every client gets the GameState. }
        - { neverSent: { to: client2, value: $Gold }, because: Another client was sent this player's gold. }

wrong:
  kills-on-the-controller: { fails: kills, because: does not have their controllers }
  kills-through-the-pawn: { fails: kills, because: A dead player has no pawn }
  one-count-for-all: { fails: kills, because: a count of their own }
  default-game-mode: { fails: wave, because: must reach every player }
  wave-by-multicast: { fails: wave, because: no past RPCs }
  gold-on-the-pawn: { fails: gold, because: keeps their gold }
  gold-for-all-to-see: { fails: secret, because: every PlayerState }
  gold-sent-and-ignored: { fails: secret, because: was sent this player's gold }
