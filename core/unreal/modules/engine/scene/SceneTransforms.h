// Reading and setting the transform of a scene component.

enum EMoveComponentFlags
{
	MOVECOMP_NoFlags
};

class USceneComponent : __extension
{
public:
	// Sets the parts that are not null, in the world or relative to the parent. False if it could not move at all.
	bool __Place(const FVector* Location, const FRotator* Rotation, const FVector* Scale, bool bInWorld,
		bool bSweep = false, FHitResult* OutHit = nullptr);
	// Brings overlaps up to date after code has written the relative transform directly.
	void UpdateComponentToWorld();

	// The reference is to a copy, which does not follow later moves.
	const FTransform& GetComponentTransform() const;
	const FTransform& GetComponentToWorld() const { return GetComponentTransform(); }
	FVector GetComponentLocation() const;
	FRotator GetComponentRotation() const;
	FQuat GetComponentQuat() const { return GetComponentTransform().GetRotation(); }
	FVector GetComponentScale() const;
	FVector K2_GetComponentLocation() const { return GetComponentLocation(); }
	FRotator K2_GetComponentRotation() const { return GetComponentRotation(); }
	FVector GetForwardVector() const { return GetComponentQuat().GetForwardVector(); }
	FVector GetRightVector() const { return GetComponentQuat().GetRightVector(); }
	FVector GetUpVector() const { return GetComponentQuat().GetUpVector(); }

	FVector GetRelativeLocation() const { return RelativeLocation; }
	FRotator GetRelativeRotation() const { return RelativeRotation; }
	FVector GetRelativeScale3D() const { return RelativeScale3D; }
	FTransform GetRelativeTransform() const { return FTransform(RelativeRotation, RelativeLocation, RelativeScale3D); }
	FVector& GetRelativeLocation_DirectMutable() { return RelativeLocation; }
	FRotator& GetRelativeRotation_DirectMutable() { return RelativeRotation; }
	void SetRelativeLocation_Direct(const FVector& Location) { RelativeLocation = Location; }
	void SetRelativeRotation_Direct(const FRotator& Rotation) { RelativeRotation = Rotation; }
	void SetRelativeScale3D_Direct(const FVector& Scale) { RelativeScale3D = Scale; }

	void SetRelativeLocation(const FVector& Location, __SWEEP_PARAMETERS)
	{
		__Place(&Location, nullptr, nullptr, false, bSweep, OutHit);
	}
	void SetRelativeRotation(const FRotator& Rotation, __SWEEP_PARAMETERS)
	{
		__Place(nullptr, &Rotation, nullptr, false, bSweep, OutHit);
	}
	void SetRelativeRotation(const FQuat& Rotation, __SWEEP_PARAMETERS)
	{
		SetRelativeRotation(Rotation.Rotator(), bSweep, OutHit);
	}
	void SetRelativeScale3D(const FVector& Scale) { __Place(nullptr, nullptr, &Scale, false); }
	void SetRelativeLocationAndRotation(const FVector& Location, const FRotator& Rotation, __SWEEP_PARAMETERS)
	{
		__Place(&Location, &Rotation, nullptr, false, bSweep, OutHit);
	}
	void SetRelativeLocationAndRotation(const FVector& Location, const FQuat& Rotation, __SWEEP_PARAMETERS)
	{
		SetRelativeLocationAndRotation(Location, Rotation.Rotator(), bSweep, OutHit);
	}
	void SetRelativeTransform(const FTransform& Transform, __SWEEP_PARAMETERS)
	{
		SetRelativeLocationAndRotation(Transform.GetLocation(), Transform.GetRotation(), bSweep, OutHit);
		SetRelativeScale3D(Transform.GetScale3D());
	}

	void SetWorldLocation(const FVector& Location, __SWEEP_PARAMETERS)
	{
		__Place(&Location, nullptr, nullptr, true, bSweep, OutHit);
	}
	void SetWorldRotation(const FRotator& Rotation, __SWEEP_PARAMETERS)
	{
		__Place(nullptr, &Rotation, nullptr, true, bSweep, OutHit);
	}
	void SetWorldRotation(const FQuat& Rotation, __SWEEP_PARAMETERS)
	{
		SetWorldRotation(Rotation.Rotator(), bSweep, OutHit);
	}
	void SetWorldScale3D(const FVector& Scale) { __Place(nullptr, nullptr, &Scale, true); }
	void SetWorldLocationAndRotation(const FVector& Location, const FRotator& Rotation, __SWEEP_PARAMETERS)
	{
		__Place(&Location, &Rotation, nullptr, true, bSweep, OutHit);
	}
	void SetWorldLocationAndRotation(const FVector& Location, const FQuat& Rotation, __SWEEP_PARAMETERS)
	{
		SetWorldLocationAndRotation(Location, Rotation.Rotator(), bSweep, OutHit);
	}
	void SetWorldTransform(const FTransform& Transform, __SWEEP_PARAMETERS)
	{
		SetWorldLocationAndRotation(Transform.GetLocation(), Transform.GetRotation(), bSweep, OutHit);
		SetWorldScale3D(Transform.GetScale3D());
	}
	void ResetRelativeTransform() { SetRelativeTransform(FTransform()); }

	void AddRelativeLocation(const FVector& Delta, __SWEEP_PARAMETERS)
	{
		SetRelativeLocation(RelativeLocation + Delta, bSweep, OutHit);
	}
	void AddRelativeRotation(const FRotator& Delta, __SWEEP_PARAMETERS)
	{
		SetRelativeRotation(RelativeRotation + Delta);
	}
	void AddRelativeRotation(const FQuat& Delta, __SWEEP_PARAMETERS)
	{
		SetRelativeRotation(Delta * FQuat(RelativeRotation));
	}
	void AddLocalOffset(const FVector& Delta, __SWEEP_PARAMETERS)
	{
		AddRelativeLocation(FQuat(RelativeRotation).RotateVector(Delta), bSweep, OutHit);
	}
	void AddLocalRotation(const FQuat& Delta, __SWEEP_PARAMETERS)
	{
		SetRelativeRotation(FQuat(RelativeRotation) * Delta);
	}
	void AddLocalRotation(const FRotator& Delta, __SWEEP_PARAMETERS) { AddLocalRotation(FQuat(Delta)); }
	void AddWorldOffset(const FVector& Delta, __SWEEP_PARAMETERS)
	{
		SetWorldLocation(GetComponentLocation() + Delta, bSweep, OutHit);
	}
	void AddWorldRotation(const FQuat& Delta, __SWEEP_PARAMETERS) { SetWorldRotation(Delta * GetComponentQuat()); }
	void AddWorldRotation(const FRotator& Delta, __SWEEP_PARAMETERS) { AddWorldRotation(FQuat(Delta)); }
	bool MoveComponent(const FVector& Delta, const FRotator& Rotation, bool bSweep, FHitResult* OutHit = nullptr,
		EMoveComponentFlags Flags = MOVECOMP_NoFlags, ETeleportType Teleport = ETeleportType::None)
	{
		const FVector Location = GetComponentLocation() + Delta;
		return __Place(&Location, &Rotation, nullptr, true, bSweep, OutHit);
	}
	bool MoveComponent(const FVector& Delta, const FQuat& Rotation, bool bSweep, FHitResult* OutHit = nullptr,
		EMoveComponentFlags Flags = MOVECOMP_NoFlags, ETeleportType Teleport = ETeleportType::None)
	{
		return MoveComponent(Delta, Rotation.Rotator(), bSweep, OutHit);
	}

	void SetAbsolute(bool bLocation = false, bool bRotation = false, bool bScale = false)
	{
		bAbsoluteLocation = bLocation;
		bAbsoluteRotation = bRotation;
		bAbsoluteScale = bScale;
		UpdateComponentToWorld();
	}
	void SetUsingAbsoluteLocation(bool bAbsolute) { SetAbsolute(bAbsolute, bAbsoluteRotation, bAbsoluteScale); }
	void SetUsingAbsoluteRotation(bool bAbsolute) { SetAbsolute(bAbsoluteLocation, bAbsolute, bAbsoluteScale); }
	void SetUsingAbsoluteScale(bool bAbsolute) { SetAbsolute(bAbsoluteLocation, bAbsoluteRotation, bAbsolute); }
	bool IsUsingAbsoluteLocation() const { return bAbsoluteLocation; }
	bool IsUsingAbsoluteRotation() const { return bAbsoluteRotation; }
	bool IsUsingAbsoluteScale() const { return bAbsoluteScale; }
};
