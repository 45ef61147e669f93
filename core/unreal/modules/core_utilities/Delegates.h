// Delegates, and the macros that declare them.

template<class F> int32 __FunctionId(F Function);

template<class R, class... A> struct TDelegate
{
	TFunction<R, A...> __Function;
	const UObject* __Object;
	int32 __Id;
	template<class F> void BindLambda(F Function)
	{
		Unbind();
		__Function = Function;
	}
	template<class F> void BindWeakLambda(const UObject* Object, F Function)
	{
		BindLambda(Function);
		__Object = Object;
	}
	template<class T, class M> void BindUObject(T* Object, M Method)
	{
		BindWeakLambda(Object, [Object, Method](A... Arguments) -> R { return (Object->*Method)(Arguments...); });
		__Id = __FunctionId(Method);
	}
	template<class T, class M, class P> void BindUObject(T* Object, M Method, P Payload)
	{
		BindWeakLambda(Object,
			[Object, Method, Payload](A... Arguments) -> R { return (Object->*Method)(Arguments..., Payload); });
	}
	template<class T, class M> void BindDynamic(T* Object, M Method) { BindUObject(Object, Method); }
	template<class F> static TDelegate CreateLambda(F Function)
	{
		TDelegate Made;
		Made.BindLambda(Function);
		return Made;
	}
	template<class F> static TDelegate CreateWeakLambda(const UObject* Object, F Function)
	{
		TDelegate Made;
		Made.BindWeakLambda(Object, Function);
		return Made;
	}
	template<class T, class M, class... P> static TDelegate CreateUObject(T* Object, M Method, P... Payload)
	{
		TDelegate Made;
		Made.BindUObject(Object, Method, Payload...);
		return Made;
	}
	void Unbind() { *this = TDelegate(); }
	bool IsBound() const { return __Function && (!__Object || IsValid(__Object)); }
	R Execute(A... Arguments) const { return __Function(Arguments...); }
	bool ExecuteIfBound(A... Arguments) const
	{
		if (!IsBound()) return false;
		Execute(Arguments...);
		return true;
	}
};

struct FDelegateHandle
{
	int32 __Id;
	bool IsValid() const { return __Id != 0; }
	void Reset() { __Id = 0; }
};

template<class R, class... A> struct TMulticastDelegate
{
	using FDelegate = TDelegate<R, A...>;
	struct FEntry
	{
		FDelegate Delegate;
		int32 Handle;
	};
	TArray<FEntry> __Entries;
	int32 __LastHandle;
	FDelegateHandle Add(const FDelegate& Delegate)
	{
		__Entries.Add({Delegate, ++__LastHandle});
		return {__LastHandle};
	}
	template<class F> FDelegateHandle AddLambda(F Function) { return Add(FDelegate::CreateLambda(Function)); }
	template<class F> FDelegateHandle AddWeakLambda(const UObject* Object, F Function)
	{
		return Add(FDelegate::CreateWeakLambda(Object, Function));
	}
	template<class T, class M, class... P> FDelegateHandle AddUObject(T* Object, M Method, P... Payload)
	{
		return Add(FDelegate::CreateUObject(Object, Method, Payload...));
	}
	template<class T, class M> void AddDynamic(T* Object, M Method) { AddUObject(Object, Method); }
	template<class T, class M> void AddUniqueDynamic(T* Object, M Method)
	{
		RemoveDynamic(Object, Method);
		AddUObject(Object, Method);
	}
	template<class M> void RemoveDynamic(const UObject* Object, M Method)
	{
		__Entries.RemoveAll([&](const FEntry& Entry) {
			return Entry.Delegate.__Object == Object && Entry.Delegate.__Id == __FunctionId(Method);
		});
	}
	void Remove(FDelegateHandle Handle)
	{
		__Entries.RemoveAll([&](const FEntry& Entry) { return Entry.Handle == Handle.__Id; });
	}
	void RemoveAll(const UObject* Object)
	{
		__Entries.RemoveAll([&](const FEntry& Entry) { return Entry.Delegate.__Object == Object; });
	}
	void Clear() { __Entries.Empty(); }
	bool IsBound() const
	{
		return __Entries.ContainsByPredicate([](const FEntry& Entry) { return Entry.Delegate.IsBound(); });
	}
	void Broadcast(A... Arguments) const
	{
		TArray<FEntry> Listeners = __Entries;
		for (const FEntry& Entry : Listeners)
			Entry.Delegate.ExecuteIfBound(Arguments...);
	}
};

#define DECLARE_DELEGATE(Name) using Name = TDelegate<void()>;
#define DECLARE_DELEGATE_RetVal(Result, Name) using Name = TDelegate<Result()>;
#define DECLARE_MULTICAST_DELEGATE(Name) using Name = TMulticastDelegate<void()>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) DECLARE_MULTICAST_DELEGATE(Name)

#define DECLARE_DELEGATE_OneParam(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_OneParam(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_OneParam(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, A, AName) using Name = TMulticastDelegate<void(A)>;
#define DECLARE_DELEGATE_TwoParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_TwoParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_TwoParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, A, AName, B, BName) \
	using Name = TMulticastDelegate<void(A, B)>;
#define DECLARE_DELEGATE_ThreeParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_ThreeParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_ThreeParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, A, AName, B, BName, C, CName) \
	using Name = TMulticastDelegate<void(A, B, C)>;
#define DECLARE_DELEGATE_FourParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_FourParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_FourParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, A, AName, B, BName, C, CName, D, DName) \
	using Name = TMulticastDelegate<void(A, B, C, D)>;
