// APawn: being possessed, movement input and view rotation. ADefaultPawn and ASpectatorPawn are here too.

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
	APawn()
	{
		bReplicates = bReplicateMovement = PrimaryActorTick.bCanEverTick = true;
		NetPriority = 3;
		ReplicatedMovement.LocationQuantizationLevel = EVectorQuantization::RoundTwoDecimals;
	}
	UPROPERTY(ReplicatedUsing = OnRep_PlayerState)
	TObjectPtr<APlayerState> PlayerState;
	UPROPERTY(ReplicatedUsing = OnRep_Controller)
	TObjectPtr<AController> Controller;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(APawn, PlayerState);
		DOREPLIFETIME(APawn, Controller);
		DOREPLIFETIME_CONDITION(APawn, RemoteViewPitch, COND_SkipOwner);
	}

	TEnumAsByte<EAutoReceiveInput::Type> AutoPossessPlayer;
	EAutoPossessAI AutoPossessAI = EAutoPossessAI::PlacedInWorld;
	TSubclassOf<AController> AIControllerClass = AAIController::StaticClass();
	virtual void PreInitializeComponents() override
	{
		Super::PreInitializeComponents();
		if (AutoPossessPlayer == EAutoReceiveInput::Disabled || IsNetMode(NM_Client)) return;
		__FGame::Get().GiveToPlayer(this, int32(AutoPossessPlayer.GetValue()) - 1);
	}
	virtual void PostInitializeComponents() override
	{
		Super::PostInitializeComponents();
		if (AutoPossessPlayer != EAutoReceiveInput::Disabled) return;
		const EAutoPossessAI Origin = IsNetStartupActor() ? EAutoPossessAI::PlacedInWorld : EAutoPossessAI::Spawned;
		if (AutoPossessAI == Origin || AutoPossessAI == EAutoPossessAI::PlacedInWorldOrSpawned)
			SpawnDefaultController();
	}
	virtual void SpawnDefaultController()
	{
		if (Controller || IsNetMode(NM_Client) || !AIControllerClass) return;
		FActorSpawnParameters Params;
		Params.Instigator = GetInstigator();
		GetWorld()
			->SpawnActor<AController>(AIControllerClass, GetActorLocation(), GetActorRotation(), Params)
			->Possess(this);
	}
	virtual void Destroyed() override
	{
		DetachFromControllerPendingDestroy();
		Super::Destroyed();
	}
	virtual void DetachFromControllerPendingDestroy()
	{
		if (!Controller || Controller->GetPawn() != this) return;
		Controller->PawnPendingDestroy(this);
		if (Controller) Controller->UnPossess();
		Controller = nullptr;
	}

	template<class T = AController> T* GetController() const { return Cast<T>(Controller); }
	template<class T> T* GetControllerChecked() const { return CastChecked<T>(Controller); }
	APlayerController* GetLocalViewingPlayerController() const
	{
		APlayerController* Player = GetController<APlayerController>();
		return Player && Player->IsLocalController() ? Player : nullptr;
	}
	virtual bool IsLocallyControlled() const { return Controller && Controller->IsLocalController(); }
	virtual bool IsPlayerControlled() const { return PlayerState && !PlayerState->IsABot(); }
	virtual bool IsBotControlled() const { return PlayerState && PlayerState->IsABot(); }
	bool IsPawnControlled() const { return Controller != nullptr; }
	bool IsControlled() const { return GetController<APlayerController>() != nullptr; }
	virtual void PossessedBy(AController* NewController)
	{
		SetOwner(NewController);
		const bool bIsNew = Controller != NewController;
		Controller = NewController;
		ForceNetUpdate();
		if (NewController->PlayerState) SetPlayerState(NewController->PlayerState);
		if (NewController->IsPlayerController() && !GetIsReplicated()) SetReplicates(true);
		SetAutonomousProxy(NewController->IsPlayerController());
		if (bIsNew) NotifyControllerChanged();
	}
	// A client runs this too, when its own pawn is destroyed.
	virtual void UnPossessed()
	{
		ForceNetUpdate();
		SetPlayerState(nullptr);
		SetOwner(nullptr);
		Controller = nullptr;
		if (HasAuthority()) SetAutonomousProxy(false);
		DestroyPlayerInputComponent();
		NotifyControllerChanged();
		ConsumeMovementInputVector();
	}
	UFUNCTION()
	virtual void OnRep_Controller()
	{
		const bool bIsFirst = Controller && !Controller->GetPawn();
		if (bIsFirst) Controller->SetPawnFromRep(this);
		if (bIsFirst || PreviousController != Controller) NotifyControllerChanged();
	}
	TObjectPtr<AController> PreviousController;
	__TDynamicMulticastDelegate<void(APawn*, AController*, AController*)> ReceiveControllerChangedDelegate;
	virtual void NotifyControllerChanged()
	{
		ReceiveControllerChangedDelegate.Broadcast(this, PreviousController, Controller);
		PreviousController = Controller;
	}

	template<class T = APlayerState> T* GetPlayerState() const { return Cast<T>(PlayerState); }
	template<class T> T* GetPlayerStateChecked() const { return CastChecked<T>(PlayerState); }
	void SetPlayerState(APlayerState* NewPlayerState)
	{
		APlayerState* Old = __LinkedState;
		if (Old && Old != NewPlayerState && Old->GetPawn() == this) Old->__SetPawn(nullptr);
		PlayerState = __LinkedState = NewPlayerState;
		if (NewPlayerState) NewPlayerState->__SetPawn(this);
		if (Old != NewPlayerState) OnPlayerStateChanged(NewPlayerState, Old);
	}
	virtual void OnPlayerStateChanged(APlayerState* NewPlayerState, APlayerState* OldPlayerState) {}
	UFUNCTION()
	virtual void OnRep_PlayerState() { SetPlayerState(PlayerState); }

	void DispatchRestart(bool bCallClientRestart)
	{
		if (bCallClientRestart)
			PawnClientRestart();
		else
			Restart();
		NotifyRestarted();
	}
	virtual void Restart() { ConsumeMovementInputVector(); }
	virtual void PawnClientRestart()
	{
		Restart();
		if (InputComponent || !GetLocalViewingPlayerController()) return;
		InputComponent = CreatePlayerInputComponent();
		if (InputComponent) SetupPlayerInputComponent(InputComponent);
	}
	__TDynamicMulticastDelegate<void(APawn*)> ReceiveRestartedDelegate;
	virtual void NotifyRestarted() { ReceiveRestartedDelegate.Broadcast(this); }
	virtual void SetPlayerDefaults() {}

	TSubclassOf<UInputComponent> OverrideInputComponentClass;
	virtual UInputComponent* CreatePlayerInputComponent()
	{
		if (OverrideInputComponentClass) return NewObject<UInputComponent>(this, OverrideInputComponentClass);
		return __FGame::Get().NewInputComponent(this, "PawnInputComponent0");
	}
	virtual void SetupPlayerInputComponent(UInputComponent* PlayerInputComponent) {}
	virtual void DestroyPlayerInputComponent()
	{
		if (InputComponent) InputComponent->DestroyComponent();
		InputComponent = nullptr;
	}
	virtual void EnableInput(APlayerController* PlayerController) override
	{
		__SetInputEnabled(PlayerController, true);
	}
	virtual void DisableInput(APlayerController* PlayerController) override
	{
		__SetInputEnabled(PlayerController, false);
	}
	bool InputEnabled() const { return bInputEnabled; }

	// Movement input only adds up. It takes a movement component, or the game's own code, to consume it.
	FVector ControlInputVector, LastControlInputVector;
	virtual void AddMovementInput(FVector WorldDirection, float ScaleValue = 1, bool bForce = false)
	{
		Internal_AddMovementInput(WorldDirection * ScaleValue, bForce);
	}
	void Internal_AddMovementInput(FVector WorldAccel, bool bForce = false)
	{
		if (bForce || !IsMoveInputIgnored()) ControlInputVector += WorldAccel;
	}
	virtual FVector ConsumeMovementInputVector()
	{
		LastControlInputVector = ControlInputVector;
		ControlInputVector = FVector::ZeroVector;
		return LastControlInputVector;
	}
	FVector GetPendingMovementInputVector() const { return ControlInputVector; }
	FVector GetLastMovementInputVector() const { return LastControlInputVector; }
	virtual bool IsMoveInputIgnored() const { return Controller && Controller->IsMoveInputIgnored(); }

	bool bUseControllerRotationPitch, bUseControllerRotationYaw, bUseControllerRotationRoll;
	virtual void AddControllerPitchInput(float Value)
	{
		if (APlayerController* Player = GetLocalViewingPlayerController()) Player->AddPitchInput(Value);
	}
	virtual void AddControllerYawInput(float Value)
	{
		if (APlayerController* Player = GetLocalViewingPlayerController()) Player->AddYawInput(Value);
	}
	virtual void AddControllerRollInput(float Value)
	{
		if (APlayerController* Player = GetLocalViewingPlayerController()) Player->AddRollInput(Value);
	}
	virtual void FaceRotation(FRotator NewControlRotation, float DeltaTime = 0)
	{
		if (!bUseControllerRotationPitch && !bUseControllerRotationYaw && !bUseControllerRotationRoll) return;
		FRotator Facing = GetActorRotation();
		if (bUseControllerRotationPitch) Facing.Pitch = NewControlRotation.Pitch;
		if (bUseControllerRotationYaw) Facing.Yaw = NewControlRotation.Yaw;
		if (bUseControllerRotationRoll) Facing.Roll = NewControlRotation.Roll;
		if (!Facing.Equals(GetActorRotation())) SetActorRotation(Facing);
	}
	FRotator GetControlRotation() const
	{
		return Controller ? Controller->GetControlRotation() : FRotator::ZeroRotator;
	}
	virtual FRotator GetViewRotation() const
	{
		return Controller ? Controller->GetControlRotation() : GetActorRotation();
	}
	// A local player aims with their view. Without a controller, the pitch is the last that the server's controller had.
	virtual FRotator GetBaseAimRotation() const
	{
		FRotator Aim = GetViewRotation();
		FVector Eyes;
		if (IsPlayerControlled() && IsLocallyControlled()) Controller->GetPlayerViewPoint(Eyes, Aim);
		if (!Controller && FMath::IsNearlyZero(Aim.Pitch))
			Aim.Pitch = FRotator::DecompressAxisFromByte(RemoteViewPitch);
		return Aim;
	}
	UPROPERTY(Replicated, __IfNamed = "GetBaseAimRotation RemoteViewPitch")
	uint8 RemoteViewPitch;
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override
	{
		Super::PreReplication(ChangedPropertyTracker);
		if (Controller) RemoteViewPitch = FRotator::CompressAxisToByte(Controller->GetControlRotation().Pitch);
	}
	float BaseEyeHeight = 64;
	virtual FVector GetPawnViewLocation() const { return GetActorLocation() + FVector(0, 0, BaseEyeHeight); }
	virtual void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const override
	{
		OutLocation = GetPawnViewLocation();
		OutRotation = GetViewRotation();
	}

private:
	void __SetInputEnabled(APlayerController* Caller, bool bEnabled)
	{
		if (!Caller || Caller == GetController())
			bInputEnabled = bEnabled;
		else
			UE_LOG(LogPawn, Error, "%s can only be specified on a Pawn for its Controller",
				bEnabled ? "EnableInput" : "DisableInput");
	}
	bool bInputEnabled = true;
	APlayerState* __LinkedState;
};

// These two have no movement component and no input bindings here.
UCLASS()
class ADefaultPawn : public APawn
{
	GENERATED_BODY()
public:
	ADefaultPawn() { BaseEyeHeight = 0; }
};

UCLASS()
class ASpectatorPawn : public ADefaultPawn
{
	GENERATED_BODY()
};
