clients: 1
code: |
  UCLASS()
  class AHelicopter : public AActor
  {
    GENERATED_BODY()
  public:
    AHelicopter()
    {
      bReplicates = true;
      RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Engine"));
      SetReplicatingMovement(true);
      PrimaryActorTick.bCanEverTick = true;
    }

    virtual void Tick(float DeltaSeconds) override
    {
      Super::Tick(DeltaSeconds);
      if (HasAuthority())
      {
        AddActorWorldOffset(FVector(-400, 300, 0) * DeltaSeconds);
      }
    }
  };
actors:
  - { name: Rocket, class: ARocket, location: [0, 300, 0] }
  - { name: PointRocket, class: ARocket, location: [0, -600, 0] }
  - { name: Helicopter, class: AHelicopter, location: [3400, 1500, 0] }
steps:
  - { on: server, do: "Rocket->HomeOnTarget(Helicopter->GetRootComponent(), 6000);" }
  - { on: server, do: "PointRocket->HomeOnPoint(FVector(3000, -1700, 0), 6000);" }
  - { waitMs: 2000 }
