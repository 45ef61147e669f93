// Code that runs when its scope ends, and the profiling scopes, which measure nothing here.

#define __JOIN_EXPANDED(First, Second) First##Second
#define UE_JOIN(First, Second) __JOIN_EXPANDED(First, Second)
#define PREPROCESSOR_JOIN(First, Second) __JOIN_EXPANDED(First, Second)

struct __ScopeGuard
{
	template<class F> __ScopeGuard(const F& InAction) : Action(InAction) {}
	~__ScopeGuard() { Action(); }
	TFunction<void()> Action;
};
#define ON_SCOPE_EXIT const __ScopeGuard UE_JOIN(__Guard, __LINE__) = [&]()

#define DECLARE_SCOPE_CYCLE_COUNTER(...)
#define CONDITIONAL_SCOPE_CYCLE_COUNTER(...)
#define DECLARE_SCOPE_HIERARCHICAL_COUNTER_FUNC()
#define SCOPED_NAMED_EVENT(...)
#define SCOPED_NAMED_EVENT_TEXT(...)
#define SCOPED_NAMED_EVENT_FSTRING(...)
#define TRACE_CPUPROFILER_EVENT_SCOPE_TEXT(...)
#define TRACE_BOOKMARK(...)
#define CSV_SCOPED_TIMING_STAT(...)
#define CSV_SCOPED_TIMING_STAT_EXCLUSIVE(...)
#define INC_DWORD_STAT(...)
#define INC_DWORD_STAT_BY(...)
#define LLM_SCOPE(...)
#define LLM_SCOPE_BYTAG(...)
