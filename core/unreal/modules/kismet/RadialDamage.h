// Damage to everything in a sphere. It finds its victims by their collision, so an actor with none takes none.

class UGameplayStatics : __extension
{
public:
	static bool ApplyRadialDamage(const UObject* Context, float Damage, const FVector& Origin, float Radius,
		TSubclassOf<UDamageType> Type, const TArray<AActor*>& Ignored, AActor* Causer = nullptr,
		AController* EventInstigator = nullptr, bool bDoFullDamage = false,
		ECollisionChannel Prevention = ECC_Visibility)
	{
		return ApplyRadialDamageWithFalloff(Context, Damage, 0, Origin, 0, Radius, bDoFullDamage ? 0 : 1, Type, Ignored,
			Causer, EventInstigator, Prevention);
	}
	static bool ApplyRadialDamageWithFalloff(const UObject* Context, float Damage, float MinimumDamage,
		const FVector& Origin, float InnerRadius, float OuterRadius, float Falloff, TSubclassOf<UDamageType> Type,
		const TArray<AActor*>& Ignored, AActor* Causer = nullptr, AController* EventInstigator = nullptr,
		ECollisionChannel Prevention = ECC_Visibility)
	{
		FCollisionQueryParams Params(NAME_None, false, Causer);
		Params.AddIgnoredActors(Ignored);
		TArray<FOverlapResult> Overlaps;
		::GetWorld()->OverlapMultiByObjectType(Overlaps, Origin, FQuat::Identity,
			FCollisionObjectQueryParams(FCollisionObjectQueryParams::AllDynamicObjects),
			FCollisionShape::MakeSphere(OuterRadius), Params);

		TMap<AActor*, TArray<FHitResult>> Victims;
		for (const FOverlapResult& Overlap : Overlaps)
		{
			AActor* Victim = Overlap.GetActor();
			FHitResult Hit;
			if (Victim && Victim->CanBeDamaged() &&
				__IsExposed(Overlap.GetComponent(), Origin, Prevention, Params, Hit))
				Victims.FindOrAdd(Victim).Add(Hit);
		}

		FRadialDamageEvent Event;
		Event.DamageTypeClass = __OrPlain(Type);
		Event.Origin = Origin;
		Event.Params = FRadialDamageParams(Damage, MinimumDamage, InnerRadius, OuterRadius, Falloff);
		for (const auto& Victim : Victims)
		{
			Event.ComponentHits = Victim.Value;
			Victim.Key->TakeDamage(Damage, Event, EventInstigator, Causer);
		}
		return Victims.Num() > 0;
	}

private:
	// A component is exposed if a line to its centre hits it or hits nothing. If nothing, the centre counts as the hit.
	static bool __IsExposed(UPrimitiveComponent* Component, const FVector& Origin, ECollisionChannel Prevention,
		const FCollisionQueryParams& Params, FHitResult& Hit)
	{
		const FVector Center = Component->GetComponentLocation();
		if (Prevention != ECC_MAX && ::GetWorld()->LineTraceSingleByChannel(Hit, Origin, Center, Prevention, Params))
			return Hit.GetComponent() == Component;
		Hit = FHitResult(Component->GetOwner(), Component, Center, (Origin - Center).GetSafeNormal());
		return true;
	}
};
