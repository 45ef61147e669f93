// TFunction. A signature R(A...) reaches a template as <R, A...>.

template<class R, class... A> struct __TCallback
{
	virtual R Run(A... Arguments) = 0;
};
template<class F, class R, class... A> struct __TBound : __TCallback<R, A...>
{
	F Function;
	__TBound(F In) : Function(In) {}
	R Run(A... Arguments) override { return Function(Forward<A>(Arguments)...); }
};

template<class R, class... A> struct TFunction
{
	__TCallback<R, A...>* __Callback;
	using __emptiedByMove = void;
	TFunction() {}
	TFunction(TYPE_OF_NULLPTR) {}
	template<class F> TFunction(const F& Function) : __Callback(new __TBound<F, R, A...>(Function)) {}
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
#define TFunctionRef TFunction
#define TUniqueFunction TFunction

// What the parser makes of R (*)(A...) and R (C::*)(A...).
template<class R, class... A> struct __FunctionPointer : TFunction<R, A...>
{
	__FunctionPointer() {}
	__FunctionPointer(TYPE_OF_NULLPTR) {}
	template<class F> __FunctionPointer(const F& Function) : TFunction<R, A...>(Function) {}
	const __FunctionPointer& operator*() const { return *this; }
};
template<class R, class C, class... A> struct __MethodPointer : TFunction<R, C*, A...>
{
	__MethodPointer() {}
	__MethodPointer(TYPE_OF_NULLPTR) {}
	template<class F>
	__MethodPointer(F Method)
		: TFunction<R, C*, A...>(
			  [Method](C* Object, A... Arguments) -> R { return (Object->*Method)(Forward<A>(Arguments)...); })
	{
	}
};
