clients: 1
actors:
  - { name: Generator, class: AGenerator }
steps:
  - repeat: 10
    steps:
      - { on: server, do: "Generator->Crank();" }
      - { waitMs: 70 }
  - { waitMs: 400 }
