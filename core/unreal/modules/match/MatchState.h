// The states of a match, and AGameState, which replicates the state and the time that has passed.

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
