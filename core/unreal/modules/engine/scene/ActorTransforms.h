// An actor's place and attachment, which are those of its root component.

class AActor : __extension
{
public:
	USceneComponent* GetRootComponent() const { return RootComponent; }
	bool SetRootComponent(USceneComponent* Component)
	{
		if (Component && Component->GetOwner() != this) return false;
		RootComponent = Component;
		return true;
	}

	bool IsRootComponentStatic() const
	{
		return RootComponent && RootComponent->Mobility == EComponentMobility::Static;
	}
	bool IsRootComponentStationary() const
	{
		return RootComponent && RootComponent->Mobility == EComponentMobility::Stationary;
	}
	bool IsRootComponentMovable() const
	{
		return RootComponent && RootComponent->Mobility == EComponentMobility::Movable;
	}

	FVector GetActorLocation() const;
	FRotator GetActorRotation() const;
	FVector K2_GetActorLocation() const { return GetActorLocation(); }
	FRotator K2_GetActorRotation() const { return GetActorRotation(); }
	const FTransform& GetActorTransform() const
	{
		return RootComponent ? RootComponent->GetComponentTransform() : FTransform::Identity;
	}
	const FTransform& GetTransform() const { return GetActorTransform(); }
	const FTransform& ActorToWorld() const { return GetActorTransform(); }
	FQuat GetActorQuat() const { return GetActorTransform().GetRotation(); }
	FVector GetActorScale3D() const { return GetActorTransform().GetScale3D(); }
	FVector GetActorScale() const { return GetActorScale3D(); }
	FVector GetActorRelativeScale3D() const { return RootComponent ? RootComponent->GetRelativeScale3D() : FVector(1); }
	FVector GetActorForwardVector() const { return GetActorRotation().Vector(); }
	FVector GetActorRightVector() const { return GetActorQuat().GetRightVector(); }
	FVector GetActorUpVector() const { return GetActorQuat().GetUpVector(); }
	virtual FVector GetVelocity() const { return RootComponent ? RootComponent->GetComponentVelocity() : FVector(); }
	virtual FVector GetTargetLocation(AActor* RequestedBy = nullptr) const { return GetActorLocation(); }
	virtual void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const
	{
		OutLocation = GetActorLocation();
		OutRotation = GetActorRotation();
	}

	FVector __OffsetTo(const AActor* Other) const
	{
		return Other ? Other->GetActorLocation() - GetActorLocation() : FVector();
	}
	float GetDistanceTo(const AActor* Other) const { return __OffsetTo(Other).Size(); }
	float GetSquaredDistanceTo(const AActor* Other) const { return __OffsetTo(Other).SizeSquared(); }
	float GetHorizontalDistanceTo(const AActor* Other) const { return __OffsetTo(Other).Size2D(); }
	float GetSquaredHorizontalDistanceTo(const AActor* Other) const { return __OffsetTo(Other).SizeSquared2D(); }
	float GetVerticalDistanceTo(const AActor* Other) const { return FMath::Abs(__OffsetTo(Other).Z); }
	float GetDotProductTo(const AActor* Other) const
	{
		return Other ? GetActorForwardVector() | __OffsetTo(Other).GetSafeNormal() : -2;
	}

	bool SetActorLocation(const FVector& Location, __SWEEP_PARAMETERS);
	bool SetActorLocationAndRotation(const FVector& Location, const FRotator& Rotation, __SWEEP_PARAMETERS);
	bool SetActorLocationAndRotation(const FVector& Location, const FQuat& Rotation, __SWEEP_PARAMETERS)
	{
		return SetActorLocationAndRotation(Location, Rotation.Rotator(), bSweep, OutHit);
	}
	bool SetActorRotation(const FRotator& Rotation, ETeleportType Teleport = ETeleportType::None)
	{
		return RootComponent && RootComponent->__Place(nullptr, &Rotation, nullptr, true);
	}
	bool SetActorRotation(const FQuat& Rotation, ETeleportType Teleport = ETeleportType::None)
	{
		return SetActorRotation(Rotation.Rotator());
	}
	bool SetActorTransform(const FTransform& Transform, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->SetWorldTransform(Transform, bSweep, OutHit);
		return RootComponent != nullptr;
	}
	bool K2_SetActorLocation(FVector Location, bool bSweep, FHitResult& Hit, bool bTeleport)
	{
		return SetActorLocation(Location, bSweep, &Hit);
	}
	bool K2_SetActorRotation(FRotator Rotation, bool bTeleport) { return SetActorRotation(Rotation); }
	bool K2_TeleportTo(FVector Location, FRotator Rotation) { return TeleportTo(Location, Rotation); }
	void AddActorLocalTransform(const FTransform& Delta, __SWEEP_PARAMETERS)
	{
		if (RootComponent)
			RootComponent->SetRelativeTransform(Delta * RootComponent->GetRelativeTransform(), bSweep, OutHit);
	}
	void AddActorWorldTransform(const FTransform& Delta, __SWEEP_PARAMETERS)
	{
		SetActorTransform(
			FTransform(Delta.GetRotation() * GetActorQuat(), GetActorLocation() + Delta.GetLocation()), bSweep, OutHit);
	}
	void SetActorScale3D(const FVector& Scale)
	{
		if (RootComponent) RootComponent->SetWorldScale3D(Scale);
	}
	void SetActorRelativeScale3D(const FVector& Scale)
	{
		if (RootComponent) RootComponent->SetRelativeScale3D(Scale);
	}
	void AddActorWorldOffset(const FVector& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->AddWorldOffset(Value, bSweep, OutHit);
	}
	void AddActorWorldRotation(const FRotator& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->AddWorldRotation(Value, bSweep, OutHit);
	}
	void AddActorWorldRotation(const FQuat& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->AddWorldRotation(Value, bSweep, OutHit);
	}
	void AddActorLocalOffset(const FVector& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->AddLocalOffset(Value, bSweep, OutHit);
	}
	void AddActorLocalRotation(const FRotator& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->AddLocalRotation(Value, bSweep, OutHit);
	}
	void AddActorLocalRotation(const FQuat& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->AddLocalRotation(Value, bSweep, OutHit);
	}
	void SetActorRelativeLocation(const FVector& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->SetRelativeLocation(Value, bSweep, OutHit);
	}
	void SetActorRelativeRotation(const FRotator& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->SetRelativeRotation(Value, bSweep, OutHit);
	}
	void SetActorRelativeRotation(const FQuat& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->SetRelativeRotation(Value, bSweep, OutHit);
	}
	void SetActorRelativeTransform(const FTransform& Value, __SWEEP_PARAMETERS)
	{
		if (RootComponent) RootComponent->SetRelativeTransform(Value, bSweep, OutHit);
	}

	virtual USceneComponent* GetDefaultAttachComponent() const { return RootComponent; }
	bool AttachToComponent(USceneComponent* Parent, const FAttachmentTransformRules& Rules, FName Socket = NAME_None)
	{
		return RootComponent && RootComponent->AttachToComponent(Parent, Rules, Socket);
	}
	bool AttachToActor(AActor* Parent, const FAttachmentTransformRules& Rules, FName Socket = NAME_None)
	{
		return Parent && AttachToComponent(Parent->GetDefaultAttachComponent(), Rules, Socket);
	}
	void DetachFromActor(const FDetachmentTransformRules& Rules)
	{
		if (RootComponent) RootComponent->DetachFromComponent(Rules);
	}
	bool K2_AttachToComponent(USceneComponent* Parent, FName Socket, EAttachmentRule Location, EAttachmentRule Rotation,
		EAttachmentRule Scale, bool bWeld)
	{
		return AttachToComponent(Parent, FAttachmentTransformRules(Location, Rotation, Scale, bWeld), Socket);
	}
	bool K2_AttachToActor(AActor* Parent, FName Socket, EAttachmentRule Location, EAttachmentRule Rotation,
		EAttachmentRule Scale, bool bWeld)
	{
		return AttachToActor(Parent, FAttachmentTransformRules(Location, Rotation, Scale, bWeld), Socket);
	}
	void K2_DetachFromActor(EDetachmentRule Location = {}, EDetachmentRule Rotation = {}, EDetachmentRule Scale = {})
	{
		DetachFromActor(FDetachmentTransformRules(Location, Rotation, Scale, true));
	}
	AActor* GetAttachParentActor() const { return RootComponent ? RootComponent->GetAttachParentActor() : nullptr; }
	FName GetAttachParentSocketName() const { return RootComponent ? RootComponent->GetAttachSocketName() : FName(); }
	virtual bool IsAttachedTo(const AActor* Other) const
	{
		return RootComponent && Other && RootComponent->IsAttachedTo(Other->GetRootComponent());
	}
	void GetAttachedActors(TArray<AActor*>& Out, bool bResetArray = true, bool bRecursivelyInclude = false) const
	{
		if (bResetArray) Out.Reset();
		for (USceneComponent* Component : TInlineComponentArray<USceneComponent*>(this))
		{
			for (USceneComponent* Child : Component->GetAttachChildren())
			{
				AActor* Actor = Child->GetOwner();
				if (!Actor || Actor == this || Actor->GetRootComponent() != Child) continue;
				Out.Add(Actor);
				if (bRecursivelyInclude) Actor->GetAttachedActors(Out, false, true);
			}
		}
	}

protected:
	TObjectPtr<USceneComponent> RootComponent;
};
