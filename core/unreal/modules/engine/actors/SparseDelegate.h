// A dynamic multicast delegate that takes almost no room until something is bound. Every actor has several.

template<class... A> struct __TSparseDelegate
{
	using FFull = __TDynamicMulticastDelegate<void, A...>;
	template<class T, class M> void AddDynamic(T Object, M Method) { __Get().AddDynamic(Object, Method); }
	template<class T, class M> void AddUniqueDynamic(T Object, M Method) { __Get().AddUniqueDynamic(Object, Method); }
	template<class T, class M> void RemoveDynamic(T Object, M Method) { __Get().RemoveDynamic(Object, Method); }
	template<class T, class M> bool IsAlreadyBound(T Object, M Method) const
	{
		return __Full && __Full->IsAlreadyBound(Object, Method);
	}
	template<class D> void Add(const D& Delegate) { __Get().Add(Delegate); }
	template<class D> void AddUnique(const D& Delegate) { __Get().AddUnique(Delegate); }
	template<class... K> void Remove(const K&... Keys) { __Get().Remove(Keys...); }
	template<class... K> bool Contains(const K&... Keys) const { return __Full && __Full->Contains(Keys...); }
	void RemoveAll(const UObject* Object) { __Get().RemoveAll(Object); }
	void Clear() { __Get().Clear(); }
	bool IsBound() const { return __Full && __Full->IsBound(); }
	void Broadcast(A... Arguments) const
	{
		if (__Full) __Full->Broadcast(Arguments...);
	}

	FFull& __Get() { return *(__Full ? __Full : __Full = new FFull); }
	FFull* __Full;
};
