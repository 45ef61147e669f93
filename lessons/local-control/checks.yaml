format: 1
mustBuild: true
checks:
  - id: victim-only
    title: Only the screen of the player who is hit flashes
    scenario:
      steps:
        - { on: server, do: "Pawn1->TakeHit();" }
        - { waitMs: 300 }
        - { on: client1, expect: "PC1->Flashes == 1", because: The player who was hit must see one flash. }
        - { on: client2, expect: "PC2->Flashes == 0", because: This screen flashed for another player's hit. }
        - { on: server, expect: "PC0->Flashes == 0", because: This screen flashed for another player's hit. }
        - on: server
          expect: "PC1->Flashes == 0"
          because: The server's copy of a remote player's controller has no screen to flash.
        - { on: server, do: "Pawn0->TakeHit(); Pawn2->TakeHit();" }
        - { waitMs: 300 }
        - on: server
          expect: "PC0->Flashes == 1"
          because: The host was hit, and must see one flash. Their pawn is the authority and is locally controlled.
        - { on: client2, expect: "PC2->Flashes == 1", because: The player who was hit must see one flash. }
        - { on: client1, expect: "PC1->Flashes == 1", because: This screen flashed for another player's hit. }
        - { on: client1, called: PC1.FlashScreen, because: The player who was hit must see one flash. }
        - { on: server, called: PC0.FlashScreen, because: The player who was hit must see one flash. }

  - id: bot
    title: A hit on a bot flashes no screen
    scenario:
      steps:
        - { on: server, do: "Bot->TakeHit();" }
        - { waitMs: 300 }
        - on: server
          expect: "PC0->Flashes == 0"
          because: A bot is locally controlled on the server, but its controller is not the host's.
        - { on: client1, expect: "PC1->Flashes == 0", because: This screen flashed for a bot's hit. }

  - id: dedicated
    title: A dedicated server flashes nothing
    scenario:
      server: dedicated
      steps:
        - { on: server, do: "Pawn1->TakeHit(); Pawn2->TakeHit();" }
        - { waitMs: 300 }
        - on: server
          expect: "PC1->Flashes == 0 && PC2->Flashes == 0"
          because: On a dedicated server, player 0 is a remote player, with no screen here.
        - { on: client1, expect: "PC1->Flashes == 1", because: The player who was hit must see one flash. }
        - { on: client2, expect: "PC2->Flashes == 1", because: The player who was hit must see one flash. }

  - id: sparks
    stage: 2
    title: Every player sees every hit's sparks, the host too
    scenario:
      steps:
        - { on: server, do: "Pawn0->TakeHit(); Pawn1->TakeHit(); Bot->TakeHit();" }
        - { waitMs: 300 }
        - on: server
          expect: "Pawn0->Sparks == 1 && Pawn1->Sparks == 1 && Bot->Sparks == 1"
          because: The host has a screen, and must see sparks once on whoever is hit.
        - on: client1
          expect: "Pawn0->Sparks == 1 && Pawn1->Sparks == 1 && Bot->Sparks == 1"
          because: A client must see sparks once on whoever is hit.
        - { on: server, called: SpawnSparks, atLeast: 3, because: "The host has a screen, and must see sparks once on whoever is hit." }
        - { on: client1, called: SpawnSparks, atLeast: 3, because: A client must see sparks once on whoever is hit. }

  - id: no-sparks
    stage: 2
    title: A dedicated server spawns no sparks
    scenario:
      server: dedicated
      steps:
        - { on: server, do: "Pawn1->TakeHit(); Bot->TakeHit();" }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn1->Sparks == 0 && Bot->Sparks == 0", because: Nobody watches a dedicated server. }
        - on: client2
          expect: "Pawn1->Sparks == 1 && Bot->Sparks == 1"
          because: A client must see sparks once on whoever is hit.

wrong:
  clients-only: { fails: victim-only, because: The host was hit }
  autonomous-only: { fails: victim-only, because: The host was hit }
  any-controller: { fails: victim-only, because: has no screen to flash }
  bots-are-local-too: { fails: bot, because: A bot is locally controlled }
  player-zeros-pawn: { fails: dedicated, because: player 0 is a remote player }
  sparks-for-local-pawns: { fails: sparks, because: The host has a screen }
  sparks-everywhere: { fails: no-sparks, because: Nobody watches }
  adjusts-the-counter: { fails: sparks, because: SpawnSparks }
