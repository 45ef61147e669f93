#pragma once

#include "CoreMinimal.h"
#include "LockOn.generated.h"

USTRUCT()
struct FLockOn
{
	GENERATED_BODY()

	UPROPERTY()
	bool bLocked = false;

	UPROPERTY()
	TObjectPtr<AActor> Target = nullptr;

	UPROPERTY()
	uint8 Strength = 0;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FLockOn> : public TStructOpsTypeTraitsBase2<FLockOn>
{
	enum { WithNetSerializer = true };
};
