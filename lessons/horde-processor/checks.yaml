format: 1
mustBuild: true
checks:
  - id: server-only
    title: The processor runs on the server, and not on clients
    scenario:
      code: |
        bool RunsOn(EProcessorExecutionFlags Machine) { return (GetDefault<UGradeProcessor>()->ExecutionFlags & int32(Machine)) != 0; }
      actors: []
      steps:
        - { on: server, expect: "RunsOn(EProcessorExecutionFlags::Server)", because: Only the server's frequencies matter. }
        - { on: server, expect: "!RunsOn(EProcessorExecutionFlags::Client)", because: "A client replicates nothing, so grading there is wasted work." }

  - id: nearest
    title: Exactly the nearest 30 are sent often, across all chunks
    scenario:
      # None of these places puts two zombies level in 30th place.
      draw: { FirstY: { from: 513, to: 1313, step: 100 }, SecondX: { from: 707, to: 1507, step: 100 } }
      clients: 2
      actors:
        - { name: Zombie, class: AZombie, entity: true, count: 289, spacing: 200, location: [-1637.3, -1571.9, 0] }
      code: |
        TArray<AZombie*> Horde()
        {
          TArray<AZombie*> All;
          for (AZombie* Zombie : TActorRange<AZombie>(GetWorld())) All.Add(Zombie);
          return All;
        }
        bool IsFast(const AZombie* Zombie) { return Zombie->GetNetUpdateFrequency() >= 15.f; }
        int32 FastZombies()
        {
          int32 Count = 0;
          for (AZombie* Zombie : Horde()) Count += IsFast(Zombie);
          return Count;
        }
        int32 SlowZombiesNearerThanAFastOne(const AActor* First, const AActor* Second)
        {
          auto Distance = [&](AZombie* Zombie) { return FMath::Min<double>(Zombie->GetDistanceTo(First), Zombie->GetDistanceTo(Second)); };
          double FarthestFast = 0;
          for (AZombie* Zombie : Horde()) if (IsFast(Zombie)) FarthestFast = FMath::Max(FarthestFast, Distance(Zombie));
          int32 Count = 0;
          for (AZombie* Zombie : Horde()) Count += !IsFast(Zombie) && Distance(Zombie) < FarthestFast - 1;
          return Count;
        }
      steps:
        - { on: server, do: "for (AZombie* Each : Horde()) Each->RunVelocity = FVector::ZeroVector;" }
        - { waitMs: 100 }
        - { on: server, expect: "FastZombies() < 289", because: No zombie has been graded. }
        - on: server
          expect: "FastZombies() <= 30"
          because: Too many are sent often. The cutoff must have seen every chunk before any zombie is graded.
        - { on: server, expect: "FastZombies() == 30", because: "Too few are sent often. Work the cutoff out afresh in each Execute." }
        - { on: server, expect: &ordered "SlowZombiesNearerThanAFastOne(Pawn1, Pawn2) == 0", because: The ones sent often are not the nearest. }
        - { on: server, do: "Pawn1->SetActorLocation(FVector(-1900, $FirstY, 0)); Pawn2->SetActorLocation(FVector($SecondX, -1800, 0));" }
        - { waitMs: 100 }
        - { on: server, expect: "FastZombies() == 30", because: The players have moved to the edge of the horde. Work the cutoff out afresh in each Execute. }
        - { on: server, expect: *ordered, because: "The players have moved, and the grades must follow." }

  - id: traffic
    title: 400 zombies fit in 250,000 bits a second, and are drawn near their true positions
    scenario:
      actors:
        - { name: Zombie, class: AZombie, entity: true, count: 400, spacing: 200, location: [-2117, -1871, 0] }
      steps:
        - { waitMs: 500 }
        - { budget: { to: client1, maxBitsPerSecond: 250000 }, as: rate, because: The horde takes too much of the link. }
        - { budget: { to: client1, actor: Zombie, within: 250, maxErrorCm: 50 }, as: near-error, because: A zombie within reach is drawn in the wrong place. }
        - { budget: { to: client1, actor: Zombie, maxErrorCm: 250 }, because: "Far zombies may be coarse, but they must keep up." }

wrong:
  everywhere: { fails: server-only, because: wasted work }
  read-only: { fails: nearest, because: ReadOnly }
  per-chunk: { fails: nearest, because: FastZombies() is 90 }
  one-pass: { fails: nearest, because: seen every chunk }
  kept-cutoff: { fails: nearest, because: afresh }
