format: 1
mustBuild: true
checks:
  - id: brute
    title: On a full link, the brute stays within 70 cm
    scenario:
      steps:
        - &flood
          on: server
          do: "for (AGenerator* Each : TActorRange<AGenerator>(GetWorld())) { Each->SetNetUpdateFrequency(100.f); Each->ForceNetUpdate(); }"
        - { waitMs: 400 }
        - { measure: start }
        - { waitMs: 800 }
        - { on: server, expect: "Brute->GetActorLocation().X < 2700", because: The brute must keep charging. }
        - budget: { to: client1, actor: Brute, maxErrorCm: 70 }
          as: error
          because: The brute waits its turn behind the generators. Only the ratio of their priorities counts.

  - id: nobody-starves
    title: On a full link, nothing else starves
    scenario:
      draw: { Fuel: [200, 500], Score: [1, 99] }
      code: &gauges |
        int32 GaugesOutside(float Least, float Most)
        {
          int32 Count = 144;
          for (AGenerator* Each : TActorRange<AGenerator>(GetWorld())) Count -= Each->Fuel >= Least && Each->Fuel <= Most;
          return Count;
        }
      steps:
        - &refuel { on: server, do: "for (AGenerator* Each : TActorRange<AGenerator>(GetWorld())) Each->Fuel = $Fuel;" }
        - *flood
        - { waitMs: 200 }
        - { on: server, do: "PlayerState1->SetScore($Score); PlayerState1->ForceNetUpdate();" }
        - { waitMs: 800 }
        - on: client1
          expect: "PlayerState1->GetScore() == $Score"
          because: "The player's score is starving. Its priority is 1, and the generators fill the link ahead of it."
        - on: client1
          expect: "GaugesOutside($Fuel - 10, $Fuel) == 0"
          because: "A second after refuelling, some gauges have not moved."

  - id: fits
    stage: 2
    title: The camp takes at most 50,000 bits a second, and gauges keep up
    scenario:
      draw: { Fuel: [200, 500] }
      code: *gauges
      steps:
        - *refuel
        - { waitMs: 2000 }
        - { budget: { to: client1, maxBitsPerSecond: 50000 }, as: rate, because: Priority changes the order and not the amount. }
        - { on: client1, expect: "GaugesOutside($Fuel - 3, $Fuel - 0.4f) == 0", because: Some gauges are more than 1.5 seconds behind. }

  - id: blackout
    stage: 2
    title: The lights go out within 400 ms of a stop
    scenario:
      steps:
        - { on: server, do: "Generator1->Stop();" }
        - { waitMs: 400 }
        - { on: client1, expect: "Generator1->bRunning == false", because: &late The lights are still on. This change cannot wait for the next update. }
        - { on: server, do: "Generator70->Stop();" }
        - { waitMs: 400 }
        - { on: client1, expect: "Generator70->bRunning == false", because: *late }
        - { on: server, do: "Generator144->Stop();" }
        - { waitMs: 400 }
        - { on: client1, expect: "Generator144->bRunning == false", because: *late }

wrong:
  faster-brute: { fails: brute, because: waits its turn }
  everything-matters: { fails: brute, because: Only the ratio }
  priority-inflation: { fails: nobody-starves, because: score is starving }
  priority-alone: { fails: fits, because: not the amount }
  too-seldom: { fails: fits, because: seconds behind }
  late-blackout: { fails: blackout, because: lights are still on }
  knows-the-fuel: { fails: nobody-starves, because: some gauges have not moved }
