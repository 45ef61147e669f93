format: 1
mustBuild: true
checks:
  - id: one-grenade
    title: A throw makes one grenade on each machine
    scenario:
      steps:
        - { on: client1, do: "Pawn1->Throw();" }
        - { waitMs: 400 }
        - { on: server, expect: "Grenades() == 1", because: "The server must spawn the grenade, once. Nothing that a client spawns is sent to it." }
        - { on: client1, expect: "Grenades() == 1", because: "The thrower must have the server's grenade, and no second one of their own." }
        - { on: client2, expect: "Grenades() == 1", because: "Another player must see one grenade for each throw." }
        - { on: client2, do: "Pawn2->Throw();" }
        - { on: client1, do: "Pawn1->Throw();" }
        - { waitMs: 400 }
        - { on: client2, expect: "Grenades() == 3", because: "Another player must see one grenade for each throw." }
        - { waitMs: 1700 }
        - { on: client1, expect: "Grenades() == 0", because: "A grenade that has burnt out must go from every machine." }

  - id: host-and-joiner
    title: The host's grenade reaches everyone, late joiners too
    scenario:
      server: listen
      steps:
        - { on: server, do: "Pawn0->Throw();" }
        - { waitMs: 300 }
        - { on: server, expect: "Grenades() == 1", because: "The host's throw must make one grenade." }
        - { on: client1, expect: "Grenades() == 1", because: "Another player must see one grenade for each throw." }
        - { join: client3 }
        - { waitMs: 400 }
        - { on: client3, expect: "Grenades() == 1", because: "A player who joins late gets replicated actors, but no past RPCs." }

  - id: lost-packet
    title: A throw survives a lost packet
    scenario:
      clients: 1
      steps:
        - { drop: { from: client1 } }
        - { on: client1, do: "Pawn1->Throw();" }
        - { waitMs: 800 }
        - { on: server, expect: "Grenades() == 1", because: "The packet with the throw was lost. Only a reliable RPC is sent again." }

  - id: one-cloud
    stage: 2
    title: Each grenade has one cloud on each machine
    scenario:
      steps:
        - { on: client1, do: "Pawn1->Throw();" }
        - { waitMs: 400 }
        - { on: client1, expect: "Clouds() == 1", because: "A client must have one cloud for each grenade. It has authority over a cloud that it spawned itself." }
        - { on: client2, expect: "Clouds() == 1", because: "A client must have one cloud for each grenade. It has authority over a cloud that it spawned itself." }
        - { on: client2, do: "Pawn2->Throw();" }
        - { join: client3 }
        - { waitMs: 400 }
        - { on: client3, expect: "Clouds() == 2", because: "A player who joins late must see one cloud for each grenade." }

  - id: cloud-clears
    stage: 2
    title: The cloud goes with its grenade, on the host too
    scenario:
      server: listen
      steps:
        - { on: client1, do: "Pawn1->Throw();" }
        - { waitMs: 1200 }
        - { on: server, expect: "Clouds() == 1", because: "The host must see the cloud while the grenade burns." }
        - { on: client2, expect: "Clouds() == 1", because: "A client must have one cloud for each grenade. It has authority over a cloud that it spawned itself." }
        - { join: client3 }
        - { waitMs: 900 }
        - { on: server, expect: "Clouds() == 0", because: "The grenade has burnt out, and the host still has a cloud." }
        - { on: client1, expect: "Clouds() == 0", because: "The grenade has burnt out, and this client still has a cloud. The server can destroy only what it spawned." }
        - { on: client2, expect: "Clouds() == 0", because: "The grenade has burnt out, and this client still has a cloud. The server can destroy only what it spawned." }
        - { on: client3, expect: "Clouds() == 0", because: "This player joined late, and their cloud outlasts the grenade. A timer on a client starts only when its copy arrives." }

wrong:
  unreliable-throw: { fails: lost-packet, because: Only a reliable RPC }
  cloud-times-itself: { fails: cloud-clears, because: This player joined late }
  guard-without-rpc: { fails: one-grenade, because: The server must spawn }
  both-sides: { fails: one-grenade, because: no second one }
  multicast-spawn: { fails: one-grenade, because: no second one }
  multicast-unreplicated: { fails: host-and-joiner, because: no past RPCs }
  asks-the-cloud: { fails: one-cloud, because: that it spawned itself }
  local-cloud-stays: { fails: cloud-clears, because: this client still has a cloud }
  dedicated-only: { fails: cloud-clears, because: The host must see the cloud }
