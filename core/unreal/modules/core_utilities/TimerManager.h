// FTimerManager and its handles. Each world has one, which fires its timers once a tick, after the actors have ticked.

using FTimerDelegate = TDelegate<void()>;
using FTimerDynamicDelegate = __TDynamicDelegate<void()>;

USTRUCT()
struct FTimerHandle
{
	UPROPERTY(Transient)
	uint64 Handle;
	bool IsValid() const { return Handle != 0; }
	void Invalidate() { Handle = 0; }
	FString ToString() const { return FString::FromInt(int32(Handle)); }
	__DEFAULT_EQUALITY(FTimerHandle)
};

struct FTimerManagerTimerParameters
{
	bool bLoop = false;
	bool bMaxOncePerFrame = false;
	float FirstDelay = -1;
};

class FTimerManager
{
public:
	void SetTimer(FTimerHandle& Handle, const FTimerDelegate& Delegate, float Rate,
		const FTimerManagerTimerParameters& Parameters)
	{
		ClearTimer(Handle);
		if (Rate <= 0) return;
		Handle.Handle = ++__LastId;
		const double Due = __Now + (Parameters.FirstDelay >= 0 ? Parameters.FirstDelay : Rate);
		__Timers.Add({int32(Handle.Handle), Delegate, Due, Rate, Parameters.bLoop, Parameters.bMaxOncePerFrame});
	}
	void SetTimer(
		FTimerHandle& Handle, const FTimerDelegate& Delegate, float Rate, bool bLoop = false, float FirstDelay = -1)
	{
		SetTimer(Handle, Delegate, Rate, FTimerManagerTimerParameters{bLoop, false, FirstDelay});
	}
	void SetTimer(FTimerHandle& Handle, const FTimerDynamicDelegate& Delegate, float Rate, bool bLoop = false,
		float FirstDelay = -1)
	{
		SetTimer(Handle, __Wrap(Delegate), Rate, bLoop, FirstDelay);
	}
	void SetTimer(
		FTimerHandle& Handle, const TFunction<void()>& Function, float Rate, bool bLoop = false, float FirstDelay = -1)
	{
		SetTimer(Handle, FTimerDelegate::CreateLambda(Function), Rate, bLoop, FirstDelay);
	}
	void SetTimer(FTimerHandle& Handle, const TFunction<void()>& Function, float Rate,
		const FTimerManagerTimerParameters& Parameters)
	{
		SetTimer(Handle, FTimerDelegate::CreateLambda(Function), Rate, Parameters);
	}
	template<class T, class M>
	void SetTimer(FTimerHandle& Handle, T* Object, M Method, float Rate, bool bLoop = false, float FirstDelay = -1)
	{
		SetTimer(Handle, FTimerDelegate::CreateUObject(Object, Method), Rate, bLoop, FirstDelay);
	}
	template<class T, class M>
	void SetTimer(FTimerHandle& Handle, T* Object, M Method, float Rate, const FTimerManagerTimerParameters& Parameters)
	{
		SetTimer(Handle, FTimerDelegate::CreateUObject(Object, Method), Rate, Parameters);
	}
	// A timer that calls nothing, such as a cooldown that IsTimerActive asks about.
	template<__number S> void SetTimer(FTimerHandle& Handle, S Rate, bool bLoop, float FirstDelay = -1)
	{
		SetTimer(Handle, FTimerDelegate::CreateLambda([] {}), Rate, bLoop, FirstDelay);
	}

	FTimerHandle SetTimerForNextTick(const FTimerDelegate& Delegate)
	{
		FTimerHandle Handle;
		SetTimer(Handle, Delegate, 1e-6f);
		return Handle;
	}
	FTimerHandle SetTimerForNextTick(const FTimerDynamicDelegate& Delegate)
	{
		return SetTimerForNextTick(__Wrap(Delegate));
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
		if (TimerExists(Handle)) __Timers.RemoveAt(__Find(int32(Handle.Handle)));
		Handle.Invalidate();
	}
	void ClearAllTimersForObject(const void* Object)
	{
		__Timers.RemoveAll([&](const FTimer& Timer) { return Timer.Delegate.IsBoundToObject(Object); });
	}
	void PauseTimer(FTimerHandle Handle)
	{
		if (!IsTimerActive(Handle)) return;
		FTimer& Timer = __Timers[__Find(int32(Handle.Handle))];
		Timer.bPaused = true;
		Timer.Due -= __Now;
	}
	void UnPauseTimer(FTimerHandle Handle)
	{
		if (!IsTimerPaused(Handle)) return;
		FTimer& Timer = __Timers[__Find(int32(Handle.Handle))];
		Timer.bPaused = false;
		Timer.Due += __Now;
	}

	bool TimerExists(FTimerHandle Handle) const { return __Find(int32(Handle.Handle)) >= 0; }
	bool IsTimerPaused(FTimerHandle Handle) const
	{
		return TimerExists(Handle) && __Timers[__Find(int32(Handle.Handle))].bPaused;
	}
	bool IsTimerActive(FTimerHandle Handle) const { return TimerExists(Handle) && !IsTimerPaused(Handle); }
	float GetTimerRate(FTimerHandle Handle) const
	{
		return TimerExists(Handle) ? __Timers[__Find(int32(Handle.Handle))].Rate : -1;
	}
	float GetTimerRemaining(FTimerHandle Handle) const
	{
		if (!TimerExists(Handle)) return -1;
		const FTimer& Timer = __Timers[__Find(int32(Handle.Handle))];
		return Timer.bPaused ? Timer.Due : Timer.Id == __RunningId ? 0 : Timer.Due - __Now;
	}
	float GetTimerElapsed(FTimerHandle Handle) const
	{
		return TimerExists(Handle) ? GetTimerRate(Handle) - GetTimerRemaining(Handle) : -1;
	}

	struct FTimer
	{
		int32 Id;
		FTimerDelegate Delegate;
		// While the timer is paused, this holds the time that is left.
		double Due;
		float Rate;
		bool bLoop, bMaxOncePerFrame, bPaused;
	};
	static FTimerDelegate __Wrap(const FTimerDynamicDelegate& Delegate)
	{
		return FTimerDelegate::CreateWeakLambda(Delegate.GetUObject(), [Delegate] { Delegate.ExecuteIfBound(); });
	}
	int32 __Find(int32 Id) const
	{
		for (int32 Index = 0; Index < __Timers.Num(); ++Index)
			if (__Timers[Index].Id == Id) return Index;
		return INDEX_NONE;
	}
	int32 __FindDue() const
	{
		int32 Next = INDEX_NONE;
		for (int32 Index = 0; Index < __Timers.Num(); ++Index)
		{
			const FTimer& Timer = __Timers[Index];
			if (!Timer.bPaused && Timer.Due <= __Now + 1e-7 && (Next < 0 || Timer.Due < __Timers[Next].Due))
				Next = Index;
		}
		return Next;
	}
	// A looping timer that is shorter than a tick fires several times in it. Any timer is still active while it fires.
	void __Tick(float DeltaSeconds)
	{
		__Now += DeltaSeconds;
		for (int32 Next = __FindDue(); Next >= 0; Next = __FindDue())
		{
			FTimer& Timer = __Timers[Next];
			const bool bLoop = Timer.bLoop;
			Timer.Due = (Timer.bMaxOncePerFrame ? __Now : Timer.Due) + Timer.Rate;
			FTimerHandle Handle{Timer.Id};
			__RunningId = Timer.Id;
			if (!Timer.Delegate.ExecuteIfBound() || !bLoop) ClearTimer(Handle);
			__RunningId = 0;
		}
	}
	TArray<FTimer> __Timers;
	double __Now;
	int32 __LastId, __RunningId;
};
