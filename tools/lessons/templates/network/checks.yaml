# yaml-language-server: $schema=../.schemas/checks.json
format: 1
# No check passes while the code has something that Unreal would refuse to build.
mustBuild: true
checks:
  - id: everyone-sees
    title: Both players see the door open and shut
    scenario:
      steps:
        - { on: server, do: "Door->bOpen = true;" }
        - { waitMs: 500 }
        - { on: client1, expect: "Door->bOpen", because: The owner sees a shut door. }
        - { on: client2, expect: "Door->bOpen", because: The other player sees a shut door. }
        - { on: server, do: "Door->bOpen = false;" }
        - { waitMs: 500 }
        - { on: client2, expect: "!Door->bOpen", because: The other player still sees it open. }

  - id: late-joiner
    title: A player who joins later sees it open
    scenario:
      steps:
        - { on: server, do: "Door->bOpen = true;" }
        - { waitMs: 500 }
        - { join: client3 }
        - { waitMs: 500 }
        - { on: client3, expect: "Door->bOpen", because: The new player sees a shut door. }

# Each answer in wrong/ must fail this check first, with these words in the message.
wrong:
  initial-only: { fails: everyone-sees, because: The owner sees a shut door }
