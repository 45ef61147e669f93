#pragma once

#include "CoreMinimal.h"
#include "Engine/NetSerialization.h"
#include "ShotInfo.generated.h"

USTRUCT()
struct FShotInfo
{
	GENERATED_BODY()

	UPROPERTY()
	FVector_NetQuantize Muzzle;

	UPROPERTY()
	FRotator Aim = FRotator::ZeroRotator;

	UPROPERTY()
	bool bHit = false;

	UPROPERTY()
	TObjectPtr<AActor> Victim = nullptr;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FShotInfo> : public TStructOpsTypeTraitsBase2<FShotInfo>
{
	enum { WithNetSerializer = true };
};
