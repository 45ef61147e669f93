#include "Arena.h"
#include "Engine/World.h"
#include "Net/UnrealNetwork.h"

void AArenaGameMode::AddKill(AArenaController* Killer)
{
	if (auto* State = Killer->GetPlayerState<AArenaPlayerState>())
	{
		State->Kills += 1;
	}
}

int32 AArenaController::GetKillsOf(const APlayerState* Who) const
{
	const auto* State = Cast<AArenaPlayerState>(Who);
	return State ? State->Kills : 0;
}

void AArenaGameMode::StartNextWave()
{
	GetGameState<AArenaGameState>()->Wave += 1;
}

int32 AArenaController::GetWave() const
{
	const auto* Match = GetWorld()->GetGameState<AArenaGameState>();
	return Match ? Match->Wave : 0;
}

void AArenaGameMode::AddGold(AArenaController* Finder, int32 Amount)
{
	Finder->Gold += Amount;
}

int32 AArenaController::GetGold() const
{
	return Gold;
}

void AArenaPlayerState::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AArenaPlayerState, Kills);
}

void AArenaGameState::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AArenaGameState, Wave);
}

void AArenaController::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AArenaController, Gold);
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
