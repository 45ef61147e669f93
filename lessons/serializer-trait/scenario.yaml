clients: 1
actors:
  - { name: Generator, class: AGenerator, location: [300, 0, 0] }
steps:
  - on: server
    do: "Generator->State.bRunning = true; Generator->State.Fuel = 80; Generator->State.Load = 65; Generator->State.Heat = 30;"
  - { waitMs: 400 }
