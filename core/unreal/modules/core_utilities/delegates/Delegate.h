// Delegates that bind C++ functions, and their multicast form.

struct FDelegateHandle
{
	enum EGenerateNewHandleType
	{
		GenerateNewHandle
	};
	int32 __Id;
	FDelegateHandle() {}
	explicit FDelegateHandle(EGenerateNewHandleType)
	{
		static int32 LastId;
		__Id = ++LastId;
	}
	bool IsValid() const { return __Id != 0; }
	void Reset() { __Id = 0; }
	__DEFAULT_EQUALITY(FDelegateHandle)
};

bool __HasUFunction(const UObject* Object, FName Name);
template<class R, class... A> R __CallUFunction(const UObject* Object, FName Name, const A&... Arguments);

template<class R, class T, class M> struct __TMethodCall
{
	T* Object;
	M Method;
	template<class... A> R operator()(A&&... Arguments) const { return (Object->*Method)(Arguments...); }
};
template<class R> struct __TNamedCall
{
	const UObject* Object;
	FName Name;
	template<class... A> R operator()(A&&... Arguments) const { return __CallUFunction<R>(Object, Name, Arguments...); }
};
// Calls Function with one more argument at the end.
template<class R, class F, class P> struct __TCallWithPayload
{
	F Function;
	P Payload;
	template<class... A> R operator()(A&&... Arguments) { return Function(Arguments..., Payload); }
};
template<class R, class F> F __WithPayload(F Function) { return Function; }
template<class R, class F, class P, class... Q> auto __WithPayload(F Function, P First, Q... Rest)
{
	auto Inner = __WithPayload<R>(Function, Rest...);
	return __TCallWithPayload<R, decltype(Inner), P>{Inner, First};
}

template<class R, class... A> struct TDelegate
{
	TFunction<R, A...> __Function;
	// The delegate counts as unbound once this object has been destroyed.
	const UObject* __Object;
	const void* __UserObject;
	FDelegateHandle __Handle;

	TDelegate() {}
	TDelegate(TYPE_OF_NULLPTR) {}
	template<class F, class... P> static TDelegate CreateLambda(F Function, P... Payload)
	{
		TDelegate Made;
		Made.__Handle = FDelegateHandle(FDelegateHandle::GenerateNewHandle);
		Made.__Function = __WithPayload<R>(Function, Payload...);
		return Made;
	}
	template<class F, class... P> static TDelegate CreateStatic(F Function, P... Payload)
	{
		return CreateLambda(Function, Payload...);
	}
	template<class F, class... P> static TDelegate CreateWeakLambda(const UObject* Object, F Function, P... Payload)
	{
		TDelegate Made = Object ? CreateLambda(Function, Payload...) : TDelegate();
		Made.__UserObject = Made.__Object = Object;
		return Made;
	}
	template<class T, class M, class... P> static TDelegate CreateRaw(T* Object, M Method, P... Payload)
	{
		TDelegate Made = CreateLambda(__TMethodCall<R, T, M>{Object, Method}, Payload...);
		Made.__UserObject = Object;
		return Made;
	}
	template<class T, class M, class... P> static TDelegate CreateUObject(T* Object, M Method, P... Payload)
	{
		TDelegate Made = Object ? CreateRaw(Object, Method, Payload...) : TDelegate();
		Made.__Object = Object;
		return Made;
	}
	template<class T, class M, class... P> static TDelegate CreateUObject(TObjectPtr<T> Object, M Method, P... Payload)
	{
		return CreateUObject(Object.Get(), Method, Payload...);
	}
	template<class... P> static TDelegate CreateUFunction(const UObject* Object, FName Name, P... Payload)
	{
		if (Object && !__HasUFunction(Object, Name))
			__Fail(
				"", "Failed to find function %s in %s. It must be a UFUNCTION.", *Name.ToString(), *Object->GetName());
		return CreateWeakLambda(Object, __TNamedCall<R>{Object, Name}, Payload...);
	}

	template<class... B> void BindLambda(B... Binding) { *this = CreateLambda(Binding...); }
	template<class... B> void BindStatic(B... Binding) { *this = CreateStatic(Binding...); }
	template<class... B> void BindWeakLambda(B... Binding) { *this = CreateWeakLambda(Binding...); }
	template<class... B> void BindRaw(B... Binding) { *this = CreateRaw(Binding...); }
	template<class... B> void BindUObject(B... Binding) { *this = CreateUObject(Binding...); }
	template<class... B> void BindUFunction(B... Binding) { *this = CreateUFunction(Binding...); }
	void Unbind() { *this = TDelegate(); }

	bool IsBound() const { return __Function && (!__Object || IsValid(__Object)); }
	bool IsBoundToObject(const void* Object) const { return Object && __UserObject == Object; }
	UObject* GetUObject() const { return IsValid(__Object) ? const_cast<UObject*>(__Object) : nullptr; }
	FDelegateHandle GetHandle() const { return __Handle; }
	R Execute(A... Arguments) const { return __Function(Arguments...); }
	bool ExecuteIfBound(A... Arguments) const
	{
		if (!IsBound()) return false;
		Execute(Arguments...);
		return true;
	}
};

template<class R, class... A> struct TMulticastDelegate
{
	using FDelegate = TDelegate<R, A...>;
	TArray<FDelegate> __Listeners;

	FDelegateHandle Add(const FDelegate& Delegate)
	{
		if (!Delegate.IsBound()) return FDelegateHandle();
		__Listeners.Add(Delegate);
		return Delegate.GetHandle();
	}
	template<class... B> FDelegateHandle AddLambda(B... Binding) { return Add(FDelegate::CreateLambda(Binding...)); }
	template<class... B> FDelegateHandle AddStatic(B... Binding) { return Add(FDelegate::CreateStatic(Binding...)); }
	template<class... B> FDelegateHandle AddWeakLambda(B... Binding)
	{
		return Add(FDelegate::CreateWeakLambda(Binding...));
	}
	template<class... B> FDelegateHandle AddRaw(B... Binding) { return Add(FDelegate::CreateRaw(Binding...)); }
	template<class... B> FDelegateHandle AddUObject(B... Binding) { return Add(FDelegate::CreateUObject(Binding...)); }
	template<class... B> FDelegateHandle AddUFunction(B... Binding)
	{
		return Add(FDelegate::CreateUFunction(Binding...));
	}

	int32 __IndexOf(FDelegateHandle Handle) const
	{
		return __Listeners.IndexOfByPredicate([&](const FDelegate& Each) { return Each.__Handle == Handle; });
	}
	bool Remove(FDelegateHandle Handle)
	{
		const int32 Index = __IndexOf(Handle);
		if (Index != INDEX_NONE) __Listeners.RemoveAt(Index);
		return Index != INDEX_NONE;
	}
	int32 RemoveAll(const void* Object)
	{
		return __Listeners.RemoveAll([&](const FDelegate& Each) { return Each.IsBoundToObject(Object); });
	}
	void Clear() { __Listeners.Empty(); }

	bool IsBound() const
	{
		return __Listeners.ContainsByPredicate([](const FDelegate& Each) { return Each.IsBound(); });
	}
	bool IsBoundToObject(const void* Object) const
	{
		return __Listeners.ContainsByPredicate([&](const FDelegate& Each) { return Each.IsBoundToObject(Object); });
	}
	// The newest listener goes first. One that is added or removed meanwhile is not called.
	void Broadcast(A... Arguments) const
	{
		TArray<FDelegateHandle> AtStart;
		for (const FDelegate& Each : __Listeners)
			AtStart.Add(Each.__Handle);
		for (int32 Index = AtStart.Num() - 1; Index >= 0; --Index)
		{
			const bool bInPlace = Index < __Listeners.Num() && __Listeners[Index].__Handle == AtStart[Index];
			const int32 Found = bInPlace ? Index : __IndexOf(AtStart[Index]);
			if (Found != INDEX_NONE) __Listeners[Found].ExecuteIfBound(Arguments...);
		}
	}
};

using FSimpleDelegate = TDelegate<void()>;
using FSimpleMulticastDelegate = TMulticastDelegate<void()>;
