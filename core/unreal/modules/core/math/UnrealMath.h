// FMath. The overloads for float and double are kept apart, since they round differently.

#define UE_PI 3.1415926535897932f
#define UE_DOUBLE_PI 3.141592653589793238
#define UE_TWO_PI 6.28318530717f
#define UE_HALF_PI 1.57079632679f
#define UE_SMALL_NUMBER 1.e-8f
#define UE_KINDA_SMALL_NUMBER 1.e-4f
#define UE_BIG_NUMBER 3.4e+38f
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
	static constexpr double Min(double A, float B) { return Min<double>(A, B); }
	static constexpr double Min(float A, double B) { return Min<double>(A, B); }
	static constexpr double Max(double A, float B) { return Max<double>(A, B); }
	static constexpr double Max(float A, double B) { return Max<double>(A, B); }
	static constexpr double Clamp(double Value, float Least, float Most) { return Clamp<double>(Value, Least, Most); }
	static bool IsNearlyZero(double Value, float Tolerance) { return Abs(Value) <= Tolerance; }
	static bool IsNearlyEqual(double A, float B, double Tolerance = UE_SMALL_NUMBER) { return Abs(A - B) <= Tolerance; }
	static bool IsNearlyEqual(float A, double B, double Tolerance = UE_SMALL_NUMBER) { return Abs(A - B) <= Tolerance; }
	template<class T, class U> static T Lerp(const T& A, const T& B, const U& Alpha) { return T(A + Alpha * (B - A)); }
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
