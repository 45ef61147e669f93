// The traces and overlap tests that Blueprints use, which name channels by their place in the project's lists.

UENUM()
enum ETraceTypeQuery : int32
{
	TraceTypeQuery1,
	TraceTypeQuery2,
	TraceTypeQuery3,
	TraceTypeQuery4,
	TraceTypeQuery5,
	TraceTypeQuery6,
	TraceTypeQuery7,
	TraceTypeQuery8,
	TraceTypeQuery9,
	TraceTypeQuery10,
	TraceTypeQuery11,
	TraceTypeQuery12,
	TraceTypeQuery13,
	TraceTypeQuery14,
	TraceTypeQuery15,
	TraceTypeQuery16,
	TraceTypeQuery17,
	TraceTypeQuery18,
	TraceTypeQuery19,
	TraceTypeQuery20,
	TraceTypeQuery21,
	TraceTypeQuery22,
	TraceTypeQuery23,
	TraceTypeQuery24,
	TraceTypeQuery25,
	TraceTypeQuery26,
	TraceTypeQuery27,
	TraceTypeQuery28,
	TraceTypeQuery29,
	TraceTypeQuery30,
	TraceTypeQuery31,
	TraceTypeQuery32,
	TraceTypeQuery_MAX
};
UENUM()
enum EObjectTypeQuery : int32
{
	ObjectTypeQuery1,
	ObjectTypeQuery2,
	ObjectTypeQuery3,
	ObjectTypeQuery4,
	ObjectTypeQuery5,
	ObjectTypeQuery6,
	ObjectTypeQuery7,
	ObjectTypeQuery8,
	ObjectTypeQuery9,
	ObjectTypeQuery10,
	ObjectTypeQuery11,
	ObjectTypeQuery12,
	ObjectTypeQuery13,
	ObjectTypeQuery14,
	ObjectTypeQuery15,
	ObjectTypeQuery16,
	ObjectTypeQuery17,
	ObjectTypeQuery18,
	ObjectTypeQuery19,
	ObjectTypeQuery20,
	ObjectTypeQuery21,
	ObjectTypeQuery22,
	ObjectTypeQuery23,
	ObjectTypeQuery24,
	ObjectTypeQuery25,
	ObjectTypeQuery26,
	ObjectTypeQuery27,
	ObjectTypeQuery28,
	ObjectTypeQuery29,
	ObjectTypeQuery30,
	ObjectTypeQuery31,
	ObjectTypeQuery32,
	ObjectTypeQuery_MAX
};
namespace EDrawDebugTrace
{
	enum Type : int32
	{
		None,
		ForOneFrame,
		ForDuration,
		Persistent
	};
}
using __FObjectTypes = TArray<TEnumAsByte<EObjectTypeQuery>>;

// The engine's own channels come first in both lists. A game's follow in the order of its settings, taken here to be
// that of their numbers, so a conversion there and back is always right.
class UEngineTypes
{
public:
	static ECollisionChannel ConvertToCollisionChannel(ETraceTypeQuery Type)
	{
		return ECollisionChannel(
			Type < 2 ? ECC_Visibility + Type : FMath::Min<int32>(ECC_GameTraceChannel1 + Type - 2, 31));
	}
	static ECollisionChannel ConvertToCollisionChannel(EObjectTypeQuery Type)
	{
		return ECollisionChannel(Type < 3 ? Type
				: Type < 6                ? Type + 2
										  : FMath::Min<int32>(ECC_GameTraceChannel1 + Type - 6, 31));
	}
	static ETraceTypeQuery ConvertToTraceType(ECollisionChannel Channel)
	{
		if (Channel >= ECC_GameTraceChannel1) return ETraceTypeQuery(Channel - ECC_GameTraceChannel1 + 2);
		return Channel == ECC_Visibility ? TraceTypeQuery1
			: Channel == ECC_Camera      ? TraceTypeQuery2
										 : TraceTypeQuery_MAX;
	}
	static EObjectTypeQuery ConvertToObjectType(ECollisionChannel Channel)
	{
		if (Channel >= ECC_GameTraceChannel1) return EObjectTypeQuery(Channel - ECC_GameTraceChannel1 + 6);
		if (Channel == ECC_Visibility || Channel == ECC_Camera || Channel > ECC_Destructible)
			return ObjectTypeQuery_MAX;
		return EObjectTypeQuery(Channel < ECC_Visibility ? Channel : Channel - 2);
	}
};

// `Size` is the parameters that describe the shape, in brackets, each with a comma after it.
#define __UNBRACKET(...) __VA_ARGS__
#define __KISMET_TRACE(Name, Size, Rotation, Shape, Key, Result, Run) \
	static bool Name(const UObject* Context, const FVector Start, const FVector End, __UNBRACKET Size Key Wanted, \
		bool bTraceComplex, const TArray<AActor*>& Ignored, EDrawDebugTrace::Type Draw, Result& Out, bool bIgnoreSelf, \
		FLinearColor Colour = FLinearColor(), FLinearColor HitColour = FLinearColor(), float DrawTime = 5) \
	{ \
		return Run(Out, Start, End, Rotation, Shape, __FilterOf(Wanted), \
			__ParamsOf(bIgnoreSelf ? Context : nullptr, Ignored)); \
	}
#define __KISMET_TRACES(Kind, Size, Rotation, Shape) \
	__KISMET_TRACE(Kind##TraceSingle, Size, Rotation, Shape, ETraceTypeQuery, FHitResult, __SweepSingle) \
	__KISMET_TRACE(Kind##TraceMulti, Size, Rotation, Shape, ETraceTypeQuery, TArray<FHitResult>, __SweepMulti) \
	__KISMET_TRACE( \
		Kind##TraceSingleForObjects, Size, Rotation, Shape, const __FObjectTypes&, FHitResult, __SweepSingle) \
	__KISMET_TRACE( \
		Kind##TraceMultiForObjects, Size, Rotation, Shape, const __FObjectTypes&, TArray<FHitResult>, __SweepMulti) \
	__KISMET_TRACE(Kind##TraceSingleByProfile, Size, Rotation, Shape, FName, FHitResult, __SweepSingle) \
	__KISMET_TRACE(Kind##TraceMultiByProfile, Size, Rotation, Shape, FName, TArray<FHitResult>, __SweepMulti)
#define __KISMET_OVERLAPS(Kind, Size, Shape) \
	static bool Kind##OverlapActors(const UObject* Context, const FVector At, \
		__UNBRACKET Size const __FObjectTypes& Types, UClass* Class, const TArray<AActor*>& Ignored, \
		TArray<AActor*>& Out) \
	{ \
		return __ActorsIn(At, Shape, Types, Class, Ignored, Out); \
	} \
	static bool Kind##OverlapComponents(const UObject* Context, const FVector At, \
		__UNBRACKET Size const __FObjectTypes& Types, UClass* Class, const TArray<AActor*>& Ignored, \
		TArray<UPrimitiveComponent*>& Out) \
	{ \
		return __ComponentsIn(At, Shape, Types, Class, Ignored, Out); \
	}

class UKismetSystemLibrary : __extension
{
public:
	__KISMET_TRACES(Line, (), FQuat::Identity, FCollisionShape())
	__KISMET_TRACES(Sphere, (float Radius, ), FQuat::Identity, FCollisionShape::MakeSphere(Radius))
	__KISMET_TRACES(
		Capsule, (float Radius, float HalfHeight, ), FQuat::Identity, FCollisionShape::MakeCapsule(Radius, HalfHeight))
	__KISMET_TRACES(Box, (const FVector HalfSize, const FRotator Orientation, ), FQuat(Orientation),
		FCollisionShape::MakeBox(HalfSize))
	__KISMET_OVERLAPS(Sphere, (float Radius, ), FCollisionShape::MakeSphere(Radius))
	__KISMET_OVERLAPS(Capsule, (float Radius, float HalfHeight, ), FCollisionShape::MakeCapsule(Radius, HalfHeight))
	__KISMET_OVERLAPS(Box, (FVector HalfSize, ), FCollisionShape::MakeBox(HalfSize))

private:
	static __FQueryFilter __FilterOf(ETraceTypeQuery Type)
	{
		return {UEngineTypes::ConvertToCollisionChannel(Type), FCollisionResponseParams()};
	}
	static __FQueryFilter __FilterOf(const __FObjectTypes& Types)
	{
		return __FQueryFilter(FCollisionObjectQueryParams(Types));
	}
	static __FQueryFilter __FilterOf(FName Profile) { return __FQueryFilter(Profile); }
	static FCollisionQueryParams __ParamsOf(const UObject* Self, const TArray<AActor*>& Ignored)
	{
		FCollisionQueryParams Params;
		Params.AddIgnoredActors(Ignored);
		if (Self) Params.AddIgnoredActor(Self->IsA<AActor>() ? Cast<AActor>(Self) : Self->GetTypedOuter<AActor>());
		return Params;
	}
	// With no types, it looks for all that are dynamic.
	static bool __ComponentsIn(const FVector& At, const FCollisionShape& Shape, const __FObjectTypes& Types,
		UClass* Class, const TArray<AActor*>& Ignored, TArray<UPrimitiveComponent*>& Out)
	{
		const FCollisionObjectQueryParams Dynamic(FCollisionObjectQueryParams::AllDynamicObjects);
		TArray<FOverlapResult> Found;
		__OverlapMulti(Found, At, FQuat::Identity, Shape, Types.IsEmpty() ? __FQueryFilter(Dynamic) : __FilterOf(Types),
			__ParamsOf(nullptr, Ignored));
		Out.Reset();
		for (const FOverlapResult& Overlap : Found)
			if (!Class || Overlap.GetComponent()->IsA(Class)) Out.Add(Overlap.GetComponent());
		return !Out.IsEmpty();
	}
	static bool __ActorsIn(const FVector& At, const FCollisionShape& Shape, const __FObjectTypes& Types, UClass* Class,
		const TArray<AActor*>& Ignored, TArray<AActor*>& Out)
	{
		TArray<UPrimitiveComponent*> Components;
		__ComponentsIn(At, Shape, Types, nullptr, Ignored, Components);
		Out.Reset();
		for (UPrimitiveComponent* Component : Components)
		{
			AActor* Actor = Component->GetOwner();
			if (Actor && (!Class || Actor->IsA(Class))) Out.AddUnique(Actor);
		}
		return !Out.IsEmpty();
	}
};

struct FCollisionObjectQueryParams : __extension
{
	FCollisionObjectQueryParams(const TArray<TEnumAsByte<EObjectTypeQuery>>& Types)
	{
		for (const EObjectTypeQuery Type : Types)
			AddObjectTypesToQuery(UEngineTypes::ConvertToCollisionChannel(Type));
	}
};
