clients: 1
classes: { playerController: ARoundController }
frameRate: { clients: 60 }
network: { latencyMs: 200 }
actors:
  - { name: Round, class: ARound }
play:
  on: client1
  keys:
    R: { press: NewRound, label: New round }
  watch: [Round.Countdown]
steps:
  - { on: server, do: "Round->Start(60.0);" }
  - { waitMs: 3000 }
  - { join: client2 }
  - { waitMs: 3000 }
