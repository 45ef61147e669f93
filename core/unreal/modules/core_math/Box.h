// FBox, a box along the world's axes.

USTRUCT()
struct FBox
{
	UPROPERTY()
	FVector Min;
	UPROPERTY()
	FVector Max;
	UPROPERTY()
	uint8 IsValid;
	FBox() {}
	explicit FBox(EForceInit) {}
	FBox(const FVector& InMin, const FVector& InMax) : Min(InMin), Max(InMax), IsValid(1) {}
	FBox(const TArray<FVector>& Points)
	{
		for (const FVector& Point : Points)
			*this += Point;
	}
	static FBox BuildAABB(const FVector& Centre, const FVector& Extent)
	{
		return FBox(Centre - Extent, Centre + Extent);
	}
	void Init() { *this = FBox(); }
	FBox operator+(const FBox& Other) const
	{
		return !IsValid      ? Other
			: !Other.IsValid ? *this
							 : FBox(Min.ComponentMin(Other.Min), Max.ComponentMax(Other.Max));
	}
	FBox operator+(const FVector& Point) const { return *this + FBox(Point, Point); }
	FBox& operator+=(const FBox& Other) { return *this = *this + Other; }
	FBox& operator+=(const FVector& Point) { return *this = *this + Point; }
	bool operator==(const FBox& Other) const { return Min == Other.Min && Max == Other.Max; }
	FVector GetCenter() const { return (Min + Max) * 0.5; }
	FVector GetSize() const { return Max - Min; }
	FVector GetExtent() const { return GetSize() * 0.5; }
	void GetCenterAndExtents(FVector& OutCentre, FVector& OutExtent) const
	{
		OutCentre = GetCenter();
		OutExtent = GetExtent();
	}
	double GetVolume() const { return GetSize().X * GetSize().Y * GetSize().Z; }
	FBox ExpandBy(const FVector& Below, const FVector& Above) const { return FBox(Min - Below, Max + Above); }
	FBox ExpandBy(const FVector& Margin) const { return ExpandBy(Margin, Margin); }
	FBox ExpandBy(double Margin) const { return ExpandBy(FVector(Margin)); }
	FBox ShiftBy(const FVector& Offset) const { return FBox(Min + Offset, Max + Offset); }
	FBox MoveTo(const FVector& Centre) const { return ShiftBy(Centre - GetCenter()); }
	FVector GetClosestPointTo(const FVector& Point) const { return Point.BoundToBox(Min, Max); }
	double ComputeSquaredDistanceToPoint(const FVector& Point) const
	{
		return FVector::DistSquared(Point, GetClosestPointTo(Point));
	}
	bool IsInside(const FVector& Point) const { return (Point - Min).GetMin() > 0 && (Max - Point).GetMin() > 0; }
	bool IsInside(const FBox& Other) const { return IsInside(Other.Min) && IsInside(Other.Max); }
	bool IsInsideOrOn(const FVector& Point) const { return (Point - Min).GetMin() >= 0 && (Max - Point).GetMin() >= 0; }
	bool IsInsideXY(const FVector& Point) const
	{
		return Point.X > Min.X && Point.X < Max.X && Point.Y > Min.Y && Point.Y < Max.Y;
	}
	bool Intersect(const FBox& Other) const
	{
		return (Other.Max - Min).GetMin() >= 0 && (Max - Other.Min).GetMin() >= 0;
	}
	FBox Overlap(const FBox& Other) const
	{
		return Intersect(Other) ? FBox(Min.ComponentMax(Other.Min), Max.ComponentMin(Other.Max)) : FBox();
	}
	FBox TransformBy(const FTransform& Transform) const
	{
		FBox Moved;
		for (int32 Corner = 0; IsValid && Corner < 8; ++Corner)
			Moved += Transform.TransformPosition(
				FVector(Corner & 1 ? Max.X : Min.X, Corner & 2 ? Max.Y : Min.Y, Corner & 4 ? Max.Z : Min.Z));
		return Moved;
	}
	FString ToString() const
	{
		return FString::Printf(
			"IsValid=%s, Min=(%s), Max=(%s)", IsValid ? "true" : "false", *Min.ToString(), *Max.ToString());
	}
};

struct FMath : __extension
{
	static FVector RandPointInBox(const FBox& Box)
	{
		return Box.Min + Box.GetSize() * FVector{FRand(), FRand(), FRand()};
	}
};
