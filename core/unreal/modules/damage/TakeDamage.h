// How actors, pawns and controllers take damage. It is a plain call on the machine that makes it: nothing here is
// sent, and only a pawn asks for authority.

class AActor : __extension
{
public:
	UPROPERTY(__Lazy)
	FTakeAnyDamageSignature OnTakeAnyDamage;
	UPROPERTY(__Lazy)
	FTakePointDamageSignature OnTakePointDamage;
	UPROPERTY(__Lazy)
	FTakeRadialDamageSignature OnTakeRadialDamage;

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
	// The hit that is nearest to the origin decides how far the damage falls off.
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
