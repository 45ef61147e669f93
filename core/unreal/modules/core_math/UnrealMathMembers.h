// The rest of FMath's arithmetic and geometry. Where floats and doubles are mixed, the result is the wider.

#define __REAL_MEMBERS(Real) \
	static Real Fractional(Real Value) { return Value - TruncToFloat(Value); } \
	static Real Modf(Real Value, Real* OutWhole) { return Value - (*OutWhole = TruncToFloat(Value)); } \
	static Real RoundHalfFromZero(Real Value) \
	{ \
		return Abs(Fractional(Value)) < 0.5 ? TruncToFloat(Value) : RoundFromZero(Value); \
	} \
	static Real RoundHalfToZero(Real Value) \
	{ \
		return Abs(Fractional(Value)) <= 0.5 ? TruncToFloat(Value) : RoundFromZero(Value); \
	} \
	static Real RoundHalfToEven(Real Value) \
	{ \
		return Frac(Value) == 0.5 ? 2 * RoundToFloat(Value / 2) : RoundHalfFromZero(Value); \
	} \
	static Real RoundFromZero(Real Value) { return Value < 0 ? FloorToFloat(Value) : CeilToFloat(Value); } \
	static Real RoundToZero(Real Value) { return TruncToFloat(Value); } \
	static Real RoundToNegativeInfinity(Real Value) { return FloorToFloat(Value); } \
	static Real RoundToPositiveInfinity(Real Value) { return CeilToFloat(Value); } \
	static Real Exp2(Real Value) { return Pow(Real(2), Value); } \
	static Real InvSqrtEst(Real Value) { return InvSqrt(Value); } \
	static Real FloatSelect(Real Tested, Real IfNotNegative, Real IfNegative) \
	{ \
		return Tested >= 0 ? IfNotNegative : IfNegative; \
	} \
	static Real UnwindDegrees(Real Angle) { return __Unwind(Angle, Real(180)); } \
	static Real UnwindRadians(Real Angle) { return __Unwind(Angle, Real(UE_PI)); }

struct FMath : __extension
{
	__REAL_MEMBERS(float)
	__REAL_MEMBERS(double)
	static double CeilToDouble(double Value) { return CeilToFloat(Value); }
	static double TruncToDouble(double Value) { return TruncToFloat(Value); }
	static int64 TruncToInt64(double Value) { return TruncToInt(Value); }
	static int64 FloorToInt64(double Value) { return FloorToInt(Value); }
	static int64 CeilToInt64(double Value) { return CeilToInt(Value); }
	template<__number A, __number B> static auto LogX(A Base, B Value) { return Loge(Value) / Loge(Base); }
	template<__number Real, __number A> static void SinCos(Real* OutSine, Real* OutCosine, A Radians)
	{
		*OutSine = Sin(Radians);
		*OutCosine = Cos(Radians);
	}
	template<class T> static constexpr T Cube(T Value) { return Value * Value * Value; }
	template<class T> static constexpr T DivideAndRoundDown(T Dividend, T Divisor) { return Dividend / Divisor; }
	template<class T> static constexpr T DivideAndRoundNearest(T Dividend, T Divisor)
	{
		return (Dividend >= 0 ? Dividend + Divisor / 2 : Dividend - Divisor / 2 + 1) / Divisor;
	}
	template<class T> static T Wrap(T Value, decltype(T()) Least, decltype(T()) Most)
	{
		if (Least == Most) return Most;
		while (Value < Least)
			Value += Most - Least;
		while (Value > Most)
			Value -= Most - Least;
		return Value;
	}
	template<class T, class U> static bool IsWithin(T Value, U Least, U Most) { return Value >= Least && Value < Most; }
	template<class T, class U> static bool IsWithinInclusive(T Value, U Least, U Most)
	{
		return Value >= Least && Value <= Most;
	}

	template<class T> static T __Unwind(T Angle, T HalfTurn) { return Wrap(Angle, -HalfTurn, HalfTurn); }
	template<__number A, __number B> static auto FindDeltaAngleDegrees(A From, B To)
	{
		return UnwindDegrees(To - From + 0.f);
	}
	template<__number A, __number B> static auto FindDeltaAngleRadians(A From, B To)
	{
		return UnwindRadians(To - From + 0.f);
	}
	template<__number A, __number B, __number C> static auto ClampAngle(A Angle, B Least, C Most)
	{
		const double Half = FRotator::ClampAxis(Most - Least) / 2, Middle = FRotator::ClampAxis(Least + Half);
		const double Offset = FRotator::NormalizeAxis(Angle - Middle);
		using T = decltype(Angle + Least + Most + 0.f);
		return T(FRotator::NormalizeAxis(Abs(Offset) > Half ? Middle + Sign(Offset) * Half : Angle));
	}

	template<__number A, __number B, __number C> static auto GetRangePct(A Least, B Most, C Value)
	{
		using T = decltype(Least + Most + Value + 0.f);
		return IsNearlyZero(T(Most - Least)) ? T(Value >= Most) : T(Value - Least) / T(Most - Least);
	}
	template<class V = FVector2D, __number T> static auto GetRangePct(const V& Range, T Value)
	{
		return GetRangePct(Range.X, Range.Y, Value);
	}
	template<class V = FVector2D, __number T> static auto GetRangeValue(const V& Range, T Alpha)
	{
		return Range.X + Alpha * (Range.Y - Range.X);
	}
	template<class V = FVector2D, class W = FVector2D, __number T>
	static auto GetMappedRangeValueUnclamped(const V& From, const W& To, T Value)
	{
		return GetRangeValue(To, GetRangePct(From, Value));
	}
	template<class V = FVector2D, class W = FVector2D, __number T>
	static auto GetMappedRangeValueClamped(const V& From, const W& To, T Value)
	{
		return GetRangeValue(To, Clamp(GetRangePct(From, Value), 0, 1));
	}
	// For a call that names the number types, as `GetMappedRangeValueClamped<float, float>({0, 1}, {2, 3}, X)` does.
	template<__number T, __number U>
	static auto GetMappedRangeValueClamped(const UE::Math::TVector2<T>& From, const UE::Math::TVector2<T>& To, U Value)
	{
		return GetRangeValue(To, Clamp(GetRangePct(From, Value), 0, 1));
	}

	static FVector ClosestPointOnSegment(const FVector& Point, const FVector& Start, const FVector& End)
	{
		const FVector Along = End - Start;
		const double Reach = (Point - Start) | Along;
		return Reach <= 0 ? Start : Reach >= (Along | Along) ? End : Start + Along * (Reach / (Along | Along));
	}
	static FVector ClosestPointOnLine(const FVector& Start, const FVector& End, const FVector& Point)
	{
		return ClosestPointOnSegment(Point, Start, End);
	}
	static FVector ClosestPointOnInfiniteLine(const FVector& Start, const FVector& End, const FVector& Point)
	{
		return (End - Start).SizeSquared() < UE_SMALL_NUMBER ? Start : Start + (Point - Start).ProjectOnTo(End - Start);
	}
	static float PointDistToSegment(const FVector& Point, const FVector& Start, const FVector& End)
	{
		return FVector::Dist(Point, ClosestPointOnSegment(Point, Start, End));
	}
	static float PointDistToSegmentSquared(const FVector& Point, const FVector& Start, const FVector& End)
	{
		return FVector::DistSquared(Point, ClosestPointOnSegment(Point, Start, End));
	}
	static float PointDistToLine(const FVector& Point, const FVector& Direction, const FVector& Origin)
	{
		return FVector::VectorPlaneProject(Point - Origin, Direction.GetSafeNormal()).Size();
	}
	static FVector LinePlaneIntersection(
		const FVector& A, const FVector& B, const FVector& Origin, const FVector& Normal)
	{
		return A + (B - A) * (((Origin - A) | Normal) / ((B - A) | Normal));
	}
	static FVector LinePlaneIntersection(const FVector& A, const FVector& B, const FPlane& Plane)
	{
		return LinePlaneIntersection(A, B, Plane.GetOrigin(), Plane.GetNormal());
	}
	static FVector RayPlaneIntersection(const FVector& Origin, const FVector& Direction, const FPlane& Plane)
	{
		return LinePlaneIntersection(Origin, Origin + Direction, Plane);
	}
	static FVector GetReflectionVector(const FVector& Direction, const FVector& Normal)
	{
		return Direction.MirrorByVector(Normal.GetSafeNormal());
	}
};
