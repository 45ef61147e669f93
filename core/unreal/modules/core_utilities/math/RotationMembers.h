// The members of FRotator, FQuat and FTransform that gameplay uses.

struct FRotator : __extension
{
	static FRotator MakeFromEuler(const FVector& Angles) { return FRotator(Angles.Y, Angles.Z, Angles.X); }
	FVector Euler() const { return FVector(Roll, Pitch, Yaw); }
	FVector RotateVector(const FVector& V) const { return FRotationMatrix(*this).TransformVector(V); }
	FVector UnrotateVector(const FVector& V) const { return FRotationMatrix(*this).GetTransposed().TransformVector(V); }
	FRotator GetInverse() const { return Quaternion().Inverse().Rotator(); }
	FRotator GetEquivalentRotator() const { return FRotator(180 - Pitch, Yaw + 180, Roll + 180); }
	FRotator GridSnap(const FRotator& Grid) const
	{
		return FRotator(
			FMath::GridSnap(Pitch, Grid.Pitch), FMath::GridSnap(Yaw, Grid.Yaw), FMath::GridSnap(Roll, Grid.Roll));
	}
	double GetManhattanDistance(const FRotator& R) const { return (*this - R).Euler().GetAbs() | FVector::OneVector; }
	bool EqualsOrientation(const FRotator& R, double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Quaternion().AngularDistance(R.Quaternion()) <= Tolerance;
	}
	FString ToCompactString() const
	{
		if (IsNearlyZero()) return "R(0)";
		FString Text;
		if (!FMath::IsNearlyZero(Pitch)) Text += FString::Printf(", P=%.2f", Pitch);
		if (!FMath::IsNearlyZero(Yaw)) Text += FString::Printf(", Y=%.2f", Yaw);
		if (!FMath::IsNearlyZero(Roll)) Text += FString::Printf(", R=%.2f", Roll);
		return "R(" + Text.RightChop(2) + ")";
	}
};

struct FQuat : __extension
{
	explicit FQuat(const FMatrix& Matrix) : FQuat(Matrix.ToQuat()) {}
	static FQuat MakeFromEuler(const FVector& Angles) { return FRotator::MakeFromEuler(Angles).Quaternion(); }
	static FQuat MakeFromRotator(const FRotator& R) { return R.Quaternion(); }
	static FQuat MakeFromRotationVector(const FVector& V)
	{
		return V.IsZero() ? Identity : FQuat(V.GetUnsafeNormal(), V.Size());
	}
	FVector ToRotationVector() const { return GetRotationAxis() * GetAngle(); }
	FVector Euler() const { return Rotator().Euler(); }
	FVector UnrotateVector(FVector V) const { return Inverse().RotateVector(V); }
	FVector GetAxisX() const { return RotateVector(FVector(1, 0, 0)); }
	FVector GetAxisY() const { return RotateVector(FVector(0, 1, 0)); }
	FVector GetAxisZ() const { return RotateVector(FVector(0, 0, 1)); }
	FVector GetForwardVector() const { return GetAxisX(); }
	FVector GetRightVector() const { return GetAxisY(); }
	FVector GetUpVector() const { return GetAxisZ(); }
	FVector Vector() const { return GetAxisX(); }
	double Size() const { return FMath::Sqrt(SizeSquared()); }
	bool ContainsNaN() const { return FVector(X, Y, Z).ContainsNaN() || !FMath::IsFinite(W); }
	double GetAngle() const { return 2 * FMath::Acos(W); }
	FVector GetRotationAxis() const { return FVector(X, Y, Z).GetSafeNormal(UE_SMALL_NUMBER, FVector(1, 0, 0)); }
	template<__number Real> void ToAxisAndAngle(FVector& OutAxis, Real& OutRadians) const
	{
		OutAxis = GetRotationAxis();
		OutRadians = GetAngle();
	}
	double AngularDistance(const FQuat& Q) const { return FMath::Acos(2 * FMath::Square(*this | Q) - 1); }
	void EnforceShortestArcWith(const FQuat& Q)
	{
		if ((*this | Q) < 0) *this *= -1;
	}
	FMatrix ToMatrix() const { return FQuatRotationMatrix(*this); }
	static FQuat FindBetweenVectors(const FVector& From, const FVector& To)
	{
		const double Lengths = FMath::Sqrt(From.SizeSquared() * To.SizeSquared()), Sum = Lengths + (From | To);
		const FVector Axis = From ^ To;
		if (Sum >= 1e-6f * Lengths) return FQuat(Axis.X, Axis.Y, Axis.Z, Sum).GetNormalized();
		// Between opposites, any half turn about a perpendicular will do.
		return (FMath::Abs(From.X) > FMath::Abs(From.Y) ? FQuat(-From.Z, 0, From.X, 0) : FQuat(0, -From.Z, From.Y, 0))
			.GetNormalized();
	}
	static FQuat FindBetweenNormals(const FVector& From, const FVector& To) { return FindBetweenVectors(From, To); }
	static FQuat FindBetween(const FVector& From, const FVector& To) { return FindBetweenVectors(From, To); }
	static FQuat FastLerp(const FQuat& A, const FQuat& B, double Alpha)
	{
		return B * Alpha + A * ((A | B) >= 0 ? 1 - Alpha : Alpha - 1);
	}
	static FQuat Slerp_NotNormalized(const FQuat& A, const FQuat& B, double Alpha)
	{
		const double Cosine = FMath::Abs(A | B), Angle = FMath::Acos(Cosine);
		auto Weight = [&](double Share) {
			return Cosine < 0.9999f ? FMath::Sin(Share * Angle) / FMath::Sin(Angle) : Share;
		};
		return A * Weight(1 - Alpha) + B * ((A | B) >= 0 ? Weight(Alpha) : -Weight(Alpha));
	}
	static FQuat Slerp(const FQuat& A, const FQuat& B, double Alpha)
	{
		return Slerp_NotNormalized(A, B, Alpha).GetNormalized();
	}
	FString ToString() const { return FString::Printf("X=%.9f Y=%.9f Z=%.9f W=%.9f", X, Y, Z, W); }
};

struct FTransform : __extension
{
	explicit FTransform(const FMatrix& Matrix) { SetFromMatrix(Matrix); }
	FTransform(const FVector& X, const FVector& Y, const FVector& Z, const FVector& Origin)
		: FTransform(FMatrix(X, Y, Z, Origin))
	{
	}
	void SetFromMatrix(const FMatrix& Matrix)
	{
		const FVector Mirror(Matrix.Determinant() < 0 ? -1 : 1, 1, 1);
		*this = FTransform(FQuat::Identity, Matrix.GetOrigin(), Matrix.GetScaleVector() * Mirror)
					.__Facing([&](const FVector& Axis) { return FVector(Matrix.TransformVector(Axis)); });
	}
	FMatrix ToMatrixWithScale() const
	{
		return FMatrix(GetScaledAxis(EAxis::X), GetScaledAxis(EAxis::Y), GetScaledAxis(EAxis::Z), Translation);
	}
	FMatrix ToMatrixNoScale() const { return FTransform(Rotation, Translation).ToMatrixWithScale(); }
	FMatrix ToInverseMatrixWithScale() const { return ToMatrixWithScale().Inverse(); }
	static FVector GetSafeScaleReciprocal(const FVector& Scale, double Tolerance = UE_SMALL_NUMBER)
	{
		auto Over = [&](double Value) { return FMath::Abs(Value) <= Tolerance ? 0.0 : 1 / Value; };
		return FVector(Over(Scale.X), Over(Scale.Y), Over(Scale.Z));
	}
	FVector TransformVector(const FVector& V) const { return Rotation * (Scale3D * V); }
	FVector TransformVectorNoScale(const FVector& V) const { return Rotation * V; }
	FVector TransformPosition(const FVector& V) const { return TransformVector(V) + Translation; }
	FVector TransformPositionNoScale(const FVector& V) const { return Rotation * V + Translation; }
	FQuat TransformRotation(const FQuat& Q) const { return Rotation * Q; }
	FVector InverseTransformVector(const FVector& V) const
	{
		return Rotation.UnrotateVector(V) * GetSafeScaleReciprocal(Scale3D);
	}
	FVector InverseTransformVectorNoScale(const FVector& V) const { return Rotation.UnrotateVector(V); }
	FVector InverseTransformPosition(const FVector& V) const { return InverseTransformVector(V - Translation); }
	FVector InverseTransformPositionNoScale(const FVector& V) const { return Rotation.UnrotateVector(V - Translation); }
	FQuat InverseTransformRotation(const FQuat& Q) const { return Rotation.Inverse() * Q; }
	FTransform Inverse() const
	{
		const FVector Scale = GetSafeScaleReciprocal(Scale3D);
		return FTransform(Rotation.Inverse(), Rotation.UnrotateVector(Scale * -Translation), Scale);
	}
	// The transform that gives this one when Parent follows it.
	FTransform GetRelativeTransform(const FTransform& Parent) const
	{
		const FTransform Relative(Parent.InverseTransformRotation(Rotation),
			Parent.InverseTransformPosition(Translation), Scale3D * GetSafeScaleReciprocal(Parent.Scale3D));
		if (!__Mirrors() && !Parent.__Mirrors()) return Relative;
		return Relative.__Facing(
			[&](const FVector& Axis) { return Parent.InverseTransformVector(TransformVector(Axis)); });
	}
	FTransform GetRelativeTransformReverse(const FTransform& Other) const
	{
		const FQuat Turn = Other.Rotation * Rotation.Inverse();
		const FVector Scale = Other.Scale3D * GetSafeScaleReciprocal(Scale3D);
		return FTransform(Turn, Other.Translation - Scale * (Turn * Translation), Scale);
	}
	void SetToRelativeTransform(const FTransform& Parent) { *this = GetRelativeTransform(Parent); }
	static void Multiply(FTransform* Out, const FTransform* A, const FTransform* B) { *Out = *A * *B; }
	FVector GetScaledAxis(EAxis::Type Axis) const { return TransformVector(FMatrix::Identity.GetScaledAxis(Axis)); }
	FVector GetUnitAxis(EAxis::Type Axis) const { return Rotation * FMatrix::Identity.GetScaledAxis(Axis); }
	double GetMaximumAxisScale() const { return Scale3D.GetAbsMax(); }
	double GetMinimumAxisScale() const { return Scale3D.GetAbsMin(); }
	double GetDeterminant() const { return Scale3D.X * Scale3D.Y * Scale3D.Z; }
	void AddToTranslation(const FVector& Delta) { Translation += Delta; }
	void ScaleTranslation(const FVector& Scale) { Translation *= Scale; }
	void ScaleTranslation(double Scale) { Translation *= Scale; }
	void ConcatenateRotation(const FQuat& Delta) { Rotation *= Delta; }
	void MultiplyScale3D(const FVector& Scale) { Scale3D *= Scale; }
	FTransform GetScaled(const FVector& Scale) const { return FTransform(Rotation, Translation, Scale3D * Scale); }
	FTransform GetScaled(double Scale) const { return GetScaled(FVector(Scale)); }
	void RemoveScaling(double Tolerance = UE_SMALL_NUMBER)
	{
		*this = FTransform(Rotation.GetNormalized(), Translation);
	}
	void CopyTranslation(const FTransform& Other) { Translation = Other.Translation; }
	void CopyRotation(const FTransform& Other) { Rotation = Other.Rotation; }
	void CopyScale3D(const FTransform& Other) { Scale3D = Other.Scale3D; }
	void SetTranslationAndScale3D(const FVector& InTranslation, const FVector& InScale)
	{
		SetComponents(Rotation, InTranslation, InScale);
	}
	void Blend(const FTransform& A, const FTransform& B, float Alpha)
	{
		if (Alpha <= 0.00001f || Alpha >= 1 - 0.00001f)
			*this = Alpha < 0.5f ? A : B;
		else
			SetComponents(FQuat::FastLerp(A.Rotation, B.Rotation, Alpha).GetNormalized(),
				FMath::Lerp(A.Translation, B.Translation, Alpha), FMath::Lerp(A.Scale3D, B.Scale3D, Alpha));
	}
	void BlendWith(const FTransform& Other, float Alpha) { Blend(*this, Other, Alpha); }
	bool ContainsNaN() const { return Rotation.ContainsNaN() || Translation.ContainsNaN() || Scale3D.ContainsNaN(); }
	bool IsRotationNormalized() const { return Rotation.IsNormalized(); }
	bool RotationEquals(const FTransform& T, double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Rotation.Equals(T.Rotation, Tolerance);
	}
	bool TranslationEquals(const FTransform& T, double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Translation.Equals(T.Translation, Tolerance);
	}
	bool Scale3DEquals(const FTransform& T, double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Scale3D.Equals(T.Scale3D, Tolerance);
	}
	bool EqualsNoScale(const FTransform& T, double Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return RotationEquals(T, Tolerance) && TranslationEquals(T, Tolerance);
	}
	FString ToString() const
	{
		const FRotator R = Rotator();
		return FString::Printf("%f,%f,%f|%f,%f,%f|%f,%f,%f", Translation.X, Translation.Y, Translation.Z, R.Pitch,
			R.Yaw, R.Roll, Scale3D.X, Scale3D.Y, Scale3D.Z);
	}
};
