// APlayerController. Its RPCs for restarting a pawn are not sent: a client restarts the pawn when it arrives.

__OBJECT_CLASS(AHUD, AActor)

UCLASS()
class APlayerController : public AController
{
	GENERATED_BODY()
public:
	APlayerController()
	{
		bReplicates = true;
		NetPriority = 3;
	}
	virtual void PostInitializeComponents() override
	{
		__bIsLocal = __FGame::Get().bIsHostLoggingIn;
		__Number = __FGame::Get().NumberLoggingIn;
		Super::PostInitializeComponents();
		if (!IsNetMode(NM_Client)) InitPlayerState();
		StateName = NAME_Spectating;
	}
	virtual void Destroyed() override
	{
		if (GetPawn() && HasAuthority() && !IsLocalController()) PawnLeavingGame();
		UnPossess();
		Super::Destroyed();
	}
	virtual void PawnLeavingGame()
	{
		if (GetPawn()) GetPawn()->Destroy();
		SetPawn(nullptr);
	}

	TObjectPtr<UPlayer> Player;
	virtual bool IsLocalController() const override { return __bIsLocal; }
	bool IsPrimaryPlayer() const { return GetLocalPlayer() != nullptr; }
	ULocalPlayer* GetLocalPlayer() const { return Cast<ULocalPlayer>(Player); }
	virtual void SetPlayer(UPlayer* InPlayer)
	{
		Player = InPlayer;
		InPlayer->PlayerController = this;
		if (GetLocalPlayer())
		{
			__bIsLocal = true;
			InitInputSystem();
			for (auto* Subsystem : GetLocalPlayer()->__Subsystems.__AllOf<ULocalPlayerSubsystem>())
				Subsystem->PlayerControllerChanged(this);
		}
		ReceivedPlayer();
	}
	virtual void ReceivedPlayer() {}
	virtual void UpdatePing(float InPing)
	{
		if (PlayerState) PlayerState->UpdatePing(InPing);
	}
	// A view target takes over at once, with no blend.
	template<class... Blend> void SetViewTarget(AActor* NewViewTarget, const Blend&...)
	{
		__ViewTarget = NewViewTarget;
		if (!__bIsLocal && NewViewTarget && NewViewTarget != GetPawn())
			__Simplified("RepLab goes on measuring relevancy from this player's pawn, and does not tell their client. "
						 "Unreal uses the view target.");
	}
	template<class... Blend> void SetViewTargetWithBlend(AActor* NewViewTarget, const Blend&...)
	{
		SetViewTarget(NewViewTarget);
	}
	AActor* GetViewTarget() const
	{
		if (__ViewTarget.IsValid()) return __ViewTarget.Get();
		return GetPawn() ? GetPawn<AActor>() : const_cast<APlayerController*>(this);
	}
	// The view target's first active camera, or else its eyes.
	virtual void GetPlayerViewPoint(FVector& OutLocation, FRotator& OutRotation) const override
	{
		const AActor* Target = GetViewTarget();
		for (UCameraComponent* Camera : TInlineComponentArray<UCameraComponent*>(Target))
		{
			if (!Camera->IsActive()) continue;
			const APawn* Pawn = Camera->bUsePawnControlRotation ? Cast<APawn>(Target) : nullptr;
			OutLocation = Camera->GetComponentLocation();
			OutRotation = Pawn ? Pawn->GetViewRotation().GetNormalized() : Camera->GetComponentRotation();
			return;
		}
		OutLocation = GetActorLocation();
		OutRotation = GetControlRotation();
		Target->GetActorEyesViewPoint(OutLocation, OutRotation);
	}
	APawn* GetPawnOrSpectator() const
	{
		if (!GetPawn() && __bIsLocal && IsInState(NAME_Spectating))
			__Simplified("This gives null, as RepLab spawns no spectator pawn for a player who has no pawn.");
		return GetPawn();
	}
	template<class T = AHUD> T* GetHUD() const { return nullptr; }

	TObjectPtr<APawn> AcknowledgedPawn;
	UFUNCTION(Client, Reliable, __IfNamed = "ClientRestart")
	void ClientRestart(APawn* NewPawn);
	virtual void ClientRestart_Implementation(APawn* NewPawn)
	{
		ResetIgnoreInputFlags();
		AcknowledgedPawn = nullptr;
		__ViewTarget = nullptr;
		SetPawn(NewPawn);
		if (!NewPawn) return;
		AcknowledgePossession(NewPawn);
		NewPawn->Controller = this;
		NewPawn->DispatchRestart(true);
		if (!HasAuthority()) ChangeState(NAME_Playing);
	}
	virtual void AcknowledgePossession(APawn* P)
	{
		if (!GetLocalPlayer()) return;
		AcknowledgedPawn = P;
		ServerAcknowledgePossession(P);
	}
	UFUNCTION(Server, Reliable, __IfNamed = "ServerAcknowledgePossession AcknowledgedPawn")
	void ServerAcknowledgePossession(APawn* P);
	virtual void ServerAcknowledgePossession_Implementation(APawn* P) { AcknowledgedPawn = P; }

	virtual bool CanRestartPlayer() { return PlayerState && !PlayerState->IsOnlyASpectator(); }
	UFUNCTION(Server, Reliable, __IfNamed = "ServerRestartPlayer")
	void ServerRestartPlayer();
	virtual void ServerRestartPlayer_Implementation()
	{
		AGameModeBase* GameMode = __FGame::Get().Mode;
		const bool bIsWaiting = IsInState(NAME_Inactive) || (IsInState(NAME_Spectating) && bPlayerIsWaiting);
		if (!bIsWaiting || !GameMode->PlayerCanRestart(this)) return;
		UnPossess();
		GameMode->RestartPlayer(this);
	}
	bool bPlayerIsWaiting = true;
	UFUNCTION(Server, Reliable, __IfNamed = "ServerChangeName SetName")
	void ServerChangeName(const FString& S);
	virtual void ServerChangeName_Implementation(const FString& S) { __FGame::Get().Mode->ChangeName(this, S, true); }
	virtual void SetName(const FString& S)
	{
		if (!S.IsEmpty()) ServerChangeName(S);
	}
	virtual void GameHasEnded(AActor* EndGameFocus = nullptr, bool bIsWinner = false) override
	{
		ClientGameEnded(EndGameFocus, bIsWinner);
	}
	UFUNCTION(Client, Reliable, __IfNamed = "ClientGameEnded")
	void ClientGameEnded(AActor* EndGameFocus, bool bIsWinner);
	virtual void ClientGameEnded_Implementation(AActor* EndGameFocus, bool bIsWinner) {}
	UFUNCTION(Client, Reliable, __IfNamed = "ClientMessage")
	void ClientMessage(const FString& S, FName Type = NAME_None, float MsgLifeTime = 0);
	virtual void ClientMessage_Implementation(const FString& S, FName Type, float MsgLifeTime)
	{
		UE_LOG(OnScreen, Log, "%s", *S);
	}

	virtual void ChangeState(FName NewState) override
	{
		if (NewState == StateName) return;
		if (StateName == NAME_Spectating) EndSpectatingState();
		if (StateName == NAME_Playing) EndPlayingState();
		Super::ChangeState(NewState);
		if (StateName == NAME_Playing) BeginPlayingState();
		if (StateName == NAME_Spectating) BeginSpectatingState();
	}
	UFUNCTION(Client, Reliable, __IfNamed = "ClientGotoState")
	void ClientGotoState(FName NewState);
	virtual void ClientGotoState_Implementation(FName NewState) { ChangeState(NewState); }
	virtual void BeginPlayingState() {}
	virtual void EndPlayingState() {}
	virtual void BeginSpectatingState()
	{
		if (HasAuthority()) UnPossess();
	}
	virtual void EndSpectatingState()
	{
		if (PlayerState) PlayerState->SetIsSpectator(false);
		bPlayerIsWaiting = false;
	}
	virtual void StartSpectatingOnly()
	{
		ChangeState(NAME_Spectating);
		PlayerState->SetIsSpectator(true);
		PlayerState->SetIsOnlyASpectator(true);
		bPlayerIsWaiting = false;
	}

	FRotator RotationInput;
	virtual void AddPitchInput(float Value) { RotationInput.Pitch += IsLookInputIgnored() ? 0 : Value; }
	virtual void AddYawInput(float Value) { RotationInput.Yaw += IsLookInputIgnored() ? 0 : Value; }
	virtual void AddRollInput(float Value) { RotationInput.Roll += IsLookInputIgnored() ? 0 : Value; }
	virtual void UpdateRotation(float DeltaTime)
	{
		if (RotationInput != FRotator::ZeroRotator)
		{
			FRotator View = GetControlRotation() + RotationInput;
			View.Pitch = FMath::Clamp(FRotator::NormalizeAxis(View.Pitch), -89.9, 89.9);
			SetControlRotation(View.Clamp());
		}
		if (GetPawn()) GetPawn()->FaceRotation(GetControlRotation(), DeltaTime);
	}
	// Only a local controller gets this, before its Tick.
	virtual void PlayerTick(float DeltaTime)
	{
		ProcessPlayerInput(DeltaTime, false);
		UpdateRotation(DeltaTime);
	}
	void __TickLocally(float DeltaTime)
	{
		if (!HasAuthority() && __RestartedPawn != GetPawn())
		{
			__RestartedPawn = GetPawn();
			if (GetPawn()) ClientRestart_Implementation(GetPawn());
		}
		__FGame::Get().Input.Advance(DeltaTime);
		PlayerTick(DeltaTime);
		RotationInput = FRotator::ZeroRotator;
	}

	void IncludeInNetConditionGroup(FName Group) { __SetInGroup(this, Group, true); }
	void RemoveFromNetConditionGroup(FName Group) { __SetInGroup(this, Group, false); }
	bool IsMemberOfNetConditionGroup(FName Group) const { return __IsInGroup(this, Group); }

	// The player's number: 2 for the scenario's PC2.
	int32 __Number;

protected:
	virtual void OnPossess(APawn* InPawn) override
	{
		if (!InPawn || (PlayerState && PlayerState->IsOnlyASpectator())) return;
		if (GetPawn() != InPawn) UnPossess();
		if (InPawn->Controller) InPawn->Controller->UnPossess();
		InPawn->PossessedBy(this);
		SetControlRotation(InPawn->GetActorRotation());
		SetPawn(InPawn);
		__ViewTarget = nullptr;
		AcknowledgedPawn = nullptr;
		if (IsLocalController())
			ClientRestart_Implementation(InPawn);
		else
			InPawn->DispatchRestart(false);
		ChangeState(NAME_Playing);
	}

private:
	bool __bIsLocal;
	TWeakObjectPtr<AActor> __ViewTarget;
	APawn* __RestartedPawn;
};
