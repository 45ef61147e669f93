format: 1
mustBuild: true
checks:
  - id: nearest
    title: Exactly the nearest 30 are sent often, as players move and zombies die
    scenario:
      draw: { FirstY: [300, 1100], SecondX: [600, 1500] }
      clients: 2
      actors: &small
        - { name: Zombie, class: AZombie, count: 144, spacing: 200, location: [-1130, -1070, 0] }
        - { name: Director, class: AHordeDirector }
      code: &judge |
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
        - { waitMs: 500 }
        - { on: server, expect: "FastZombies() < 144", because: "All 144 zombies in this check are still sent often. All but the nearest 30 need FarFrequency." }
        - { on: server, expect: "FastZombies() <= 30", because: "Too many are sent often. Ranks start at 0, so the nearest 30 end at rank 29." }
        - { on: server, expect: "FastZombies() == 30", because: "The nearest 30 need NearFrequency. Go by rank, not by a fixed distance." }
        - { on: server, expect: &ordered "SlowZombiesNearerThanAFastOne(Pawn1, Pawn2) == 0", because: The ones sent often are not the nearest. }
        - { on: server, do: "Pawn1->SetActorLocation(FVector(-1500, $FirstY, 0)); Pawn2->SetActorLocation(FVector($SecondX, -1200, 0));" }
        - { waitMs: 500 }
        - { on: server, expect: "FastZombies() == 30", because: "The players have moved to the edge of the horde. Go by rank, not by a fixed distance." }
        - { on: server, expect: *ordered, because: "The players have moved, and the ranking must follow." }
        - { on: server, do: "int32 Shots = 5; for (AZombie* Each : Horde()) if (IsFast(Each) && Shots-- > 0) Each->Destroy();" }
        - { waitMs: 500 }
        - { on: server, expect: "FastZombies() == 30", because: "Five near zombies died, and the next five take their places." }
        - { on: server, called: MeasureDistanceSq, atLeast: 144, because: Measure with MeasureDistanceSq. }

  - id: sliced
    title: At most 100 distances are measured in a frame
    scenario:
      actors: *small
      steps:
        - { on: server, expect: "Director->Measurements > 0", because: Measure with MeasureDistanceSq. }
        - repeat: 6
          steps:
            - { measure: start }
            - { waitMs: 33.34 }
            - { on: server, called: MeasureDistanceSq, atMost: 100, because: That is more than one slice in one frame. }

  - id: horde
    title: A thousand zombies fit in 500,000 bits a second, and are drawn near their true positions
    scenario:
      steps:
        - { waitMs: 600 }
        - { measure: start }
        - { waitMs: 1000 }
        - { on: server, expect: "Zombie1->GetActorLocation().X > -3100", because: The zombies must keep running. }
        - { budget: { to: client1, maxBitsPerSecond: 500000 }, as: rate, because: The horde takes too much of the link. }
        - { budget: { to: client1, actor: Zombie, within: 250, maxErrorCm: 50 }, as: near-error, because: "A zombie within reach is drawn in the wrong place. Did it get NearFrequency late, or do the far ones all fall due in one frame and fill the link?" }
        - { budget: { to: client1, actor: Zombie, maxErrorCm: 250 }, as: far-error, because: "Far zombies may be coarse, but they must keep up." }

wrong:
  thirty-one: { fails: nearest, because: FastZombies() is 31 }
  all-slow: { fails: nearest, because: need NearFrequency }
  by-radius: { fails: nearest, because: not by a fixed distance }
  all-at-once: { fails: sliced, because: more than one slice }
  far-frozen: { fails: horde, because: must keep up }
  adjusts-the-counter: { fails: sliced, because: more than one slice }
