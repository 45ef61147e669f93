format: 1
mustBuild: true
checks:
  - id: arrives
    title: The whole state reaches the client
    scenario:
      draw: { Fuel: [1, 99], Load: [1, 100], Heat: [0, 98] }
      steps:
        - on: server
          do: "Generator->State.bRunning = true; Generator->State.Fuel = 80; Generator->State.Load = 65; Generator->State.Heat = 30;"
        - { waitMs: 200 }
        - on: client1
          expect: "Generator->State.bRunning == true && Generator->State.Fuel == 80 && Generator->State.Load == 65 && Generator->State.Heat == 30"
          because: Once the engine calls your function, only the members that it sends arrive.
        - on: server
          do: "Generator->State.bRunning = false; Generator->State.Fuel = 100; Generator->State.Load = 0; Generator->State.Heat = 99;"
        - { waitMs: 200 }
        - on: client1
          expect: "Generator->State.bRunning == false && Generator->State.Fuel == 100 && Generator->State.Load == 0 && Generator->State.Heat == 99"
        - { on: server, do: "Generator->State.Fuel = $Fuel; Generator->State.Load = $Load; Generator->State.Heat = $Heat;" }
        - { waitMs: 200 }
        - on: client1
          expect: "Generator->State.Fuel == $Fuel && Generator->State.Load == $Load && Generator->State.Heat == $Heat"
          because: Each percentage can change by itself, to anything from 0 to 100.

  - id: packed
    title: Starting the generator costs at most 32 bits
    scenario:
      steps:
        - on: server
          do: "Generator->State.bRunning = true; Generator->State.Fuel = 80; Generator->State.Load = 65; Generator->State.Heat = 30;"
        - { waitMs: 200 }
        - budget: { to: client1, property: State, maxBits: 32 }
          as: start-up
          because: Is NetSerialize being called? It would leave a line in the log.
        - { measure: start }
        - { on: server, do: "Generator->State.bRunning = false;" }
        - { waitMs: 200 }
        - { budget: { to: client1, property: State, minBits: 1 }, as: switch-off }
        - { on: client1, called: "FGeneratorState::NetSerialize", because: Is NetSerialize being called? It would leave a line in the log. }

wrong:
  forgets-heat: { fails: arrives, because: Heat is 0 }
  other-trait: { fails: packed, because: Is NetSerialize being called }
  smaller-members: { fails: packed, because: Is NetSerialize being called }
  goes-round-the-struct: { fails: packed, because: Is NetSerialize being called }
