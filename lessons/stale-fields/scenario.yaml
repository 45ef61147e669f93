clients: 1
code: |
  UCLASS()
  class AHeatSource : public AActor
  {
    GENERATED_BODY()
  public:
    AHeatSource()
    {
      bReplicates = true;
      RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
    }
  };
actors:
  - { name: Jammed, class: ARocket, location: [0, 1400, 0] }
  - { name: Decoyed, class: ARocket, location: [0, -300, 0] }
  - { name: Helicopter, class: AHeatSource, location: [3200, 300, 0] }
  - { name: Flare, class: AHeatSource, location: [2600, -1300, 0] }
steps:
  - { on: server, do: "Jammed->HomeOn(Helicopter->GetRootComponent()); Decoyed->HomeOn(Helicopter->GetRootComponent());" }
  - { waitMs: 100 }
  - { on: server, do: "Jammed->StopHoming();" }
  - { waitMs: 300 }
  - { on: server, do: "Decoyed->HomeOn(Flare->GetRootComponent());" }
  - { waitMs: 1200 }
