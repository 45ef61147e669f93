// FRotator, FQuat and FTransform.

USTRUCT()
struct FRotator
{
	UPROPERTY()
	double Pitch;
	UPROPERTY()
	double Yaw;
	UPROPERTY()
	double Roll;
	FRotator() {}
	explicit FRotator(EForceInit) {}
	explicit FRotator(double All) : Pitch(All), Yaw(All), Roll(All) {}
	FRotator(double InPitch, double InYaw, double InRoll) : Pitch(InPitch), Yaw(InYaw), Roll(InRoll) {}
	static inline const FRotator ZeroRotator{0, 0, 0};
	FRotator operator+(const FRotator& R) const { return FRotator(Pitch + R.Pitch, Yaw + R.Yaw, Roll + R.Roll); }
	FRotator operator-(const FRotator& R) const { return FRotator(Pitch - R.Pitch, Yaw - R.Yaw, Roll - R.Roll); }
	__SCALING(FRotator, double, FRotator(Pitch* Scale, Yaw* Scale, Roll* Scale))
	bool operator==(const FRotator& R) const { return Pitch == R.Pitch && Yaw == R.Yaw && Roll == R.Roll; }
	FRotator Add(double DeltaPitch, double DeltaYaw, double DeltaRoll)
	{
		return *this += FRotator(DeltaPitch, DeltaYaw, DeltaRoll);
	}
	static double ClampAxis(double Angle)
	{
		Angle = FMath::Fmod(Angle, 360.0);
		return Angle < 0 ? Angle + 360 : Angle;
	}
	static double NormalizeAxis(double Angle)
	{
		Angle = ClampAxis(Angle);
		return Angle > 180 ? Angle - 360 : Angle;
	}
	static uint8 CompressAxisToByte(double Angle) { return FMath::RoundToInt(Angle * 256 / 360) & 0xFF; }
	static uint16 CompressAxisToShort(double Angle) { return FMath::RoundToInt(Angle * 65536 / 360) & 0xFFFF; }
	static double DecompressAxisFromByte(uint8 Code) { return Code * 360.0 / 256; }
	static double DecompressAxisFromShort(uint16 Code) { return Code * 360.0 / 65536; }
	FRotator Clamp() const { return FRotator(ClampAxis(Pitch), ClampAxis(Yaw), ClampAxis(Roll)); }
	FRotator GetNormalized() const { return FRotator(NormalizeAxis(Pitch), NormalizeAxis(Yaw), NormalizeAxis(Roll)); }
	void Normalize() { *this = GetNormalized(); }
	FRotator GetDenormalized() const { return Clamp(); }
	bool ContainsNaN() const { return FVector(Pitch, Yaw, Roll).ContainsNaN(); }
	explicit FRotator(const FQuat& Q) : FRotator(Q.Rotator()) {}
	FQuat Quaternion() const
	{
		FVector Half = FVector(FMath::Fmod(Pitch, 360.0), FMath::Fmod(Yaw, 360.0), FMath::Fmod(Roll, 360.0)) *
			(UE_DOUBLE_PI / 360);
		return FQuat(0, 0, FMath::Sin(Half.Y), FMath::Cos(Half.Y)) *
			FQuat(0, -FMath::Sin(Half.X), 0, FMath::Cos(Half.X)) * FQuat(-FMath::Sin(Half.Z), 0, 0, FMath::Cos(Half.Z));
	}
	bool IsZero() const { return Clamp() == ZeroRotator; }
	bool IsNearlyZero(double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		FRotator R = GetNormalized();
		return FVector(R.Pitch, R.Yaw, R.Roll).IsNearlyZero(Tolerance);
	}
	bool Equals(const FRotator& R, double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return (*this - R).IsNearlyZero(Tolerance);
	}
	FVector Vector() const
	{
		double Up = FMath::DegreesToRadians(Pitch), Around = FMath::DegreesToRadians(Yaw);
		return FVector(FMath::Cos(Up) * FMath::Cos(Around), FMath::Cos(Up) * FMath::Sin(Around), FMath::Sin(Up));
	}
	FString ToString() const { return FString::Printf("P=%f Y=%f R=%f", Pitch, Yaw, Roll); }
	void SerializeCompressed(FArchive& Ar);
	void SerializeCompressedShort(FArchive& Ar);
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		SerializeCompressedShort(Ar);
		bOutSuccess = true;
		return true;
	}
	friend FArchive& operator<<(FArchive& Ar, FRotator& R)
	{
		Ar.__Recalled("<< on a rotator");
		return Ar << R.Pitch << R.Yaw << R.Roll;
	}
};
__NET_SERIALIZED(FRotator)

USTRUCT()
struct FQuat
{
	UPROPERTY()
	double X;
	UPROPERTY()
	double Y;
	UPROPERTY()
	double Z;
	UPROPERTY()
	double W = 1;
	FQuat() {}
	explicit FQuat(EForceInit Kind) : W(Kind == ForceInitToZero ? 0 : 1) {}
	FQuat(double InX, double InY, double InZ, double InW) : X(InX), Y(InY), Z(InZ), W(InW) {}
	explicit FQuat(const FRotator& R) : FQuat(R.Quaternion()) {}
	FQuat(const FVector& Axis, double Radians) : FQuat(FQuat(Axis.X, Axis.Y, Axis.Z, 0) * FMath::Sin(Radians / 2))
	{
		W = FMath::Cos(Radians / 2);
	}
	FQuat operator*(const FQuat& Q) const
	{
		FVector Own(X, Y, Z), Other(Q.X, Q.Y, Q.Z), Axis = Other * W + Own * Q.W + (Own ^ Other);
		return FQuat(Axis.X, Axis.Y, Axis.Z, W * Q.W - (Own | Other));
	}
	FQuat operator*=(const FQuat& Q) { return *this = *this * Q; }
	FQuat operator+(const FQuat& Q) const { return FQuat(X + Q.X, Y + Q.Y, Z + Q.Z, W + Q.W); }
	FQuat operator-(const FQuat& Q) const { return FQuat(X - Q.X, Y - Q.Y, Z - Q.Z, W - Q.W); }
	double operator|(const FQuat& Q) const { return X * Q.X + Y * Q.Y + Z * Q.Z + W * Q.W; }
	__SCALING(FQuat, double, FQuat(X* Scale, Y* Scale, Z* Scale, W* Scale))
	FVector operator*(const FVector& V) const { return RotateVector(V); }
	FVector RotateVector(FVector V) const
	{
		const FVector Axis(X, Y, Z), Across = (Axis ^ V) * 2;
		return V + Across * W + (Axis ^ Across);
	}
	// The rotation that turns the unit axes into these.
	static FQuat __FromAxes(const FVector& Forward, const FVector& Right, const FVector& Up)
	{
		const double Trace = Forward.X + Right.Y + Up.Z;
		FQuat Q(Up.X + Forward.Z, Up.Y + Right.Z, 1 + 2 * Up.Z - Trace, Forward.Y - Right.X);
		if (Trace > 0)
			Q = FQuat(Right.Z - Up.Y, Up.X - Forward.Z, Forward.Y - Right.X, 1 + Trace);
		else if (Forward.X >= Right.Y && Forward.X >= Up.Z)
			Q = FQuat(1 + 2 * Forward.X - Trace, Forward.Y + Right.X, Forward.Z + Up.X, Right.Z - Up.Y);
		else if (Right.Y >= Up.Z)
			Q = FQuat(Right.X + Forward.Y, 1 + 2 * Right.Y - Trace, Right.Z + Up.Y, Up.X - Forward.Z);
		return Q.GetNormalized();
	}
	FQuat Inverse() const { return FQuat(-X, -Y, -Z, W); }
	FRotator Rotator() const
	{
		double SinPitch = 2 * (Z * X - W * Y);
		double Yaw = FMath::RadiansToDegrees(FMath::Atan2(2 * (W * Z + X * Y), 1 - 2 * (Y * Y + Z * Z)));
		double Roll = FMath::RadiansToDegrees(FMath::Atan2(-2 * (W * X + Y * Z), 1 - 2 * (X * X + Y * Y)));
		if (FMath::Abs(SinPitch) <= 0.999999)
			return FRotator(FMath::RadiansToDegrees(FMath::Asin(SinPitch)), Yaw, Roll);
		// When the pitch is straight up or down, yaw and roll turn about one axis. Engine versions split that turn
		// differently.
		return FRotator(
			FMath::Sign(SinPitch) * 90, FRotator::NormalizeAxis(2 * FMath::RadiansToDegrees(FMath::Atan2(Z, W))), 0);
	}
	static inline const FQuat Identity{0, 0, 0, 1};
	double SizeSquared() const { return X * X + Y * Y + Z * Z + W * W; }
	bool IsNormalized() const { return FMath::Abs(1 - SizeSquared()) < 0.01f; }
	FQuat GetNormalized() const
	{
		if (SizeSquared() < UE_SMALL_NUMBER) return Identity;
		double Scale = FMath::InvSqrt(SizeSquared());
		return FQuat(X * Scale, Y * Scale, Z * Scale, W * Scale);
	}
	void Normalize() { *this = GetNormalized(); }
	bool Equals(const FQuat& Q, double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		for (double Sign : {1.0, -1.0})
		{
			if (FVector(X - Sign * Q.X, Y - Sign * Q.Y, Z - Sign * Q.Z).IsNearlyZero(Tolerance) &&
				FMath::Abs(W - Sign * Q.W) <= Tolerance)
				return true;
		}
		return false;
	}
	bool IsIdentity(double Tolerance = UE_SMALL_NUMBER) const { return Equals(Identity, Tolerance); }
	__DEFAULT_EQUALITY(FQuat)
	friend FArchive& operator<<(FArchive& Ar, FQuat& Q)
	{
		Ar.__Recalled("<< on a quaternion");
		return Ar << Q.X << Q.Y << Q.Z << Q.W;
	}
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("a quaternion in UE5");
		FQuat __Unit = GetNormalized();
		if (__Unit.W < 0) __Unit = FQuat(-__Unit.X, -__Unit.Y, -__Unit.Z, -__Unit.W);
		Ar << __Unit.X << __Unit.Y << __Unit.Z;
		if (Ar.IsLoading())
		{
			FVector Axis(__Unit.X, __Unit.Y, __Unit.Z);
			double Rest = 1 - Axis.SizeSquared();
			if (Rest < 0) Axis /= Axis.Size();
			*this = FQuat(Axis.X, Axis.Y, Axis.Z, Rest < 0 ? 0 : FMath::Sqrt(Rest));
		}
		bOutSuccess = true;
		return true;
	}
};
__NET_SERIALIZED(FQuat)

USTRUCT()
struct FTransform
{
	UPROPERTY()
	FQuat Rotation;
	UPROPERTY()
	FVector Translation;
	UPROPERTY()
	FVector Scale3D = FVector::OneVector;
	FTransform() {}
	explicit FTransform(const FVector& InTranslation) : Translation(InTranslation) {}
	FTransform(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale = FVector::OneVector)
		: Rotation(InRotation), Translation(InTranslation), Scale3D(InScale)
	{
	}
	FTransform(const FRotator& InRotation, const FVector& InTranslation, const FVector& InScale = FVector::OneVector)
		: FTransform(InRotation.Quaternion(), InTranslation, InScale)
	{
	}
	explicit FTransform(const FQuat& InRotation) : Rotation(InRotation) {}
	explicit FTransform(const FRotator& InRotation) : Rotation(InRotation) {}
	explicit FTransform(ENoInit) {}
	static inline const FTransform Identity{};
	// A * B applies A first.
	FTransform operator*(const FTransform& Then) const
	{
		const FTransform Both(Then.Rotation * Rotation, Then.Rotation * (Then.Scale3D * Translation) + Then.Translation,
			Scale3D * Then.Scale3D);
		if (!__Mirrors() && !Then.__Mirrors()) return Both;
		return Both.__Facing(
			[&](const FVector& Axis) { return Then.Rotation * (Then.Scale3D * (Rotation * (Scale3D * Axis))); });
	}
	void operator*=(const FTransform& Then) { *this = *this * Then; }
	FTransform operator*(const FQuat& Then) const { return *this * FTransform(Then); }
	void operator*=(const FQuat& Then) { *this = *this * Then; }
	bool __Mirrors() const { return Scale3D.X < 0 || Scale3D.Y < 0 || Scale3D.Z < 0; }
	// Quaternions cannot be multiplied through a mirror, so the rotation is read from where each axis goes.
	template<class F> FTransform __Facing(F Image) const
	{
		auto Unit = [&](const FVector& Axis) { return Image(Axis).GetSafeNormal() * ((Axis | Scale3D) < 0 ? -1 : 1); };
		return FTransform(FQuat::__FromAxes(Unit(FVector(1, 0, 0)), Unit(FVector(0, 1, 0)), Unit(FVector(0, 0, 1))),
			Translation, Scale3D);
	}
	FRotator Rotator() const { return Rotation.Rotator(); }
	bool IsValid() const { return Rotation.IsNormalized() && !Translation.ContainsNaN() && !Scale3D.ContainsNaN(); }
	void NormalizeRotation() { Rotation.Normalize(); }
	void SetComponents(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale)
	{
		*this = FTransform(InRotation, InTranslation, InScale);
	}
	FVector GetLocation() const { return Translation; }
	FVector GetTranslation() const { return Translation; }
	FQuat GetRotation() const { return Rotation; }
	FVector GetScale3D() const { return Scale3D; }
	void SetLocation(const FVector& Value) { Translation = Value; }
	void SetTranslation(const FVector& Value) { Translation = Value; }
	void SetRotation(const FQuat& Value) { Rotation = Value; }
	void SetScale3D(const FVector& Value) { Scale3D = Value; }
	void SetIdentity() { *this = Identity; }
	bool Equals(const FTransform& T, double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Rotation.Equals(T.Rotation, Tolerance) && Translation.Equals(T.Translation, Tolerance) &&
			Scale3D.Equals(T.Scale3D, Tolerance);
	}
	friend FArchive& operator<<(FArchive& Ar, FTransform& T)
	{
		Ar.__Recalled("a transform");
		return Ar << T.Rotation << T.Translation << T.Scale3D;
	}
};
