format: 1
mustBuild: true
checks:
  - id: splats
    title: A hit shows a splat
    scenario:
      draw: { Y: [-60, 60], Z: [40, 160] }
      steps:
        - on: server
          do: |
            TArray<FVector_NetQuantize> Points;
            for (int32 Pellet = 0; Pellet < 1; ++Pellet) Points.Add(FVector(400 + 5 * Pellet, $Y, $Z));
            Brute->TakeBlast(Points);
        - { waitMs: 250 }
        - on: client1
          expect: "Brute->Splats.Num() == 1 && Brute->Splats[0].Equals(FVector(400, $Y, $Z), 1)"
          because: One pellet hit and nothing was lost.

  - id: not-blocked
    title: A lost splat does not hold up the roar
    scenario:
      steps:
        - { drop: { to: client1 } }
        - on: server
          do: &blast |
            TArray<FVector_NetQuantize> Points;
            for (int32 Pellet = 0; Pellet < 6; ++Pellet) Points.Add(FVector(400 + 5 * Pellet, -20, 120));
            Brute->TakeBlast(Points);
        - { waitMs: 70 }
        - { on: server, do: "Brute->MulticastRoar();" }
        - { waitMs: 180 }
        - on: client1
          expect: "Brute->Moves.Num() == 1"
          because: The roar has had time to arrive. Is it waiting behind a lost reliable call?

  - id: in-order
    title: Every roar and slam arrives, in order
    seeds: [1, 2, 3]
    scenario:
      draw: { Third: &move { oneOf: [Roar, Slam] }, Fourth: *move, Fifth: *move, Sixth: *move }
      network: { loss: 0.25, jitterMs: 60 }
      steps:
        - { drop: { to: client1 } }
        - { on: server, do: "Brute->MulticastRoar();" }
        - { waitMs: 100 }
        - { on: server, do: "Brute->MulticastSlam();" }
        - { waitMs: 100 }
        - { drop: { to: client1 } }
        - { on: server, do: "Brute->Multicast$Third();" }
        - { waitMs: 100 }
        - { on: server, do: "Brute->Multicast$Fourth();" }
        - { waitMs: 100 }
        - { drop: { to: client1 } }
        - { on: server, do: "Brute->Multicast$Fifth();" }
        - { waitMs: 100 }
        - { on: server, do: "Brute->Multicast$Sixth();" }
        - { waitMs: 100 }
        - { network: { loss: 0, jitterMs: 0 } }
        - { waitMs: 1200 }
        - { on: client1, expect: "Brute->Moves.Num() == 6", because: A roar or a slam was lost for good. }
        - on: client1
          expect: 'Brute->Moves == TArray<FString>{"Roar", "Slam", "$Third", "$Fourth", "$Fifth", "$Sixth"}'
          because: The roars and slams came out of order.

  - id: every-pellet
    stage: 2
    title: With no loss, every pellet shows, and the roar still does not wait
    scenario:
      draw: { Pellets: [7, 11], Y: [10, 60], Z: [40, 160] }
      steps:
        - { on: server, do: *blast }
        - { waitMs: 250 }
        - { budget: { to: client1, actor: Brute, framing: true, minBits: 1 }, as: blast, because: The blast must be sent. }
        - { on: client1, expect: "Brute->Splats.Num() == 6", because: Six pellets hit in one frame. }
        - on: server
          do: &bigger |
            TArray<FVector_NetQuantize> Points;
            for (int32 Pellet = 0; Pellet < $Pellets; ++Pellet) Points.Add(FVector(400 + 5 * Pellet, $Y, $Z));
            Brute->TakeBlast(Points);
        - { waitMs: 250 }
        - { on: client1, expect: "Brute->Splats.Num() == 6 + $Pellets", because: More pellets hit in one frame. }
        - on: client1
          expect: "Brute->Splats.ContainsByPredicate([](const FVector& Splat) { return Splat.Equals(FVector(395 + 5 * $Pellets, $Y, $Z), 1); })"
          because: Each splat belongs where its pellet hit.
        - { drop: { to: client1 } }
        - { on: server, do: *bigger }
        - { waitMs: 70 }
        - { on: server, do: "Brute->MulticastRoar();" }
        - { waitMs: 180 }
        - { on: client1, ran: MulticastRoar, because: The roar has had time to arrive. Is it waiting behind a lost reliable call? }

wrong:
  no-splats: { fails: splats, because: One pellet hit }
  one-reliable-batch: { fails: not-blocked, because: waiting behind a lost reliable call }
  all-unreliable: { fails: in-order, because: lost for good }
  a-call-for-each-pellet: { fails: every-pellet, because: Six pellets hit }
  makes-up-the-moves: { fails: in-order, because: out of order }
