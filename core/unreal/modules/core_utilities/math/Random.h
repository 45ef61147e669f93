// FMath's random numbers. Each machine has a generator of its own, which starts from the scenario's seed.

#define RAND_MAX 0x7fff
int32 __MachineSeed();

struct FMath : __extension
{
	static uint32& __RandomState()
	{
		static uint32 State = __MachineSeed();
		return State;
	}
	static void RandInit(int32 Seed) { __RandomState() = Seed; }
	// The rand() of Microsoft's C library.
	static int32 Rand()
	{
		__RandomState() = __RandomState() * 214013 + 2531011;
		return (__RandomState() >> 16) & RAND_MAX;
	}
	static int32 Rand32() { return ((Rand() & 0x7fff) << 16) | ((Rand() & 0xff) << 8) | (Rand() & 0xff); }
	static float FRand() { return Rand() / float(RAND_MAX); }
	static int32 RandHelper(int32 Count) { return Count > 0 ? Min(TruncToInt(FRand() * Count), Count - 1) : 0; }
	static bool RandBool() { return RandHelper(2) == 1; }
	template<__number A, __number B> static auto FRandRange(A Least, B Most)
	{
		return Least + (Most - Least) * FRand();
	}
	template<__number A, __number B> static auto RandRange(A Least, B Most)
	{
		using T = decltype(Least + Most);
		if constexpr (T(0.5) == 0)
			return T(Least + RandHelper(Most - Least + 1));
		else
			return FRandRange(Least, Most);
	}
	template<class F> static FVector __UnitVector(F Fraction)
	{
		for (;;)
		{
			const FVector Point{Fraction() * 2 - 1, Fraction() * 2 - 1, Fraction() * 2 - 1};
			if (Point.SizeSquared() <= 1 && Point.SizeSquared() >= UE_KINDA_SMALL_NUMBER)
				return Point.GetUnsafeNormal();
		}
	}
	template<class F> static FVector __InCone(const FVector& Direction, float HalfAngle, F Fraction)
	{
		if (HalfAngle <= 0) return Direction.GetSafeNormal();
		const float Around = 360 * Fraction(), Away = Fmod(Acos(2 * Fraction() - 1), HalfAngle);
		const FMatrix Axes = FRotationMatrix(Direction.Rotation());
		return Direction.RotateAngleAxisRad(Away, Axes.GetUnitAxis(EAxis::Y))
			.RotateAngleAxis(Around, Axes.GetUnitAxis(EAxis::X))
			.GetSafeNormal();
	}
	static FVector VRand() { return __UnitVector(&FRand); }
	static FVector VRandCone(const FVector& Direction, float HalfAngle)
	{
		return __InCone(Direction, HalfAngle, &FRand);
	}
	static FVector VRandCone(const FVector& Direction, float HalfWidth, float HalfHeight)
	{
		if (HalfWidth != HalfHeight) __Unsupported("a random direction in an elliptical cone");
		return VRandCone(Direction, HalfWidth);
	}
	static FVector2D RandPointInCircle(float Radius)
	{
		for (;;)
		{
			const FVector2D Point{FRandRange(-1, 1), FRandRange(-1, 1)};
			if (Point.SizeSquared() <= 1) return Point * Radius;
		}
	}
};
