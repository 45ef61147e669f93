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

	FDoRepLifetimeParams Pushed;
	Pushed.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS(AWall, Health, Pushed);
	DOREPLIFETIME_WITH_PARAMS(AWall, Tier, Pushed);
	DOREPLIFETIME_WITH_PARAMS(AWall, bBurning, Pushed);
}

void AWall::ApplyDamage(int32 Amount)
{
	Health = FMath::Max(Health - Amount, 0);
	if (Health == 0)
	{
		bBurning = false;
	}
	MARK_PROPERTY_DIRTY_FROM_NAME(AWall, Health, this);
	MARK_PROPERTY_DIRTY_FROM_NAME(AWall, bBurning, this);
}

void AWall::Upgrade()
{
	MARK_PROPERTY_DIRTY_FROM_NAME(AWall, Tier, this);
	MARK_PROPERTY_DIRTY_FROM_NAME(AWall, Health, this);
	Health = 100 * ++Tier;
}

void AWall::SetBurning(bool bNewBurning)
{
	COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(AWall, bBurning, bNewBurning, this);
}
