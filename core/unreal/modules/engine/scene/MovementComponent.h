// The bases of movement components.

UCLASS()
class UMovementComponent : public UActorComponent
{
	GENERATED_BODY()
public:
	UMovementComponent()
	{
		PrimaryComponentTick.bCanEverTick = bAutoActivate = bWantsInitializeComponent = true;
		PrimaryComponentTick.TickGroup = TG_PrePhysics;
	}
	TObjectPtr<USceneComponent> UpdatedComponent;
	TObjectPtr<UPrimitiveComponent> UpdatedPrimitive;
	FVector Velocity;
	bool bAutoRegisterUpdatedComponent = true;

	virtual void OnRegister() override
	{
		if (!UpdatedComponent && bAutoRegisterUpdatedComponent && GetOwner())
			UpdatedComponent = GetOwner()->GetRootComponent();
		SetUpdatedComponent(UpdatedComponent);
	}
	virtual void SetUpdatedComponent(USceneComponent* Component)
	{
		UpdatedComponent = Component;
		UpdatedPrimitive = Cast<UPrimitiveComponent>(Component);
	}
	virtual float GetGravityZ() const { return ::GetWorld()->GetGravityZ(); }
	virtual float GetMaxSpeed() const { return 0; }
	virtual bool IsExceedingMaxSpeed(float MaxSpeed) const
	{
		return Velocity.SizeSquared() > FMath::Square(MaxSpeed) * 1.01f;
	}
	virtual bool ShouldSkipUpdate(float DeltaTime) const
	{
		return !UpdatedComponent || UpdatedComponent->Mobility != EComponentMobility::Movable;
	}
	virtual void UpdateComponentVelocity()
	{
		if (UpdatedComponent) UpdatedComponent->ComponentVelocity = Velocity;
	}
	virtual void StopMovementImmediately()
	{
		Velocity = FVector();
		UpdateComponentVelocity();
	}

	template<class R>
	bool MoveUpdatedComponent(const FVector& Delta, const R& Rotation, bool bSweep, FHitResult* OutHit = nullptr,
		ETeleportType Teleport = ETeleportType::None)
	{
		return UpdatedComponent && UpdatedComponent->MoveComponent(Delta, Rotation, bSweep, OutHit);
	}
	template<class R>
	bool SafeMoveUpdatedComponent(const FVector& Delta, const R& Rotation, bool bSweep, FHitResult& OutHit,
		ETeleportType Teleport = ETeleportType::None)
	{
		const bool bMoved = MoveUpdatedComponent(Delta, Rotation, bSweep, &OutHit);
		if (OutHit.bStartPenetrating)
			__Simplified(
				"This move starts inside something. Unreal would push the component out, and RepLab does not.");
		return bMoved;
	}
	virtual void HandleImpact(const FHitResult& Hit, float TimeSlice = 0, const FVector& MoveDelta = FVector()) {}
	virtual FVector ComputeSlideVector(
		const FVector& Delta, float Time, const FVector& Normal, const FHitResult& Hit) const
	{
		return FVector::VectorPlaneProject(Delta, Normal) * Time;
	}
	// The slide stops at a second surface, where Unreal's goes on along the crease.
	virtual float SlideAlongSurface(
		const FVector& Delta, float Time, const FVector& Normal, FHitResult& Hit, bool bHandleImpact = false)
	{
		const FVector Slide = ComputeSlideVector(Delta, Time, Normal, Hit);
		if (!Hit.bBlockingHit || (Slide | Delta) <= 0) return 0;
		SafeMoveUpdatedComponent(Slide, UpdatedComponent->GetComponentRotation(), true, Hit);
		if (bHandleImpact && Hit.IsValidBlockingHit()) HandleImpact(Hit, Hit.Time * Time, Slide);
		return Hit.Time;
	}
};

struct FNavAgentProperties
{
	bool bCanCrouch, bCanJump, bCanWalk, bCanSwim, bCanFly;
};

UCLASS()
class UNavMovementComponent : public UMovementComponent
{
	GENERATED_BODY()
public:
	FNavAgentProperties NavAgentProps;
	FNavAgentProperties& GetNavAgentPropertiesRef() { return NavAgentProps; }
	bool CanEverCrouch() const { return NavAgentProps.bCanCrouch; }
	bool CanEverJump() const { return NavAgentProps.bCanJump; }
	virtual bool IsCrouching() const { return false; }
	virtual bool IsFalling() const { return false; }
	virtual bool IsMovingOnGround() const { return false; }
	virtual bool IsSwimming() const { return false; }
	virtual bool IsFlying() const { return false; }
};

UCLASS()
class UPawnMovementComponent : public UNavMovementComponent
{
	GENERATED_BODY()
public:
	virtual void SetUpdatedComponent(USceneComponent* Component) override
	{
		Super::SetUpdatedComponent(Component);
		PawnOwner = Component ? Component->GetOwner<APawn>() : nullptr;
	}
	APawn* GetPawnOwner() const { return PawnOwner; }
	virtual void AddInputVector(FVector Direction, bool bForce = false)
	{
		if (PawnOwner) PawnOwner->Internal_AddMovementInput(Direction, bForce);
	}
	FVector GetPendingInputVector() const { return PawnOwner ? PawnOwner->GetPendingMovementInputVector() : FVector(); }
	FVector GetLastInputVector() const { return PawnOwner ? PawnOwner->GetLastMovementInputVector() : FVector(); }
	virtual FVector ConsumeInputVector()
	{
		return PawnOwner ? PawnOwner->APawn::ConsumeMovementInputVector() : FVector();
	}
	virtual bool IsMoveInputIgnored() const { return !PawnOwner || PawnOwner->IsMoveInputIgnored(); }

protected:
	TObjectPtr<APawn> PawnOwner;
};

UCLASS()
class UFloatingPawnMovement : public UPawnMovementComponent
{
	GENERATED_BODY()
public:
	float MaxSpeed = 1200, Acceleration = 4000, Deceleration = 8000, TurningBoost = 8;
	virtual float GetMaxSpeed() const override { return MaxSpeed; }
	// This movement runs only where the pawn's controller is local, and sends nothing: a client's move stays on that
	// client.
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override
	{
		if (ShouldSkipUpdate(DeltaTime) || !PawnOwner || !PawnOwner->IsLocallyControlled()) return;
		ApplyControlInputToVelocity(DeltaTime);
		if (!Velocity.IsNearlyZero())
		{
			const FVector Before = UpdatedComponent->GetComponentLocation(), Delta = Velocity * DeltaTime;
			FHitResult Hit;
			SafeMoveUpdatedComponent(Delta, UpdatedComponent->GetComponentRotation(), true, Hit);
			if (Hit.IsValidBlockingHit()) SlideAlongSurface(Delta, 1 - Hit.Time, Hit.Normal, Hit, true);
			Velocity = (UpdatedComponent->GetComponentLocation() - Before) / DeltaTime;
		}
		UpdateComponentVelocity();
	}

protected:
	virtual void ApplyControlInputToVelocity(float DeltaTime)
	{
		const FVector Input = ConsumeInputVector().GetClampedToMaxSize(1);
		const double Limit = GetMaxSpeed() * Input.Size(), Speed = Velocity.Size();
		if (Limit > 0 && !IsExceedingMaxSpeed(Limit))
			Velocity += (Input * Speed - Velocity) * FMath::Min(DeltaTime * TurningBoost, 1.f);
		else
			Velocity = Velocity.GetSafeNormal() * FMath::Max(Speed - Deceleration * DeltaTime, Limit);
		const double Most = FMath::Max(Limit, IsExceedingMaxSpeed(Limit) ? Velocity.Size() : 0.0);
		Velocity = (Velocity + Input * Acceleration * DeltaTime).GetClampedToMaxSize(Most);
	}
};

class APawn : __extension
{
public:
	virtual UPawnMovementComponent* GetMovementComponent() const
	{
		return FindComponentByClass<UPawnMovementComponent>();
	}
	virtual FVector GetVelocity() const override
	{
		const UPawnMovementComponent* Movement = GetMovementComponent();
		return Movement ? Movement->Velocity : FVector();
	}
	virtual void PostNetReceiveVelocity(const FVector& NewVelocity) override
	{
		if (GetLocalRole() != ROLE_SimulatedProxy) return;
		if (UPawnMovementComponent* Movement = GetMovementComponent()) Movement->Velocity = NewVelocity;
	}
};
