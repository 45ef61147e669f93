// UEnhancedInputComponent. Each action acts as one with no triggers and no modifiers.

template<class M, class T> constexpr bool __TakesFirst();

struct FInputBindingHandle
{
	uint32 __Id;
	uint32 GetHandle() const { return __Id; }
};
struct FEnhancedInputActionEventBinding : FInputBindingHandle
{
	const UInputAction* __Action;
	ETriggerEvent __Event;
	TDelegate<void(const FInputActionInstance&)> __Handler;
	const UInputAction* GetAction() const { return __Action; }
	ETriggerEvent GetTriggerEvent() const { return __Event; }
};
struct FEnhancedInputActionValueBinding : FInputBindingHandle
{
	const UInputAction* __Action;
	const UInputAction* GetAction() const { return __Action; }
	FInputActionValue GetValue() const
	{
		const __FInputState* Input = __Action ? __FGame::Get().Input.Find(__Action->GetFName()) : nullptr;
		return Input ? FInputActionValue(EInputActionValueType(Input->Axes), Input->Value) : FInputActionValue();
	}
};

UCLASS()
class UEnhancedInputComponent : public UInputComponent
{
	GENERATED_BODY()
public:
	// The handler takes nothing, the value or the instance, and then the payload.
	template<class T, class M, class... P>
	FEnhancedInputActionEventBinding& BindAction(
		const UInputAction* Action, ETriggerEvent Event, T* Object, M Method, P... Payload)
	{
		auto Call = [Object, Method](const FInputActionInstance& Instance, P... Rest) {
			if constexpr (__ParameterCount<M>() == sizeof...(P))
				(Object->*Method)(Rest...);
			else if constexpr (__TakesFirst<M, FInputActionInstance>())
				(Object->*Method)(Instance, Rest...);
			else
				(Object->*Method)(Instance.GetValue(), Rest...);
		};
		return __Bind(Action, Event, FHandler::CreateWeakLambda(Object, Call, Payload...));
	}
	template<class T>
	FEnhancedInputActionEventBinding& BindAction(const UInputAction* Action, ETriggerEvent Event, T* Object, FName Name)
	{
		auto Call = [Object, Name](const FInputActionInstance& Instance) {
			const float Seconds = Instance.GetElapsedTime();
			if (__HasUFunction(Object, Name))
				__CallUFunction<void>(Object, Name, Instance.GetValue(), Seconds, Seconds, Instance.GetSourceAction());
		};
		return __Bind(Action, Event, FHandler::CreateWeakLambda(Object, Call));
	}
	template<class T>
	FEnhancedInputActionEventBinding& BindAction(
		const UInputAction* Action, ETriggerEvent Event, T* Object, const TCHAR* Name)
	{
		return BindAction(Action, Event, Object, FName(Name));
	}
	template<class F, class... P>
	FEnhancedInputActionEventBinding& BindActionInstanceLambda(
		const UInputAction* Action, ETriggerEvent Event, F Function, P... Payload)
	{
		return __Bind(Action, Event, FHandler::CreateLambda(Function, Payload...));
	}
	template<class F, class... P>
	FEnhancedInputActionEventBinding& BindActionValueLambda(
		const UInputAction* Action, ETriggerEvent Event, F Function, P... Payload)
	{
		auto Call = [Function](
						const FInputActionInstance& Instance, P... Rest) { Function(Instance.GetValue(), Rest...); };
		return BindActionInstanceLambda(Action, Event, Call, Payload...);
	}
	FEnhancedInputActionValueBinding& BindActionValue(const UInputAction* Action)
	{
		FEnhancedInputActionValueBinding Binding;
		Binding.__Id = ++__LastId;
		Binding.__Action = Action;
		return __Values[__Values.Add(Binding)];
	}
	FInputActionValue GetBoundActionValue(const UInputAction* Action) const
	{
		for (const FEnhancedInputActionValueBinding& Binding : __Values)
			if (Binding.__Action == Action) return Binding.GetValue();
		return FInputActionValue();
	}

	bool RemoveBindingByHandle(uint32 Handle)
	{
		auto HasHandle = [Handle](const FInputBindingHandle& Binding) { return Binding.__Id == Handle; };
		return __Events.RemoveAll(HasHandle) + __Values.RemoveAll(HasHandle) > 0;
	}
	bool RemoveBinding(const FInputBindingHandle& Binding) { return RemoveBindingByHandle(Binding.GetHandle()); }
	void ClearActionEventBindings() { __Events.Empty(); }
	void ClearActionValueBindings() { __Values.Empty(); }
	virtual void ClearActionBindings() override
	{
		Super::ClearActionBindings();
		ClearActionEventBindings();
	}
	void ClearBindingsForObject(UObject* Object)
	{
		__Events.RemoveAll([Object](const FEnhancedInputActionEventBinding& Binding) {
			return Binding.__Handler.IsBoundToObject(Object);
		});
	}

	virtual void __ListInputs(TArray<FName>& Names) const override
	{
		Super::__ListInputs(Names);
		for (const FEnhancedInputActionEventBinding& Binding : __Events)
			if (Binding.__Action) Names.AddUnique(Binding.__Action->GetFName());
		for (const FEnhancedInputActionValueBinding& Binding : __Values)
			if (Binding.__Action) Names.AddUnique(Binding.__Action->GetFName());
	}
	virtual void __Dispatch(TArray<__FInputState>& Inputs) override
	{
		for (const __FInputState& Input : Inputs)
		{
			if (Input.Did(IE_Pressed)) __Fire(Input, ETriggerEvent::Started);
			if (Input.bDown) __Fire(Input, ETriggerEvent::Triggered);
			if (Input.Did(IE_Released)) __Fire(Input, ETriggerEvent::Completed);
		}
		Super::__Dispatch(Inputs);
	}

private:
	using FHandler = TDelegate<void(const FInputActionInstance&)>;
	FEnhancedInputActionEventBinding& __Bind(const UInputAction* Action, ETriggerEvent Event, const FHandler& Handler)
	{
		FEnhancedInputActionEventBinding Binding;
		Binding.__Id = ++__LastId;
		Binding.__Action = Action;
		Binding.__Event = Event;
		Binding.__Handler = Handler;
		return __Events[__Events.Add(Binding)];
	}
	void __Fire(const __FInputState& Input, ETriggerEvent Event)
	{
		const FInputActionValue Value(EInputActionValueType(Input.Axes), Input.Value);
		for (const FEnhancedInputActionEventBinding& Binding : TArray<FEnhancedInputActionEventBinding>(__Events))
		{
			if (!Binding.__Action || Binding.__Action->GetFName() != Input.Name) continue;
			if (Event == ETriggerEvent::Started) __RequireContext();
			if (Binding.__Event == Event)
				Binding.__Handler.ExecuteIfBound(
					FInputActionInstance{Binding.__Action, Event, Value, Input.SecondsDown});
		}
	}
	void __RequireContext() const
	{
		if (__FGame::Get().LocalPlayer->GetSubsystem<UEnhancedInputLocalPlayerSubsystem>()->__Contexts.IsEmpty())
			__Simplified(
				"This player has no mapping context, as no C++ added one on their machine. RepLab fires the action "
				"all the same. In Unreal no key would, unless a Blueprint adds the context.");
	}
	TArray<FEnhancedInputActionEventBinding> __Events;
	TArray<FEnhancedInputActionValueBinding> __Values;
	uint32 __LastId;
};
