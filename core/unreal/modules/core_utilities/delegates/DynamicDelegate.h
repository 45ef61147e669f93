// Dynamic delegates. A binding is an object and the name of one of its UFUNCTIONs.

template<class M> FName __MethodName(M Method);

struct FScriptDelegate
{
	UObject* __Object;
	FName __Name;
	bool __bFound;
	void BindUFunction(UObject* Object, const FName& Name)
	{
		__Object = Object;
		__Name = Name;
		__bFound = Object && __HasUFunction(Object, Name);
	}
	void Unbind() { *this = FScriptDelegate(); }
	void Clear() { Unbind(); }
	bool IsBound() const { return __bFound && IsValid(__Object); }
	bool IsBoundToObject(const void* Object) const { return Object && Object == GetUObject(); }
	UObject* GetUObject() const { return IsValid(__Object) ? __Object : nullptr; }
	FName GetFunctionName() const { return __Name; }
	bool operator==(const FScriptDelegate& Other) const { return __Object == Other.__Object && __Name == Other.__Name; }
};

template<class R, class... A> struct __TDynamicDelegate : FScriptDelegate
{
	// A direct call of the function, which BindDynamic provides. A binding that was made by name has none.
	TUniqueFunction<R, A...> __Function;
	__TDynamicDelegate() {}
	explicit __TDynamicDelegate(const FScriptDelegate& Named) : FScriptDelegate(Named) {}
	void BindUFunction(UObject* Object, const FName& Name)
	{
		FScriptDelegate::BindUFunction(Object, Name);
		__Function = nullptr;
	}
	template<class T, class M> void __Bind(T* Object, M Method)
	{
		if (!Object) __Fail("A dynamic delegate cannot be bound to a null object.");
		BindUFunction((UObject*)Object, __MethodName(Method));
		__Function = [Object, Method](A... Arguments) -> R { return (Object->*Method)(Arguments...); };
	}
	template<class T, class M> void __Bind(TObjectPtr<T> Object, M Method) { __Bind(Object.Get(), Method); }
	template<class O, class M> static __TDynamicDelegate __Of(O Object, M Method)
	{
		__TDynamicDelegate Made;
		Made.__Bind(Object, Method);
		return Made;
	}
	template<class O, class M> void BindDynamic(O Object, M Method)
	{
		__Bind(Object, Method);
		ensureMsgf(IsBound(),
			"Unable to bind delegate to '%s' (function might not be marked as a UFUNCTION or object may be pending "
			"kill)",
			*__Name.ToString());
	}
	R Execute(A... Arguments) const
	{
		if (!IsBound()) __Fail("This delegate is not bound.");
		if (__Function) return __Function(Arguments...);
		return __CallUFunction<R>(__Object, __Name, Arguments...);
	}
	bool ExecuteIfBound(A... Arguments) const
	{
		if (!IsBound()) return false;
		Execute(Arguments...);
		return true;
	}
};

template<class R, class... A> struct __TDynamicMulticastDelegate
{
	using FDelegate = __TDynamicDelegate<R, A...>;
	TArray<FDelegate> __Listeners;

	void Add(const FDelegate& Delegate)
	{
		ensureMsgf(!Contains(Delegate), "%s is already bound to this delegate, and will now run twice.",
			*Delegate.__Name.ToString());
		__Listeners.Add(Delegate);
	}
	void Add(const FScriptDelegate& Delegate) { Add(FDelegate(Delegate)); }
	template<class D> void AddUnique(const D& Delegate)
	{
		if (!Contains(Delegate)) Add(Delegate);
	}
	template<class O, class M> void AddDynamic(O Object, M Method)
	{
		FDelegate Delegate;
		Delegate.BindDynamic(Object, Method);
		Add(Delegate);
	}
	template<class O, class M> void AddUniqueDynamic(O Object, M Method)
	{
		if (!IsAlreadyBound(Object, Method)) AddDynamic(Object, Method);
	}

	int32 __IndexOf(const UObject* Object, FName Name) const
	{
		return __Listeners.IndexOfByPredicate(
			[&](const FDelegate& Each) { return Each.__Object == Object && Each.__Name == Name; });
	}
	bool Contains(const UObject* Object, FName Name) const { return __IndexOf(Object, Name) != INDEX_NONE; }
	bool Contains(const FScriptDelegate& Delegate) const { return Contains(Delegate.__Object, Delegate.__Name); }
	template<class O, class M> bool IsAlreadyBound(O Object, M Method) const
	{
		return Contains(FDelegate::__Of(Object, Method));
	}
	bool IsBound() const
	{
		return __Listeners.ContainsByPredicate([](const FDelegate& Each) { return Each.IsBound(); });
	}
	TArray<UObject*> GetAllObjects() const
	{
		TArray<UObject*> Objects;
		for (const FDelegate& Each : __Listeners)
			if (Each.GetUObject()) Objects.Add(Each.GetUObject());
		return Objects;
	}

	void Remove(const UObject* Object, FName Name)
	{
		if (Contains(Object, Name)) __Listeners.RemoveAt(__IndexOf(Object, Name));
	}
	void Remove(const FScriptDelegate& Delegate) { Remove(Delegate.__Object, Delegate.__Name); }
	template<class O, class M> void RemoveDynamic(O Object, M Method) { Remove(FDelegate::__Of(Object, Method)); }
	void RemoveAll(const UObject* Object)
	{
		__Listeners.RemoveAll([&](const FDelegate& Each) { return Each.__Object == Object; });
	}
	void Clear() { __Listeners.Empty(); }

	// The oldest listener goes first, and one that is removed meanwhile is still called.
	void Broadcast(A... Arguments) const
	{
		if (__Listeners.IsEmpty()) return;
		const TArray<FDelegate> AtStart = __Listeners;
		for (const FDelegate& Each : AtStart)
			Each.ExecuteIfBound(Arguments...);
	}
};
