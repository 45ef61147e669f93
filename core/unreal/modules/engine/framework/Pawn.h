// APawn.

#define __PLAYER_STATE_ACCESS \
	UPROPERTY(ReplicatedUsing = OnRep_PlayerState) \
	TObjectPtr<APlayerState> PlayerState; \
	UFUNCTION() \
	virtual void OnRep_PlayerState() {} \
	template<class T = APlayerState> T* GetPlayerState() const { return Cast<T>(PlayerState); }

enum class EAutoPossessAI : uint8
{
	Disabled,
	PlacedInWorld,
	Spawned,
	PlacedInWorldOrSpawned
};

UCLASS()
class APawn : public AActor
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(APawn)
	{
		bReplicates = bReplicateMovement = PrimaryActorTick.bCanEverTick = true;
		NetPriority = 3;
		ReplicatedMovement.LocationQuantizationLevel = EVectorQuantization::RoundTwoDecimals;
	}
	TSubclassOf<AController> AIControllerClass;
	EAutoPossessAI AutoPossessAI = EAutoPossessAI::PlacedInWorld;
	virtual void PostInitializeComponents() override
	{
		const EAutoPossessAI Origin = IsNetStartupActor() ? EAutoPossessAI::PlacedInWorld : EAutoPossessAI::Spawned;
		if (AutoPossessAI == Origin || AutoPossessAI == EAutoPossessAI::PlacedInWorldOrSpawned)
			SpawnDefaultController();
	}
	void SpawnDefaultController()
	{
		if (!Controller && HasAuthority())
			GetWorld()
				->SpawnActor<AController>(AIControllerClass ? AIControllerClass.Get() : AAIController::StaticClass())
				->Possess(this);
	}
	__PLAYER_STATE_ACCESS
	UPROPERTY(ReplicatedUsing = OnRep_Controller)
	TObjectPtr<AController> Controller;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(APawn, PlayerState);
		DOREPLIFETIME(APawn, Controller);
	}
	template<class T = AController> T* GetController() const { return Cast<T>(Controller); }
	bool IsLocallyControlled() const { return Controller && Controller->IsLocalController(); }
	bool IsPlayerControlled() const { return PlayerState != nullptr; }
	UFUNCTION()
	virtual void OnRep_Controller()
	{
		if (Controller && !Controller->Pawn) Controller->Pawn = this;
	}
	virtual void PossessedBy(AController* NewController)
	{
		SetOwner(NewController);
		Controller = NewController;
		PlayerState = NewController->PlayerState;
		SetAutonomousProxy(NewController->IsPlayerController());
		ForceNetUpdate();
	}
	virtual void UnPossessed()
	{
		PlayerState = nullptr;
		Controller = nullptr;
		SetOwner(nullptr);
		SetAutonomousProxy(false);
		ForceNetUpdate();
	}
	virtual void Destroyed() override
	{
		if (HasAuthority() && Controller) Controller->UnPossess();
	}
};
