// The members of Core's vectors that gameplay uses.

struct FMath : __extension
{
	template<__number A, __number B> static auto GridSnap(A Value, B Grid)
	{
		using T = decltype(Value + Grid);
		return Grid == 0 ? T(Value) : T(FloorToDouble((Value + T(Grid) / 2) / Grid) * Grid);
	}
};

#define __SHARED_VECTOR_MEMBERS(Vector, Real) \
	Vector ComponentMin(const Vector& V) const { return Min(*this, V); } \
	Vector ComponentMax(const Vector& V) const { return Max(*this, V); } \
	Real& Component(int32 Axis) { return (*this)[Axis]; } \
	Real Component(int32 Axis) const { return (*this)[Axis]; } \
	void ToDirectionAndLength(Vector& OutDirection, double& OutLength) const \
	{ \
		OutLength = Size(); \
		OutDirection = OutLength > UE_SMALL_NUMBER ? *this / OutLength : ZeroVector; \
	} \
	void ToDirectionAndLength(Vector& OutDirection, float& OutLength) const \
	{ \
		OutLength = Size(); \
		OutDirection = OutLength > UE_SMALL_NUMBER ? *this / OutLength : ZeroVector; \
	}

#define __VECTOR_MEMBERS(Vector, Real) \
	__SHARED_VECTOR_MEMBERS(Vector, Real) \
	static inline const Vector XAxisVector{1, 0, 0}; \
	static inline const Vector YAxisVector{0, 1, 0}; \
	static inline const Vector ZAxisVector{0, 0, 1}; \
	static Vector UnitX() { return XAxisVector; } \
	static Vector UnitY() { return YAxisVector; } \
	static Vector UnitZ() { return ZAxisVector; } \
	Vector Cross(const Vector& V) const { return *this ^ V; } \
	static Real Triple(const Vector& A, const Vector& B, const Vector& C) { return A | (B ^ C); } \
	Real GetMax() const { return FMath::Max3(X, Y, Z); } \
	Real GetMin() const { return FMath::Min3(X, Y, Z); } \
	Real GetAbsMin() const { return GetAbs().GetMin(); } \
	Vector GetSignVector() const { return Vector(X >= 0 ? 1 : -1, Y >= 0 ? 1 : -1, Z >= 0 ? 1 : -1); } \
	Vector Reciprocal() const \
	{ \
		return Vector(X != 0 ? 1 / X : UE_BIG_NUMBER, Y != 0 ? 1 / Y : UE_BIG_NUMBER, Z != 0 ? 1 / Z : UE_BIG_NUMBER); \
	} \
	bool IsUnit(Real Tolerance = UE_KINDA_SMALL_NUMBER) const { return FMath::Abs(1 - SizeSquared()) < Tolerance; } \
	bool AllComponentsEqual(Real Tolerance = UE_KINDA_SMALL_NUMBER) const { return GetMax() - GetMin() <= Tolerance; } \
	bool IsUniform(Real Tolerance = UE_KINDA_SMALL_NUMBER) const { return AllComponentsEqual(Tolerance); } \
	Vector GetUnsafeNormal() const { return *this / Size(); } \
	Vector GetUnsafeNormal2D() const { return Vector(X, Y, 0).GetUnsafeNormal(); } \
	Vector GetSafeNormal2D(Real Tolerance = UE_SMALL_NUMBER, const Vector& ResultIfZero = ZeroVector) const \
	{ \
		return Vector(X, Y, 0).GetSafeNormal(Tolerance, ResultIfZero); \
	} \
	Vector GetClampedToSize(Real Least, Real Most) const \
	{ \
		return (Size() > UE_SMALL_NUMBER ? *this / Size() : ZeroVector) * FMath::Clamp(Size(), Least, Most); \
	} \
	Vector GetClampedToSize2D(Real Least, Real Most) const \
	{ \
		return Vector(X, Y, 0).GetClampedToSize(Least, Most) + Vector(0, 0, Z); \
	} \
	Vector GetClampedToMaxSize2D(Real Most) const \
	{ \
		return Vector(X, Y, 0).GetClampedToMaxSize(Most) + Vector(0, 0, Z); \
	} \
	Vector BoundToBox(const Vector& Least, const Vector& Most) const \
	{ \
		return Vector( \
			FMath::Clamp(X, Least.X, Most.X), FMath::Clamp(Y, Least.Y, Most.Y), FMath::Clamp(Z, Least.Z, Most.Z)); \
	} \
	Vector BoundToCube(Real Radius) const { return BoundToBox(Vector(-Radius), Vector(Radius)); } \
	Vector GridSnap(Real Grid) const \
	{ \
		return Vector(FMath::GridSnap(X, Grid), FMath::GridSnap(Y, Grid), FMath::GridSnap(Z, Grid)); \
	} \
	Vector MirrorByVector(const Vector& Normal) const { return *this - Normal * (2 * (*this | Normal)); } \
	Vector ProjectOnTo(const Vector& V) const { return V * ((*this | V) / (V | V)); } \
	Vector ProjectOnToNormal(const Vector& Normal) const { return Normal * (*this | Normal); } \
	static Vector VectorPlaneProject(const Vector& V, const Vector& Normal) \
	{ \
		return V - V.ProjectOnToNormal(Normal); \
	} \
	static Real PointPlaneDist(const Vector& Point, const Vector& Base, const Vector& Normal) \
	{ \
		return (Point - Base) | Normal; \
	} \
	static Vector PointPlaneProject(const Vector& Point, const Vector& Base, const Vector& Normal) \
	{ \
		return Point - Normal * PointPlaneDist(Point, Base, Normal); \
	} \
	Vector RotateAngleAxisRad(Real Radians, const Vector& Axis) const \
	{ \
		const Real Cosine = FMath::Cos(Radians); \
		return *this * Cosine + (Axis ^ *this) * FMath::Sin(Radians) + ProjectOnToNormal(Axis) * (1 - Cosine); \
	} \
	Vector RotateAngleAxis(Real Degrees, const Vector& Axis) const \
	{ \
		return RotateAngleAxisRad(FMath::DegreesToRadians(Degrees), Axis); \
	} \
	Real CosineAngle2D(const Vector& V) const { return GetSafeNormal2D() | V.GetSafeNormal2D(); } \
	Real HeadingAngle() const \
	{ \
		const Vector Flat = GetSafeNormal2D(); \
		return Flat.Y < 0 ? -FMath::Acos(Flat.X) : FMath::Acos(Flat.X); \
	} \
	FRotator ToOrientationRotator() const { return Rotation(); } \
	FQuat ToOrientationQuat() const { return Rotation().Quaternion(); } \
	void FindBestAxisVectors(Vector& First, Vector& Second) const \
	{ \
		const Vector Sizes = GetAbs(); \
		First = VectorPlaneProject(Sizes.Z > Sizes.X && Sizes.Z > Sizes.Y ? XAxisVector : ZAxisVector, *this) \
					.GetSafeNormal(); \
		Second = First ^ *this; \
	} \
	static Real DistXY(const Vector& A, const Vector& B) { return Dist2D(A, B); } \
	static Real DistSquared2D(const Vector& A, const Vector& B) { return (A - B).SizeSquared2D(); } \
	static Real DistSquaredXY(const Vector& A, const Vector& B) { return DistSquared2D(A, B); } \
	static bool PointsAreNear(const Vector& A, const Vector& B, Real Distance) \
	{ \
		return (A - B).GetAbsMax() < Distance; \
	} \
	static bool PointsAreSame(const Vector& A, const Vector& B) { return PointsAreNear(A, B, 0.00002f); } \
	static bool Parallel(const Vector& A, const Vector& B, Real Cosine = 0.999845f) \
	{ \
		return FMath::Abs(A | B) >= Cosine; \
	} \
	static bool Coincident(const Vector& A, const Vector& B, Real Cosine = 0.999845f) { return (A | B) >= Cosine; } \
	static bool Orthogonal(const Vector& A, const Vector& B, Real Cosine = 0.017455f) \
	{ \
		return FMath::Abs(A | B) <= Cosine; \
	} \
	static Vector RadiansToDegrees(const Vector& V) { return V * (180 / UE_PI); } \
	static Vector DegreesToRadians(const Vector& V) { return V * (UE_PI / 180); } \
	FString ToCompactString() const \
	{ \
		if (IsNearlyZero()) return "V(0)"; \
		FString Text; \
		for (int32 Axis = 0; Axis < 3; ++Axis) \
			if (!FMath::IsNearlyZero((*this)[Axis])) Text += FString::Printf(", %c=%.2f", 'X' + Axis, (*this)[Axis]); \
		return "V(" + Text.RightChop(2) + ")"; \
	}

struct FVector : __extension
{
	__VECTOR_MEMBERS(FVector, double)
	FVector(const FVector4& V) : X(V.X), Y(V.Y), Z(V.Z) {}
};
struct FVector3f : __extension
{
	__VECTOR_MEMBERS(FVector3f, float)
};

#define __VECTOR2_MEMBERS(Vector, Real) \
	__SHARED_VECTOR_MEMBERS(Vector, Real) \
	static Vector Zero() { return ZeroVector; } \
	static Vector One() { return UnitVector; } \
	static Vector UnitX() { return Vector(1, 0); } \
	static Vector UnitY() { return Vector(0, 1); } \
	void Set(Real InX, Real InY) { *this = Vector(InX, InY); } \
	Real Length() const { return Size(); } \
	Real SquaredLength() const { return SizeSquared(); } \
	Real Dot(const Vector& V) const { return *this | V; } \
	static Real DotProduct(const Vector& A, const Vector& B) { return A | B; } \
	static Real CrossProduct(const Vector& A, const Vector& B) { return A ^ B; } \
	static Real Distance(const Vector& A, const Vector& B) { return (A - B).Size(); } \
	static Real DistSquared(const Vector& A, const Vector& B) { return (A - B).SizeSquared(); } \
	Real GetMax() const { return FMath::Max(X, Y); } \
	Real GetMin() const { return FMath::Min(X, Y); } \
	Vector GetAbs() const { return Vector(FMath::Abs(X), FMath::Abs(Y)); } \
	Vector GetSignVector() const { return Vector(X >= 0 ? 1 : -1, Y >= 0 ? 1 : -1); } \
	Vector ClampAxes(Real Least, Real Most) const \
	{ \
		return Vector(FMath::Clamp(X, Least, Most), FMath::Clamp(Y, Least, Most)); \
	} \
	Vector GetSafeNormal(Real Tolerance = UE_SMALL_NUMBER) const \
	{ \
		return SizeSquared() > Tolerance ? *this / Size() : ZeroVector; \
	} \
	bool Normalize(Real Tolerance = UE_SMALL_NUMBER) \
	{ \
		*this = GetSafeNormal(Tolerance); \
		return !IsZero(); \
	} \
	Vector GetRotated(Real Degrees) const \
	{ \
		const Real Sine = FMath::Sin(FMath::DegreesToRadians(Degrees)), \
				   Cosine = FMath::Cos(FMath::DegreesToRadians(Degrees)); \
		return Vector(Cosine * X - Sine * Y, Sine * X + Cosine * Y); \
	} \
	Vector RoundToVector() const { return Vector(FMath::RoundToFloat(X), FMath::RoundToFloat(Y)); } \
	FIntPoint IntPoint() const { return FIntPoint(FMath::RoundToInt32(X), FMath::RoundToInt32(Y)); } \
	FString ToString() const { return FString::Printf("X=%3.3f Y=%3.3f", X, Y); }

struct FVector2D : __extension
{
	__VECTOR2_MEMBERS(FVector2D, double)
};
struct FVector2f : __extension
{
	__VECTOR2_MEMBERS(FVector2f, float)
};
