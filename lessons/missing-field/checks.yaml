format: 1
mustBuild: true
checks:
  - id: chases
    title: Both machines fly the same path to a moving target
    scenario:
      draw: { X: [3000, 3600], Y: [1500, 2000], First: &pull { from: 6500, to: 9000, step: 100 }, Second: *pull }
      # The witness tells the client where the server's rocket was, one trip ago.
      code: &witness |
        UCLASS()
        class AWitness : public AActor
        {
          GENERATED_BODY()
        public:
          AWitness() { bReplicates = true; PrimaryActorTick.bCanEverTick = true; }
          UPROPERTY(Replicated) FVector OnServer;
          ARocket* FindRocket() const { return *TActorIterator<ARocket>(GetWorld()); }
          double CentimetresOff() const { return FMath::RoundToDouble(FVector::Dist(FindRocket()->GetActorLocation(), OnServer)); }
          virtual void Tick(float DeltaSeconds) override { if (HasAuthority()) OnServer = FindRocket()->GetActorLocation(); }
          virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
          {
            Super::GetLifetimeReplicatedProps(OutLifetimeProps);
            DOREPLIFETIME(AWitness, OnServer);
          }
        };
      actors:
        - { name: Rocket, class: ARocket, location: [0, 300, 0] }
        - { name: Other, class: AHelicopter, location: [3000, -2500, 0] }
        - { name: Helicopter, class: AHelicopter, location: [$X, $Y, 0] }
        - { name: Witness, class: AWitness }
      steps:
        - { on: server, do: "Rocket->HomeOnTarget(Helicopter->GetRootComponent(), $First);" }
        - { waitMs: 1400 }
        - { on: server, expect: "Rocket->GetActorLocation().Y > 900", because: The server's rocket must still turn. }
        - &together
          on: client1
          expect: Witness->CentimetresOff() < 150
          because: The client's rocket is not where the server's was. Witness is an actor that this check adds to measure the gap.
        - { on: server, do: "Rocket->HomeOnTarget(Other->GetRootComponent(), $Second);" }
        - { waitMs: 600 }
        - *together

  - id: point
    title: Homing on a point still works
    scenario:
      draw: { Y: [-2000, -1700], Z: [300, 900] }
      code: *witness
      actors:
        - { name: Rocket, class: ARocket, location: [0, 300, 0] }
        - { name: Witness, class: AWitness }
      steps:
        - { on: server, do: "Rocket->HomeOnPoint(FVector(3000, $Y, 0), 5000);" }
        - { waitMs: 1200 }
        - { on: server, expect: "Rocket->GetActorLocation().Y < -300", because: The server's rocket must still turn. }
        - *together
        - { on: server, do: "Rocket->HomeOnPoint(FVector(1200, 2600, $Z), 8000);" }
        - { waitMs: 600 }
        - *together

  - id: cheap
    title: The chase costs the rocket at most 64 bits
    scenario:
      steps:
        - { on: server, do: "Rocket->HomeOnTarget(Helicopter->GetRootComponent(), 6000);" }
        - { waitMs: 2000 }
        - budget: { to: client1, actor: Rocket, maxBits: 64 }
          as: chase
          because: Send the order once, through the serializer, and no positions.

wrong:
  sends-its-position: { fails: chases, because: not where the server's was }
  target-for-point: { fails: point, because: not where the server's was }
  no-serializer: { fails: cheap, because: through the serializer }
  replicates-movement: { fails: cheap, because: Send the order once }
  guesses-the-target: { fails: chases, because: not where the server's was }
