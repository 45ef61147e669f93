#include "Arena.h"
#include "Engine/World.h"
#include "Net/UnrealNetwork.h"

void AArenaGameMode::AddKill(AArenaController* Killer)
{
	if (auto* Body = Killer->GetPawn<AArenaCharacter>())
	{
		Body->Kills += 1;
	}
}

int32 AArenaController::GetKillsOf(const APlayerState* Who) const
{
	const auto* Body = Who->GetPawn<AArenaCharacter>();
	return Body ? Body->Kills : 0;
}

void AArenaGameMode::StartNextWave()
{
	Wave += 1;
}

int32 AArenaController::GetWave() const
{
	const auto* Mode = GetWorld()->GetAuthGameMode<AArenaGameMode>();
	return Mode ? Mode->Wave : 0;
}

void AArenaGameMode::AddGold(AArenaController* Finder, int32 Amount)
{
	if (auto* Body = Finder->GetPawn<AArenaCharacter>())
	{
		Body->Gold += Amount;
	}
}

int32 AArenaController::GetGold() const
{
	const auto* Body = GetPawn<AArenaCharacter>();
	return Body ? Body->Gold : 0;
}

void AArenaCharacter::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AArenaCharacter, Kills);
	DOREPLIFETIME(AArenaCharacter, Gold);
}

void AArenaPlayerState::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
}

void AArenaGameState::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
}

void AArenaController::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
}

void AArenaController::PlayerTick(float DeltaTime)
{
	Super::PlayerTick(DeltaTime);

	if (PlayerState)
	{
		Hud = FString::Printf(TEXT("Kills %d, wave %d, gold %d"),
			GetKillsOf(PlayerState), GetWave(), GetGold());
	}
}

AArenaGameMode::AArenaGameMode()
{
	DefaultPawnClass = AArenaCharacter::StaticClass();
	PlayerControllerClass = AArenaController::StaticClass();
	PlayerStateClass = AArenaPlayerState::StaticClass();
	GameStateClass = AArenaGameState::StaticClass();
}
