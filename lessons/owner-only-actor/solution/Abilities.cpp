#include "Abilities.h"
#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "Net/UnrealNetwork.h"

AStackManager::AStackManager()
{
	bReplicates = true;
	bOnlyRelevantToOwner = true;

	// An actor needs a root to be attached by.
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void UAbilityComponent::Grant(int32 Adrenaline, int32 Stealth)
{
	if (!Manager)
	{
		APawn* Avatar = GetOwner<APawn>();
		FActorSpawnParameters Params;
		Params.Owner = Avatar->GetController();
		Manager = GetWorld()->SpawnActor<AStackManager>(Params);
		Manager->AttachToActor(Avatar, FAttachmentTransformRules::SnapToTargetNotIncludingScale);
	}

	Manager->Stacks.Adrenaline += Adrenaline;
	Manager->Stacks.Stealth += Stealth;
	RefreshHud();
}

FAbilityStacks UAbilityComponent::GetStacks() const
{
	return Manager ? Manager->Stacks : FAbilityStacks();
}

void UAbilityComponent::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(UAbilityComponent, Manager, COND_OwnerOnly);
}

void UAbilityComponent::RefreshHud()
{
	const APawn* Avatar = GetOwner<APawn>();
	if (Avatar->IsLocallyControlled() && Avatar->IsPlayerControlled())
	{
		Hud = GetStacks();
		UE_LOG(LogTemp, Log, TEXT("Adrenaline %d, stealth %d"), Hud.Adrenaline, Hud.Stealth);
	}
}

void UAbilityComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	// An attached actor outlives its parent unless it is destroyed too.
	if (IsValid(Manager) && GetOwner()->HasAuthority())
	{
		Manager->Destroy();
	}

	Super::EndPlay(EndPlayReason);
}

void AStackManager::OnRep_Stacks()
{
	const AActor* Avatar = GetAttachParentActor();
	if (auto* Abilities = Avatar ? Avatar->FindComponentByClass<UAbilityComponent>() : nullptr)
	{
		Abilities->RefreshHud();
	}
}

void AStackManager::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AStackManager, Stacks);
}
