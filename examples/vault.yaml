# Try dropping the packet that carries the creak.
format: 1
sources: [VaultDoor.cpp]
actors:
  - { name: Door, class: AVaultDoor, owner: PC1 }
steps:
  - { on: server, do: "Door->Code = 4711;" }
  - { waitMs: 200 }
  - { on: client1, expect: "Door->Code == 4711" }
  - { on: client2, expect: "Door->Code == 0" }

  # Only an actor's owner may call its Server RPCs.
  - { on: client2, do: "Door->ServerEnterCode(4711);" }
  - { waitMs: 200 }
  - { on: server, expect: "!Door->bOpen" }

  - { on: client1, do: "Door->ServerEnterCode(4711);" }
  - { waitMs: 700 }
  - { on: client2, expect: "Door->bOpen" }
  - on: client2
    expect: Door->CreaksHeard == 1
    because: An unreliable RPC is not sent again.
