// Vectors and their quantized forms.

#define __SCALING(Vector, Real, Scaled) \
	template<__number S> Vector operator*(S Given) const \
	{ \
		const Real Scale = Real(Given); \
		return Scaled; \
	} \
	template<__number S> Vector operator/(S Divisor) const { return *this * (Real(1) / Real(Divisor)); } \
	template<__number S> friend Vector operator*(S Scale, const Vector& V) { return V * Scale; } \
	template<__number S> Vector operator*=(S Scale) { return *this = *this * Scale; } \
	template<__number S> Vector operator/=(S Divisor) { return *this = *this / Divisor; } \
	Vector operator+=(const Vector& V) { return *this = *this + V; } \
	Vector operator-=(const Vector& V) { return *this = *this - V; } \
	Vector operator-() const { return *this * -1; }
#define __COMPONENTWISE(Vector, Real) \
	template<__number S> Vector operator+(S Bias) const { return *this + Vector(Real(Bias)); } \
	template<__number S> Vector operator-(S Bias) const { return *this - Vector(Real(Bias)); } \
	Vector operator*=(const Vector& V) { return *this = *this * V; } \
	Vector operator/=(const Vector& V) { return *this = *this / V; }
#define __WHOLE_NET_SERIALIZE \
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) \
	{ \
		Ar << *this; \
		bOutSuccess = true; \
		return true; \
	}

#define __VECTOR(Vector, Real, Other) \
	USTRUCT() \
	struct Vector \
	{ \
		UPROPERTY() \
		Real X; \
		UPROPERTY() \
		Real Y; \
		UPROPERTY() \
		Real Z; \
		using FReal = Real; \
		Vector() {} \
		explicit Vector(EForceInit) {} \
		explicit Vector(Real All) : X(All), Y(All), Z(All) {} \
		Vector(Real InX, Real InY, Real InZ) : X(InX), Y(InY), Z(InZ) {} \
		explicit Vector(const Other& V) : X(V.X), Y(V.Y), Z(V.Z) {} \
		explicit Vector(const FVector2D& V, Real InZ) : X(V.X), Y(V.Y), Z(InZ) {} \
		explicit Vector(const FIntVector& V) : X(V.X), Y(V.Y), Z(V.Z) {} \
		explicit Vector(const FIntPoint& V) : X(V.X), Y(V.Y) {} \
		explicit Vector(const FLinearColor& Colour) : X(Colour.R), Y(Colour.G), Z(Colour.B) {} \
		static inline const Vector ZeroVector{0, 0, 0}, OneVector{1, 1, 1}, UpVector{0, 0, 1}, DownVector{0, 0, -1}, \
			ForwardVector{1, 0, 0}, BackwardVector{-1, 0, 0}, RightVector{0, 1, 0}, LeftVector{0, -1, 0}; \
		static Vector Zero() { return ZeroVector; } \
		static Vector One() { return OneVector; } \
		Vector operator+(const Vector& V) const { return Vector(X + V.X, Y + V.Y, Z + V.Z); } \
		Vector operator-(const Vector& V) const { return Vector(X - V.X, Y - V.Y, Z - V.Z); } \
		Vector operator*(const Vector& V) const { return Vector(X * V.X, Y * V.Y, Z * V.Z); } \
		Vector operator/(const Vector& V) const { return Vector(X / V.X, Y / V.Y, Z / V.Z); } \
		__SCALING(Vector, Real, Vector(X* Scale, Y* Scale, Z* Scale)) \
		__COMPONENTWISE(Vector, Real) \
		Real operator|(const Vector& V) const { return X * V.X + Y * V.Y + Z * V.Z; } \
		Vector operator^(const Vector& V) const \
		{ \
			return Vector(Y * V.Z - Z * V.Y, Z * V.X - X * V.Z, X * V.Y - Y * V.X); \
		} \
		bool operator==(const Vector& V) const { return X == V.X && Y == V.Y && Z == V.Z; } \
		Real& operator[](int32 Axis) \
		{ \
			check(Axis >= 0 && Axis < 3); \
			return Axis == 0 ? X : Axis == 1 ? Y : Z; \
		} \
		Real operator[](int32 Axis) const \
		{ \
			check(Axis >= 0 && Axis < 3); \
			return Axis == 0 ? X : Axis == 1 ? Y : Z; \
		} \
		void Set(Real InX, Real InY, Real InZ) \
		{ \
			X = InX; \
			Y = InY; \
			Z = InZ; \
		} \
		Real SizeSquared() const { return *this | *this; } \
		Real SquaredLength() const { return SizeSquared(); } \
		Real Size() const { return FMath::Sqrt(SizeSquared()); } \
		Real Length() const { return Size(); } \
		Real SizeSquared2D() const { return X * X + Y * Y; } \
		Real Size2D() const { return FMath::Sqrt(SizeSquared2D()); } \
		Vector GetAbs() const { return Vector(FMath::Abs(X), FMath::Abs(Y), FMath::Abs(Z)); } \
		Real GetAbsMax() const { return FMath::Max3(FMath::Abs(X), FMath::Abs(Y), FMath::Abs(Z)); } \
		bool IsZero() const { return X == 0 && Y == 0 && Z == 0; } \
		bool IsNearlyZero(Real Tolerance = UE_KINDA_SMALL_NUMBER) const \
		{ \
			return !ContainsNaN() && GetAbsMax() <= Tolerance; \
		} \
		bool Equals(const Vector& V, Real Tolerance = UE_KINDA_SMALL_NUMBER) const \
		{ \
			return (*this - V).IsNearlyZero(Tolerance); \
		} \
		bool ContainsNaN() const { return !FMath::IsFinite(X) || !FMath::IsFinite(Y) || !FMath::IsFinite(Z); } \
		bool IsNormalized() const { return FMath::Abs(1 - SizeSquared()) < 0.01f; } \
		Vector GetSafeNormal(Real Tolerance = UE_SMALL_NUMBER, const Vector& ResultIfZero = ZeroVector) const \
		{ \
			return SizeSquared() < Tolerance ? ResultIfZero : *this / Size(); \
		} \
		bool Normalize(Real Tolerance = UE_SMALL_NUMBER) \
		{ \
			if (SizeSquared() <= Tolerance) return false; \
			*this /= Size(); \
			return true; \
		} \
		Vector GetClampedToMaxSize(Real Most) const \
		{ \
			return Most < UE_KINDA_SMALL_NUMBER ? ZeroVector : Size() > Most ? *this * (Most / Size()) : *this; \
		} \
		FRotator Rotation() const \
		{ \
			return FRotator( \
				FMath::RadiansToDegrees(FMath::Atan2(Z, Size2D())), FMath::RadiansToDegrees(FMath::Atan2(Y, X)), 0); \
		} \
		static Vector Min(const Vector& A, const Vector& B) \
		{ \
			return Vector(FMath::Min(A.X, B.X), FMath::Min(A.Y, B.Y), FMath::Min(A.Z, B.Z)); \
		} \
		static Vector Max(const Vector& A, const Vector& B) { return -Min(-A, -B); } \
		static Real DotProduct(const Vector& A, const Vector& B) { return A | B; } \
		Real Dot(const Vector& V) const { return *this | V; } \
		static Vector CrossProduct(const Vector& A, const Vector& B) { return A ^ B; } \
		static Real Dist(const Vector& A, const Vector& B) { return (A - B).Size(); } \
		static Real Distance(const Vector& A, const Vector& B) { return Dist(A, B); } \
		static Real Dist2D(const Vector& A, const Vector& B) { return (A - B).Size2D(); } \
		static Real DistSquared(const Vector& A, const Vector& B) { return (A - B).SizeSquared(); } \
		FString ToString() const { return FString::Printf("X=%3.3f Y=%3.3f Z=%3.3f", X, Y, Z); } \
		friend FArchive& operator<<(FArchive& Ar, Vector& V) { return Ar << V.X << V.Y << V.Z; } \
		__WHOLE_NET_SERIALIZE \
	}; \
	__NET_SERIALIZED(Vector)
__VECTOR(FVector, double, FVector3f)
__VECTOR(FVector3f, float, FVector)
using FVector3d = FVector;

#define __VECTOR2(Vector, Real, Other) \
	USTRUCT() \
	struct Vector \
	{ \
		UPROPERTY() \
		Real X; \
		UPROPERTY() \
		Real Y; \
		Vector() {} \
		explicit Vector(EForceInit) {} \
		explicit Vector(Real All) : X(All), Y(All) {} \
		Vector(Real InX, Real InY) : X(InX), Y(InY) {} \
		explicit Vector(const FVector& V) : X(V.X), Y(V.Y) {} \
		explicit Vector(const Other& V) : X(V.X), Y(V.Y) {} \
		Vector(const FIntPoint& Point) : X(Point.X), Y(Point.Y) {} \
		static inline const Vector ZeroVector{0, 0}, UnitVector{1, 1}; \
		Vector operator+(const Vector& V) const { return Vector(X + V.X, Y + V.Y); } \
		Vector operator-(const Vector& V) const { return Vector(X - V.X, Y - V.Y); } \
		Vector operator*(const Vector& V) const { return Vector(X * V.X, Y * V.Y); } \
		Vector operator/(const Vector& V) const { return Vector(X / V.X, Y / V.Y); } \
		__SCALING(Vector, Real, Vector(X* Scale, Y* Scale)) \
		__COMPONENTWISE(Vector, Real) \
		Real operator|(const Vector& V) const { return X * V.X + Y * V.Y; } \
		Real operator^(const Vector& V) const { return X * V.Y - Y * V.X; } \
		Real& operator[](int32 Axis) \
		{ \
			check(Axis >= 0 && Axis < 2); \
			return Axis == 0 ? X : Y; \
		} \
		Real operator[](int32 Axis) const { return (*const_cast<Vector*>(this))[Axis]; } \
		bool operator==(const Vector& V) const { return X == V.X && Y == V.Y; } \
		bool operator<(const Vector& V) const { return X < V.X && Y < V.Y; } \
		bool operator<=(const Vector& V) const { return X <= V.X && Y <= V.Y; } \
		bool operator>(const Vector& V) const { return V < *this; } \
		bool operator>=(const Vector& V) const { return V <= *this; } \
		Real SizeSquared() const { return X * X + Y * Y; } \
		Real Size() const { return FMath::Sqrt(SizeSquared()); } \
		static Vector Min(const Vector& A, const Vector& B) \
		{ \
			return Vector(FMath::Min(A.X, B.X), FMath::Min(A.Y, B.Y)); \
		} \
		static Vector Max(const Vector& A, const Vector& B) { return -Min(-A, -B); } \
		bool IsZero() const { return X == 0 && Y == 0; } \
		bool ContainsNaN() const { return !FMath::IsFinite(X) || !FMath::IsFinite(Y); } \
		Real GetAbsMax() const { return FMath::Max(FMath::Abs(X), FMath::Abs(Y)); } \
		bool IsNearlyZero(Real Tolerance = UE_KINDA_SMALL_NUMBER) const \
		{ \
			return FMath::Abs(X) <= Tolerance && FMath::Abs(Y) <= Tolerance; \
		} \
		bool Equals(const Vector& V, Real Tolerance = UE_KINDA_SMALL_NUMBER) const \
		{ \
			return (*this - V).IsNearlyZero(Tolerance); \
		} \
		friend FArchive& operator<<(FArchive& Ar, Vector& V) { return Ar << V.X << V.Y; } \
		bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) \
		{ \
			Ar.__Recalled("a 2D vector"); \
			Ar << *this; \
			bOutSuccess = true; \
			return true; \
		} \
	}; \
	__NET_SERIALIZED(Vector)
__VECTOR2(FVector2D, double, FVector2f)
__VECTOR2(FVector2f, float, FVector2D)
using FVector2d = FVector2D;

namespace UE::Math
{
	template<class T> using TVector = std::conditional_t<std::is_same_v<T, float>, FVector3f, FVector>;
	template<class T> using TVector2 = std::conditional_t<std::is_same_v<T, float>, FVector2f, FVector2D>;
}

#define __QUANTIZED(Vector, ...) \
	USTRUCT() \
	struct Vector : FVector \
	{ \
		Vector() {} \
		explicit Vector(EForceInit) {} \
		Vector(double InX, double InY, double InZ) : FVector(InX, InY, InZ) {} \
		Vector(const FVector& V) : FVector(V.X, V.Y, V.Z) {} \
		bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) \
		{ \
			bOutSuccess = __VA_ARGS__(*this, Ar); \
			return true; \
		} \
	}; \
	__NET_SERIALIZED(Vector)
__QUANTIZED(FVector_NetQuantize, SerializePackedVector<1, 20>)
__QUANTIZED(FVector_NetQuantize10, SerializePackedVector<10, 24>)
__QUANTIZED(FVector_NetQuantize100, SerializePackedVector<100, 30>)
__QUANTIZED(FVector_NetQuantizeNormal, SerializeFixedVector<1, 16>)
