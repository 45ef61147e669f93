UCLASS()
class ADrone : public AActor
{
	GENERATED_BODY()

public:
	ADrone()
	{
		bReplicates = true;
		SetReplicateMovement(true);
		SetNetUpdateFrequency(10.f);
		SetNetCullDistanceSquared(4000.f * 4000.f);
		PrimaryActorTick.bCanEverTick = true;
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	virtual void Tick(float DeltaSeconds) override
	{
		if (HasAuthority())
		{
			Angle += 0.5f * DeltaSeconds;
			SetActorLocation(3000.f * FVector(FMath::Cos(Angle), FMath::Sin(Angle), 0.f));
		}
	}

private:
	float Angle = 0.f;
};
