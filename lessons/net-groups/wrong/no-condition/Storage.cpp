#include "Storage.h"
#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "Net/Core/Misc/NetConditionGroupManager.h"
#include "Net/Subsystems/NetworkSubsystem.h"
#include "Net/UnrealNetwork.h"
#include "TimerManager.h"

AStorageChest::AStorageChest()
{
	bReplicates = true;
	bReplicateUsingRegisteredSubObjectList = true;

	// Distance is measured to the root. An actor without one is never in range.
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void AStorageChest::BeginPlay()
{
	Super::BeginPlay();

	if (HasAuthority())
	{
		Contents = NewObject<UStorageContents>(this, TEXT("Contents"));
		AddReplicatedSubObject(Contents);

		Group = FName(TEXT("Chest"), GetUniqueID());
		GetWorld()->GetSubsystem<UNetworkSubsystem>()
			->GetNetConditionGroupManager()
			.RegisterSubObjectInGroup(Contents, Group);

		GetWorldTimerManager().SetTimer(RefreshTimer, this, &AStorageChest::RefreshViewers, 0.25f, true);
	}
}

void AStorageChest::RefreshViewers()
{
	for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It)
	{
		APlayerController* Player = It->Get();
		const bool bIsNear = Player->GetPawn() && GetDistanceTo(Player->GetPawn()) <= ViewRange;
		if (bIsNear)
		{
			Player->IncludeInNetConditionGroup(Group);
		}
		else
		{
			Player->RemoveFromNetConditionGroup(Group);
		}
	}
}

void AStorageChest::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (HasAuthority() && Contents)
	{
		RemoveReplicatedSubObject(Contents);
		if (UNetworkSubsystem* Network = GetWorld()->GetSubsystem<UNetworkSubsystem>())
		{
			Network->GetNetConditionGroupManager().UnregisterSubObjectFromAllGroups(Contents);
		}
		for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It)
		{
			It->Get()->RemoveFromNetConditionGroup(Group);
		}
	}

	Super::EndPlay(EndPlayReason);
}

void AStorageChest::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AStorageChest, Contents);
}

void UStorageContents::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(UStorageContents, ItemIds);
}
