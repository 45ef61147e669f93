// Timers.

using FTimerDelegate = TDelegate<void()>;
struct FTimerHandle
{
	int32 __Id;
	bool IsValid() const { return __Id != 0; }
	void Invalidate() { __Id = 0; }
};
class FTimerManager
{
public:
	void SetTimer(
		FTimerHandle& Handle, const FTimerDelegate& Delegate, float Rate, bool bLoop = false, float FirstDelay = -1)
	{
		ClearTimer(Handle);
		if (Rate <= 0) return;
		Handle.__Id = ++__LastId;
		__Timers.Add({Handle.__Id, Delegate, __Now + (FirstDelay >= 0 ? FirstDelay : Rate), bLoop ? Rate : 0});
	}
	void SetTimer(
		FTimerHandle& Handle, const TFunction<void()>& Function, float Rate, bool bLoop = false, float FirstDelay = -1)
	{
		SetTimer(Handle, FTimerDelegate::CreateLambda(Function), Rate, bLoop, FirstDelay);
	}
	template<class T, class M>
	void SetTimer(FTimerHandle& Handle, T* Object, M Method, float Rate, bool bLoop = false, float FirstDelay = -1)
	{
		SetTimer(Handle, FTimerDelegate::CreateUObject(Object, Method), Rate, bLoop, FirstDelay);
	}
	FTimerHandle SetTimerForNextTick(const FTimerDelegate& Delegate)
	{
		FTimerHandle Handle;
		SetTimer(Handle, Delegate, 1e-6f);
		return Handle;
	}
	FTimerHandle SetTimerForNextTick(const TFunction<void()>& Function)
	{
		return SetTimerForNextTick(FTimerDelegate::CreateLambda(Function));
	}
	template<class T, class M> FTimerHandle SetTimerForNextTick(T* Object, M Method)
	{
		return SetTimerForNextTick(FTimerDelegate::CreateUObject(Object, Method));
	}
	void ClearTimer(FTimerHandle& Handle)
	{
		int32 Index = __Find(Handle.__Id);
		if (Index >= 0) __Timers.RemoveAt(Index);
		Handle.Invalidate();
	}
	void ClearAllTimersForObject(const UObject* Object)
	{
		__Timers.RemoveAll([&](const FTimer& Timer) { return Timer.Delegate.__Object == Object; });
	}
	bool IsTimerActive(FTimerHandle Handle) const { return __Find(Handle.__Id) >= 0; }
	float GetTimerRemaining(FTimerHandle Handle) const
	{
		int32 Index = __Find(Handle.__Id);
		return Index < 0 ? -1 : __Timers[Index].Due - __Now;
	}

	struct FTimer
	{
		int32 Id;
		FTimerDelegate Delegate;
		double Due;
		float Period;
	};
	int32 __Find(int32 Id) const
	{
		for (int32 Index = 0; Index < __Timers.Num(); ++Index)
			if (__Timers[Index].Id == Id) return Index;
		return INDEX_NONE;
	}
	// A looping timer that is shorter than a tick fires several times in it, as the engine's do.
	void __Tick(float DeltaSeconds)
	{
		__Now += DeltaSeconds;
		for (;;)
		{
			int32 Next = INDEX_NONE;
			for (int32 Index = 0; Index < __Timers.Num(); ++Index)
				if (__Timers[Index].Due <= __Now + 1e-7 && (Next < 0 || __Timers[Index].Due < __Timers[Next].Due))
					Next = Index;
			if (Next < 0) return;
			FTimerDelegate Delegate = __Timers[Next].Delegate;
			if (__Timers[Next].Period > 0 && Delegate.IsBound())
				__Timers[Next].Due += __Timers[Next].Period;
			else
				__Timers.RemoveAt(Next);
			Delegate.ExecuteIfBound();
		}
	}
	TArray<FTimer> __Timers;
	double __Now;
	int32 __LastId;
};
