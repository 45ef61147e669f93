clients: 1
network: { latencyMs: 100 }
actors:
  - { name: Brute, class: ABrute, location: [400, 0, 0] }
steps:
  - { drop: { to: client1 } }
  - { on: server, do: "Brute->TakeBlast({FVector_NetQuantize(400, 35, 120)});" }
  - { waitMs: 70 }
  - { on: server, do: "Brute->MulticastRoar();" }
  - { waitMs: 300 }
  - { on: server, do: "Brute->MulticastSlam();" }
  - { waitMs: 300 }
  - on: server
    do: |
      TArray<FVector_NetQuantize> Points;
      for (int32 Pellet = 0; Pellet < 6; ++Pellet) Points.Add(FVector(400 + 5 * Pellet, -20, 120));
      Brute->TakeBlast(Points);
  - { waitMs: 300 }
