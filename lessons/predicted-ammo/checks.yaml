format: 1
mustBuild: true
checks:
  - id: steady
    title: The counter drops at once, and never rises in a burst
    scenario:
      # Read through a function, so that a failure does not suggest replicating HudAmmo.
      code: &hud |
        int32 ExpectedAmmo = 30;
        AGunner* Watched = nullptr;
        int32 OnHud() { return Watched->HudAmmo; }
      steps:
        - &watch { on: client1, do: "Watched = Pawn1;" }
        - &burst
          repeat: 8
          steps:
            - { on: client1, do: "Pawn1->Fire(); --ExpectedAmmo;" }
            - { waitMs: 34 }
            - &down { on: client1, expect: "OnHud() == ExpectedAmmo", because: "The counter must drop with each shot, and stay down." }
            - { waitMs: 34 }
            - *down
            - { waitMs: 34 }
            - *down
        - repeat: 8
          steps:
            - { waitMs: 100 }
            - { on: client1, expect: "OnHud() == 22", because: The counter moved after the last shot. }
        - { network: { latencyMs: 450 } }
        - *burst
        - repeat: 12
          steps:
            - { waitMs: 100 }
            - { on: client1, expect: "OnHud() == 14", because: The counter moved after the last shot. }
        - { on: server, expect: "Pawn1->Ammo == 14", because: Each shot must cost one round on the server. }

  - id: refused
    title: A refused shot comes back
    scenario:
      code: *hud
      steps:
        - *watch
        - { on: server, do: "Pawn1->bJammed = true;" }
        - &three
          repeat: 3
          steps: &shot [{ on: client1, do: "Pawn1->Fire();" }, { waitMs: 100 }]
        - { waitMs: 700 }
        - { on: server, expect: "Pawn1->Ammo == 30", because: A jammed gun must spend nothing. }
        - { on: client1, expect: "OnHud() == 30", because: "The server refused three shots. Its Ammo did not change, so something else must tell the client." }
        - { on: server, do: "Pawn1->bJammed = false; Pawn1->Ammo = 2;" }
        - *three
        - { waitMs: 700 }
        - { on: server, expect: "Pawn1->Ammo == 0", because: The server must not fire rounds that it does not have. }
        - { on: server, do: "Pawn1->AddAmmo(7);" }
        - { waitMs: 500 }
        - { on: client1, expect: "OnHud() == 7", because: A shot that found the magazine empty is still counted against the player. }

  - id: pickup
    title: A pickup shows in the middle of a burst
    scenario:
      code: *hud
      steps:
        - *watch
        - { on: server, do: "Pawn1->AddAmmo(-12);" }
        - { waitMs: 400 }
        - *three
        - { on: server, do: "Pawn1->AddAmmo(9);" }
        - *three
        - *three
        - { on: client1, expect: "OnHud() == 18", because: "The player had 18 rounds, picked up 9 and has fired 9." }

  - id: loss
    title: The counter ends up right when packets are lost
    seeds: [1, 2, 3]
    scenario:
      code: *hud
      network: { latencyMs: 80, jitterMs: 30, loss: 0.3 }
      steps:
        - *watch
        - { repeat: 12, steps: *shot }
        - { network: { loss: 0 } }
        - { waitMs: 900 }
        - { on: server, expect: "Pawn1->Ammo == 18", because: "Every shot must reach the server, once." }
        - { on: client1, expect: "OnHud() == 18", because: The counter stayed wrong after a loss. }
        - { on: server, do: "Pawn1->bJammed = true;" }
        - { network: { loss: 0.5 } }
        - { repeat: 6, steps: *shot }
        - { network: { loss: 0 } }
        - { waitMs: 900 }
        - { on: client1, expect: "OnHud() == 18", because: The answer to a refused shot was lost for good. }

  - id: long-match
    title: The counter is still right after hundreds of shots
    scenario:
      code: *hud
      network: { latencyMs: 20 }
      steps:
        - *watch
        - { on: server, do: "Pawn1->bJammed = true;" }
        - repeat: 10
          steps:
            - { on: client1, do: "for (int32 I = 0; I < 25; ++I) Pawn1->Fire();" }
            - { waitMs: 200 }
        - { on: client1, expect: "OnHud() == 30", because: Every refused shot must come back. }
        - { on: server, do: "Pawn1->bJammed = false;" }
        - { on: client1, do: "for (int32 I = 0; I < 10; ++I) Pawn1->Fire();" }
        - { waitMs: 34 }
        - { on: client1, expect: "OnHud() == 20", because: "The counter went wrong after 256 shots. If your counts are bytes, they wrap, so cast their difference to uint8 too." }

  - id: host
    title: The host's counter drops by one for each shot
    scenario:
      server: listen
      steps:
        - { on: server, do: "Pawn0->Fire(); Pawn0->Fire();" }
        - { waitMs: 100 }
        - { on: server, expect: "Pawn0->Ammo == 28 && Pawn0->HudAmmo == 28", because: "The host is the server, so none of its shots is ever pending." }

wrong:
  waits-for-the-server: { fails: steady, because: must drop with each shot }
  only-goes-down: { fails: refused, because: refused three shots }
  counts-fired-shots: { fails: refused, because: refused three shots }
  no-notify: { fails: refused, because: refused three shots }
  unreliable-shots: { fails: loss, because: must reach the server }
  bytes-that-wrap: { fails: long-match, because: after 256 shots }
  pending-on-the-host: { fails: host, because: ever pending }
  waits-for-quiet: { fails: pickup, because: picked up 9 }
