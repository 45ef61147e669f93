// Line traces, sweeps and overlap tests.

#define SCENE_QUERY_STAT(Name) FName(#Name)
#define SCENE_QUERY_STAT_NAME_ONLY(Name) FName(#Name)

struct __FRoundShape
{
	float Radius, HalfHeight;
};

struct FCollisionShape
{
	// A shape is a box or a capsule, and the other part is zero. A sphere is a capsule with no straight part.
	FVector __Box;
	__FRoundShape Capsule;
	static FCollisionShape MakeBox(const FVector& HalfExtent)
	{
		FCollisionShape Shape;
		Shape.SetBox(HalfExtent);
		return Shape;
	}
	static FCollisionShape MakeSphere(float Radius) { return MakeCapsule(Radius, Radius); }
	static FCollisionShape MakeCapsule(float Radius, float HalfHeight)
	{
		FCollisionShape Shape;
		Shape.SetCapsule(Radius, HalfHeight);
		return Shape;
	}
	static FCollisionShape MakeCapsule(const FVector& Extent)
	{
		return MakeCapsule(FMath::Max(Extent.X, Extent.Y), Extent.Z);
	}
	void SetBox(const FVector& HalfExtent)
	{
		__Box = HalfExtent.GetAbs();
		Capsule = {};
	}
	void SetSphere(float Radius) { SetCapsule(Radius, Radius); }
	void SetCapsule(float Radius, float HalfHeight)
	{
		Capsule = {FMath::Max(Radius, 0.f), FMath::Max3(HalfHeight, Radius, 0.f)};
		__Box = FVector::ZeroVector;
	}
	FVector GetExtent() const { return __Box + FVector(Capsule.Radius, Capsule.Radius, Capsule.HalfHeight); }
	FVector GetBox() const { return GetExtent(); }
	float GetSphereRadius() const { return Capsule.Radius; }
	float GetCapsuleRadius() const { return Capsule.Radius; }
	float GetCapsuleHalfHeight() const { return GetExtent().Z; }
	bool IsNearlyZero() const { return GetExtent().IsNearlyZero(); }
};

// Shapes have no complex collision, no faces and no materials, so the flags for those change nothing.
struct FCollisionQueryParams
{
	FName TraceTag;
	bool bTraceComplex, bFindInitialOverlaps = true, bReturnPhysicalMaterial, bReturnFaceIndex;
	TArray<const UObject*> __Ignored;
	static inline const FCollisionQueryParams DefaultQueryParam{};
	FCollisionQueryParams() {}
	FCollisionQueryParams(FName Tag, bool bComplex = false, const AActor* Ignored = nullptr)
		: TraceTag(Tag), bTraceComplex(bComplex)
	{
		AddIgnoredActor(Ignored);
	}
	void AddIgnoredActor(const AActor* Actor)
	{
		if (Actor) __Ignored.Add(Actor);
	}
	template<class T> void AddIgnoredActors(const TArray<T>& Actors)
	{
		for (const T& Actor : Actors)
			AddIgnoredActor(Actor ? &*Actor : nullptr);
	}
	void AddIgnoredComponent(const UPrimitiveComponent* Component)
	{
		if (Component) __Ignored.Add(Component);
	}
	void ClearIgnoredActors()
	{
		__Ignored.RemoveAll([](const UObject* Object) { return Object->IsA<AActor>(); });
	}
};

struct FCollisionResponseParams
{
	FCollisionResponseContainer CollisionResponse;
	static inline const FCollisionResponseParams DefaultResponseParam{};
	FCollisionResponseParams(ECollisionResponse Response = ECR_Block) : CollisionResponse(Response) {}
	FCollisionResponseParams(const FCollisionResponseContainer& Responses) : CollisionResponse(Responses) {}
};

class UPrimitiveComponent : __extension
{
public:
	virtual void InitSweepCollisionParams(
		FCollisionQueryParams& OutParams, FCollisionResponseParams& OutResponseParam) const
	{
		OutResponseParam.CollisionResponse = GetCollisionResponseToChannels();
		OutParams.AddIgnoredActors(MoveIgnoreActors);
		for (const UPrimitiveComponent* Component : MoveIgnoreComponents)
			OutParams.AddIgnoredComponent(Component);
	}
};

struct FCollisionObjectQueryParams
{
	enum InitType
	{
		AllObjects,
		AllStaticObjects,
		AllDynamicObjects
	};
	int32 ObjectTypesToQuery;
	FCollisionObjectQueryParams() {}
	FCollisionObjectQueryParams(ECollisionChannel Channel) { AddObjectTypesToQuery(Channel); }
	FCollisionObjectQueryParams(int32 Channels) : ObjectTypesToQuery(Channels) {}
	FCollisionObjectQueryParams(InitType Kind)
		: ObjectTypesToQuery(Kind == AllObjects ? ~0
				  : Kind == AllStaticObjects    ? 1
												: ~1)
	{
	}
	void AddObjectTypesToQuery(ECollisionChannel Channel) { ObjectTypesToQuery |= ECC_TO_BITFIELD(Channel); }
	void RemoveObjectTypesToQuery(ECollisionChannel Channel) { ObjectTypesToQuery &= ~ECC_TO_BITFIELD(Channel); }
	int32 GetQueryBitfield() const { return ObjectTypesToQuery; }
	bool IsValid() const { return ObjectTypesToQuery != 0; }
};

struct FOverlapResult
{
	FActorInstanceHandle OverlapObjectHandle;
	TWeakObjectPtr<UPrimitiveComponent> Component;
	bool bBlockingHit;
	AActor* GetActor() const { return OverlapObjectHandle.FetchActor(); }
	// Lets code read UE4's member `Actor`.
	const TWeakObjectPtr<AActor>& __Member_Actor() const { return OverlapObjectHandle.Actor; }
	UPrimitiveComponent* GetComponent() const { return Component.Get(); }
};

// What a query looks for: what responds to a channel or, with no channel, some types of object.
struct __FQueryFilter
{
	int32 Channel = INDEX_NONE, ObjectTypes;
	FCollisionResponseContainer Responses;
	__FQueryFilter(ECollisionChannel InChannel, const FCollisionResponseParams& Params)
		: Channel(InChannel), Responses(Params.CollisionResponse)
	{
	}
	explicit __FQueryFilter(const FCollisionObjectQueryParams& Objects) : ObjectTypes(Objects.ObjectTypesToQuery) {}
	explicit __FQueryFilter(FName Profile)
	{
		FBodyInstance Body;
		Body.SetCollisionProfileName(Profile);
		Channel = Body.ObjectType;
		Responses = Body.__Responses;
	}
};
enum class __EQuery
{
	First,
	UntilBlocked,
	All
};
TArray<FHitResult> __Query(__EQuery Kind, const FVector& Start, const FVector& End, const FQuat& Rotation,
	const FCollisionShape& Shape, const __FQueryFilter& Filter, const FCollisionQueryParams& Params);

inline bool __SweepSingle(FHitResult& Out, const FVector& Start, const FVector& End, const FQuat& Rotation,
	const FCollisionShape& Shape, const __FQueryFilter& Filter, const FCollisionQueryParams& Params)
{
	const TArray<FHitResult> Hits = __Query(__EQuery::First, Start, End, Rotation, Shape, Filter, Params);
	Out = Hits.IsEmpty() ? FHitResult(Start, End) : Hits[0];
	return Out.bBlockingHit;
}
// True only if something blocks, whatever else is touched. A query by object type does not stop at the first.
inline bool __SweepMulti(TArray<FHitResult>& Out, const FVector& Start, const FVector& End, const FQuat& Rotation,
	const FCollisionShape& Shape, const __FQueryFilter& Filter, const FCollisionQueryParams& Params)
{
	Out = __Query(
		Filter.Channel < 0 ? __EQuery::All : __EQuery::UntilBlocked, Start, End, Rotation, Shape, Filter, Params);
	return !Out.IsEmpty() && Out.Last().bBlockingHit;
}
inline bool __OverlapMulti(TArray<FOverlapResult>& Out, const FVector& At, const FQuat& Rotation,
	const FCollisionShape& Shape, const __FQueryFilter& Filter, FCollisionQueryParams Params)
{
	bool bIsBlocked = false;
	Params.bFindInitialOverlaps = true;
	Out.Reset();
	for (const FHitResult& Hit : __Query(__EQuery::All, At, At, Rotation, Shape, Filter, Params))
	{
		Out.Add({Hit.HitObjectHandle, Hit.Component, Hit.bBlockingHit != 0});
		bIsBlocked |= Hit.bBlockingHit;
	}
	return bIsBlocked;
}

// The queries of one kind. `Key` is the parameter that says what to look for, `Filter` is made from it, and the last
// argument is any parameter that follows the query's own.
#define __WORLD_QUERIES(By, Key, Filter, ...) \
	bool LineTraceSingle##By( \
		FHitResult& Out, const FVector& Start, const FVector& End, Key, \
		const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return __SweepSingle(Out, Start, End, FQuat::Identity, {}, Filter, Params); \
	} \
	bool LineTraceMulti##By( \
		TArray<FHitResult>& Out, const FVector& Start, const FVector& End, Key, \
		const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return __SweepMulti(Out, Start, End, FQuat::Identity, {}, Filter, Params); \
	} \
	bool LineTraceTest##By( \
		const FVector& Start, const FVector& End, Key, \
		const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return !__Query(__EQuery::First, Start, End, FQuat::Identity, {}, Filter, Params).IsEmpty(); \
	} \
	bool SweepSingle##By( \
		FHitResult& Out, const FVector& Start, const FVector& End, const FQuat& Rotation, Key, \
		const FCollisionShape& Shape, const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return __SweepSingle(Out, Start, End, Rotation, Shape, Filter, Params); \
	} \
	bool SweepMulti##By( \
		TArray<FHitResult>& Out, const FVector& Start, const FVector& End, const FQuat& Rotation, Key, \
		const FCollisionShape& Shape, const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return __SweepMulti(Out, Start, End, Rotation, Shape, Filter, Params); \
	} \
	bool SweepTest##By( \
		const FVector& Start, const FVector& End, const FQuat& Rotation, Key, const FCollisionShape& Shape, \
		const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return !__Query(__EQuery::First, Start, End, Rotation, Shape, Filter, Params).IsEmpty(); \
	} \
	bool OverlapMulti##By( \
		TArray<FOverlapResult>& Out, const FVector& At, const FQuat& Rotation, Key, const FCollisionShape& Shape, \
		const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return __OverlapMulti(Out, At, Rotation, Shape, Filter, Params); \
	} \
	bool OverlapAnyTest##By( \
		const FVector& At, const FQuat& Rotation, Key, const FCollisionShape& Shape, \
		const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return !__Query(__EQuery::All, At, At, Rotation, Shape, Filter, Params).IsEmpty(); \
	} \
	bool OverlapBlockingTest##By( \
		const FVector& At, const FQuat& Rotation, Key, const FCollisionShape& Shape, \
		const FCollisionQueryParams& Params = {} __VA_OPT__(, ) __VA_ARGS__) const \
	{ \
		return !__Query(__EQuery::First, At, At, Rotation, Shape, Filter, Params).IsEmpty(); \
	}

class UWorld : __extension
{
public:
	__WORLD_QUERIES(ByChannel, ECollisionChannel Channel, __FQueryFilter(Channel, Responses),
		const FCollisionResponseParams& Responses = {})
	__WORLD_QUERIES(ByObjectType, const FCollisionObjectQueryParams& Objects, __FQueryFilter(Objects))
	__WORLD_QUERIES(ByProfile, FName Profile, __FQueryFilter(Profile))
};
