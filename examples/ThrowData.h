#pragma once

#include "CoreMinimal.h"
#include "Abilities/GameplayAbilityTargetTypes.h"
#include "ThrowData.generated.h"

USTRUCT()
struct FThrowData : public FGameplayAbilityTargetData
{
	GENERATED_BODY()

	UPROPERTY()
	uint8 Bounces = 0;

	virtual UScriptStruct* GetScriptStruct() const override
	{
		return FGameplayAbilityTargetData::StaticStruct();
	}

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar << Bounces;

		// Meant to count each bounce once, but saving runs for every client.
		if (Ar.IsSaving())
		{
			Bounces = 0;
		}

		bOutSuccess = true;
		return true;
	}
};

template<>
struct TStructOpsTypeTraits<FThrowData> : TStructOpsTypeTraitsBase2<FThrowData>
{
	enum { WithNetSerializer = true };
};
