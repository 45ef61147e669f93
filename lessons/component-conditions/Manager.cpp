#include "Manager.h"
#include "Engine/World.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "Net/UnrealNetwork.h"

AStackManager::AStackManager()
{
	bReplicates = true;
	bOnlyRelevantToOwner = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

AStackManager* AStackManager::SpawnFor(APawn* Avatar)
{
	FActorSpawnParameters Params;
	Params.Owner = Avatar->GetController();
	AStackManager* Manager = Avatar->GetWorld()->SpawnActor<AStackManager>(Params);
	Manager->AttachToActor(Avatar, FAttachmentTransformRules::SnapToTargetNotIncludingScale);
	return Manager;
}

void AStackManager::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AStackManager, Stacks);
}
