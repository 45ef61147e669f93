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
