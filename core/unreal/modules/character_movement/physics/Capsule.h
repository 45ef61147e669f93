// The character's capsule, for a subclass that makes its own traces or changes the capsule's size.

enum EShrinkCapsuleExtent
{
	SHRINK_None,
	SHRINK_RadiusCustom,
	SHRINK_HeightCustom,
	SHRINK_AllCustom
};

class UCharacterMovementComponent : __extension
{
public:
	// A trace with these sees what the capsule's own moves see, and so no pawn.
	virtual void InitCollisionParams(FCollisionQueryParams& OutParams, FCollisionResponseParams& OutResponseParam) const
	{
		if (!UpdatedPrimitive) return;
		UpdatedPrimitive->InitSweepCollisionParams(OutParams, OutResponseParam);
		OutResponseParam.CollisionResponse.SetResponse(ECC_Pawn, ECR_Ignore);
	}
	FVector GetPawnCapsuleExtent(const EShrinkCapsuleExtent ShrinkMode, const float CustomShrinkAmount = 0) const
	{
		const float Radius = __Radius() - (ShrinkMode & SHRINK_RadiusCustom ? CustomShrinkAmount : 0.f);
		const float HalfHeight = __HalfHeight() - (ShrinkMode & SHRINK_HeightCustom ? CustomShrinkAmount : 0.f);
		return FVector::Max(FVector(Radius, Radius, HalfHeight), FVector(UE_KINDA_SMALL_NUMBER * 10));
	}
	FCollisionShape GetPawnCapsuleCollisionShape(
		const EShrinkCapsuleExtent ShrinkMode, const float CustomShrinkAmount = 0) const
	{
		return FCollisionShape::MakeCapsule(GetPawnCapsuleExtent(ShrinkMode, CustomShrinkAmount));
	}
	virtual bool OverlapTest(const FVector& Location, const FQuat& RotationQuat,
		const ECollisionChannel CollisionChannel, const FCollisionShape& CollisionShape,
		const AActor* IgnoreActor) const
	{
		FCollisionQueryParams Params(NAME_None, false, IgnoreActor);
		FCollisionResponseParams Responses;
		InitCollisionParams(Params, Responses);
		return ::GetWorld()->OverlapBlockingTestByChannel(
			Location, RotationQuat, CollisionChannel, CollisionShape, Params, Responses);
	}
	virtual bool FloorSweepTest(FHitResult& OutHit, const FVector& Start, const FVector& End,
		ECollisionChannel TraceChannel, const FCollisionShape& CollisionShape, const FCollisionQueryParams& Params,
		const FCollisionResponseParams& ResponseParam) const
	{
		return ::GetWorld()->SweepSingleByChannel(
			OutHit, Start, End, FQuat::Identity, TraceChannel, CollisionShape, Params, ResponseParam);
	}

	// Unreal shrinks a proxy's capsule by a hair, against rounding. Here it keeps its size.
	bool bShrinkProxyCapsule;
	virtual void AdjustProxyCapsuleSize() { bShrinkProxyCapsule = false; }
};
