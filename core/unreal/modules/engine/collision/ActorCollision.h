// An actor's overlaps and hits, which are those of its components.

using FActorBeginOverlapSignature = __TDynamicMulticastDelegate<void(AActor*, AActor*)>;
using FActorEndOverlapSignature = __TDynamicMulticastDelegate<void(AActor*, AActor*)>;
using FActorHitSignature = __TDynamicMulticastDelegate<void(AActor*, AActor*, FVector, const FHitResult&)>;

class AActor : __extension
{
public:
	bool GetActorEnableCollision() const { return bActorEnableCollision; }
	void SetActorEnableCollision(bool bEnable)
	{
		if (bActorEnableCollision == bEnable) return;
		bActorEnableCollision = bEnable;
		UpdateOverlaps();
	}

	UPROPERTY(__Lazy)
	FActorBeginOverlapSignature OnActorBeginOverlap;
	UPROPERTY(__Lazy)
	FActorEndOverlapSignature OnActorEndOverlap;
	UPROPERTY(__Lazy)
	FActorHitSignature OnActorHit;
	virtual void NotifyActorBeginOverlap(AActor* OtherActor) {}
	virtual void NotifyActorEndOverlap(AActor* OtherActor) {}
	virtual void NotifyHit(UPrimitiveComponent* MyComp, AActor* Other, UPrimitiveComponent* OtherComp, bool bSelfMoved,
		FVector HitLocation, FVector HitNormal, FVector NormalImpulse, const FHitResult& Hit)
	{
	}

	void UpdateOverlaps(bool bDoNotifies = true)
	{
		for (UPrimitiveComponent* Component : TInlineComponentArray<UPrimitiveComponent*>(this))
			Component->__BodyChanged(true, bDoNotifies);
	}
	void GetOverlappingComponents(TArray<UPrimitiveComponent*>& Out) const
	{
		Out.Reset();
		for (UPrimitiveComponent* Component : TInlineComponentArray<UPrimitiveComponent*>(this))
		{
			for (UPrimitiveComponent* Other : Component->__Overlapping())
				Out.AddUnique(Other);
		}
	}
	void GetOverlappingActors(TArray<AActor*>& Out, TSubclassOf<AActor> Filter = nullptr) const
	{
		TArray<UPrimitiveComponent*> Components;
		GetOverlappingComponents(Components);
		Out.Reset();
		for (UPrimitiveComponent* Component : Components)
		{
			AActor* Other = Component->GetOwner();
			if (Other != this && (!Filter || Other->IsA(Filter))) Out.AddUnique(Other);
		}
	}
	void GetOverlappingActors(TSet<AActor*>& Out, TSubclassOf<AActor> Filter = nullptr) const
	{
		TArray<AActor*> Actors;
		GetOverlappingActors(Actors, Filter);
		Out.Reset();
		for (AActor* Actor : Actors)
			Out.Add(Actor);
	}
	bool IsOverlappingActor(const AActor* Other) const
	{
		for (UPrimitiveComponent* Component : TInlineComponentArray<UPrimitiveComponent*>(this))
			if (Component->IsOverlappingActor(Other)) return true;
		return false;
	}

	virtual bool TeleportTo(
		const FVector& Location, const FRotator& Rotation, bool bIsATest = false, bool bNoCheck = false)
	{
		if (!bNoCheck && __IsBlockedAt(Location))
			__Simplified("Something blocks this place. Unreal would look for a free spot nearby, and RepLab does not.");
		return SetActorLocationAndRotation(Location, Rotation);
	}
	// Whether the actor's SpawnCollisionHandlingMethod lets it stay where it was spawned.
	bool __MayStay() const
	{
		using EMethod = ESpawnActorCollisionHandlingMethod;
		if (SpawnCollisionHandlingMethod <= EMethod::AlwaysSpawn || !__IsBlockedAt(GetActorLocation())) return true;
		if (SpawnCollisionHandlingMethod == EMethod::DontSpawnIfColliding)
		{
			UE_LOG(LogSpawn, Warning, "SpawnActor failed because of collision at the spawn location [%s] for [%s]",
				*GetActorLocation().ToString(), *GetClass()->GetName());
			return false;
		}
		__Simplified("Something blocks this place. Unreal would look for a free spot nearby, and RepLab does not.");
		return true;
	}
	// Whether the actor's root would be inside another actor's shape at Location.
	bool __IsBlockedAt(const FVector& Location) const;

	void __BeginOverlap(AActor* Other)
	{
		if (!IsActorBeingDestroyed()) NotifyActorBeginOverlap(Other);
		if (!IsActorBeingDestroyed()) OnActorBeginOverlap.Broadcast(this, Other);
	}
	void __EndOverlap(AActor* Other)
	{
		if (IsValid(this)) NotifyActorEndOverlap(Other);
		if (IsValid(this)) OnActorEndOverlap.Broadcast(this, Other);
	}
	void __Hit(UPrimitiveComponent* Mine, UPrimitiveComponent* Other, bool bSelfMoved, const FHitResult& Hit)
	{
		AActor* OtherActor = Other->GetOwner();
		if (!IsValid(this)) return;
		NotifyHit(Mine, OtherActor, Other, bSelfMoved, Hit.ImpactPoint, Hit.ImpactNormal, FVector(), Hit);
		if (IsValid(this)) OnActorHit.Broadcast(this, OtherActor, FVector(), Hit);
		if (IsValid(Mine)) Mine->OnComponentHit.Broadcast(Mine, OtherActor, Other, FVector(), Hit);
	}

private:
	bool bActorEnableCollision = true;
};
