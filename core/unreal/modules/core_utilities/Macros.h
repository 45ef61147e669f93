// The everyday macros that Core leaves out, for a development build of a game on Windows.

#define PLATFORM_WINDOWS 1
#define PLATFORM_DESKTOP 1
#define PLATFORM_64BITS 1
#define PLATFORM_LITTLE_ENDIAN 1
#define PLATFORM_MAC 0
#define PLATFORM_LINUX 0
#define PLATFORM_ANDROID 0
#define PLATFORM_IOS 0
#define UE_GAME 1
#define NO_LOGGING 0
#define DO_ENSURE 1
#define DO_GUARD_SLOW 0
#define ENABLE_DRAW_DEBUG 1
#define WITH_GAMEPLAY_DEBUGGER 0
#define WITH_DEV_AUTOMATION_TESTS 0
#define WITH_AUTOMATION_TESTS 0
#define UE_VERSION_NEWER_THAN_OR_EQUAL(Major, Minor, Patch) (!UE_VERSION_OLDER_THAN(Major, Minor, Patch))
constexpr bool GIsEditor = false;

#define ABSTRACT
#define CONSTEXPR constexpr
#define UE_NORETURN
#define UE_NODISCARD_CTOR
#define UE_LIFETIMEBOUND
#define UE_FORCEINLINE_HINT inline
#define UE_ASSUME(...)
#define UE_NONCOPYABLE(T) \
	T(const T&) = delete; \
	T& operator=(const T&) = delete;
#define UE_DEPRECATED_FORGAME(...)
#define UE_DISABLE_OPTIMIZATION
#define UE_ENABLE_OPTIMIZATION
#define PRAGMA_DISABLE_OPTIMIZATION
#define PRAGMA_ENABLE_OPTIMIZATION
#define PRAGMA_DISABLE_SHADOW_VARIABLE_WARNINGS
#define PRAGMA_ENABLE_SHADOW_VARIABLE_WARNINGS
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define CA_SUPPRESS(...)
#define CA_ASSUME(...)
#define IMPLEMENT_MODULE(...)
#define IMPLEMENT_GAME_MODULE(...)
#define IMPLEMENT_PRIMARY_GAME_MODULE(...)
#define FRIEND_ENUM_CLASS_FLAGS(E)

#define __STRINGIZE(...) #__VA_ARGS__
#define __JOIN(A, B) A##B
#define UE_STRINGIZE(Token) __STRINGIZE(Token)
#define UE_JOIN(A, B) __JOIN(A, B)
#define PREPROCESSOR_TO_STRING(Token) __STRINGIZE(Token)
#define PREPROCESSOR_JOIN(A, B) __JOIN(A, B)
#define ANONYMOUS_VARIABLE(Name) UE_JOIN(Name, __LINE__)
#define ARRAY_COUNT(Array) __ArrayCount(Array)
#define GET_MEMBER_NAME_CHECKED(Class, Member) FName(#Member)
#define GET_MEMBER_NAME_STRING_CHECKED(Class, Member) #Member
#define GET_FUNCTION_NAME_CHECKED(Class, Function) FName(#Function)
#define GET_FUNCTION_NAME_STRING_CHECKED(Class, Function) #Function
#define GET_ENUMERATOR_NAME_CHECKED(Enum, Enumerator) FName(#Enumerator)
#define LINE_TERMINATOR "\r\n"
#define ANSI_TO_TCHAR(Text) (Text)
#define TCHAR_TO_ANSI(Text) (Text)
#define UTF8_TO_TCHAR(Text) (Text)
#define TCHAR_TO_UTF8(Text) (Text)
#define ANSITEXTVIEW(Literal) FString(Literal)
#define UE_REAL_TO_FLOAT(Value) static_cast<float>(Value)
#define TEXTVIEW(Literal) FString(Literal)
#define MAX_dbl 1.7976931348623157e+308
#define MIN_flt 1.175494351e-38f
#define DBL_MAX MAX_dbl
#define FLT_MIN MIN_flt
#define FLT_EPSILON 1.192092896e-07f
#define INT64_MAX MAX_int64
#define INT64_MIN MIN_int64
#define UINT64_MAX MAX_uint64
#define UINT_MAX MAX_uint32

#define checkCode(...) \
	{ \
		__VA_ARGS__; \
	}
#define verifySlow(...) \
	{ \
		(void)(__VA_ARGS__); \
	}
#define LowLevelFatalError(...) __Fail("Fatal error.", __VA_ARGS__)

// A category's own verbosity is not kept: every line of level Log and above is shown.
#define DECLARE_LOG_CATEGORY_EXTERN(...)
#define DECLARE_LOG_CATEGORY_CLASS(...)
#define DEFINE_LOG_CATEGORY(...)
#define DEFINE_LOG_CATEGORY_STATIC(...)
#define DEFINE_LOG_CATEGORY_CLASS(...)
#define UE_LOG_ACTIVE(Category, Verbosity) (ELogVerbosity::Verbosity <= ELogVerbosity::Log)
#define UE_VLOG_UELOG(Owner, ...) UE_LOG(__VA_ARGS__)

// The visual logger is not recording, and no profiler is attached.
#define UE_VLOG(...)
#define UE_CVLOG(...)
#define UE_VLOG_LOCATION(...)
#define UE_VLOG_SEGMENT(...)
#define UE_VLOG_ARROW(...)
#define UE_VLOG_BOX(...)
#define UE_VLOG_CAPSULE(...)
#define REDIRECT_TO_VLOG(...)
#define REDIRECT_OBJECT_TO_VLOG(...)
#define DECLARE_STATS_GROUP(...)
#define DECLARE_CYCLE_STAT(...)
#define DECLARE_CYCLE_STAT_EXTERN(...)
#define DECLARE_SCOPE_CYCLE_COUNTER(...)
#define DECLARE_DWORD_COUNTER_STAT(...)
#define DECLARE_DWORD_ACCUMULATOR_STAT(...)
#define DECLARE_FLOAT_COUNTER_STAT(...)
#define DEFINE_STAT(...)
#define CONDITIONAL_SCOPE_CYCLE_COUNTER(...)
#define SCOPE_CYCLE_UOBJECT(...)
#define INC_DWORD_STAT(...)
#define INC_DWORD_STAT_BY(...)
#define DEC_DWORD_STAT(...)
#define DEC_DWORD_STAT_BY(...)
#define SET_DWORD_STAT(...)
#define SET_FLOAT_STAT(...)
#define SCOPED_NAMED_EVENT(...)
#define SCOPED_NAMED_EVENT_TEXT(...)
#define SCOPED_NAMED_EVENT_FSTRING(...)
#define SCOPED_NAMED_EVENT_F(...)
#define TRACE_CPUPROFILER_EVENT_SCOPE_TEXT(...)
#define TRACE_CPUPROFILER_EVENT_SCOPE_ON_CHANNEL(...)
#define TRACE_BOOKMARK(...)
#define CSV_DEFINE_CATEGORY(...)
#define CSV_SCOPED_TIMING_STAT(...)
#define CSV_SCOPED_TIMING_STAT_EXCLUSIVE(...)
#define CSV_CUSTOM_STAT(...)
#define LLM_SCOPE(...)
#define LLM_SCOPE_BYTAG(...)
#define LLM_SCOPE_BYNAME(...)
#define DECLARE_SCOPE_HIERARCHICAL_COUNTER_FUNC()
