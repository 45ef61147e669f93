// Turning a character towards its movement or its controller, at `RotationRate`.

class UCharacterMovementComponent : __extension
{
public:
	virtual void PhysicsRotation(float DeltaTime)
	{
		if (!bOrientRotationToMovement && !bUseControllerDesiredRotation) return;
		if (!HasValidData() || (!CharacterOwner->Controller && !bRunPhysicsWithNoController)) return;
		const FRotator Current = UpdatedComponent->GetComponentRotation();
		FRotator Most = GetDeltaRotation(DeltaTime), Wanted = Current;
		if (bOrientRotationToMovement)
			Wanted = ComputeOrientToMovementRotation(Current, DeltaTime, Most);
		else if (CharacterOwner->Controller)
			Wanted = CharacterOwner->Controller->GetControlRotation();
		if (ShouldRemainVertical()) Wanted.Pitch = Wanted.Roll = 0;
		if (Current.Equals(Wanted, 1e-3f)) return;
		const FRotator Gap = (Wanted - Current).GetNormalized();
		const FRotator Turn(FMath::Clamp(Gap.Pitch, -Most.Pitch, Most.Pitch),
			FMath::Clamp(Gap.Yaw, -Most.Yaw, Most.Yaw), FMath::Clamp(Gap.Roll, -Most.Roll, Most.Roll));
		MoveUpdatedComponent(FVector::ZeroVector, Current + Turn, false);
	}
	// A negative rate turns at once.
	virtual FRotator GetDeltaRotation(float DeltaTime) const
	{
		const auto Limit = [DeltaTime](double Rate) { return Rate < 0 ? 360.0 : FMath::Min(Rate * DeltaTime, 360.0); };
		return FRotator(Limit(RotationRate.Pitch), Limit(RotationRate.Yaw), Limit(RotationRate.Roll));
	}
	virtual FRotator ComputeOrientToMovementRotation(
		const FRotator& CurrentRotation, float DeltaTime, FRotator& DeltaRotation) const
	{
		return Acceleration.SizeSquared() < UE_KINDA_SMALL_NUMBER ? CurrentRotation : Acceleration.Rotation();
	}
	virtual bool ShouldRemainVertical() const { return IsMovingOnGround() || IsFalling(); }
};
