// TFunction. A signature R(A...) reaches a template as <R, A...>.

template<class R, class... A> struct __TCallback
{
	virtual R Run(A... Arguments) = 0;
	virtual __TCallback* Clone() const = 0;
};
template<class F, class R, class... A> struct __TBound : __TCallback<R, A...>
{
	F Function;
	__TBound(F In) : Function(In) {}
	R Run(A... Arguments) override { return Function(Forward<A>(Arguments)...); }
	__TBound* Clone() const override { return new __TBound(Function); }
};

template<class R, class... A> struct TFunction;

// The engine's cannot be copied. This one can, as containers here copy where the engine's move.
template<class R, class... A> struct TUniqueFunction
{
	__TCallback<R, A...>* __Callback;
	using __emptiedByMove = void;
	TUniqueFunction() {}
	TUniqueFunction(TYPE_OF_NULLPTR) {}
	TUniqueFunction(const TFunction<R, A...>& Other) : __Callback(Other ? Other.__Callback->Clone() : nullptr) {}
	template<class F> TUniqueFunction(const F& Function) : __Callback(new __TBound<F, R, A...>(Function)) {}
	explicit operator bool() const { return __Callback != nullptr; }
	bool IsSet() const { return __Callback != nullptr; }
	bool operator==(TYPE_OF_NULLPTR) const { return !IsSet(); }
	void Reset() { __Callback = nullptr; }
	R operator()(A... Arguments) const
	{
		if (!__Callback) __Fail("This function or delegate is not bound.");
		return __Callback->Run(Forward<A>(Arguments)...);
	}
};

// Each copy has its own captures.
template<class R, class... A> struct TFunction : TUniqueFunction<R, A...>
{
	TFunction() {}
	TFunction(TYPE_OF_NULLPTR) {}
	TFunction(const TFunction& Other) : TUniqueFunction<R, A...>(Other) {}
	TFunction(TFunction&&) = default;
	template<class F> TFunction(const F& Function) { __Callback = new __TBound<F, R, A...>(Function); }
	TFunction& operator=(TFunction Other)
	{
		__Callback = Other.__Callback;
		return *this;
	}
};

// Calls the object that it was given, and not a copy.
template<class R, class... A> struct TFunctionRef : TUniqueFunction<R, A...>
{
	template<class F> TFunctionRef(const F& Function)
	{
		__Callback = new __TBound<F&, R, A...>(const_cast<F&>(Function));
	}
};

// What the parser makes of R (*)(A...) and R (C::*)(A...).
template<class R, class... A> struct __FunctionPointer : TUniqueFunction<R, A...>
{
	__FunctionPointer() {}
	__FunctionPointer(TYPE_OF_NULLPTR) {}
	template<class F> __FunctionPointer(const F& Function) : TUniqueFunction<R, A...>(Function) {}
	const __FunctionPointer& operator*() const { return *this; }
};
template<class R, class C, class... A> struct __MethodPointer : TUniqueFunction<R, C*, A...>
{
	__MethodPointer() {}
	__MethodPointer(TYPE_OF_NULLPTR) {}
	template<class F>
	__MethodPointer(F Method)
		: TUniqueFunction<R, C*, A...>(
			  [Method](C* Object, A... Arguments) -> R { return (Object->*Method)(Forward<A>(Arguments)...); })
	{
	}
};
