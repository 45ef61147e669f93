// AGameStateBase: the list of players, whether play has begun, and the server's clock as each machine sees it.

UCLASS()
class AGameStateBase : public AInfo
{
	GENERATED_BODY()
public:
	AGameStateBase()
	{
		bReplicates = true;
		bAlwaysRelevant = true;
	}
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME_CONDITION(AGameStateBase, GameModeClass, COND_InitialOnly);
		DOREPLIFETIME(AGameStateBase, __bAwaitsPlay);
		DOREPLIFETIME(AGameStateBase, ReplicatedWorldTimeSecondsDouble);
	}
	virtual void PostInitializeComponents() override
	{
		Super::PostInitializeComponents();
		__FGame::Get().State = this;
		if (HasAuthority() && ServerWorldTimeSecondsUpdateFrequency > 0)
		{
			UpdateServerTimeSeconds();
			GetWorldTimerManager().SetTimer(TimerHandle_UpdateServerTimeSeconds, this,
				&AGameStateBase::UpdateServerTimeSeconds, ServerWorldTimeSecondsUpdateFrequency, true);
		}
		for (APlayerState* State : TActorRange<APlayerState>(GetWorld()))
			AddPlayerState(State);
	}
	virtual void HandleBeginPlay() { GetWorldSettings()->NotifyBeginPlay(); }
	// The opposite of the engine's bReplicatedHasBegunPlay, so that the usual case sends nothing.
	UPROPERTY(ReplicatedUsing = __OnRep_AwaitsPlay,
		__IfNamed = "StartPlay HandleBeginPlay SetMatchState OnMatchStateSet HandleMatchIsWaitingToStart "
					"HandleMatchHasStarted StartMatch")
	bool __bAwaitsPlay;
	UFUNCTION()
	void __OnRep_AwaitsPlay()
	{
		if (!__bAwaitsPlay) __BeginWorld();
	}
	virtual bool HasBegunPlay() const { return GetWorld()->HasBegunPlay(); }
	virtual bool HasMatchStarted() const { return HasBegunPlay(); }
	virtual bool HasMatchEnded() const { return false; }

	TArray<TObjectPtr<APlayerState>> PlayerArray;
	virtual void AddPlayerState(APlayerState* State) { PlayerArray.AddUnique(State); }
	virtual void RemovePlayerState(APlayerState* State) { PlayerArray.Remove(State); }

	TObjectPtr<AGameModeBase> AuthorityGameMode;
	UPROPERTY(ReplicatedUsing = OnRep_GameModeClass,
		__IfNamed = "GameModeClass GetDefaultGameMode ReceivedGameModeClass OnRep_GameModeClass")
	TSubclassOf<AGameModeBase> GameModeClass;
	UFUNCTION()
	virtual void OnRep_GameModeClass() { ReceivedGameModeClass(); }
	virtual void ReceivedGameModeClass() {}
	template<class T = AGameModeBase> const T* GetDefaultGameMode() const
	{
		return GameModeClass ? Cast<T>(GameModeClass->GetDefaultObject()) : nullptr;
	}

	// A client does not allow for latency, so its estimate runs behind the server's clock.
	virtual double GetServerWorldTimeSeconds() const
	{
		return GetWorld()->GetTimeSeconds() + ServerWorldTimeSecondsDelta;
	}
	virtual void UpdateServerTimeSeconds() { ReplicatedWorldTimeSecondsDouble = GetWorld()->GetTimeSeconds(); }
	UFUNCTION()
	virtual void OnRep_ReplicatedWorldTimeSecondsDouble()
	{
		__DeltaSum += ReplicatedWorldTimeSecondsDouble - GetWorld()->GetTimeSeconds();
		const double Mean = __DeltaSum / ++__DeltaCount;
		ServerWorldTimeSecondsDelta = __DeltaCount == 1 ? Mean : (ServerWorldTimeSecondsDelta + Mean) / 2;
		// The samples so far become one, so that the mean follows a change of latency late in a match.
		if (__DeltaCount > 250)
		{
			__DeltaSum = Mean;
			__DeltaCount = 1;
		}
	}
	UPROPERTY(ReplicatedUsing = OnRep_ReplicatedWorldTimeSecondsDouble,
		__IfNamed = "GetServerWorldTimeSeconds ServerWorldTimeSecondsDelta ReplicatedWorldTimeSecondsDouble")
	double ReplicatedWorldTimeSecondsDouble;
	float ServerWorldTimeSecondsDelta, ServerWorldTimeSecondsUpdateFrequency = 0.1f;
	FTimerHandle TimerHandle_UpdateServerTimeSeconds;

private:
	double __DeltaSum;
	int32 __DeltaCount;
};
