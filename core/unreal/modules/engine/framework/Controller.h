// AController: possessing a pawn, the control rotation, and the player state that goes with a controller.

inline const FName NAME_Playing{"Playing"};
inline const FName NAME_Spectating{"Spectating"};
inline const FName NAME_Inactive{"Inactive"};

UCLASS()
class AController : public AActor
{
	GENERATED_BODY()
public:
	AController()
	{
		bOnlyRelevantToOwner = true;
		PrimaryActorTick.bCanEverTick = true;
	}
	UPROPERTY(ReplicatedUsing = OnRep_PlayerState)
	TObjectPtr<APlayerState> PlayerState;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(AController, PlayerState);
		DOREPLIFETIME_CONDITION_NOTIFY(AController, Pawn, COND_None, REPNOTIFY_Always);
	}
	virtual void PostInitializeComponents() override
	{
		Super::PostInitializeComponents();
		__FGame::Get().Controllers.Add(this);
	}
	virtual void Destroyed() override
	{
		if (HasAuthority() && PlayerState)
		{
			if (AGameModeBase* GameMode = __FGame::Get().Mode) GameMode->Logout(this);
			CleanupPlayerState();
		}
		UnPossess();
		__FGame::Get().Controllers.Remove(this);
		Super::Destroyed();
	}

	bool IsPlayerController() const { return IsA<APlayerController>(); }
	virtual bool IsLocalController() const { return HasAuthority(); }
	bool IsLocalPlayerController() const { return IsPlayerController() && IsLocalController(); }

	template<class T = APlayerState> T* GetPlayerState() const { return Cast<T>(PlayerState); }
	void SetPlayerState(APlayerState* InPlayerState) { PlayerState = InPlayerState; }
	virtual void InitPlayerState()
	{
		const AGameModeBase* GameMode = __FGame::Get().Mode;
		if (!GameMode) return;
		FActorSpawnParameters Params;
		Params.Owner = this;
		UClass* Class = GameMode->PlayerStateClass ? GameMode->PlayerStateClass.Get() : APlayerState::StaticClass();
		PlayerState = GetWorld()->SpawnActor<APlayerState>(Class, Params);
	}
	virtual void CleanupPlayerState()
	{
		PlayerState->OnDeactivated();
		PlayerState = nullptr;
	}
	UFUNCTION()
	virtual void OnRep_PlayerState()
	{
		if (PlayerState) PlayerState->ClientInitialize(this);
	}

	template<class T = APawn> T* GetPawn() const { return Cast<T>(Pawn); }
	virtual void SetPawn(APawn* InPawn) { Pawn = InPawn; }
	void SetPawnFromRep(APawn* InPawn)
	{
		Pawn = InPawn;
		OnRep_Pawn();
	}
	UFUNCTION()
	virtual void OnRep_Pawn()
	{
		APawn* Previous = OldPawn.Get();
		if (Previous && Previous != Pawn && Previous->Controller == this) Previous->Controller = nullptr;
		OldPawn = Pawn;
		SetPawn(Pawn);
		if (Previous != Pawn) OnPossessedPawnChanged.Broadcast(Previous, Pawn);
	}
	__TDynamicMulticastDelegate<void(APawn*, APawn*)> OnPossessedPawnChanged;
	TMulticastDelegate<void(APawn*)> OnNewPawn;
	TMulticastDelegate<void(APawn*)>& GetOnNewPawnNotifier() { return OnNewPawn; }

	// Before 4.22 a game overrode these two, and since then OnPossess and OnUnPossess.
	virtual void Possess(APawn* InPawn)
	{
		if (!bCanPossessWithoutAuthority && !HasAuthority())
		{
			UE_LOG(LogController, Warning, "Trying to possess %s without network authority! Request will be ignored.",
				*GetNameSafe(InPawn));
			return;
		}
		APawn* Previous = Pawn;
		OnPossess(InPawn);
		__AnnouncePawn(Previous);
	}
	virtual void UnPossess()
	{
		APawn* Previous = Pawn;
		if (!Previous) return;
		OnUnPossess();
		__AnnouncePawn(Previous);
	}
	// A controller with no player state, as most AI controllers are, goes with its pawn.
	virtual void PawnPendingDestroy(APawn* InPawn)
	{
		if (InPawn != Pawn) return;
		UnPossess();
		ChangeState(NAME_Inactive);
		if (!PlayerState) Destroy();
	}
	virtual void FailedToSpawnPawn() {}
	virtual void GameHasEnded(AActor* EndGameFocus = nullptr, bool bIsWinner = false) {}
	TWeakObjectPtr<AActor> StartSpot;

	FName StateName;
	FName GetStateName() const { return StateName; }
	bool IsInState(FName InStateName) const { return StateName == InStateName; }
	virtual void ChangeState(FName NewState)
	{
		if (NewState == StateName) return;
		if (StateName == NAME_Inactive) EndInactiveState();
		StateName = NewState;
		if (StateName == NAME_Inactive) BeginInactiveState();
	}
	virtual void BeginInactiveState() {}
	virtual void EndInactiveState() {}

	virtual void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const override
	{
		if (Pawn) Pawn->GetActorEyesViewPoint(OutLocation, OutRotation);
	}
	virtual void GetPlayerViewPoint(FVector& OutLocation, FRotator& OutRotation) const
	{
		GetActorEyesViewPoint(OutLocation, OutRotation);
	}

	FRotator ControlRotation;
	virtual FRotator GetControlRotation() const { return ControlRotation; }
	virtual void SetControlRotation(const FRotator& NewRotation) { ControlRotation = NewRotation; }
	virtual FRotator GetDesiredRotation() const { return GetControlRotation(); }
	UFUNCTION(Client, Reliable, __IfNamed = "ClientSetRotation APlayerStart RestartPlayerAtTransform")
	void ClientSetRotation(FRotator NewRotation, bool bResetCamera = false);
	virtual void ClientSetRotation_Implementation(FRotator NewRotation, bool bResetCamera)
	{
		SetControlRotation(NewRotation);
		if (Pawn) Pawn->FaceRotation(NewRotation);
	}

	// The calls nest: each call with true must be undone by one with false.
	virtual void SetIgnoreMoveInput(bool bIgnore)
	{
		IgnoreMoveInput = FMath::Max(IgnoreMoveInput + (bIgnore ? 1 : -1), 0);
	}
	virtual void SetIgnoreLookInput(bool bIgnore)
	{
		IgnoreLookInput = FMath::Max(IgnoreLookInput + (bIgnore ? 1 : -1), 0);
	}
	virtual bool IsMoveInputIgnored() const { return IgnoreMoveInput > 0; }
	virtual bool IsLookInputIgnored() const { return IgnoreLookInput > 0; }
	virtual void ResetIgnoreMoveInput() { IgnoreMoveInput = 0; }
	virtual void ResetIgnoreLookInput() { IgnoreLookInput = 0; }
	virtual void ResetIgnoreInputFlags()
	{
		ResetIgnoreMoveInput();
		ResetIgnoreLookInput();
	}

protected:
	virtual void OnPossess(APawn* InPawn)
	{
		if (Pawn != InPawn) UnPossess();
		if (!InPawn) return;
		if (InPawn->Controller) InPawn->Controller->UnPossess();
		InPawn->PossessedBy(this);
		SetPawn(InPawn);
		SetControlRotation(InPawn->GetActorRotation());
		InPawn->DispatchRestart(false);
	}
	virtual void OnUnPossess()
	{
		if (Pawn) Pawn->UnPossessed();
		SetPawn(nullptr);
	}
	bool bCanPossessWithoutAuthority;
	uint8 IgnoreMoveInput, IgnoreLookInput;

private:
	void __AnnouncePawn(APawn* Previous)
	{
		if (Pawn == Previous) return;
		OnNewPawn.Broadcast(Pawn);
		OnPossessedPawnChanged.Broadcast(Previous, Pawn);
	}
	UPROPERTY(ReplicatedUsing = OnRep_Pawn)
	TObjectPtr<APawn> Pawn;
	TWeakObjectPtr<APawn> OldPawn;
};
