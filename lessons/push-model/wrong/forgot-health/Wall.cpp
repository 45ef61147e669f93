#include "Wall.h"
#include "Components/SceneComponent.h"
#include "Net/Core/PushModel/PushModel.h"
#include "Net/UnrealNetwork.h"

AWall::AWall()
{
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	bReplicates = true;
	SetNetUpdateFrequency(10.f);
}

void AWall::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(AWall, Health, Params);
	DOREPLIFETIME_WITH_PARAMS_FAST(AWall, Tier, Params);
	DOREPLIFETIME_WITH_PARAMS_FAST(AWall, bBurning, Params);
}

void AWall::ApplyDamage(int32 Amount)
{
	Health = FMath::Max(Health - Amount, 0);
	MARK_PROPERTY_DIRTY_FROM_NAME(AWall, Health, this);
	if (Health == 0)
	{
		bBurning = false;
		MARK_PROPERTY_DIRTY_FROM_NAME(AWall, bBurning, this);
	}
	ForceNetUpdate();
}

void AWall::Upgrade()
{
	++Tier;
	MARK_PROPERTY_DIRTY_FROM_NAME(AWall, Tier, this);
	Health = 100 * Tier;
	ForceNetUpdate();
}

void AWall::SetBurning(bool bNewBurning)
{
	bBurning = bNewBurning;
	MARK_PROPERTY_DIRTY_FROM_NAME(AWall, bBurning, this);
	ForceNetUpdate();
}
