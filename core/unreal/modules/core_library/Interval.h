// Closed intervals of numbers. A new one is empty.

#define __INTERVAL(Interval, T) \
	USTRUCT() \
	struct Interval \
	{ \
		UPROPERTY() \
		T Min = TNumericLimits<T>::Max(); \
		UPROPERTY() \
		T Max = TNumericLimits<T>::Lowest(); \
		Interval() {} \
		Interval(T InMin, T InMax) : Min(InMin), Max(InMax) {} \
		T Size() const { return Max - Min; } \
		bool IsValid() const { return Min <= Max; } \
		bool Contains(T Value) const { return Value >= Min && Value <= Max; } \
		void Expand(T Margin) \
		{ \
			if (IsValid()) *this = Interval(Min - Margin, Max + Margin); \
		} \
		void Include(T Value) \
		{ \
			*this = IsValid() ? Interval(FMath::Min(Min, Value), FMath::Max(Max, Value)) : Interval(Value, Value); \
		} \
		T Interpolate(float Alpha) const { return IsValid() ? Min + T(Alpha * Size()) : T(); } \
	};
__INTERVAL(FFloatInterval, float)
__INTERVAL(FInt32Interval, int32)
