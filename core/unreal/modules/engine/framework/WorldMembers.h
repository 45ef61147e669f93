// What the framework adds to actors and to the world.

class AActor : __extension
{
public:
	template<class T = UGameInstance> T* GetGameInstance() const { return Cast<T>(__FGame::Get().Instance); }
	AWorldSettings* GetWorldSettings() const { return __FGame::Get().Settings(); }

	UPROPERTY()
	TObjectPtr<UInputComponent> InputComponent;
	TEnumAsByte<EAutoReceiveInput::Type> AutoReceiveInput;
	virtual void EnableInput(APlayerController* PlayerController)
	{
		if (!PlayerController) return;
		if (!InputComponent) InputComponent = __FGame::Get().NewInputComponent(this, NAME_None);
		PlayerController->PushInputComponent(InputComponent);
	}
	virtual void DisableInput(APlayerController* PlayerController)
	{
		if (APlayerController* Player = PlayerController ? PlayerController : __FGame::Get().LocalController())
			Player->PopInputComponent(InputComponent);
	}
	float GetInputAxisValue(FName Name) const { return InputComponent ? InputComponent->GetAxisValue(Name) : 0; }
};

class UWorld : __extension
{
public:
	template<class T> T* GetSubsystem() const { return __FGame::Get().WorldSubsystems.__Get<T>(); }
	template<class T> static T* GetSubsystem(const UWorld* World) { return World ? World->GetSubsystem<T>() : nullptr; }
	template<class T = UGameInstance> T* GetGameInstance() const { return Cast<T>(__FGame::Get().Instance); }
	template<class T> T* GetGameInstanceChecked() const { return CastChecked<T>(__FGame::Get().Instance); }
	ULocalPlayer* GetFirstLocalPlayerFromController() const { return __FGame::Get().LocalPlayer; }
};
