format: 1
mustBuild: true
checks:
  - id: dash-predicted
    title: One press dashes once, at once, with no correction
    scenario:
      clients: 1
      frameRate: { clients: 30 }
      steps:
        - { waitMs: 400 }
        - { drop: { from: client1 } }
        - { on: client1, hold: Dash, forMs: 50 }
        - { waitMs: 80 }
        - { on: client1, expect: "Pawn1->GetVelocity().X > 1000", because: The player must dash without waiting for the server. }
        - { waitMs: 1200 }
        - { on: server, expect: "Pawn1->GetActorLocation().X > 200", because: The server must dash too. }
        - { budget: { to: client1, maxCorrections: 0 }, because: "Both sides must dash in the same move, even when a packet is lost." }
        - { on: server, ran: MulticastDashed, times: 1, because: One press must dash once. Clear the input when a move has used it. }

  - id: knockback
    title: The server knocks the player back, and the owner follows
    scenario:
      clients: 1
      frameRate: { clients: 30 }
      steps:
        - { waitMs: 300 }
        - { on: server, do: "Pawn1->Knockback(FVector(0, 600, 250));" }
        - { waitMs: 130 }
        - { on: server, expect: "Pawn1->GetVelocity().Y > 500", because: "The server must launch its own copy, without asking the client." }
        - { waitMs: 770 }
        - { on: client1, expect: "Pawn1->GetActorLocation().Y > 200", because: A correction must bring the push to the owner. }
        - { on: client1, hold: Dash, forMs: 50 }
        - { waitMs: 300 }
        - { on: server, ran: MulticastDashed, times: 0, because: The server must refuse a dash from a staggered player. }

  - id: cooldown-enforced
    title: The server enforces the cooldown
    scenario:
      clients: 1
      frameRate: { clients: 30 }
      steps:
        - repeat: 3
          steps:
            - { on: client1, do: "Pawn1->GetDashMovement()->CooldownLeft = 0;" }
            - { on: client1, hold: Dash, forMs: 50 }
            - { waitMs: 200 }
        - { on: server, ran: MulticastDashed, times: 1, because: "This client clears its own cooldown, so the server must test its own." }

  - id: lag-changes
    stage: 2
    title: Both sides agree on the cooldown when lag changes
    scenario:
      clients: 1
      network: { latencyMs: 200 }
      steps:
        - { on: client1, hold: Dash, forMs: 50 }
        # In small steps, so that no packet overtakes another.
        - { waitMs: 100 }
        - { network: { latencyMs: 185 } }
        - { waitMs: 100 }
        - { network: { latencyMs: 170 } }
        - { waitMs: 100 }
        - { network: { latencyMs: 155 } }
        - { waitMs: 100 }
        - { network: { latencyMs: 140 } }
        - { waitMs: 100 }
        - { network: { latencyMs: 125 } }
        - { waitMs: 100 }
        - { network: { latencyMs: 110 } }
        - { waitMs: 100 }
        - { network: { latencyMs: 95 } }
        - { waitMs: 60 }
        - { on: client1, hold: Dash, forMs: 50 }
        - { waitMs: 400 }
        - { on: server, ran: MulticastDashed, times: 2, because: "The player waited out the cooldown, but the second press reached the server sooner than the first had. Count the moves' time." }
        - { budget: { to: client1, maxCorrections: 0 }, because: The two sides disagreed on when the cooldown ends. }

  - id: combined
    stage: 2
    title: Both sides agree at 144 frames a second
    scenario:
      clients: 1
      network: { latencyMs: 40 }
      frameRate: { clients: 144 }
      steps:
        - { on: client1, hold: Dash, forMs: 20 }
        - { waitMs: 620 }
        - repeat: 5
          steps:
            - { on: client1, hold: Dash, forMs: 20 }
            - { waitMs: 45 }
        - { waitMs: 200 }
        - { budget: { to: client1, maxCorrections: 0 }, because: "The client's cooldown ended at another time. A combined move runs the held move's time again, so rewind the cooldown first." }
        - { on: server, ran: MulticastDashed, times: 2, because: A press after the cooldown must dash again. }

  - id: replayed-dash
    stage: 3
    title: A replayed dash carries on, and is heard once
    scenario:
      draw: { Heard: [2, 500] }
      network: { latencyMs: 150 }
      steps:
        - { on: client1, do: &heard "Pawn1->SoundsPlayed = $Heard;" }
        - { on: client2, do: *heard }
        - { waitMs: 300 }
        - { on: server, do: "Pawn1->AddActorWorldOffset(FVector(0, 20, 0));" }
        - { waitMs: 50 }
        - { on: client1, hold: Dash, forMs: 50 }
        - { waitMs: 700 }
        - { budget: { to: client1, actor: Pawn1, maxJumpCm: 60 }, because: "A 20 cm shove undid the dash. The replay must start from the server's cooldown, and dash again." }
        - { on: client1, expect: "Pawn1->SoundsPlayed == $Heard + 1", because: "The player must hear one dash once, however often it is replayed." }
        - { on: client2, expect: "Pawn1->SoundsPlayed == $Heard + 1", because: Other players must hear the dash once. }
        - { on: client1, called: PlayDashSound, because: "The player must hear one dash once, however often it is replayed." }

  - id: stagger-known
    stage: 3
    title: The owner learns of a stagger, and of when it ends
    scenario:
      clients: 1
      steps:
        - { waitMs: 300 }
        - { on: server, do: "Pawn1->Knockback(FVector(0, 600, 250));" }
        - { waitMs: 1000 }
        - { measure: start }
        - repeat: 14
          steps:
            - { on: client1, hold: Dash, forMs: 20 }
            - { waitMs: 50 }
        - { waitMs: 200 }
        - { budget: { to: client1, maxCorrections: 0 }, because: "The owner and the server disagreed on the stagger. The correction must bring the server's cooldown, and the replay must count on from it." }
        - { on: server, ran: MulticastDashed, times: 1, because: A press after the stagger must dash. }

wrong:
  dash-by-rpc: { fails: dash-predicted, because: in the same move }
  flag-never-cleared: { fails: dash-predicted, because: Clear the input }
  knockback-on-the-client: { fails: knockback, because: launch its own copy }
  corrections-off: { fails: knockback, because: bring the push }
  server-trusts-the-flag: { fails: cooldown-enforced, because: must test its own }
  cooldown-in-tick: { fails: lag-changes, because: Count the moves' time }
  not-rewound: { fails: combined, because: rewind the cooldown }
  cooldown-not-corrected: { fails: replayed-dash, because: undid the dash }
  no-dash-in-replays: { fails: replayed-dash, because: undid the dash }
  sound-in-replays: { fails: replayed-dash, because: hear one dash once }
  never-serialized: { fails: stagger-known, because: disagreed on the stagger }
  replay-restores-own-cooldown: { fails: stagger-known, because: disagreed on the stagger }
  caps-the-counter: { fails: replayed-dash, because: hear one dash once }
