// APlayerState.

UCLASS()
class AInfo : public AActor
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(AInfo) { NetUpdateFrequency = 10; }
};

UCLASS()
class APlayerState : public AInfo
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(APlayerState)
	{
		bReplicates = true;
		bAlwaysRelevant = true;
		NetUpdateFrequency = 1;
	}
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(APlayerState, Score);
		DOREPLIFETIME_CONDITION(APlayerState, PlayerId, COND_InitialOnly);
		DOREPLIFETIME(APlayerState, PlayerNamePrivate);
	}
	AController* GetOwningController() const { return GetOwner<AController>(); }
	APlayerController* GetPlayerController() const { return GetOwner<APlayerController>(); }
	template<class T = APawn> T* GetPawn() const
	{
		for (APawn* Pawn : TActorRange<APawn>(GetWorld()))
			if (Pawn->PlayerState == this) return Cast<T>(Pawn);
		return nullptr;
	}
	float GetScore() const { return Score; }
	void SetScore(float NewScore) { Score = NewScore; }
	int32 GetPlayerId() const { return PlayerId; }
	FString GetPlayerName() const { return PlayerNamePrivate; }
	void SetPlayerName(const FString& Name)
	{
		PlayerNamePrivate = Name;
		ForceNetUpdate();
		if (IsNetMode(NM_ListenServer)) OnRep_PlayerName();
	}
	UFUNCTION()
	virtual void OnRep_Score() {}
	UFUNCTION()
	virtual void OnRep_PlayerName() {}
	virtual void PostInitializeComponents() override
	{
		if (AGameStateBase* State = GetWorld()->GetGameState()) State->AddPlayerState(this);
	}
	virtual void Destroyed() override
	{
		if (AGameStateBase* State = GetWorld()->GetGameState()) State->RemovePlayerState(this);
	}

private:
	UPROPERTY(ReplicatedUsing = OnRep_Score)
	float Score;
	UPROPERTY(Replicated)
	int32 PlayerId;
	UPROPERTY(ReplicatedUsing = OnRep_PlayerName)
	FString PlayerNamePrivate;
};
