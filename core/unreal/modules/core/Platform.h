// Build settings, type names and the macros that all Unreal code leans on.

#define WITH_EDITOR 0
#define WITH_EDITORONLY_DATA 0
#define WITH_ENGINE 1
#define WITH_SERVER_CODE 1
#define WITH_PUSH_MODEL 1
#define UE_WITH_IRIS 0
#define UE_EDITOR 0
#define UE_SERVER 0
#define UE_BUILD_DEBUG 0
#define UE_BUILD_DEVELOPMENT 1
#define UE_BUILD_TEST 0
#define UE_BUILD_SHIPPING 0
#define DO_CHECK 1
#define CPP 1
// ENGINE_MAJOR_VERSION and its kin, and __ENGINE_VERSION, come from core/unreal/profile.ts.
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) (__ENGINE_VERSION < (Major)*10000 + (Minor)*100 + (Patch))
#define UE_VERSION_NEWER_THAN(Major, Minor, Patch) (__ENGINE_VERSION > (Major)*10000 + (Minor)*100 + (Patch))

#define __GENERATED \
	__generated \
	{ \
		using Super = __base; \
		using ThisClass = __self; \
		static UClass* StaticClass(); \
		static UScriptStruct* StaticStruct(); \
	}
#define GENERATED_BODY(...) __GENERATED
#define GENERATED_USTRUCT_BODY(...) __GENERATED
#define GENERATED_UCLASS_BODY(...) __GENERATED public:
#define GENERATED_UINTERFACE_BODY(...) __GENERATED public:
#define GENERATED_IINTERFACE_BODY(...) __GENERATED public:
#define UMETA(...)
#define UPARAM(...)
#define UDELEGATE(...)
#define UE_DEPRECATED(...)
#define UE_NODISCARD
#define PRAGMA_DISABLE_DEPRECATION_WARNINGS
#define PRAGMA_ENABLE_DEPRECATION_WARNINGS
#define FORCEINLINE inline
#define FORCEINLINE_DEBUGGABLE inline
#define FORCENOINLINE
#define UE_COLD
#define UE_DEBUG_SECTION
#define RESTRICT
#define VARARGS
#define IN
#define OUT
#define PURE_VIRTUAL(Function, ...) \
	{ \
		__Fail("A pure virtual function was called: " #Function "."); \
		__VA_ARGS__ \
	}
#define LIKELY(Condition) (!!(Condition))
#define UNLIKELY(Condition) (!!(Condition))
#define TEXT(Literal) Literal
#define NULL nullptr
#define UE_ARRAY_COUNT(Array) __ArrayCount(Array)
#define TRACE_CPUPROFILER_EVENT_SCOPE(...)
#define TRACE_CPUPROFILER_EVENT_SCOPE_STR(...)
#define SCOPE_CYCLE_COUNTER(...)
#define QUICK_SCOPE_CYCLE_COUNTER(...)

#define checkf(Condition, ...) \
	{ \
		if (!(Condition)) __Fail("check(" #Condition ") failed.", __VA_ARGS__); \
	}
#define check(...) \
	{ \
		if (!(__VA_ARGS__)) __Fail("check(" #__VA_ARGS__ ") failed."); \
	}
#define verify(...) check(__VA_ARGS__)
#define verifyf(...) checkf(__VA_ARGS__)
#define checkSlow(...)
#define checkfSlow(...)
#define checkNoEntry() \
	{ \
		__Fail("checkNoEntry() was reached."); \
	}
#define unimplemented() \
	{ \
		__Fail("unimplemented() was reached."); \
	}
#define ensure(...) (!!(__VA_ARGS__) || __EnsureFailed(#__VA_ARGS__))
#define ensureAlways(...) ensure(__VA_ARGS__)
#define ensureMsgf(Condition, ...) (!!(Condition) || __EnsureFailed(#Condition, __VA_ARGS__))
#define ensureAlwaysMsgf(...) ensureMsgf(__VA_ARGS__)
#define UE_LOG(Category, Verbosity, ...) \
	{ \
		if (ELogVerbosity::Verbosity <= ELogVerbosity::Log) __Log(#Category, #Verbosity, __VA_ARGS__); \
	}
#define logOrEnsureNanError(...) UE_LOG(LogCore, Error, __VA_ARGS__)
#define UE_CLOG(Condition, ...) \
	{ \
		if (Condition) UE_LOG(__VA_ARGS__) \
	}
namespace ELogVerbosity
{
	enum Type : uint8
	{
		NoLogging,
		Fatal,
		Error,
		Warning,
		Display,
		Log,
		Verbose,
		VeryVerbose
	};
}
void __Fail(const TCHAR* Problem, const TCHAR* Format = "", ...);
bool __EnsureFailed(const TCHAR* Condition, const TCHAR* Format = "", ...);
void __Log(const TCHAR* Category, const TCHAR* Verbosity, const TCHAR* Format, ...);
void __Unsupported(const TCHAR* What);

using int8_t = int8;
using int16_t = int16;
using int32_t = int32;
using int64_t = int64;
using uint8_t = uint8;
using uint16_t = uint16;
using uint32_t = uint32;
using uint64_t = uint64;
using size_t = uint64;
using SIZE_T = uint64;
using ANSICHAR = char;
using WIDECHAR = TCHAR;
using TYPE_OF_NULLPTR = decltype(nullptr);
enum
{
	INDEX_NONE = -1
};
enum EForceInit
{
	ForceInit,
	ForceInitToZero
};
enum ENoInit
{
	NoInit
};
#define MIN_uint8 ((uint8)0)
#define MIN_int8 ((int8)-128)
#define MIN_int16 ((int16)-32768)
#define MIN_int32 ((int32)0x80000000)
#define MIN_int64 ((int64)0x8000000000000000)
#define MAX_uint8 ((uint8)0xff)
#define MAX_uint16 ((uint16)0xffff)
#define MAX_uint32 ((uint32)0xffffffff)
#define MAX_uint64 ((uint64)0xffffffffffffffff)
#define MAX_int8 ((int8)0x7f)
#define MAX_int16 ((int16)0x7fff)
#define MAX_int32 ((int32)0x7fffffff)
#define MAX_int64 ((int64)0x7fffffffffffffff)
#define MAX_flt 3.402823466e+38f
#define MAX_FLT MAX_flt
#define FLT_MAX MAX_flt
#define UINT8_MAX 255
#define UINT16_MAX 65535
#define UINT32_MAX MAX_uint32
#define INT8_MAX 127
#define INT8_MIN (-128)
#define INT16_MAX 32767
#define INT16_MIN (-32768)
#define INT32_MAX MAX_int32
#define INT32_MIN MIN_int32
#define INT_MAX MAX_int32
#define INT_MIN MIN_int32

template<class T> struct TNumericLimits;
#define __LIMITS(T, Least, Smallest, Most) \
	template<> struct TNumericLimits<T> \
	{ \
		static constexpr T Lowest() { return Least; } \
		static constexpr T Min() { return Smallest; } \
		static constexpr T Max() { return Most; } \
	};
__LIMITS(uint8, 0, 0, MAX_uint8)
__LIMITS(uint16, 0, 0, MAX_uint16)
__LIMITS(uint32, 0, 0, MAX_uint32)
__LIMITS(uint64, 0, 0, MAX_uint64)
__LIMITS(int8, MIN_int8, MIN_int8, MAX_int8)
__LIMITS(int16, MIN_int16, MIN_int16, MAX_int16)
__LIMITS(int32, MIN_int32, MIN_int32, MAX_int32)
__LIMITS(int64, MIN_int64, MIN_int64, MAX_int64)
__LIMITS(float, -MAX_flt, 1.175494351e-38f, MAX_flt)
__LIMITS(double, -1.7976931348623157e308, 2.2250738585072014e-308, 1.7976931348623157e308)
