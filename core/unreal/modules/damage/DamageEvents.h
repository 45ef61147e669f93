// Damage types, the events that describe a hit or a blast, and the delegates that report them.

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
