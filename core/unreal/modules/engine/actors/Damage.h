// Damage. It is a plain call on the machine that makes it: nothing here is sent, and only a pawn asks for authority.

UCLASS()
class UDamageType : public UObject
{
	GENERATED_BODY()
public:
	bool bCausedByWorld, bScaleMomentumByMass = true, bRadialDamageVelChange;
	float DamageImpulse = 800, DestructibleImpulse = 800, DestructibleDamageSpreadScale, DamageFalloff = 1;
};

USTRUCT()
struct FDamageEvent
{
	GENERATED_BODY()
	UPROPERTY()
	TSubclassOf<UDamageType> DamageTypeClass;
	static constexpr int32 ClassID = 0;
	FDamageEvent() {}
	explicit FDamageEvent(TSubclassOf<UDamageType> InDamageTypeClass) : DamageTypeClass(InDamageTypeClass) {}
	virtual int32 GetTypeID() const { return FDamageEvent::ClassID; }
	virtual bool IsOfType(int32 ID) const { return ID == FDamageEvent::ClassID; }
	virtual void GetBestHitInfo(
		const AActor* HitActor, const AActor* HitInstigator, FHitResult& OutHit, FVector& OutImpulseDir) const
	{
		if (!HitActor) return;
		OutHit.HitObjectHandle = FActorInstanceHandle(const_cast<AActor*>(HitActor));
		OutHit.bBlockingHit = true;
		OutHit.Component = Cast<UPrimitiveComponent>(HitActor->GetRootComponent());
		OutHit.Location = OutHit.ImpactPoint = HitActor->GetActorLocation();
		OutImpulseDir =
			HitInstigator ? (OutHit.ImpactPoint - HitInstigator->GetActorLocation()).GetSafeNormal() : FVector();
		OutHit.Normal = OutHit.ImpactNormal = -OutImpulseDir;
	}
};

USTRUCT()
struct FPointDamageEvent : FDamageEvent
{
	GENERATED_BODY()
	UPROPERTY()
	float Damage;
	UPROPERTY()
	FVector_NetQuantizeNormal ShotDirection;
	UPROPERTY()
	FHitResult HitInfo;
	static constexpr int32 ClassID = 1;
	FPointDamageEvent() {}
	FPointDamageEvent(float InDamage, const FHitResult& Hit, const FVector& Direction, TSubclassOf<UDamageType> Type)
		: FDamageEvent(Type), Damage(InDamage), ShotDirection(Direction), HitInfo(Hit)
	{
	}
	virtual int32 GetTypeID() const override { return FPointDamageEvent::ClassID; }
	virtual bool IsOfType(int32 ID) const override
	{
		return ID == FPointDamageEvent::ClassID || FDamageEvent::IsOfType(ID);
	}
	virtual void GetBestHitInfo(const AActor*, const AActor*, FHitResult& OutHit, FVector& OutImpulseDir) const override
	{
		OutHit = HitInfo;
		OutImpulseDir = ShotDirection;
	}
};

USTRUCT()
struct FRadialDamageParams
{
	GENERATED_BODY()
	UPROPERTY()
	float BaseDamage;
	UPROPERTY()
	float MinimumDamage;
	UPROPERTY()
	float InnerRadius;
	UPROPERTY()
	float OuterRadius;
	UPROPERTY()
	float DamageFalloff = 1;
	FRadialDamageParams() {}
	FRadialDamageParams(float Base, float Radius) : BaseDamage(Base), OuterRadius(Radius) {}
	FRadialDamageParams(float Base, float Inner, float Outer, float Falloff)
		: FRadialDamageParams(Base, 0, Inner, Outer, Falloff)
	{
	}
	FRadialDamageParams(float Base, float Minimum, float Inner, float Outer, float Falloff)
		: BaseDamage(Base), MinimumDamage(Minimum), InnerRadius(Inner), OuterRadius(Outer), DamageFalloff(Falloff)
	{
	}
	float GetMaxRadius() const { return FMath::Max(FMath::Max(InnerRadius, OuterRadius), 0.f); }
	float GetDamageScale(float Distance) const
	{
		const float Inner = FMath::Max(InnerRadius, 0.f), Outer = GetMaxRadius();
		if (Distance >= Outer) return 0;
		if (DamageFalloff == 0 || Distance <= Inner) return 1;
		return FMath::Pow(1 - (Distance - Inner) / (Outer - Inner), DamageFalloff);
	}
};

USTRUCT()
struct FRadialDamageEvent : FDamageEvent
{
	GENERATED_BODY()
	UPROPERTY()
	FRadialDamageParams Params;
	UPROPERTY()
	FVector Origin;
	UPROPERTY()
	TArray<FHitResult> ComponentHits;
	static constexpr int32 ClassID = 2;
	virtual int32 GetTypeID() const override { return FRadialDamageEvent::ClassID; }
	virtual bool IsOfType(int32 ID) const override
	{
		return ID == FRadialDamageEvent::ClassID || FDamageEvent::IsOfType(ID);
	}
	virtual void GetBestHitInfo(const AActor*, const AActor*, FHitResult& OutHit, FVector& OutImpulseDir) const override
	{
		OutHit = ComponentHits[0];
		OutImpulseDir = (OutHit.ImpactPoint - Origin).GetSafeNormal();
	}
};

using FTakeAnyDamageSignature =
	__TDynamicMulticastDelegate<void(AActor*, float, const UDamageType*, AController*, AActor*)>;
using FTakePointDamageSignature = __TDynamicMulticastDelegate<void(
	AActor*, float, AController*, FVector, UPrimitiveComponent*, FName, FVector, const UDamageType*, AActor*)>;
using FTakeRadialDamageSignature = __TDynamicMulticastDelegate<void(
	AActor*, float, const UDamageType*, FVector, const FHitResult&, AController*, AActor*)>;
using FInstigatedAnyDamageSignature = __TDynamicMulticastDelegate<void(float, const UDamageType*, AActor*, AActor*)>;

class AActor : __extension
{
public:
	UPROPERTY(__Lazy)
	FTakeAnyDamageSignature OnTakeAnyDamage;
	UPROPERTY(__Lazy)
	FTakePointDamageSignature OnTakePointDamage;
	UPROPERTY(__Lazy)
	FTakeRadialDamageSignature OnTakeRadialDamage;
	bool CanBeDamaged() const { return bCanBeDamaged; }
	void SetCanBeDamaged(bool bInCanBeDamaged) { bCanBeDamaged = bInCanBeDamaged; }

	virtual float TakeDamage(float Damage, const FDamageEvent& Event, AController* EventInstigator, AActor* Causer)
	{
		const UDamageType* Type =
			GetDefault<UDamageType>(Event.DamageTypeClass ? Event.DamageTypeClass.Get() : UDamageType::StaticClass());
		if (Event.IsOfType(FPointDamageEvent::ClassID))
		{
			const auto& Point = static_cast<const FPointDamageEvent&>(Event);
			const FHitResult& Hit = Point.HitInfo;
			Damage = InternalTakePointDamage(Damage, Point, EventInstigator, Causer);
			if (Damage != 0)
				OnTakePointDamage.Broadcast(this, Damage, EventInstigator, Hit.ImpactPoint, Hit.GetComponent(),
					Hit.BoneName, Point.ShotDirection, Type, Causer);
		}
		else if (Event.IsOfType(FRadialDamageEvent::ClassID))
		{
			const auto& Radial = static_cast<const FRadialDamageEvent&>(Event);
			const FHitResult Hit = Radial.ComponentHits.IsEmpty() ? FHitResult() : Radial.ComponentHits[0];
			Damage = InternalTakeRadialDamage(Damage, Radial, EventInstigator, Causer);
			if (Damage != 0)
				OnTakeRadialDamage.Broadcast(this, Damage, Type, Radial.Origin, Hit, EventInstigator, Causer);
		}
		if (Damage == 0) return 0;
		OnTakeAnyDamage.Broadcast(this, Damage, Type, EventInstigator, Causer);
		if (EventInstigator) EventInstigator->InstigatedAnyDamage(Damage, Type, this, Causer);
		return Damage;
	}

protected:
	virtual float InternalTakePointDamage(float Damage, const FPointDamageEvent& Event, AController*, AActor*)
	{
		return Damage;
	}
	// The nearest of the hits decides.
	virtual float InternalTakeRadialDamage(float Damage, const FRadialDamageEvent& Event, AController*, AActor*)
	{
		double Nearest = UE_BIG_NUMBER;
		for (const FHitResult& Hit : Event.ComponentHits)
			Nearest = FMath::Min(Nearest, FVector::Dist(Hit.ImpactPoint, Event.Origin));
		return FMath::Lerp(Event.Params.MinimumDamage, Damage, Event.Params.GetDamageScale(Nearest));
	}
};

class APawn : __extension
{
public:
	TObjectPtr<AController> LastHitBy;
	virtual bool ShouldTakeDamage(float Damage, const FDamageEvent& Event, AController*, AActor*) const
	{
		return HasAuthority() && CanBeDamaged() && !IsNetMode(NM_Client) && Damage != 0;
	}
	virtual float TakeDamage(
		float Damage, const FDamageEvent& Event, AController* EventInstigator, AActor* Causer) override
	{
		if (!ShouldTakeDamage(Damage, Event, EventInstigator, Causer)) return 0;
		const float Taken = Super::TakeDamage(Damage, Event, EventInstigator, Causer);
		if (Taken != 0 && EventInstigator && EventInstigator != Controller) LastHitBy = EventInstigator;
		return Taken;
	}
};

class AController : __extension
{
public:
	UPROPERTY(__Lazy)
	FInstigatedAnyDamageSignature OnInstigatedAnyDamage;
	virtual void InstigatedAnyDamage(float Damage, const UDamageType* Type, AActor* DamagedActor, AActor* Causer)
	{
		OnInstigatedAnyDamage.Broadcast(Damage, Type, DamagedActor, Causer);
	}
};

class UGameplayStatics : __extension
{
public:
	static TSubclassOf<UDamageType> __OrPlain(TSubclassOf<UDamageType> Type)
	{
		return Type ? Type.Get() : UDamageType::StaticClass();
	}
	static float ApplyDamage(
		AActor* Damaged, float Damage, AController* EventInstigator, AActor* Causer, TSubclassOf<UDamageType> Type)
	{
		if (!Damaged || Damage == 0) return 0;
		return Damaged->TakeDamage(Damage, FDamageEvent(__OrPlain(Type)), EventInstigator, Causer);
	}
	static float ApplyPointDamage(AActor* Damaged, float Damage, const FVector& Direction, const FHitResult& Hit,
		AController* EventInstigator, AActor* Causer, TSubclassOf<UDamageType> Type)
	{
		if (!Damaged || Damage == 0) return 0;
		const FPointDamageEvent Event(Damage, Hit, Direction, __OrPlain(Type));
		return Damaged->TakeDamage(Damage, Event, EventInstigator, Causer);
	}
};
