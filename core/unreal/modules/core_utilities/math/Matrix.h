// FVector4, FPlane and the matrices. A matrix's rows are its three axes and its origin.

namespace EAxis
{
	enum Type
	{
		None,
		X,
		Y,
		Z
	};
}

USTRUCT()
struct FVector4
{
	UPROPERTY()
	double X;
	UPROPERTY()
	double Y;
	UPROPERTY()
	double Z;
	UPROPERTY()
	double W;
	explicit FVector4(double InX = 0, double InY = 0, double InZ = 0, double InW = 1) : X(InX), Y(InY), Z(InZ), W(InW)
	{
	}
	FVector4(const FVector& V, double InW = 1) : X(V.X), Y(V.Y), Z(V.Z), W(InW) {}
	FVector4 operator+(const FVector4& V) const { return FVector4(X + V.X, Y + V.Y, Z + V.Z, W + V.W); }
	FVector4 operator-(const FVector4& V) const { return FVector4(X - V.X, Y - V.Y, Z - V.Z, W - V.W); }
	__SCALING(FVector4, double, FVector4(X* Scale, Y* Scale, Z* Scale, W* Scale))
	__DEFAULT_EQUALITY(FVector4)
	double Size3() const { return FVector(X, Y, Z).Size(); }
	FVector4 GetSafeNormal(double Tolerance = UE_SMALL_NUMBER) const
	{
		return FVector4(FVector(X, Y, Z).GetSafeNormal(Tolerance), 0);
	}
	FRotator Rotation() const { return FVector(X, Y, Z).Rotation(); }
};

struct FPlane : FVector
{
	double W;
	FPlane() {}
	FPlane(double InX, double InY, double InZ, double InW) : FVector(InX, InY, InZ), W(InW) {}
	FPlane(const FVector& Normal, double InW) : FPlane(Normal.X, Normal.Y, Normal.Z, InW) {}
	FPlane(const FVector& Base, const FVector& Normal) : FPlane(Normal, Base | Normal) {}
	FPlane(const FVector& A, const FVector& B, const FVector& C) : FPlane(A, ((B - A) ^ (C - A)).GetSafeNormal()) {}
	FVector GetNormal() const { return FVector(X, Y, Z); }
	FVector GetOrigin() const { return GetNormal() * W; }
	double PlaneDot(const FVector& Point) const { return (GetNormal() | Point) - W; }
	FPlane Flip() const { return FPlane(-X, -Y, -Z, -W); }
};

struct FMatrix
{
	double M[4][4];
	FMatrix() {}
	explicit FMatrix(EForceInit) {}
	FMatrix(const FVector& X, const FVector& Y, const FVector& Z, const FVector& Origin)
	{
		SetAxis(0, X);
		SetAxis(1, Y);
		SetAxis(2, Z);
		SetOrigin(Origin);
		M[3][3] = 1;
	}
	static inline const FMatrix Identity{FVector(1, 0, 0), FVector(0, 1, 0), FVector(0, 0, 1), FVector(0, 0, 0)};
	void SetIdentity() { *this = Identity; }
	void SetAxis(int32 Row, const FVector& Axis)
	{
		for (int32 Column = 0; Column < 3; ++Column)
			M[Row][Column] = Axis[Column];
	}
	void SetOrigin(const FVector& Origin) { SetAxis(3, Origin); }
	FVector __Row(int32 Row) const { return FVector(M[Row][0], M[Row][1], M[Row][2]); }
	FVector GetOrigin() const { return __Row(3); }
	FVector GetScaledAxis(EAxis::Type Axis) const
	{
		return Axis == EAxis::None ? FVector::ZeroVector : __Row(Axis - EAxis::X);
	}
	FVector GetUnitAxis(EAxis::Type Axis) const { return GetScaledAxis(Axis).GetSafeNormal(); }
	void GetScaledAxes(FVector& X, FVector& Y, FVector& Z) const
	{
		X = __Row(0);
		Y = __Row(1);
		Z = __Row(2);
	}
	void GetUnitAxes(FVector& X, FVector& Y, FVector& Z) const
	{
		X = GetUnitAxis(EAxis::X);
		Y = GetUnitAxis(EAxis::Y);
		Z = GetUnitAxis(EAxis::Z);
	}
	FVector GetScaleVector() const { return FVector(__Row(0).Size(), __Row(1).Size(), __Row(2).Size()); }
	FVector4 TransformFVector4(const FVector4& V) const
	{
		auto Along = [&](int32 Column) {
			return V.X * M[0][Column] + V.Y * M[1][Column] + V.Z * M[2][Column] + V.W * M[3][Column];
		};
		return FVector4(Along(0), Along(1), Along(2), Along(3));
	}
	FVector4 TransformPosition(const FVector& V) const { return TransformFVector4(FVector4(V, 1)); }
	FVector4 TransformVector(const FVector& V) const { return TransformFVector4(FVector4(V, 0)); }
	FVector InverseTransformPosition(const FVector& V) const { return Inverse().TransformPosition(V); }
	FVector InverseTransformVector(const FVector& V) const { return Inverse().TransformVector(V); }
	FMatrix operator*(const FMatrix& Then) const
	{
		FMatrix Both;
		for (int32 Row = 0; Row < 4; ++Row)
			for (int32 Column = 0; Column < 4; ++Column)
				for (int32 Term = 0; Term < 4; ++Term)
					Both.M[Row][Column] += M[Row][Term] * Then.M[Term][Column];
		return Both;
	}
	void operator*=(const FMatrix& Then) { *this = *this * Then; }
	FMatrix GetTransposed() const
	{
		FMatrix Turned;
		for (int32 Row = 0; Row < 4; ++Row)
			for (int32 Column = 0; Column < 4; ++Column)
				Turned.M[Row][Column] = M[Column][Row];
		return Turned;
	}
	double Determinant() const
	{
		if (M[0][3] != 0 || M[1][3] != 0 || M[2][3] != 0 || M[3][3] != 1)
			__Unsupported("inverting a projection matrix");
		return FVector::Triple(__Row(0), __Row(1), __Row(2));
	}
	FMatrix Inverse() const
	{
		const double Volume = Determinant();
		if (Volume == 0) return Identity;
		const FVector X = __Row(0), Y = __Row(1), Z = __Row(2);
		FMatrix Undone =
			FMatrix((Y ^ Z) / Volume, (Z ^ X) / Volume, (X ^ Y) / Volume, FVector::ZeroVector).GetTransposed();
		Undone.SetOrigin(Undone.TransformVector(-GetOrigin()));
		return Undone;
	}
	FMatrix InverseFast() const { return Inverse(); }
	FQuat ToQuat() const { return FQuat::__FromAxes(__Row(0), __Row(1), __Row(2)); }
	FRotator Rotator() const
	{
		FRotator Turn = __Row(0).Rotation();
		const FVector LevelRight = FRotationMatrix(Turn).__Row(1);
		Turn.Roll = FMath::RadiansToDegrees(FMath::Atan2(__Row(2) | LevelRight, __Row(1) | LevelRight));
		return Turn;
	}
};

struct FRotationTranslationMatrix : FMatrix
{
	FRotationTranslationMatrix(const FRotator& Turn, const FVector& Origin)
	{
		const FVector Angles = Turn.Euler() * (UE_DOUBLE_PI / 180);
		const FVector Forward = Turn.Vector(), Right(-FMath::Sin(Angles.Z), FMath::Cos(Angles.Z), 0),
					  Up = Forward ^ Right;
		const double Sine = FMath::Sin(Angles.X), Cosine = FMath::Cos(Angles.X);
		SetAxis(0, Forward);
		SetAxis(1, Right * Cosine - Up * Sine);
		SetAxis(2, Up * Cosine + Right * Sine);
		SetOrigin(Origin);
		M[3][3] = 1;
	}
	static FMatrix Make(const FRotator& Turn, const FVector& Origin)
	{
		return FRotationTranslationMatrix(Turn, Origin);
	}
};

struct FRotationMatrix : FRotationTranslationMatrix
{
	FRotationMatrix(const FRotator& Turn) : FRotationTranslationMatrix(Turn, FVector::ZeroVector) {}
	static FMatrix Make(const FRotator& Turn) { return FRotationMatrix(Turn); }
	static FMatrix Make(const FQuat& Turn) { return Turn.ToMatrix(); }
	static FMatrix MakeFromX(const FVector& X) { return __Make(0, X, 2, __Upright(X)); }
	static FMatrix MakeFromY(const FVector& Y) { return __Make(1, Y, 0, __Upright(Y)); }
	static FMatrix MakeFromZ(const FVector& Z) { return __Make(2, Z, 1, __Upright(Z)); }
	static FMatrix MakeFromXY(const FVector& X, const FVector& Y) { return __Make(0, X, 1, Y); }
	static FMatrix MakeFromXZ(const FVector& X, const FVector& Z) { return __Make(0, X, 2, Z); }
	static FMatrix MakeFromYX(const FVector& Y, const FVector& X) { return __Make(1, Y, 0, X); }
	static FMatrix MakeFromYZ(const FVector& Y, const FVector& Z) { return __Make(1, Y, 2, Z); }
	static FMatrix MakeFromZX(const FVector& Z, const FVector& X) { return __Make(2, Z, 0, X); }
	static FMatrix MakeFromZY(const FVector& Z, const FVector& Y) { return __Make(2, Z, 1, Y); }

	static FVector __Upright(const FVector& Axis)
	{
		return FMath::Abs(Axis.GetSafeNormal().Z) < 1 - UE_KINDA_SMALL_NUMBER ? FVector::UpVector
																			  : FVector::ForwardVector;
	}
	// Makes a rotation in which one axis points along Exact, and another as near to Hint as it can.
	static FMatrix __Make(int32 ExactRow, const FVector& Exact, int32 HintRow, const FVector& Hint)
	{
		const FVector First = Exact.GetSafeNormal();
		const bool bParallel = FMath::IsNearlyEqual(FMath::Abs(First | Hint.GetSafeNormal()), 1.0);
		const FVector Third = (First ^ (bParallel ? __Upright(First) : Hint.GetSafeNormal())).GetSafeNormal();
		FMatrix Made = Identity;
		Made.SetAxis(ExactRow, First);
		Made.SetAxis(HintRow, Third ^ First);
		Made.SetAxis(3 - ExactRow - HintRow, HintRow == (ExactRow + 1) % 3 ? Third : -Third);
		return Made;
	}
};

struct FQuatRotationMatrix : FMatrix
{
	FQuatRotationMatrix(const FQuat& Q) : FMatrix(Q.GetAxisX(), Q.GetAxisY(), Q.GetAxisZ(), FVector::ZeroVector) {}
	static FMatrix Make(const FQuat& Q) { return FQuatRotationMatrix(Q); }
};
