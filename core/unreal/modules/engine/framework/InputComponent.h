// Input bindings by action, axis and key name. A scenario's steps name what is pressed, as there are no mappings.

USTRUCT()
struct FKey
{
	UPROPERTY()
	FName KeyName;
	FKey() {}
	FKey(FName InName) : KeyName(InName) {}
	FKey(const TCHAR* InName) : KeyName(InName) {}
	bool IsValid() const { return !KeyName.IsNone(); }
	FName GetFName() const { return KeyName; }
	FString ToString() const { return KeyName.ToString(); }
	__DEFAULT_EQUALITY(FKey)
};

enum EInputEvent
{
	IE_Pressed,
	IE_Released,
	IE_Repeat,
	IE_DoubleClick,
	IE_Axis
};

// One action, axis or key in this frame.
struct __FInputState
{
	FName Name;
	FVector Value;
	// How many of the value's components the step gave. A button has none.
	int32 Axes;
	bool bDown, bWasDown;
	float SecondsDown;
	bool Did(EInputEvent Event) const { return bDown != bWasDown && Event == (bDown ? IE_Pressed : IE_Released); }
};

template<class M> constexpr int32 __ParameterCount();

struct FInputBinding
{
	bool bConsumeInput = true, bExecuteWhenPaused;
};
struct FInputActionUnifiedDelegate
{
	TDelegate<void()> __Plain;
	TDelegate<void(FKey)> __WithKey;
	TDelegate<void()>& GetDelegateForManualSet() { return __Plain; }
	TDelegate<void(FKey)>& GetDelegateWithKeyForManualSet() { return __WithKey; }
	template<class T, class M, class... P> void BindDelegate(T* Object, M Method, P... Payload)
	{
		if constexpr (__ParameterCount<M>() > sizeof...(P))
			__WithKey.BindUObject(Object, Method, Payload...);
		else
			__Plain.BindUObject(Object, Method, Payload...);
	}
	bool IsBound() const { return __Plain.IsBound() || __WithKey.IsBound(); }
	void Execute(FKey Key) const
	{
		if (!__Plain.ExecuteIfBound()) __WithKey.ExecuteIfBound(Key);
	}
};
struct FInputActionBinding : FInputBinding
{
	FName ActionName;
	TEnumAsByte<EInputEvent> KeyEvent;
	FInputActionUnifiedDelegate ActionDelegate;
	FInputActionBinding() {}
	FInputActionBinding(FName InActionName, EInputEvent InKeyEvent) : ActionName(InActionName), KeyEvent(InKeyEvent) {}
	FName GetActionName() const { return ActionName; }
};
struct FInputKeyBinding : FInputBinding
{
	FKey __Key;
	TEnumAsByte<EInputEvent> KeyEvent;
	FInputActionUnifiedDelegate KeyDelegate;
	FInputKeyBinding() {}
	FInputKeyBinding(FKey Key, EInputEvent InKeyEvent) : __Key(Key), KeyEvent(InKeyEvent) {}
};
struct FInputAxisUnifiedDelegate : TDelegate<void(float)>
{
	TDelegate<void(float)>& GetDelegateForManualSet() { return *this; }
	template<class T, class M> void BindDelegate(T* Object, M Method) { BindUObject(Object, Method); }
};
struct FInputAxisBinding : FInputBinding
{
	FName AxisName;
	float AxisValue;
	FInputAxisUnifiedDelegate AxisDelegate;
	FInputAxisBinding() {}
	FInputAxisBinding(FName InAxisName) : AxisName(InAxisName) {}
};

UCLASS()
class UInputComponent : public UActorComponent
{
	GENERATED_BODY()
public:
	int32 Priority;
	bool bBlockInput;
	TArray<FInputKeyBinding> KeyBindings;
	TArray<FInputAxisBinding> AxisBindings;

	FInputActionBinding& AddActionBinding(FInputActionBinding Binding)
	{
		return ActionBindings[ActionBindings.Add(Binding)];
	}
	template<class T, class M> FInputActionBinding& BindAction(FName Name, EInputEvent Event, T* Object, M Method)
	{
		FInputActionBinding& Binding = AddActionBinding(FInputActionBinding(Name, Event));
		Binding.ActionDelegate.BindDelegate(Object, Method);
		return Binding;
	}
	template<class Signature, class T, class M, class P, class... Q>
	FInputActionBinding& BindAction(FName Name, EInputEvent Event, T* Object, M Method, P First, Q... Rest)
	{
		FInputActionBinding& Binding = AddActionBinding(FInputActionBinding(Name, Event));
		Binding.ActionDelegate.BindDelegate(Object, Method, First, Rest...);
		return Binding;
	}
	int32 GetNumActionBindings() const { return ActionBindings.Num(); }
	FInputActionBinding& GetActionBinding(int32 Index) { return ActionBindings[Index]; }
	void RemoveActionBinding(int32 Index) { ActionBindings.RemoveAt(Index); }
	void RemoveActionBinding(FName Name, EInputEvent Event)
	{
		ActionBindings.RemoveAll(
			[&](const FInputActionBinding& Each) { return Each.ActionName == Name && Each.KeyEvent == Event; });
	}
	virtual void ClearActionBindings() { ActionBindings.Empty(); }

	template<class T, class M> FInputKeyBinding& BindKey(FKey Key, EInputEvent Event, T* Object, M Method)
	{
		KeyBindings.Add(FInputKeyBinding(Key, Event));
		KeyBindings.Last().KeyDelegate.BindDelegate(Object, Method);
		return KeyBindings.Last();
	}

	FInputAxisBinding& BindAxis(FName Name) { return AxisBindings[AxisBindings.Add(FInputAxisBinding(Name))]; }
	template<class T, class M> FInputAxisBinding& BindAxis(FName Name, T* Object, M Method)
	{
		FInputAxisBinding& Binding = BindAxis(Name);
		Binding.AxisDelegate.BindDelegate(Object, Method);
		return Binding;
	}
	FInputAxisBinding& BindAxisKey(FKey Key) { return BindAxis(Key.GetFName()); }
	template<class T, class M> FInputAxisBinding& BindAxisKey(FKey Key, T* Object, M Method)
	{
		return BindAxis(Key.GetFName(), Object, Method);
	}
	float GetAxisValue(FName Name) const
	{
		for (const FInputAxisBinding& Binding : AxisBindings)
			if (Binding.AxisName == Name) return Binding.AxisValue;
		return 0;
	}
	float GetAxisKeyValue(FKey Key) const { return GetAxisValue(Key.GetFName()); }

	virtual void __ListInputs(TArray<FName>& Names) const
	{
		for (const FInputActionBinding& Binding : ActionBindings)
			Names.AddUnique(Binding.ActionName);
		for (const FInputKeyBinding& Binding : KeyBindings)
			Names.AddUnique(Binding.__Key.GetFName());
		for (const FInputAxisBinding& Binding : AxisBindings)
			Names.AddUnique(Binding.AxisName);
	}
	// Takes what it consumes out of Inputs. An axis handler runs in every frame, with 0 if nothing is held.
	virtual void __Dispatch(TArray<__FInputState>& Inputs)
	{
		TArray<FName> Consumed;
		for (const __FInputState& Input : Inputs)
		{
			for (const FInputActionBinding& Binding : TArray<FInputActionBinding>(ActionBindings))
			{
				if (Binding.ActionName != Input.Name) continue;
				if (Binding.bConsumeInput) Consumed.Add(Input.Name);
				if (Input.Did(Binding.KeyEvent)) Binding.ActionDelegate.Execute(FKey());
			}
			for (const FInputKeyBinding& Binding : TArray<FInputKeyBinding>(KeyBindings))
			{
				if (Binding.__Key != FKey(Input.Name)) continue;
				if (Binding.bConsumeInput) Consumed.Add(Input.Name);
				if (Input.Did(Binding.KeyEvent)) Binding.KeyDelegate.Execute(Binding.__Key);
			}
		}
		for (FInputAxisBinding& Binding : AxisBindings)
		{
			Binding.AxisValue = 0;
			for (const __FInputState& Input : Inputs)
				if (Input.Name == Binding.AxisName) Binding.AxisValue = Input.Value.X;
			if (Binding.bConsumeInput) Consumed.Add(Binding.AxisName);
		}
		for (int32 Index = 0; Index < AxisBindings.Num(); ++Index)
			AxisBindings[Index].AxisDelegate.ExecuteIfBound(AxisBindings[Index].AxisValue);
		Inputs.RemoveAll([&](const __FInputState& Input) { return Consumed.Contains(Input.Name); });
	}

private:
	TArray<FInputActionBinding> ActionBindings;
};
