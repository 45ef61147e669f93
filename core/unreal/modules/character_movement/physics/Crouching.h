// Crouching, which shortens the capsule. `bClientSimulation` is for a proxy, which only follows `bIsCrouched`.

class UCharacterMovementComponent : __extension
{
public:
	virtual bool CanCrouchInCurrentState() const
	{
		return CanEverCrouch() && (IsFalling() || IsMovingOnGround()) && UpdatedComponent &&
			!UpdatedComponent->IsSimulatingPhysics();
	}
	virtual void Crouch(bool bClientSimulation = false)
	{
		if (!HasValidData() || (!bClientSimulation && !CanCrouchInCurrentState())) return;
		const float Radius = CharacterOwner->GetCapsuleComponent()->GetUnscaledCapsuleRadius();
		const float Crouched = FMath::Max(Radius, CrouchedHalfHeight), Adjust = __StandingHalfHeight() - Crouched;
		__Resize(Crouched, !bClientSimulation && bCrouchMaintainsBaseLocation);
		if (!bClientSimulation) CharacterOwner->bIsCrouched = true;
		CharacterOwner->OnStartCrouch(Adjust, Adjust * __HeightScale());
	}
	virtual void UnCrouch(bool bClientSimulation = false)
	{
		if (!HasValidData()) return;
		const float Standing = __StandingHalfHeight();
		const float Adjust = Standing - CharacterOwner->GetCapsuleComponent()->GetUnscaledCapsuleHalfHeight();
		const float Scaled = Adjust * __HeightScale();
		bool bKeepsFeet = !bClientSimulation && bCrouchMaintainsBaseLocation;
		if (!bClientSimulation)
		{
			// In the air it grows both ways if it can, and else upwards. With no room it stays crouched.
			if (!bKeepsFeet && !__HasRoomToStand(0)) bKeepsFeet = true;
			if (bKeepsFeet && !__HasRoomToStand(Scaled)) return;
			CharacterOwner->bIsCrouched = false;
		}
		__Resize(Standing, bKeepsFeet);
		CharacterOwner->OnEndCrouch(Adjust, Scaled);
	}

private:
	float __HeightScale() const { return FMath::Abs(UpdatedComponent->GetComponentScale().Z); }
	float __StandingHalfHeight() const
	{
		return GetDefault<ACharacter>(CharacterOwner->GetClass())
			->GetCapsuleComponent()
			->GetUnscaledCapsuleHalfHeight();
	}
	bool __HasRoomToStand(float Rise) const
	{
		FHitResult Hit;
		const FVector Center = GetActorLocation() + FVector(0, 0, Rise + 0.001);
		return !__SweepDown(Hit, Center, 0, __Radius(), __StandingHalfHeight() * __HeightScale());
	}
	void __Resize(float HalfHeight, bool bKeepsFeet)
	{
		const double Before = __HalfHeight();
		CharacterOwner->GetCapsuleComponent()->SetCapsuleHalfHeight(HalfHeight, !bKeepsFeet);
		if (bKeepsFeet) UpdatedComponent->AddWorldOffset(FVector(0, 0, __HalfHeight() - Before));
		bForceNextFloorCheck = true;
	}
};
