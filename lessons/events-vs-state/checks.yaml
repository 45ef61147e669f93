format: 1
mustBuild: true
checks:
  - id: present
    title: Those who are there see it open and hear one creak
    scenario:
      server: listen
      steps:
        - { on: client1, expect: "Chest->bLidIsUp == false && Chest->CreaksHeard == 0", because: Nobody has opened it yet. }
        - { on: server, do: "Chest->Open(40);" }
        - { waitMs: 300 }
        - { on: client1, expect: &opened "Chest->bLidIsUp && Chest->CreaksHeard == 1", because: This player was there. }
        - { on: server, expect: *opened, because: The host of a listen server is a player too. }

  - id: late-joiner
    title: A late joiner finds it open, in silence
    scenario:
      draw: { Coins: [41, 140] }
      steps:
        - { on: server, do: "Chest->Open($Coins);" }
        - { waitMs: 1000 }
        - { join: client2 }
        - { waitMs: 400 }
        - { on: client2, expect: &open "Chest->bLidIsUp && Chest->Coins == $Coins", because: No RPC is kept for a player who joins later. }
        - on: client2
          expect: &silent 'Chest->CreaksHeard == 0 && Chest->Popup == TEXT("")'
          because: The opening was played again for a player who was not there.

  - id: far-away
    title: A player who walks up later finds the same
    scenario:
      draw: { Coins: [41, 140] }
      actors:
        - { name: Chest, class: AChest, placed: true, location: [30000, 0, 0] }
      steps:
        - { on: server, do: "Chest->Open($Coins);" }
        - { waitMs: 1000 }
        - { on: server, do: "Pawn1->SetActorLocation(FVector(29800, 0, 0));" }
        - { waitMs: 400 }
        - { on: client1, expect: *open, because: "This player was 300 m away, so the multicast was not sent to them." }
        - { on: client1, expect: *silent, because: The opening was played again for a player who was not there. }

  - id: empty
    title: An empty chest stays open too
    scenario:
      steps:
        - { on: server, do: "Chest->Open(0);" }
        - { join: client2 }
        - { waitMs: 400 }
        - { on: client2, expect: "Chest->bLidIsUp", because: "Coins is still 0, so it cannot tell a newcomer that the chest was opened." }

  - id: popup
    stage: 2
    title: The popup shows what was found
    scenario:
      draw: { Coins: [41, 140] }
      steps:
        - { on: server, do: "Chest->Open($Coins);" }
        - { waitMs: 300 }
        - { on: client1, expect: 'Chest->Popup == TEXT("$Coins coins!")', because: The popup was made before the new value arrived. }
        - { on: client1, expect: "Chest->Coins == $Coins", because: Coins must still replicate. }

  - id: lost-packet
    stage: 2
    title: The popup survives a lost packet
    scenario:
      draw: { More: [141, 250] }
      steps:
        - { drop: { to: client1 } }
        - { on: server, do: "Chest->Open($More);" }
        - { waitMs: 800 }
        - on: client1
          expect: 'Chest->Popup == TEXT("$More coins!") && Chest->CreaksHeard == 1 && Chest->bLidIsUp'
          because: The first packet after the opening was lost.

wrong:
  lid-by-multicast: { fails: late-joiner, because: No RPC is kept }
  all-state: { fails: late-joiner, because: played again }
  trusts-begin-play: { fails: late-joiner, because: played again }
  lid-from-coins: { fails: empty, because: cannot tell a newcomer }
  forces-an-update: { fails: popup, because: before the new value arrived }
  unreliable: { fails: lost-packet, because: was lost }
  knows-the-coins: { fails: popup, because: before the new value arrived }
