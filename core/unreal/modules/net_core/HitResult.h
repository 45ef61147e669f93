// FHitResult. It follows Ar.EngineNetVer(), so bytes captured from older games decode too.

USTRUCT()
struct FActorInstanceHandle
{
	UPROPERTY()
	TWeakObjectPtr<AActor> Actor;
	FActorInstanceHandle() {}
	explicit FActorInstanceHandle(AActor* InActor) : Actor(InActor) {}
	AActor* FetchActor() const { return Actor.Get(); }
	bool IsValid() const { return Actor.IsValid(); }
	friend FArchive& operator<<(FArchive& Ar, FActorInstanceHandle& Handle)
	{
		if (Ar.EngineNetVer() >= __NET_HISTORY_HitResultInstanceHandle)
			Ar.__Recalled("a hit-object handle, simplified here to one reference,");
		return Ar << Handle.Actor;
	}
};

USTRUCT()
struct FHitResult
{
	GENERATED_BODY()
	UPROPERTY()
	int32 FaceIndex;
	UPROPERTY()
	float Time = 1;
	UPROPERTY()
	float Distance;
	UPROPERTY()
	FVector_NetQuantize Location;
	UPROPERTY()
	FVector_NetQuantize ImpactPoint;
	UPROPERTY()
	FVector_NetQuantizeNormal Normal;
	UPROPERTY()
	FVector_NetQuantizeNormal ImpactNormal;
	UPROPERTY()
	FVector_NetQuantize TraceStart;
	UPROPERTY()
	FVector_NetQuantize TraceEnd;
	UPROPERTY()
	float PenetrationDepth;
	UPROPERTY()
	int32 MyItem = INDEX_NONE;
	UPROPERTY()
	int32 Item;
	UPROPERTY()
	uint8 ElementIndex;
	UPROPERTY()
	uint8 bBlockingHit : 1;
	UPROPERTY()
	uint8 bStartPenetrating : 1;
	UPROPERTY()
	TWeakObjectPtr<UPhysicalMaterial> PhysMaterial;
	UPROPERTY()
	FActorInstanceHandle HitObjectHandle;
	UPROPERTY()
	TWeakObjectPtr<UPrimitiveComponent> Component;
	UPROPERTY()
	FName BoneName;
	UPROPERTY()
	FName MyBoneName;

	FHitResult() {}
	explicit FHitResult(EForceInit) {}
	explicit FHitResult(float InTime) : Time(InTime) {}
	FHitResult(FVector Start, FVector End) : TraceStart(Start), TraceEnd(End) {}
	FHitResult(AActor* InActor, UPrimitiveComponent* InComponent, const FVector& At, const FVector& InNormal)
		: Location(At), ImpactPoint(At), Normal(InNormal), ImpactNormal(InNormal), HitObjectHandle(InActor),
		  Component(InComponent)
	{
	}
	void Reset(float InTime = 1, bool bPreserveTraceData = true)
	{
		*this = bPreserveTraceData ? FHitResult(TraceStart, TraceEnd) : FHitResult();
		Time = InTime;
	}
	void Init() { *this = FHitResult(); }
	AActor* GetActor() const { return HitObjectHandle.FetchActor(); }
	// Lets code use UE4's member `Actor`.
	TWeakObjectPtr<AActor>& __Member_Actor() { return HitObjectHandle.Actor; }
	const TWeakObjectPtr<AActor>& __Member_Actor() const { return HitObjectHandle.Actor; }
	UPrimitiveComponent* GetComponent() const { return Component.Get(); }
	bool HasValidHitObjectHandle() const { return HitObjectHandle.IsValid(); }
	bool IsValidBlockingHit() const { return bBlockingHit && !bStartPenetrating; }

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		__FLAG(BlockingHit, bBlockingHit)
		__FLAG(StartPenetrating, bStartPenetrating)
		__FLAG(ImpactPointIsLocation, ImpactPoint == Location)
		__FLAG(ImpactNormalIsNormal, ImpactNormal == Normal)
		__FLAG(NoItem, Item == INDEX_NONE)
		__FLAG(NoFaceIndex, FaceIndex == INDEX_NONE)
		__FLAG(NoPenetrationDepth, PenetrationDepth == 0)
		bool NoElementIndex = Ar.EngineNetVer() < __NET_HISTORY_HitResultElementIndex;
		if (!NoElementIndex) Ar.SerializeBits(&NoElementIndex, 1);
		bBlockingHit = BlockingHit;
		bStartPenetrating = StartPenetrating;
		bool bPartFits = true;
		bOutSuccess = true;
#define __PART(Member) \
	{ \
		Member.NetSerialize(Ar, Map, bPartFits); \
		bOutSuccess &= bPartFits; \
	}
		Ar << Time;
		__PART(Location)
		__PART(Normal)
		if (ImpactPointIsLocation)
			ImpactPoint = Location;
		else
			__PART(ImpactPoint)
		if (ImpactNormalIsNormal)
			ImpactNormal = Normal;
		else
			__PART(ImpactNormal)
		__PART(TraceStart)
		__PART(TraceEnd)
		if (NoPenetrationDepth)
			PenetrationDepth = 0;
		else
			Ar << PenetrationDepth;
		if (NoItem)
			Item = INDEX_NONE;
		else
			Ar << Item;
		Ar << PhysMaterial << HitObjectHandle << Component << BoneName;
		if (NoFaceIndex)
			FaceIndex = INDEX_NONE;
		else
			Ar << FaceIndex;
		if (!NoElementIndex) Ar << ElementIndex;
		return true;
	}
};
__NET_SERIALIZED(FHitResult)
