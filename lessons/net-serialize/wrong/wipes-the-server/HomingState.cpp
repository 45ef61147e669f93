#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	enum : uint8 { Straight, ToTarget, ToPoint };
	uint8 Shape = Straight;
	if (bIsHoming)
	{
		Shape = TargetComponent.IsValid() ? ToTarget : ToPoint;
	}
	Ar.SerializeBits(&Shape, 2);

	if (Ar.IsLoading())
	{
		// What is not sent must not keep its old value.
		*this = FHomingState();
		bIsHoming = Shape != Straight;
	}

	if (Shape == ToTarget)
	{
		Ar << Acceleration;
		Ar << TargetComponent;
	}
	else if (Shape == ToPoint)
	{
		Ar << Acceleration;
		TargetPoint.NetSerialize(Ar, Map, bOutSuccess);
	}
	else
	{
		Acceleration = 0.f;
		TargetComponent.Reset();
	}

	return true;
}
