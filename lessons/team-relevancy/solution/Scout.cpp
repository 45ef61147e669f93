#include "Scout.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "Net/UnrealNetwork.h"

AScout::AScout()
{
	bReplicates = true;
	SetReplicatingMovement(true);
	PrimaryActorTick.bCanEverTick = true;

	Body = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Body"));
	RootComponent = Body;
}

bool AScout::IsAllyOf(const APlayerController* Player) const
{
	const ATeamPlayerState* State = Player ? Player->GetPlayerState<ATeamPlayerState>() : nullptr;
	return State && State->Team == Team;
}

// The server asks this for each connection.
bool AScout::IsNetRelevantFor(const AActor* RealViewer,
	const AActor* ViewTarget, const FVector& SrcLocation) const
{
	const bool bInSight = FVector::Dist(SrcLocation, GetActorLocation()) <= SightRadius;
	return IsAllyOf(Cast<APlayerController>(RealViewer)) || bInSight;
}

// The fog: each player's machine hides what they should not see.
void AScout::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	const APlayerController* Player = GetWorld()->GetFirstPlayerController();
	if (Player && Player->IsLocalController())
	{
		const APawn* Hero = Player->GetPawn();
		const bool bInSight = Hero && GetDistanceTo(Hero) <= SightRadius;
		Body->SetVisibility(bInSight || IsAllyOf(Player));
	}
}

void AScout::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AScout, Team);
}

void ATeamPlayerState::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ATeamPlayerState, Team);
}
