/** Stored callables: `TFunction`, delegates and timers. A signature `R(A...)` reaches a template as `<R, A...>`. */
export const DELEGATES: string = String.raw`
template<class R, class... A> struct __TCallback { virtual R Run(A... Arguments) = 0; };
template<class F, class R, class... A> struct __TBound : __TCallback<R, A...> {
  F Function;
  __TBound(F In) : Function(In) {}
  R Run(A... Arguments) override { return Function(Arguments...); }
};
template<class R, class... A> struct TFunction {
  __TCallback<R, A...>* __Callback;
  using __emptiedByMove = void;
  TFunction() {}
  TFunction(TYPE_OF_NULLPTR) {}
  template<class F> TFunction(const F& Function) : __Callback(new __TBound<F, R, A...>(Function)) {}
  explicit operator bool() const { return __Callback != nullptr; }
  R operator()(A... Arguments) const { if (!__Callback) __Fail("This function or delegate is not bound."); return __Callback->Run(Arguments...); }
};
#define TFunctionRef TFunction

template<class F> int32 __FunctionId(F Function);
template<class R, class... A> struct TDelegate {
  TFunction<R, A...> __Function;
  const UObject* __Object;
  int32 __Id;
  template<class F> void BindLambda(F Function) { Unbind(); __Function = Function; }
  template<class F> void BindWeakLambda(const UObject* Object, F Function) { BindLambda(Function); __Object = Object; }
  template<class T, class M> void BindUObject(T* Object, M Method) {
    BindWeakLambda(Object, [Object, Method](A... Arguments) -> R { return (Object->*Method)(Arguments...); });
    __Id = __FunctionId(Method);
  }
  template<class T, class M, class P> void BindUObject(T* Object, M Method, P Payload) {
    BindWeakLambda(Object, [Object, Method, Payload](A... Arguments) -> R { return (Object->*Method)(Arguments..., Payload); });
  }
  template<class T, class M> void BindDynamic(T* Object, M Method) { BindUObject(Object, Method); }
  template<class F> static TDelegate CreateLambda(F Function) { TDelegate Made; Made.BindLambda(Function); return Made; }
  template<class F> static TDelegate CreateWeakLambda(const UObject* Object, F Function) { TDelegate Made; Made.BindWeakLambda(Object, Function); return Made; }
  template<class T, class M, class... P> static TDelegate CreateUObject(T* Object, M Method, P... Payload) { TDelegate Made; Made.BindUObject(Object, Method, Payload...); return Made; }
  void Unbind() { *this = TDelegate(); }
  bool IsBound() const { return __Function && (!__Object || IsValid(__Object)); }
  R Execute(A... Arguments) const { return __Function(Arguments...); }
  bool ExecuteIfBound(A... Arguments) const { if (!IsBound()) return false; Execute(Arguments...); return true; }
};

struct FDelegateHandle { int32 __Id; bool IsValid() const { return __Id != 0; } void Reset() { __Id = 0; } };
template<class R, class... A> struct TMulticastDelegate {
  using FDelegate = TDelegate<R, A...>;
  struct FEntry { FDelegate Delegate; int32 Handle; };
  TArray<FEntry> __Entries;
  int32 __LastHandle;
  FDelegateHandle Add(const FDelegate& Delegate) { __Entries.Add({Delegate, ++__LastHandle}); return {__LastHandle}; }
  template<class F> FDelegateHandle AddLambda(F Function) { return Add(FDelegate::CreateLambda(Function)); }
  template<class F> FDelegateHandle AddWeakLambda(const UObject* Object, F Function) { return Add(FDelegate::CreateWeakLambda(Object, Function)); }
  template<class T, class M, class... P> FDelegateHandle AddUObject(T* Object, M Method, P... Payload) { return Add(FDelegate::CreateUObject(Object, Method, Payload...)); }
  template<class T, class M> void AddDynamic(T* Object, M Method) { AddUObject(Object, Method); }
  template<class T, class M> void AddUniqueDynamic(T* Object, M Method) { RemoveDynamic(Object, Method); AddUObject(Object, Method); }
  template<class M> void RemoveDynamic(const UObject* Object, M Method) {
    __Entries.RemoveAll([&](const FEntry& Entry) { return Entry.Delegate.__Object == Object && Entry.Delegate.__Id == __FunctionId(Method); });
  }
  void Remove(FDelegateHandle Handle) { __Entries.RemoveAll([&](const FEntry& Entry) { return Entry.Handle == Handle.__Id; }); }
  void RemoveAll(const UObject* Object) { __Entries.RemoveAll([&](const FEntry& Entry) { return Entry.Delegate.__Object == Object; }); }
  void Clear() { __Entries.Empty(); }
  bool IsBound() const { return __Entries.ContainsByPredicate([](const FEntry& Entry) { return Entry.Delegate.IsBound(); }); }
  void Broadcast(A... Arguments) const { TArray<FEntry> Listeners = __Entries; for (const FEntry& Entry : Listeners) Entry.Delegate.ExecuteIfBound(Arguments...); }
};

#define DECLARE_DELEGATE(Name) using Name = TDelegate<void()>;
#define DECLARE_DELEGATE_RetVal(Result, Name) using Name = TDelegate<Result()>;
#define DECLARE_MULTICAST_DELEGATE(Name) using Name = TMulticastDelegate<void()>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) DECLARE_MULTICAST_DELEGATE(Name)
${
  ["OneParam", "TwoParams", "ThreeParams", "FourParams"].map((suffix, index) => {
    const types = ["A", "B", "C", "D"].slice(0, index + 1);
    return `
#define DECLARE_DELEGATE_${suffix}(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_${suffix}(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_${suffix}(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_${suffix}(Name, ${
      types.map((type) => `${type}, ${type}Name`)
    }) using Name = TMulticastDelegate<void(${types})>;`;
  }).join("")
}

using FTimerDelegate = TDelegate<void()>;
struct FTimerHandle { int32 __Id; bool IsValid() const { return __Id != 0; } void Invalidate() { __Id = 0; } };
class FTimerManager {
public:
  void SetTimer(FTimerHandle& Handle, const FTimerDelegate& Delegate, float Rate, bool bLoop = false, float FirstDelay = -1) {
    ClearTimer(Handle);
    if (Rate <= 0) return;
    Handle.__Id = ++__LastId;
    __Timers.Add({Handle.__Id, Delegate, __Now + (FirstDelay >= 0 ? FirstDelay : Rate), bLoop ? Rate : 0});
  }
  void SetTimer(FTimerHandle& Handle, const TFunction<void()>& Function, float Rate, bool bLoop = false, float FirstDelay = -1) {
    SetTimer(Handle, FTimerDelegate::CreateLambda(Function), Rate, bLoop, FirstDelay);
  }
  template<class T, class M> void SetTimer(FTimerHandle& Handle, T* Object, M Method, float Rate, bool bLoop = false, float FirstDelay = -1) {
    SetTimer(Handle, FTimerDelegate::CreateUObject(Object, Method), Rate, bLoop, FirstDelay);
  }
  FTimerHandle SetTimerForNextTick(const FTimerDelegate& Delegate) { FTimerHandle Handle; SetTimer(Handle, Delegate, 1e-6f); return Handle; }
  FTimerHandle SetTimerForNextTick(const TFunction<void()>& Function) { return SetTimerForNextTick(FTimerDelegate::CreateLambda(Function)); }
  template<class T, class M> FTimerHandle SetTimerForNextTick(T* Object, M Method) { return SetTimerForNextTick(FTimerDelegate::CreateUObject(Object, Method)); }
  void ClearTimer(FTimerHandle& Handle) { int32 Index = __Find(Handle.__Id); if (Index >= 0) __Timers.RemoveAt(Index); Handle.Invalidate(); }
  void ClearAllTimersForObject(const UObject* Object) { __Timers.RemoveAll([&](const FTimer& Timer) { return Timer.Delegate.__Object == Object; }); }
  bool IsTimerActive(FTimerHandle Handle) const { return __Find(Handle.__Id) >= 0; }
  float GetTimerRemaining(FTimerHandle Handle) const { int32 Index = __Find(Handle.__Id); return Index < 0 ? -1 : __Timers[Index].Due - __Now; }

  struct FTimer { int32 Id; FTimerDelegate Delegate; double Due; float Period; };
  int32 __Find(int32 Id) const { for (int32 Index = 0; Index < __Timers.Num(); ++Index) if (__Timers[Index].Id == Id) return Index; return INDEX_NONE; }
  // A looping timer that is shorter than a tick fires several times in it, as the engine's do.
  void __Tick(float DeltaSeconds) {
    __Now += DeltaSeconds;
    for (;;) {
      int32 Next = INDEX_NONE;
      for (int32 Index = 0; Index < __Timers.Num(); ++Index) if (__Timers[Index].Due <= __Now + 1e-7 && (Next < 0 || __Timers[Index].Due < __Timers[Next].Due)) Next = Index;
      if (Next < 0) return;
      FTimerDelegate Delegate = __Timers[Next].Delegate;
      if (__Timers[Next].Period > 0 && Delegate.IsBound()) __Timers[Next].Due += __Timers[Next].Period; else __Timers.RemoveAt(Next);
      Delegate.ExecuteIfBound();
    }
  }
  TArray<FTimer> __Timers;
  double __Now;
  int32 __LastId;
};
`;
