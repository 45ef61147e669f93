// The functions of Blueprint's maths library that C++ calls.

class UKismetMathLibrary : public UObject
{
public:
	static double Abs(double A) { return FMath::Abs(A); }
	static int32 Abs_Int(int32 A) { return FMath::Abs(A); }
	static int32 Min(int32 A, int32 B) { return FMath::Min(A, B); }
	static int32 Max(int32 A, int32 B) { return FMath::Max(A, B); }
	static int32 Clamp(int32 Value, int32 Least, int32 Most) { return FMath::Clamp(Value, Least, Most); }
	static double FMin(double A, double B) { return FMath::Min(A, B); }
	static double FMax(double A, double B) { return FMath::Max(A, B); }
	static double FClamp(double Value, double Least, double Most) { return FMath::Clamp(Value, Least, Most); }
	static int32 Round(double A) { return FMath::RoundToInt32(A); }
	static int32 FFloor(double A) { return FMath::FloorToInt32(A); }
	static int32 FCeil(double A) { return FMath::CeilToInt32(A); }
	static int32 FTrunc(double A) { return FMath::TruncToInt32(A); }
	static double Fraction(double A) { return FMath::Fractional(A); }
	static double SignOfFloat(double A) { return FMath::Sign(A); }
	static int32 SignOfInteger(int32 A) { return FMath::Sign(A); }
	static double Square(double A) { return A * A; }
	static double Sqrt(double A) { return A > 0 ? FMath::Sqrt(A) : 0; }
	static double MultiplyMultiply_FloatFloat(double Base, double Power) { return FMath::Pow(Base, Power); }
	static double SafeDivide(double A, double B) { return B != 0 ? A / B : 0; }
	static double GridSnap_Float(double Value, double Grid) { return FMath::GridSnap(Value, Grid); }
	static bool NearlyEqual_FloatFloat(double A, double B, double Tolerance = 1.e-6)
	{
		return FMath::IsNearlyEqual(A, B, Tolerance);
	}
	static bool InRange_FloatFloat(
		double Value, double Least, double Most, bool bWithLeast = true, bool bWithMost = true)
	{
		return __InRange(Value, Least, Most, bWithLeast, bWithMost);
	}
	static bool InRange_IntInt(int32 Value, int32 Least, int32 Most, bool bWithLeast = true, bool bWithMost = true)
	{
		return __InRange(Value, Least, Most, bWithLeast, bWithMost);
	}
	static bool InRange_Int64Int64(int64 Value, int64 Least, int64 Most, bool bWithLeast = true, bool bWithMost = true)
	{
		return __InRange(Value, Least, Most, bWithLeast, bWithMost);
	}
	template<class T> static bool __InRange(T Value, T Least, T Most, bool bWithLeast, bool bWithMost)
	{
		return (bWithLeast ? Value >= Least : Value > Least) && (bWithMost ? Value <= Most : Value < Most);
	}
	static double NormalizeToRange(double Value, double Least, double Most)
	{
		return Least == Most ? Value >= Least : FMath::GetRangePct(FMin(Least, Most), FMax(Least, Most), Value);
	}
	static double MapRangeClamped(double Value, double InA, double InB, double OutA, double OutB)
	{
		return FMath::GetMappedRangeValueClamped(FVector2D(InA, InB), FVector2D(OutA, OutB), Value);
	}
	static double MapRangeUnclamped(double Value, double InA, double InB, double OutA, double OutB)
	{
		return FMath::GetMappedRangeValueUnclamped(FVector2D(InA, InB), FVector2D(OutA, OutB), Value);
	}
	static double SelectFloat(double A, double B, bool bPickA) { return bPickA ? A : B; }
	static int32 SelectInt(int32 A, int32 B, bool bPickA) { return bPickA ? A : B; }
	static FVector SelectVector(FVector A, FVector B, bool bPickA) { return bPickA ? A : B; }

	static double GetPI() { return UE_DOUBLE_PI; }
	static double DegreesToRadians(double A) { return FMath::DegreesToRadians(A); }
	static double RadiansToDegrees(double A) { return FMath::RadiansToDegrees(A); }
	static double Sin(double A) { return FMath::Sin(A); }
	static double Cos(double A) { return FMath::Cos(A); }
	static double Tan(double A) { return FMath::Tan(A); }
	static double Asin(double A) { return FMath::Asin(A); }
	static double Acos(double A) { return FMath::Acos(A); }
	static double Atan(double A) { return FMath::Atan(A); }
	static double Atan2(double Y, double X) { return FMath::Atan2(Y, X); }
	static double DegSin(double A) { return Sin(DegreesToRadians(A)); }
	static double DegCos(double A) { return Cos(DegreesToRadians(A)); }
	static double DegTan(double A) { return Tan(DegreesToRadians(A)); }
	static double DegAsin(double A) { return RadiansToDegrees(Asin(A)); }
	static double DegAcos(double A) { return RadiansToDegrees(Acos(A)); }
	static double DegAtan(double A) { return RadiansToDegrees(Atan(A)); }
	static double DegAtan2(double Y, double X) { return RadiansToDegrees(Atan2(Y, X)); }
	static double ClampAngle(double Angle, double Least, double Most) { return FMath::ClampAngle(Angle, Least, Most); }
	static float ClampAxis(float Angle) { return FRotator::ClampAxis(Angle); }
	static float NormalizeAxis(float Angle) { return FRotator::NormalizeAxis(Angle); }

	static FVector MakeVector(double X, double Y, double Z) { return FVector(X, Y, Z); }
	static FVector2D MakeVector2D(double X, double Y) { return FVector2D(X, Y); }
	template<__number T> static void BreakVector(FVector V, T& X, T& Y, T& Z)
	{
		X = V.X;
		Y = V.Y;
		Z = V.Z;
	}
	static FVector Add_VectorVector(FVector A, FVector B) { return A + B; }
	static FVector Subtract_VectorVector(FVector A, FVector B) { return A - B; }
	static FVector Multiply_VectorVector(FVector A, FVector B) { return A * B; }
	static FVector Multiply_VectorFloat(FVector A, double B) { return A * B; }
	static FVector NegateVector(FVector A) { return -A; }
	static double Dot_VectorVector(FVector A, FVector B) { return A | B; }
	static FVector Cross_VectorVector(FVector A, FVector B) { return A ^ B; }
	static bool EqualEqual_VectorVector(FVector A, FVector B, float Tolerance = 1.e-4f)
	{
		return A.Equals(B, Tolerance);
	}
	static bool NotEqual_VectorVector(FVector A, FVector B, float Tolerance = 1.e-4f)
	{
		return !A.Equals(B, Tolerance);
	}
	static double VSize(FVector A) { return A.Size(); }
	static double VSizeSquared(FVector A) { return A.SizeSquared(); }
	static double VSizeXY(FVector A) { return A.Size2D(); }
	static double Vector_Distance(FVector A, FVector B) { return FVector::Dist(A, B); }
	static double Vector_DistanceSquared(FVector A, FVector B) { return FVector::DistSquared(A, B); }
	static double Vector_Distance2D(FVector A, FVector B) { return FVector::Dist2D(A, B); }
	static bool Vector_IsZero(const FVector& A) { return A.IsZero(); }
	static bool Vector_IsNearlyZero(const FVector& A, float Tolerance = 1.e-4f) { return A.IsNearlyZero(Tolerance); }
	static FVector Normal(FVector A, float Tolerance = 1.e-4f) { return A.GetSafeNormal(Tolerance); }
	static FVector GetDirectionUnitVector(FVector From, FVector To) { return (To - From).GetSafeNormal(); }
	static FVector ClampVectorSize(FVector A, double Least, double Most) { return A.GetClampedToSize(Least, Most); }
	static FVector RotateAngleAxis(FVector V, float Degrees, FVector Axis)
	{
		return V.RotateAngleAxis(Degrees, Axis.GetSafeNormal());
	}
	static FVector ProjectVectorOnToVector(FVector V, FVector Target)
	{
		return Target.SizeSquared() > UE_SMALL_NUMBER ? V.ProjectOnTo(Target) : FVector::ZeroVector;
	}
	static FVector ProjectVectorOnToPlane(FVector V, FVector PlaneNormal)
	{
		return FVector::VectorPlaneProject(V, PlaneNormal);
	}
	static FVector GetReflectionVector(FVector Direction, FVector SurfaceNormal)
	{
		return FMath::GetReflectionVector(Direction, SurfaceNormal);
	}
	static FVector MirrorVectorByNormal(FVector V, FVector SurfaceNormal)
	{
		return FMath::GetReflectionVector(V, SurfaceNormal);
	}
	static FVector FindClosestPointOnSegment(FVector Point, FVector Start, FVector End)
	{
		return FMath::ClosestPointOnSegment(Point, Start, End);
	}
	static bool IsPointInBox(FVector Point, FVector Centre, FVector Extent)
	{
		return FBox::BuildAABB(Centre, Extent).IsInsideOrOn(Point);
	}

	static FRotator MakeRotator(float Roll, float Pitch, float Yaw) { return FRotator(Pitch, Yaw, Roll); }
	static void BreakRotator(FRotator R, float& Roll, float& Pitch, float& Yaw)
	{
		BreakVector(R.Euler(), Roll, Pitch, Yaw);
	}
	static FRotator MakeRotFromX(const FVector& X) { return FRotationMatrix::MakeFromX(X).Rotator(); }
	static FRotator MakeRotFromY(const FVector& Y) { return FRotationMatrix::MakeFromY(Y).Rotator(); }
	static FRotator MakeRotFromZ(const FVector& Z) { return FRotationMatrix::MakeFromZ(Z).Rotator(); }
	static FRotator MakeRotFromXY(const FVector& X, const FVector& Y)
	{
		return FRotationMatrix::MakeFromXY(X, Y).Rotator();
	}
	static FRotator MakeRotFromXZ(const FVector& X, const FVector& Z)
	{
		return FRotationMatrix::MakeFromXZ(X, Z).Rotator();
	}
	static FRotator MakeRotFromYX(const FVector& Y, const FVector& X)
	{
		return FRotationMatrix::MakeFromYX(Y, X).Rotator();
	}
	static FRotator MakeRotFromYZ(const FVector& Y, const FVector& Z)
	{
		return FRotationMatrix::MakeFromYZ(Y, Z).Rotator();
	}
	static FRotator MakeRotFromZX(const FVector& Z, const FVector& X)
	{
		return FRotationMatrix::MakeFromZX(Z, X).Rotator();
	}
	static FRotator MakeRotFromZY(const FVector& Z, const FVector& Y)
	{
		return FRotationMatrix::MakeFromZY(Z, Y).Rotator();
	}
	static FRotator MakeRotationFromAxes(FVector Forward, FVector Right, FVector Up)
	{
		return FMatrix(Forward.GetSafeNormal(), Right.GetSafeNormal(), Up.GetSafeNormal(), FVector::ZeroVector)
			.Rotator();
	}
	static FRotator FindLookAtRotation(const FVector& Start, const FVector& Target)
	{
		return MakeRotFromX(Target - Start);
	}
	static FRotator NormalizedDeltaRotator(FRotator A, FRotator B) { return (A - B).GetNormalized(); }
	static FRotator ComposeRotators(FRotator A, FRotator B) { return (B.Quaternion() * A.Quaternion()).Rotator(); }
	static FRotator NegateRotator(FRotator A) { return A.GetInverse(); }
	static FRotator RotatorFromAxisAndAngle(FVector Axis, float Degrees)
	{
		return FQuat(Axis.GetSafeNormal(), DegreesToRadians(Degrees)).Rotator();
	}
	static bool EqualEqual_RotatorRotator(FRotator A, FRotator B, float Tolerance = 1.e-4f)
	{
		return A.Equals(B, Tolerance);
	}
	static FVector GetForwardVector(FRotator R) { return R.Vector(); }
	static FVector GetRightVector(FRotator R) { return R.RotateVector(FVector::RightVector); }
	static FVector GetUpVector(FRotator R) { return R.RotateVector(FVector::UpVector); }
	static FVector Conv_RotatorToVector(FRotator R) { return R.Vector(); }
	static FRotator Conv_VectorToRotator(FVector V) { return V.Rotation(); }
	static FVector GreaterGreater_VectorRotator(FVector V, FRotator R) { return R.RotateVector(V); }
	static FVector LessLess_VectorRotator(FVector V, FRotator R) { return R.UnrotateVector(V); }
	static FVector Quat_RotateVector(const FQuat& Q, const FVector& V) { return Q.RotateVector(V); }
	static FVector Quat_UnrotateVector(const FQuat& Q, const FVector& V) { return Q.UnrotateVector(V); }

	static FTransform MakeTransform(FVector Location, FRotator Rotation, FVector Scale = FVector::OneVector)
	{
		return FTransform(Rotation, Location, Scale);
	}
	static void BreakTransform(const FTransform& T, FVector& Location, FRotator& Rotation, FVector& Scale)
	{
		Location = T.GetLocation();
		Rotation = T.Rotator();
		Scale = T.GetScale3D();
	}
	static FTransform Conv_VectorToTransform(FVector Location) { return FTransform(Location); }
	static FTransform ComposeTransforms(const FTransform& A, const FTransform& B) { return A * B; }
	static FTransform InvertTransform(const FTransform& T) { return T.Inverse(); }
	static FTransform MakeRelativeTransform(const FTransform& T, const FTransform& Parent)
	{
		return T.GetRelativeTransform(Parent);
	}
	static FVector TransformLocation(const FTransform& T, FVector V) { return T.TransformPosition(V); }
	static FVector TransformDirection(const FTransform& T, FVector V) { return T.TransformVectorNoScale(V); }
	static FRotator TransformRotation(const FTransform& T, FRotator R)
	{
		return T.TransformRotation(R.Quaternion()).Rotator();
	}
	static FVector InverseTransformLocation(const FTransform& T, FVector V) { return T.InverseTransformPosition(V); }
	static FVector InverseTransformDirection(const FTransform& T, FVector V)
	{
		return T.InverseTransformVectorNoScale(V);
	}
	static FRotator InverseTransformRotation(const FTransform& T, FRotator R)
	{
		return T.InverseTransformRotation(R.Quaternion()).Rotator();
	}

	static double Lerp(double A, double B, double Alpha) { return FMath::Lerp(A, B, Alpha); }
	static FVector VLerp(FVector A, FVector B, float Alpha) { return FMath::Lerp(A, B, Alpha); }
	static FRotator RLerp(FRotator A, FRotator B, float Alpha, bool bShortestPath)
	{
		return bShortestPath ? FQuat::Slerp(A.Quaternion(), B.Quaternion(), Alpha).Rotator() : A + (B - A) * Alpha;
	}
	static FLinearColor LinearColorLerp(FLinearColor A, FLinearColor B, float Alpha)
	{
		return FMath::Lerp(A, B, Alpha);
	}
	static double FInterpTo(double Current, double Target, double DeltaTime, double Speed)
	{
		return FMath::FInterpTo(Current, Target, DeltaTime, Speed);
	}
	static double FInterpTo_Constant(double Current, double Target, double DeltaTime, double Speed)
	{
		return FMath::FInterpConstantTo(Current, Target, DeltaTime, Speed);
	}
	static FVector VInterpTo(FVector Current, FVector Target, float DeltaTime, float Speed)
	{
		return FMath::VInterpTo(Current, Target, DeltaTime, Speed);
	}
	static FVector VInterpTo_Constant(FVector Current, FVector Target, float DeltaTime, float Speed)
	{
		return FMath::VInterpConstantTo(Current, Target, DeltaTime, Speed);
	}
	static FRotator RInterpTo(FRotator Current, FRotator Target, float DeltaTime, float Speed)
	{
		return FMath::RInterpTo(Current, Target, DeltaTime, Speed);
	}
	static FRotator RInterpTo_Constant(FRotator Current, FRotator Target, float DeltaTime, float Speed)
	{
		return FMath::RInterpConstantTo(Current, Target, DeltaTime, Speed);
	}

	static bool RandomBool() { return FMath::RandBool(); }
	static bool RandomBoolWithWeight(float Weight) { return Weight > 0 && Weight >= FMath::FRand(); }
	static int32 RandomInteger(int32 Count) { return FMath::RandHelper(Count); }
	static int32 RandomIntegerInRange(int32 Least, int32 Most) { return FMath::RandRange(Least, Most); }
	static double RandomFloat() { return FMath::FRand(); }
	static double RandomFloatInRange(double Least, double Most) { return FMath::FRandRange(Least, Most); }
	// Older engines take the stream last.
	static int32 RandomIntegerInRangeFromStream(const FRandomStream& Stream, int32 Least, int32 Most)
	{
		return Stream.RandRange(Least, Most);
	}
	static int32 RandomIntegerInRangeFromStream(int32 Least, int32 Most, const FRandomStream& Stream)
	{
		return Stream.RandRange(Least, Most);
	}
	static float RandomFloatInRangeFromStream(const FRandomStream& Stream, float Least, float Most)
	{
		return Least + (Most - Least) * Stream.FRand();
	}
	static float RandomFloatInRangeFromStream(float Least, float Most, const FRandomStream& Stream)
	{
		return RandomFloatInRangeFromStream(Stream, Least, Most);
	}
	static FVector RandomUnitVector() { return FMath::VRand(); }
	static FVector RandomUnitVectorInConeInRadians(FVector Direction, float HalfAngle)
	{
		return FMath::VRandCone(Direction, HalfAngle);
	}
	static FVector RandomUnitVectorInConeInDegrees(FVector Direction, float HalfAngle)
	{
		return FMath::VRandCone(Direction, FMath::DegreesToRadians(HalfAngle));
	}
	static FVector RandomPointInBoundingBox(FVector Centre, FVector Extent)
	{
		return FMath::RandPointInBox(FBox::BuildAABB(Centre, Extent));
	}
	static FRotator RandomRotator(bool bRoll = false)
	{
		const float Yaw = FMath::FRand() * 360, Pitch = FMath::FRand() * 360;
		return FRotator(Pitch, Yaw, bRoll ? FMath::FRand() * 360 : 0);
	}
};
