#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	if (Ar.IsLoading())
	{
		*this = FHomingState();
	}

	Ar.SerializeBits(&Mode, 2);
	if (Mode != EHomingMode::Straight)
	{
		Ar << Acceleration;
	}
	if (Mode == EHomingMode::ToPoint)
	{
		TargetPoint.NetSerialize(Ar, Map, bOutSuccess);
	}
	if (Mode == EHomingMode::ToTarget)
	{
		UObject* Object = TargetComponent.Get();
		Map->SerializeObject(Ar, USceneComponent::StaticClass(), Object);
		TargetComponent = Cast<USceneComponent>(Object);
	}

	return true;
}
