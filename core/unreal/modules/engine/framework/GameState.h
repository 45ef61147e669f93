// The game state, and the states of a match.

UCLASS()
class AGameStateBase : public AInfo
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(AGameStateBase)
	{
		bReplicates = true;
		bAlwaysRelevant = true;
	}
	TArray<TObjectPtr<APlayerState>> PlayerArray;
	virtual void AddPlayerState(APlayerState* State) { PlayerArray.AddUnique(State); }
	virtual void RemovePlayerState(APlayerState* State) { PlayerArray.Remove(State); }
	virtual void PostInitializeComponents() override
	{
		for (APlayerState* State : TActorRange<APlayerState>(GetWorld()))
			AddPlayerState(State);
	}
};

namespace MatchState
{
	inline const FName EnteringMap{"EnteringMap"}, WaitingToStart{"WaitingToStart"}, InProgress{"InProgress"},
		WaitingPostMatch{"WaitingPostMatch"};
}
#define __MATCH_STATE_MEMBERS \
	FName GetMatchState() const { return MatchState; } \
	bool IsMatchInProgress() const { return MatchState == ::MatchState::InProgress; } \
	bool HasMatchEnded() const { return MatchState == ::MatchState::WaitingPostMatch; } \
	bool HasMatchStarted() const \
	{ \
		return MatchState != ::MatchState::EnteringMap && MatchState != ::MatchState::WaitingToStart; \
	} \
	virtual void HandleMatchIsWaitingToStart() {} \
	virtual void HandleMatchHasStarted() {} \
	virtual void HandleMatchHasEnded() {} \
	void __HandleMatchState() \
	{ \
		if (MatchState == ::MatchState::WaitingToStart) \
			HandleMatchIsWaitingToStart(); \
		else if (IsMatchInProgress()) \
			HandleMatchHasStarted(); \
		else if (HasMatchEnded()) \
			HandleMatchHasEnded(); \
	}

UCLASS()
class AGameState : public AGameStateBase
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(AGameState) {}
	__MATCH_STATE_MEMBERS
	UPROPERTY(ReplicatedUsing = OnRep_MatchState)
	FName MatchState = ::MatchState::EnteringMap;
	UFUNCTION()
	virtual void OnRep_MatchState() { __HandleMatchState(); }
	void SetMatchState(FName NewState)
	{
		if (HasAuthority())
		{
			MatchState = NewState;
			OnRep_MatchState();
		}
	}
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(AGameState, MatchState);
	}
};
