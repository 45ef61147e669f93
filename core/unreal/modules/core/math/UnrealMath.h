// FMath. The overloads for float and double are kept apart, since they round differently.

#define UE_PI 3.1415926535897932f
#define UE_DOUBLE_PI 3.141592653589793238
#define UE_TWO_PI 6.28318530717f
#define UE_HALF_PI 1.57079632679f
#define UE_SMALL_NUMBER 1.e-8f
#define UE_KINDA_SMALL_NUMBER 1.e-4f
#define UE_BIG_NUMBER 3.4e+38f
#define UE_INV_PI 0.31830988618f
#define UE_SQRT_2 1.4142135623730950488f
#define UE_INV_SQRT_2 0.70710678118654752440f
#define UE_EULERS_NUMBER 2.71828182845904523536f
#define UE_DELTA 0.00001f
#define UE_DOUBLE_SMALL_NUMBER 1.e-8
#define UE_DOUBLE_KINDA_SMALL_NUMBER 1.e-4
#define UE_MAX_FLT MAX_flt
#define DOUBLE_PI UE_DOUBLE_PI
#define INV_PI UE_INV_PI
#define PI UE_PI
#define TWO_PI UE_TWO_PI
#define HALF_PI UE_HALF_PI
#define SMALL_NUMBER UE_SMALL_NUMBER
#define KINDA_SMALL_NUMBER UE_KINDA_SMALL_NUMBER
#define BIG_NUMBER UE_BIG_NUMBER

#define __REAL_FUNCTIONS(Real, Whole) \
	static Real Sqrt(Real Value); \
	static Real Sin(Real Value); \
	static Real Cos(Real Value); \
	static Real Tan(Real Value); \
	static Real Atan(Real Value); \
	static Real Atan2(Real Y, Real X); \
	static Real Asin(Real Value); \
	static Real Acos(Real Value); \
	static Real Pow(Real Base, Real Power); \
	static Real Exp(Real Value); \
	static Real Loge(Real Value); \
	static Real Log2(Real Value); \
	static Real Fmod(Real X, Real Y); \
	static bool IsNaN(Real Value); \
	static bool IsFinite(Real Value); \
	static Real FloorToFloat(Real Value); \
	static Real CeilToFloat(Real Value); \
	static Real TruncToFloat(Real Value); \
	static Real RoundToFloat(Real Value) { return FloorToFloat(Value + Real(0.5)); } \
	static Real Floor(Real Value) { return FloorToFloat(Value); } \
	static Real Frac(Real Value) { return Value - FloorToFloat(Value); } \
	static Real InvSqrt(Real Value) { return 1 / Sqrt(Value); } \
	static Whole TruncToInt(Real Value) { return Whole(Value); } \
	static Whole FloorToInt(Real Value) { return Whole(FloorToFloat(Value)); } \
	static Whole CeilToInt(Real Value) { return Whole(CeilToFloat(Value)); } \
	static Whole RoundToInt(Real Value) { return Whole(RoundToFloat(Value)); } \
	static int32 TruncToInt32(Real Value) { return int32(Value); } \
	static int32 FloorToInt32(Real Value) { return int32(FloorToFloat(Value)); } \
	static int32 CeilToInt32(Real Value) { return int32(CeilToFloat(Value)); } \
	static int32 RoundToInt32(Real Value) { return int32(RoundToFloat(Value)); } \
	static Real DegreesToRadians(Real Degrees) { return Degrees * (Real(UE_DOUBLE_PI) / 180); } \
	static Real RadiansToDegrees(Real Radians) { return Radians * (180 / Real(UE_DOUBLE_PI)); } \
	static bool IsNearlyZero(Real Value, Real Tolerance = UE_SMALL_NUMBER) { return Abs(Value) <= Tolerance; } \
	static bool IsNearlyEqual(Real A, Real B, Real Tolerance = UE_SMALL_NUMBER) { return Abs(A - B) <= Tolerance; } \
	static constexpr Real Clamp(Real Value, Real Least, Real Most) \
	{ \
		return Value < Least ? Least : Value < Most ? Value : Most; \
	}

// UE4 has only the float form, which an integer converts to.
#define __OF_INTEGER(Function) \
	template<__number T> static auto Function(T Value) { return Function(float(Value)); }
template<class T, class U> using __Real = decltype(T() + U() + 0.f);

// Type exists only if the three types are not all the same, which turns the mixed overloads on and off.
template<class T, class U, class V> struct __TMixed
{
	using Type = int32;
};
template<class T> struct __TMixed<T, T, T>
{
	using Type = void;
};

struct FMath
{
	__REAL_FUNCTIONS(float, int32)
	__REAL_FUNCTIONS(double, int64)
	static double RoundToDouble(double Value) { return RoundToFloat(Value); }
	static double FloorToDouble(double Value) { return FloorToFloat(Value); }
	static int64 RoundToInt64(double Value) { return RoundToInt(Value); }
	template<class T> static constexpr T Abs(T Value) { return Value < 0 ? -Value : Value; }
	template<class T> static constexpr T Sign(T Value) { return Value > 0 ? 1 : Value < 0 ? -1 : 0; }
	template<class T> static constexpr T Square(T Value) { return Value * Value; }
	template<class T> static constexpr T Min(T A, T B) { return A < B ? A : B; }
	template<class T> static constexpr T Max(T A, T B) { return B < A ? A : B; }
	template<class T> static constexpr T Min3(T A, T B, T C) { return Min(Min(A, B), C); }
	template<class T> static constexpr T Max3(T A, T B, T C) { return Max(Max(A, B), C); }
	template<class T> static constexpr T Clamp(T Value, T Least, T Most)
	{
		return Value < Least ? Least : Value < Most ? Value : Most;
	}
	// Numbers of mixed types are brought to their common one. The leading int32 keeps Max<float> from choosing these.
	template<int32 = 0, __number T, __number U, __number = typename __TMixed<T, U, U>::Type>
	static constexpr auto Min(T A, U B)
	{
		return A < B ? A : B;
	}
	template<int32 = 0, __number T, __number U, __number = typename __TMixed<T, U, U>::Type>
	static constexpr auto Max(T A, U B)
	{
		return B < A ? A : B;
	}
	template<int32 = 0, __number T, __number U, __number V, __number = typename __TMixed<T, U, V>::Type>
	static constexpr auto Clamp(T Value, U Least, V Most)
	{
		return Value < Least ? Least : Value < Most ? Value : Most;
	}
	template<__number T, __number U> static auto Pow(T Base, U Power)
	{
		return Pow(__Real<T, U>(Base), __Real<T, U>(Power));
	}
	template<__number T, __number U> static auto Fmod(T X, U Y) { return Fmod(__Real<T, U>(X), __Real<T, U>(Y)); }
	template<__number T, __number U> static auto Atan2(T Y, U X) { return Atan2(__Real<T, U>(Y), __Real<T, U>(X)); }
	template<__number T, __number U = float> static bool IsNearlyZero(T Value, U Tolerance = UE_SMALL_NUMBER)
	{
		return Abs(Value) <= Tolerance;
	}
	template<__number T, __number U, __number V = float>
	static bool IsNearlyEqual(T A, U B, V Tolerance = UE_SMALL_NUMBER)
	{
		return Abs(__Real<T, U>(A) - B) <= Tolerance;
	}
	template<int32 = 0, __number T, __number U, __number V, __number = typename __TMixed<T, U, U>::Type>
	static auto Lerp(const T& A, const U& B, const V& Alpha)
	{
		return Lerp<decltype(A + B)>(A, B, Alpha);
	}
	template<class T, class U> static T Lerp(const T& A, const T& B, const U& Alpha)
	{
		if constexpr (std::is_same_v<T, FQuat>)
			return T::Slerp(A, B, Alpha);
		else if constexpr (std::is_same_v<T, FRotator>)
			return A + (B - A).GetNormalized() * Alpha;
		else
			return T(A + Alpha * (B - A));
	}
	__OF_INTEGER(Sqrt)
	__OF_INTEGER(Sin)
	__OF_INTEGER(Cos)
	__OF_INTEGER(Loge)
	__OF_INTEGER(Log2)
	__OF_INTEGER(Floor)
	__OF_INTEGER(TruncToInt)
	__OF_INTEGER(FloorToInt)
	__OF_INTEGER(CeilToInt)
	__OF_INTEGER(RoundToInt)
	__OF_INTEGER(RoundToFloat)
	__OF_INTEGER(Tan)
	__OF_INTEGER(Acos)
	__OF_INTEGER(Exp)
	__OF_INTEGER(FloorToFloat)
	__OF_INTEGER(CeilToFloat)
	__OF_INTEGER(FloorToInt32)
	__OF_INTEGER(CeilToInt32)
	__OF_INTEGER(RoundToInt32)
	__OF_INTEGER(DegreesToRadians)
	__OF_INTEGER(RadiansToDegrees)
	static FVector DegreesToRadians(const FVector& Degrees) { return Degrees * (UE_PI / 180); }
	static FVector RadiansToDegrees(const FVector& Radians) { return Radians * (180 / UE_PI); }
	template<class T> static T Min(const TArray<T>& Values, int32* OutIndex = nullptr)
	{
		return __Extreme(Values, OutIndex, false);
	}
	template<class T> static T Max(const TArray<T>& Values, int32* OutIndex = nullptr)
	{
		return __Extreme(Values, OutIndex, true);
	}
	template<class T> static T __Extreme(const TArray<T>& Values, int32* OutIndex, bool bLargest)
	{
		int32 Best = Values.IsEmpty() ? INDEX_NONE : 0;
		for (int32 Index = 1; Index < Values.Num(); ++Index)
			if (bLargest ? Values[Best] < Values[Index] : Values[Index] < Values[Best]) Best = Index;
		if (OutIndex) *OutIndex = Best;
		return Best < 0 ? T() : Values[Best];
	}

	template<class T> static constexpr T DivideAndRoundUp(T Dividend, T Divisor)
	{
		return (Dividend + Divisor - 1) / Divisor;
	}
	template<class T> static constexpr bool IsPowerOfTwo(T Value) { return (Value & (Value - 1)) == 0; }
	static constexpr uint32 FloorLog2(uint32 Value)
	{
		uint32 Log = 0;
		while (Value >>= 1)
			++Log;
		return Log;
	}
	static constexpr uint32 CeilLogTwo(uint32 Value) { return Value <= 1 ? 0 : FloorLog2(Value - 1) + 1; }
	static constexpr uint32 CountLeadingZeros(uint32 Value) { return Value == 0 ? 32 : 31 - FloorLog2(Value); }
	static constexpr uint32 RoundUpToPowerOfTwo(uint32 Value) { return 1u << CeilLogTwo(Value); }
	static constexpr int32 CountBits(uint64 Bits)
	{
		int32 Count = 0;
		for (; Bits; Bits &= Bits - 1)
			++Count;
		return Count;
	}
};
using FPlatformMath = FMath;
using FGenericPlatformMath = FMath;
