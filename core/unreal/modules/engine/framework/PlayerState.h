// AInfo, and APlayerState: what every machine knows of a player, such as the name, the score and the ping.

UCLASS()
class AInfo : public AActor
{
	GENERATED_BODY()
public:
	AInfo()
	{
		NetUpdateFrequency = 10;
		SetHidden(true);
	}
};

UCLASS()
class APlayerState : public AInfo
{
	GENERATED_BODY()
public:
	APlayerState()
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
		DOREPLIFETIME_CONDITION(APlayerState, bIsABot, COND_InitialOnly);
		DOREPLIFETIME(APlayerState, bIsSpectator);
		DOREPLIFETIME(APlayerState, bOnlySpectator);
		DOREPLIFETIME_CONDITION(APlayerState, CompressedPing, COND_SkipOwner);
	}
	virtual void PostInitializeComponents() override
	{
		Super::PostInitializeComponents();
		if (AGameStateBase* State = __FGame::Get().State) State->AddPlayerState(this);
		if (HasAuthority() && GetOwningController()) bIsABot = !GetPlayerController();
	}
	virtual void Destroyed() override
	{
		if (AGameStateBase* State = __FGame::Get().State) State->RemovePlayerState(this);
		Super::Destroyed();
	}
	virtual void ClientInitialize(AController* C) { SetOwner(C); }

	// Makes the copy that an AGameMode keeps, in case a player who has left comes back.
	virtual APlayerState* Duplicate()
	{
		APlayerState* Copy = GetWorld()->SpawnActor<APlayerState>(GetClass());
		if (Copy) DispatchCopyProperties(Copy);
		return Copy;
	}
	void DispatchCopyProperties(APlayerState* PlayerState) { CopyProperties(PlayerState); }
	void DispatchOverrideWith(APlayerState* PlayerState) { OverrideWith(PlayerState); }
	virtual void CopyProperties(APlayerState* PlayerState)
	{
		PlayerState->SetScore(Score);
		PlayerState->SetPlayerId(PlayerId);
		PlayerState->SetCompressedPing(CompressedPing);
		PlayerState->ExactPing = ExactPing;
		PlayerState->SetPlayerNameInternal(GetPlayerName());
	}
	virtual void OverrideWith(APlayerState* PlayerState)
	{
		SetIsSpectator(PlayerState->IsSpectator());
		SetIsOnlyASpectator(PlayerState->IsOnlyASpectator());
		SetPlayerNameInternal(PlayerState->GetPlayerName());
	}
	virtual void OnDeactivated() { Destroy(); }
	virtual void OnReactivated() {}
	// The player whom this belongs to, by number: 2 for the scenario's PC2.
	int32 __Number;

	AController* GetOwningController() const { return GetOwner<AController>(); }
	APlayerController* GetPlayerController() const { return GetOwner<APlayerController>(); }
	template<class T = APawn> T* GetPawn() const { return Cast<T>(PawnPrivate.Get()); }
	__TDynamicMulticastDelegate<void(APlayerState*, APawn*, APawn*)> OnPawnSet;
	void __SetPawn(APawn* NewPawn)
	{
		APawn* Old = GetPawn();
		PawnPrivate = NewPawn;
		if (Old != NewPawn) OnPawnSet.Broadcast(this, NewPawn, Old);
	}

	// Older code uses these members directly.
	UPROPERTY(ReplicatedUsing = OnRep_Score)
	float Score;
	UPROPERTY(ReplicatedUsing = OnRep_PlayerId)
	int32 PlayerId;
	float GetScore() const { return Score; }
	void SetScore(float NewScore) { Score = NewScore; }
	int32 GetPlayerId() const { return PlayerId; }
	void SetPlayerId(int32 NewId) { PlayerId = NewId; }
	FString GetPlayerName() const { return PlayerNamePrivate; }
	virtual void SetPlayerNameInternal(const FString& Name) { PlayerNamePrivate = Name; }
	virtual void SetPlayerName(const FString& Name)
	{
		SetPlayerNameInternal(Name);
		ForceNetUpdate();
		if (IsNetMode(NM_ListenServer)) OnRep_PlayerName();
	}
	UFUNCTION()
	virtual void OnRep_Score() {}
	UFUNCTION()
	virtual void OnRep_PlayerId() {}
	UFUNCTION()
	virtual void OnRep_PlayerName() {}

private:
	UPROPERTY(ReplicatedUsing = OnRep_PlayerName)
	FString PlayerNamePrivate;
	TWeakObjectPtr<APawn> PawnPrivate;

public:
	UPROPERTY(Replicated, __IfNamed = "bWantsPlayerState InitPlayerState bIsABot SetIsABot")
	bool bIsABot;
	UPROPERTY(Replicated, __IfNamed = "bIsSpectator IsSpectator")
	bool bIsSpectator;
	UPROPERTY(Replicated, __IfNamed = "bOnlySpectator IsOnlyASpectator")
	bool bOnlySpectator;
	bool IsABot() const { return bIsABot; }
	void SetIsABot(bool bNew) { bIsABot = bNew; }
	bool IsSpectator() const { return bIsSpectator; }
	void SetIsSpectator(bool bNew) { bIsSpectator = bNew; }
	bool IsOnlyASpectator() const { return bOnlySpectator; }
	void SetIsOnlyASpectator(bool bNew) { bOnlySpectator = bNew; }

	// In milliseconds. Only the server and the player's own client measure it.
	float ExactPing;
	float GetPingInMilliseconds() const { return ExactPing > 0 ? ExactPing : CompressedPing * 4.f; }
	uint8 GetCompressedPing() const { return CompressedPing; }
	void SetCompressedPing(uint8 NewPing) { CompressedPing = NewPing; }
	bool GetShouldUpdateReplicatedPing() const { return bShouldUpdateReplicatedPing; }
	void SetShouldUpdateReplicatedPing(bool bNew) { bShouldUpdateReplicatedPing = bNew; }
	// Takes one round trip, in seconds. Each of the last four seconds has a bucket, which keeps its first seven.
	virtual void UpdatePing(float InPing)
	{
		const double Now = GetWorld()->GetRealTimeSeconds();
		if (Now - __PingBucketTime >= 1)
		{
			RecalculateAvgPing();
			__PingBucket = (__PingBucket + 1) % 4;
			__PingBucketTime = Now;
			__PingSums[__PingBucket] = __PingCounts[__PingBucket] = 0;
		}
		if (__PingCounts[__PingBucket] == 7) return;
		__PingSums[__PingBucket] += int32(FMath::Min(InPing, 1.1f) * 1000);
		++__PingCounts[__PingBucket];
	}
	virtual void RecalculateAvgPing()
	{
		int32 Sum = 0, Count = 0;
		for (int32 Bucket = 0; Bucket < 4; ++Bucket)
		{
			Sum += __PingSums[Bucket];
			Count += __PingCounts[Bucket];
		}
		ExactPing = Count > 0 ? float(Sum) / Count : 0.f;
		if (bShouldUpdateReplicatedPing || !HasAuthority()) SetCompressedPing(FMath::Min(255, int32(ExactPing / 4)));
	}

private:
	UPROPERTY(Replicated, __NumberedLast,
		__IfNamed = "GetPingInMilliseconds ExactPing (Get|Set)?CompressedPing UpdatePing RecalculateAvgPing")
	uint8 CompressedPing;
	bool bShouldUpdateReplicatedPing = true;
	int32 __PingSums[4], __PingCounts[4], __PingBucket;
	double __PingBucketTime;
};
