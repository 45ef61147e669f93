// How a player controller hands its player's input to the input components.

// What a machine's player is holding down. Each input changes at most once a frame, so a press is never missed.
struct __FPlayerInput
{
	TArray<__FInputState> Frame, Queued;
	// The keys that the game has asked about.
	TArray<FName> Polled;

	__FInputState Poll(FKey Key)
	{
		Polled.AddUnique(Key.GetFName());
		const __FInputState* Found = Find(Key.GetFName());
		return Found ? *Found : __FInputState();
	}
	__FInputState* Find(FName Name)
	{
		return Frame.FindByPredicate([&](const __FInputState& Input) { return Input.Name == Name; });
	}
	void Advance(float DeltaSeconds)
	{
		if (Frame.IsEmpty() && Queued.IsEmpty()) return;
		Frame.RemoveAll([](const __FInputState& Input) { return !Input.bDown; });
		for (__FInputState& Input : Frame)
		{
			Input.bWasDown = true;
			Input.SecondsDown += DeltaSeconds;
		}
		TArray<FName> Changed;
		for (const __FInputState& Change : TArray<__FInputState>(MoveTemp(Queued)))
		{
			if (Changed.Contains(Change.Name))
				Queued.Add(Change);
			else if (__FInputState* Held = Find(Change.Name))
			{
				Held->bDown = Change.bDown;
				Held->Value = Change.Value;
			}
			else
				Frame.Add(Change);
			Changed.Add(Change.Name);
		}
	}
};

class APlayerController : __extension
{
public:
	virtual void InitInputSystem()
	{
		SetupInputComponent();
		__FGame::Get().HandOverWaitingActors();
	}
	virtual void SetupInputComponent()
	{
		if (!InputComponent) InputComponent = __FGame::Get().NewInputComponent(this, "PC_InputComponent0");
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
	virtual void PushInputComponent(UInputComponent* Component)
	{
		PopInputComponent(Component);
		int32 Index = 0;
		while (Index < __Pushed.Num() && __Pushed[Index]->Priority > Component->Priority)
			++Index;
		__Pushed.Insert(Component, Index);
	}
	virtual bool PopInputComponent(UInputComponent* Component) { return __Pushed.Remove(Component) > 0; }
	// From the top down: what was pushed, then the controller's own, then the pawn's.
	TArray<UInputComponent*> __InputStack(bool bWithDisabled) const
	{
		TArray<UInputComponent*> Stack = __Pushed;
		if (bInputEnabled || bWithDisabled) Stack.Add(InputComponent);
		if (GetPawn() && (GetPawn()->InputEnabled() || bWithDisabled)) Stack.Add(GetPawn()->InputComponent);
		Stack.RemoveAll([](UInputComponent* Component) { return !IsValid(Component); });
		return Stack;
	}
	virtual void ProcessPlayerInput(const float DeltaTime, const bool bGamePaused)
	{
		PreProcessInput(DeltaTime, bGamePaused);
		TArray<__FInputState> Inputs = __FGame::Get().Input.Frame;
		for (UInputComponent* Component : __InputStack(false))
		{
			Component->__Dispatch(Inputs);
			if (Component->bBlockInput) break;
		}
		PostProcessInput(DeltaTime, bGamePaused);
	}
	virtual void PreProcessInput(const float DeltaTime, const bool bGamePaused) {}
	virtual void PostProcessInput(const float DeltaTime, const bool bGamePaused) {}
	bool IsInputKeyDown(FKey Key) const { return __Poll(Key).bDown; }
	bool WasInputKeyJustPressed(FKey Key) const { return __Poll(Key).Did(IE_Pressed); }
	bool WasInputKeyJustReleased(FKey Key) const { return __Poll(Key).Did(IE_Released); }
	float GetInputKeyTimeDown(FKey Key) const { return IsInputKeyDown(Key) ? __Poll(Key).SecondsDown : 0; }
	float GetInputAnalogKeyState(FKey Key) const { return __Poll(Key).Value.X; }

private:
	void __SetInputEnabled(APlayerController* Caller, bool bEnabled)
	{
		if (!Caller || Caller == this)
			bInputEnabled = bEnabled;
		else
			UE_LOG(LogPlayerController, Error, "%s can only be specified on a PlayerController for itself",
				bEnabled ? "EnableInput" : "DisableInput");
	}
	__FInputState __Poll(FKey Key) const { return __bIsLocal ? __FGame::Get().Input.Poll(Key) : __FInputState(); }
	bool bInputEnabled = true;
	TArray<UInputComponent*> __Pushed;
};
