// Controllers.

UCLASS()
class AController : public AActor
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(AController)
	{
		bOnlyRelevantToOwner = true;
		PrimaryActorTick.bCanEverTick = true;
	}
	__PLAYER_STATE_ACCESS
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(AController, PlayerState);
		DOREPLIFETIME_CONDITION_NOTIFY(AController, Pawn, COND_None, REPNOTIFY_Always);
	}
	template<class T = APawn> T* GetPawn() const { return Cast<T>(Pawn); }
	ACharacter* GetCharacter() const { return GetPawn<ACharacter>(); }
	bool IsPlayerController() const { return IsA<APlayerController>(); }
	bool IsLocalController() const { return IsPlayerController() ? __bHasLocalPlayer : HasAuthority(); }
	bool IsLocalPlayerController() const { return __bHasLocalPlayer; }
	UFUNCTION()
	virtual void OnRep_Pawn() {}
	void Possess(APawn* InPawn)
	{
		if (HasAuthority())
			OnPossess(InPawn);
		else
			UE_LOG(LogController, Warning, "Trying to possess %s without network authority! Request will be ignored.",
				*GetNameSafe(InPawn));
	}
	void UnPossess()
	{
		if (Pawn && HasAuthority()) OnUnPossess();
	}
	bool __bHasLocalPlayer;

protected:
	virtual void OnPossess(APawn* InPawn)
	{
		if (Pawn != InPawn) UnPossess();
		if (!InPawn) return;
		if (InPawn->Controller) InPawn->Controller->UnPossess();
		InPawn->PossessedBy(this);
		Pawn = InPawn;
	}
	virtual void OnUnPossess()
	{
		Pawn->UnPossessed();
		Pawn = nullptr;
	}

private:
	UPROPERTY(ReplicatedUsing = OnRep_Pawn)
	TObjectPtr<APawn> Pawn;
};

UCLASS()
class APlayerController : public AController
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(APlayerController)
	{
		bReplicates = true;
		NetPriority = 3;
	}
	void IncludeInNetConditionGroup(FName Group) { __SetInGroup(this, Group, true); }
	void RemoveFromNetConditionGroup(FName Group) { __SetInGroup(this, Group, false); }
	bool IsMemberOfNetConditionGroup(FName Group) const { return __IsInGroup(this, Group); }
};

UCLASS()
class AAIController : public AController
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(AAIController) {}
};
