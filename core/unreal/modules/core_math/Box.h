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

// Tells the map of a test against a box whose corners are rounded by `Radius`. `Time` is negative for a miss.
void __NoteShot(const FVector& Start, const FVector& End, double Width, const FVector& Centre, const FVector& Extent,
	double Radius, double Time);

// The fraction of the way at which a segment enters a box, and the face there. It is 0 from inside, and -1 for a miss.
inline double __EnterBox(const FBox& Box, const FVector& Start, const FVector& Delta, FVector& OutNormal)
{
	double Enter = 0, Leave = 1;
	OutNormal = FVector(0, 0, 1);
	for (int32 Axis = 0; Axis < 3; ++Axis)
	{
		if (Delta[Axis] == 0)
		{
			if (Start[Axis] < Box.Min[Axis] || Start[Axis] > Box.Max[Axis]) return -1;
			continue;
		}
		const double AtMin = (Box.Min[Axis] - Start[Axis]) / Delta[Axis];
		const double AtMax = (Box.Max[Axis] - Start[Axis]) / Delta[Axis];
		if (FMath::Min(AtMin, AtMax) > Enter)
		{
			Enter = FMath::Min(AtMin, AtMax);
			OutNormal = FVector(0, 0, 0);
			OutNormal[Axis] = Delta[Axis] > 0 ? -1 : 1;
		}
		Leave = FMath::Min(Leave, FMath::Max(AtMin, AtMax));
	}
	return Enter <= Leave ? Enter : -1;
}

struct FMath : __extension
{
	// As in the engine, `StartToEnd` gives the length too, so a unit direction tests only one centimetre.
	static bool LineBoxIntersection(
		const FBox& Box, const FVector& Start, const FVector& End, const FVector& StartToEnd)
	{
		FVector Normal;
		const double Time = __EnterBox(Box, Start, StartToEnd, Normal);
		__NoteShot(Start, Start + StartToEnd, 0, Box.GetCenter(), Box.GetExtent(), 0, Time);
		return Time >= 0;
	}
	static bool LineBoxIntersection(const FBox& Box, const FVector& Start, const FVector& End,
		const FVector& StartToEnd, const FVector& OneOverStartToEnd)
	{
		return LineBoxIntersection(Box, Start, End, StartToEnd);
	}
	static bool LineExtentBoxIntersection(const FBox& Box, const FVector& Start, const FVector& End,
		const FVector& Extent, FVector& HitLocation, FVector& HitNormal, float& HitTime)
	{
		const double Time = __EnterBox(Box.ExpandBy(Extent), Start, End - Start, HitNormal);
		__NoteShot(Start, End, FMath::Max(Extent.X, Extent.Y), Box.GetCenter(), Box.GetExtent(), 0, Time);
		if (Time < 0) return false;
		HitTime = Time;
		HitLocation = Start + (End - Start) * Time;
		return true;
	}
	// `Dir` is a unit vector. As in the engine, a line that starts inside the sphere does not hit it.
	static bool LineSphereIntersection(
		const FVector& Start, const FVector& Dir, double Length, const FVector& Origin, double Radius)
	{
		const FVector ToOrigin = Origin - Start;
		const double Along = FVector::DotProduct(Dir, ToOrigin);
		const double Inside = Radius * Radius - (ToOrigin.SizeSquared() - Along * Along);
		const double Time = Inside < 0 ? -1 : (Along - FMath::Sqrt(Inside)) / Length;
		const bool bHits = Time >= 0 && Time <= 1;
		__NoteShot(Start, Start + Dir * Length, 0, Origin, FVector(Radius), Radius, bHits ? Time : -1);
		return bHits;
	}
	static FVector RandPointInBox(const FBox& Box)
	{
		return Box.Min + Box.GetSize() * FVector{FRand(), FRand(), FRand()};
	}
};
