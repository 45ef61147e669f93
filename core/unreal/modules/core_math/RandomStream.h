// FRandomStream, which gives the same numbers on every machine that has the same seed.

USTRUCT()
struct FRandomStream
{
	UPROPERTY()
	int32 InitialSeed;
	UPROPERTY()
	mutable int32 Seed;
	FRandomStream() {}
	FRandomStream(int32 InSeed) { Initialize(InSeed); }
	FRandomStream(FName Name) { Initialize(Name); }
	void Initialize(int32 InSeed) { InitialSeed = Seed = InSeed; }
	void Initialize(FName Name) { __Unsupported("seeding a random stream from a name"); }
	void GenerateNewSeed() { Initialize(FMath::Rand()); }
	void Reset() const { Seed = InitialSeed; }
	int32 GetInitialSeed() const { return InitialSeed; }
	int32 GetCurrentSeed() const { return Seed; }
	uint32 GetUnsignedInt() const { return Seed = uint32(Seed) * 196314165u + 907633515u; }
	float GetFraction() const { return (GetUnsignedInt() >> 9) / 8388608.f; }
	float FRand() const { return GetFraction(); }
	int32 RandHelper(int32 Count) const { return Count > 0 ? FMath::TruncToInt(GetFraction() * Count) : 0; }
	int32 RandRange(int32 Least, int32 Most) const { return Least + RandHelper(Most - Least + 1); }
	double FRandRange(double Least, double Most) const { return Least + (Most - Least) * FRand(); }
	FVector GetUnitVector() const
	{
		return FMath::__UnitVector([this] { return GetFraction(); });
	}
	FVector VRand() const { return GetUnitVector(); }
	FVector VRandCone(const FVector& Direction, float HalfAngle) const
	{
		return FMath::__InCone(Direction, HalfAngle, [this] { return GetFraction(); });
	}
	FVector VRandCone(const FVector& Direction, float HalfWidth, float HalfHeight) const
	{
		if (HalfWidth != HalfHeight) __Unsupported("a random direction in an elliptical cone");
		return VRandCone(Direction, HalfWidth);
	}
	FVector RandPointInBox(const FBox& Box) const
	{
		return Box.Min + Box.GetSize() * FVector{FRand(), FRand(), FRand()};
	}
};
