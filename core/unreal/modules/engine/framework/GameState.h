// The game state, and the states of a match.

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

namespace MatchState
{
	inline const FName EnteringMap{"EnteringMap"}, WaitingToStart{"WaitingToStart"}, InProgress{"InProgress"},
		WaitingPostMatch{"WaitingPostMatch"}, LeavingMap{"LeavingMap"}, Aborted{"Aborted"};
}
#define __MATCH_STATE_QUERIES \
	FName GetMatchState() const { return MatchState; } \
	virtual bool IsMatchInProgress() const { return MatchState == ::MatchState::InProgress; } \
	virtual bool HasMatchStarted() const override \
	{ \
		return MatchState != ::MatchState::EnteringMap && MatchState != ::MatchState::WaitingToStart; \
	} \
	virtual bool HasMatchEnded() const override \
	{ \
		return MatchState == ::MatchState::WaitingPostMatch || MatchState == ::MatchState::LeavingMap; \
	}

UCLASS()
class AGameState : public AGameStateBase
{
	GENERATED_BODY()
public:
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(AGameState, MatchState);
		DOREPLIFETIME_CONDITION(AGameState, ElapsedTime, COND_InitialOnly);
	}
	virtual void PostInitializeComponents() override
	{
		Super::PostInitializeComponents();
		GetWorldTimerManager().SetTimer(TimerHandle_DefaultTimer, this, &AGameState::DefaultTimer, 1, true);
	}

	UPROPERTY(ReplicatedUsing = OnRep_MatchState)
	FName MatchState = ::MatchState::EnteringMap;
	FName PreviousMatchState = ::MatchState::EnteringMap;
	__MATCH_STATE_QUERIES
	void SetMatchState(FName NewState)
	{
		if (!HasAuthority()) return;
		MatchState = NewState;
		OnRep_MatchState();
	}
	// A client that joins late still gets HandleMatchIsWaitingToStart first.
	UFUNCTION()
	virtual void OnRep_MatchState()
	{
		if (MatchState == ::MatchState::WaitingToStart || PreviousMatchState == ::MatchState::EnteringMap)
			HandleMatchIsWaitingToStart();
		if (MatchState == ::MatchState::InProgress) HandleMatchHasStarted();
		if (MatchState == ::MatchState::WaitingPostMatch) HandleMatchHasEnded();
		if (MatchState == ::MatchState::LeavingMap) HandleLeavingMap();
		PreviousMatchState = MatchState;
	}
	// Clients begin play now, even if the server has not.
	virtual void HandleMatchIsWaitingToStart()
	{
		if (!HasAuthority() && __bAwaitsPlay) __BeginWorld();
	}
	virtual void HandleMatchHasStarted() {}
	virtual void HandleMatchHasEnded() {}
	virtual void HandleLeavingMap() {}

	// Each machine counts for itself, from the value that it was first sent.
	UPROPERTY(ReplicatedUsing = OnRep_ElapsedTime, __IfNamed = "ElapsedTime OnRep_ElapsedTime")
	int32 ElapsedTime;
	UFUNCTION()
	virtual void OnRep_ElapsedTime() {}
	virtual void DefaultTimer()
	{
		if (!IsMatchInProgress()) return;
		++ElapsedTime;
		if (!IsNetMode(NM_DedicatedServer)) OnRep_ElapsedTime();
	}
	FTimerHandle TimerHandle_DefaultTimer;
};
