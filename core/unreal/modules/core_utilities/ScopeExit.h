// Code that runs when its scope ends.

struct __ScopeGuard
{
	template<class F> __ScopeGuard(const F& InAction) : Action(InAction) {}
	~__ScopeGuard() { Action(); }
	TUniqueFunction<void()> Action;
};
#define ON_SCOPE_EXIT const __ScopeGuard UE_JOIN(__Guard, __LINE__) = [&]()
