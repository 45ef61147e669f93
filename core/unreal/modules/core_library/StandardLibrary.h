// What Unreal code commonly takes from the C++ library.

namespace std
{
	template<class T> constexpr T min(const T& A, const T& B) { return B < A ? B : A; }
	template<class T> constexpr T max(const T& A, const T& B) { return A < B ? B : A; }
	template<class T> constexpr T clamp(const T& Value, const T& Least, const T& Most)
	{
		return min(max(Value, Least), Most);
	}
	template<class T> void swap(T& A, T& B) { Swap(A, B); }
	template<class T, class U> T exchange(T& Variable, const U& Value)
	{
		T Old = MoveTemp(Variable);
		Variable = Value;
		return Old;
	}
	template<__number T> constexpr T abs(T Value) { return FMath::Abs(Value); }
	template<__number T> auto fabs(T Value) { return FMath::Abs(__Floating(Value)); }
	template<__number T> auto sqrt(T Value) { return FMath::Sqrt(__Floating(Value)); }
	template<__number T> auto sin(T Value) { return FMath::Sin(__Floating(Value)); }
	template<__number T> auto cos(T Value) { return FMath::Cos(__Floating(Value)); }
	template<__number T> auto floor(T Value) { return FMath::FloorToFloat(__Floating(Value)); }
	template<__number T> auto ceil(T Value) { return FMath::CeilToFloat(__Floating(Value)); }
	template<__number T> auto round(T Value) { return FMath::RoundHalfFromZero(__Floating(Value)); }
	template<__number T, __number U> auto pow(T Base, U Power)
	{
		return FMath::Pow(__Floating(Base), __Floating(Power));
	}
	template<__number T, __number U> auto atan2(T Y, U X) { return FMath::Atan2(__Floating(Y), __Floating(X)); }
	template<__number T, __number U> auto fmod(T X, U Y) { return FMath::Fmod(__Floating(X), __Floating(Y)); }
	template<__number T> bool isnan(T Value) { return FMath::IsNaN(double(Value)); }
	template<__number T> bool isfinite(T Value) { return FMath::IsFinite(double(Value)); }

	template<class T> struct numeric_limits
	{
		static constexpr T min() { return TNumericLimits<T>::Min(); }
		static constexpr T max() { return TNumericLimits<T>::Max(); }
		static constexpr T lowest() { return TNumericLimits<T>::Lowest(); }
		static constexpr T epsilon() { return is_same_v<T, float> ? FLT_EPSILON : 2.220446049250313e-16; }
		static T infinity() { return T(0.5) == 0 ? T(0) : max() * 2; }
	};
	// A machine has one thread, so an atomic is a plain variable.
	enum memory_order
	{
		memory_order_relaxed,
		memory_order_consume,
		memory_order_acquire,
		memory_order_release,
		memory_order_acq_rel,
		memory_order_seq_cst
	};
	template<class T> struct atomic
	{
		T __Held;
		atomic() {}
		atomic(T Value) : __Held(Value) {}
		operator T() const { return __Held; }
		T operator=(T Value) { return __Held = Value; }
		T load(memory_order = memory_order_seq_cst) const { return __Held; }
		void store(T Value, memory_order = memory_order_seq_cst) { __Held = Value; }
		T exchange(T Value, memory_order = memory_order_seq_cst) { return std::exchange(__Held, Value); }
		T fetch_add(T Amount, memory_order = memory_order_seq_cst) { return exchange(__Held + Amount); }
		T fetch_sub(T Amount, memory_order = memory_order_seq_cst) { return exchange(__Held - Amount); }
		T operator+=(T Amount) { return __Held += Amount; }
		T operator-=(T Amount) { return __Held -= Amount; }
		T operator++() { return ++__Held; }
		T operator--() { return --__Held; }
		T operator++(int) { return __Held++; }
		T operator--(int) { return __Held--; }
	};

	using size_t = uint64;
	using nullptr_t = TYPE_OF_NULLPTR;
}

// For a float the result is a float, and for any other number a double.
inline float __Floating(float Value) { return Value; }
template<__number T> double __Floating(T Value) { return Value; }

template<__number T> constexpr T abs(T Value) { return std::abs(Value); }
template<__number T> auto fabs(T Value) { return std::fabs(Value); }
template<__number T> auto sqrt(T Value) { return std::sqrt(Value); }
template<__number T> auto sin(T Value) { return std::sin(Value); }
template<__number T> auto cos(T Value) { return std::cos(Value); }
template<__number T> auto floor(T Value) { return std::floor(Value); }
template<__number T> auto ceil(T Value) { return std::ceil(Value); }
template<__number T> auto round(T Value) { return std::round(Value); }
template<__number T, __number U> auto pow(T Base, U Power) { return std::pow(Base, Power); }
template<__number T, __number U> auto atan2(T Y, U X) { return std::atan2(Y, X); }
template<__number T, __number U> auto fmod(T X, U Y) { return std::fmod(X, Y); }
inline int32 rand() { return FMath::Rand(); }
