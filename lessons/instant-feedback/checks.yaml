format: 1
mustBuild: true
checks:
  - id: at-once
    title: The shooter sees the flash at once
    scenario:
      steps:
        - { on: client1, do: "Pawn1->Fire();" }
        - { waitMs: 40 }
        - { on: client1, expect: "Pawn1->NumFlashesSeen() == 1", because: The shooter must see one flash before the server has even heard of the shot. }
        - { on: client1, called: PlayMuzzleFlash, because: &each "Each call of PlayMuzzleFlash is one flash, whatever the counter says." }
        - { waitMs: 400 }
        - { on: server, expect: "Pawn1->Ammo == 5", because: The server must still spend one round for each shot. }
        - { on: client1, network: { loss: 1 } }
        - { on: client1, do: "Pawn1->Fire();" }
        - { waitMs: 100 }
        - { on: client1, network: { loss: 0 } }
        - { waitMs: 1000 }
        - { on: server, expect: "Pawn1->Ammo == 4", because: The shooter saw a shot that was lost on its way to the server. Keep ServerFire reliable. }

  - id: empty
    title: An empty gun does not flash
    scenario:
      steps:
        - { on: server, do: "Pawn1->Ammo = 0;" }
        - { waitMs: 300 }
        - { on: client1, do: "Pawn1->Fire();" }
        - { waitMs: 400 }
        - { on: client1, expect: "Pawn1->NumFlashesSeen() == 0", because: The shooter's machine knew that the gun was empty. }
        - { on: server, do: "Pawn2->Ammo = 0;" }
        - { on: client2, do: "Pawn2->Fire();" }
        - { waitMs: 400 }
        - { on: server, expect: "Pawn2->Ammo == 0 && Pawn2->NumFlashesSeen() == 0", because: "The server must still refuse a shot with no ammo, whatever the client believed." }

  - id: client-fires
    stage: 2
    title: Each of a client's shots flashes once on every screen
    scenario:
      network: { latencyMs: 200 }
      steps:
        - repeat: 3
          steps:
            - { on: client1, do: "Pawn1->Fire();" }
            - { waitMs: 200 }
        - &shooter { on: client1, expect: &three "Pawn1->NumFlashesSeen() == 3", because: The shooter must see three flashes for three quick shots. }
        - { waitMs: 600 }
        - *shooter
        - { on: client2, expect: *three, because: Another player must see each shot once. }
        - { on: server, expect: *three, because: The host must see each of a client's shots once. }
        - { on: client1, called: PlayMuzzleFlash, times: 3, because: *each }
        - { on: client2, called: PlayMuzzleFlash, times: 3, because: *each }
        - { on: server, called: PlayMuzzleFlash, times: 3, because: *each }
        - { join: client3 }
        - { waitMs: 800 }
        - { on: client3, expect: "Pawn1->NumFlashesSeen() == 0", because: A player who joins later must not see old shots. }

  - id: host-fires
    stage: 2
    title: Each of the host's shots flashes once on every screen
    scenario:
      steps:
        - { on: server, do: "Pawn0->Ammo = 2; Pawn0->Fire();" }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn0->NumFlashesSeen() == 1", because: "The host is both shooter and server, and must see one flash." }
        - { on: server, do: "Pawn0->Fire();" }
        - { waitMs: 300 }
        - { on: server, expect: "Pawn0->NumFlashesSeen() == 2", because: "The last round must flash too. On the host, ServerFire spends it before it returns." }
        - { on: client1, expect: "Pawn0->NumFlashesSeen() == 2", because: Clients must see each of the host's shots once. }
        - { on: server, called: PlayMuzzleFlash, times: 2, because: *each }

  - id: dedicated
    stage: 2
    title: It also works on a dedicated server
    scenario:
      server: dedicated
      steps:
        - { on: client2, do: "Pawn2->Fire();" }
        - { waitMs: 40 }
        - { on: client2, expect: "Pawn2->NumFlashesSeen() == 1", because: The shooter must see one flash before the server has even heard of the shot. }
        - { waitMs: 460 }
        - { on: client2, expect: "Pawn2->NumFlashesSeen() == 1", because: The shooter must see one flash. }
        - { on: client1, expect: "Pawn2->NumFlashesSeen() == 1", because: Another player must see each shot once. }

wrong:
  unreliable-shot: { fails: at-once, because: Keep ServerFire reliable }
  flashes-when-empty: { fails: empty, because: knew that the gun was empty }
  trusts-the-client: { fails: empty, because: must still refuse }
  plays-twice: { fails: client-fires, because: three flashes }
  skips-one-echo: { fails: client-fires, because: three flashes }
  shooter-only: { fails: client-fires, because: Another player }
  simulated-proxies-only: { fails: client-fires, because: The host must see }
  skips-autonomous-proxies: { fails: host-fires, because: both shooter and server }
  tests-after-the-call: { fails: host-fires, because: last round }
  adjusts-the-counter: { fails: client-fires, because: whatever the counter says }
