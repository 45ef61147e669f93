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
    }
  };

  UCLASS()
  class AFlare : public AActor
  {
    GENERATED_BODY()
  public:
    AFlare()
    {
      bReplicates = true;
      RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Flame"));
    }
  };
actors:
  - { name: Jammed, class: ARocket, location: [0, 1400, 0] }
  - { name: Decoyed, class: ARocket, location: [0, -300, 0] }
  - { name: Helicopter, class: AHelicopter, location: [3200, 300, 0] }
  - { name: Flare, class: AFlare, location: [2600, -1300, 0] }
steps:
  - { on: server, do: "Jammed->HomeOn(Helicopter->GetRootComponent()); Decoyed->HomeOn(Helicopter->GetRootComponent());" }
  - { waitMs: 100 }
  - { on: server, do: "Jammed->StopHoming();" }
  - { waitMs: 300 }
  - { on: server, do: "Decoyed->HomeOn(Flare->GetRootComponent());" }
  - { waitMs: 1200 }
