UCLASS()
class AVaultDoor : public AActor
{
	GENERATED_BODY()

public:
	AVaultDoor()
	{
		bReplicates = true;
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	UPROPERTY(Replicated)
	bool bOpen = false;

	UPROPERTY(Replicated)
	int32 Code = 0;

	UFUNCTION(Server, Reliable)
	void ServerEnterCode(int32 Guess);

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastCreak();

	int32 CreaksHeard = 0;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(AVaultDoor, bOpen);
		DOREPLIFETIME_CONDITION(AVaultDoor, Code, COND_OwnerOnly);
	}
};

void AVaultDoor::ServerEnterCode_Implementation(int32 Guess)
{
	if (Guess == Code)
	{
		bOpen = true;
		MulticastCreak();
	}
}

void AVaultDoor::MulticastCreak_Implementation()
{
	++CreaksHeard;
}
