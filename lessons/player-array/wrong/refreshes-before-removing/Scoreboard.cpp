#include "Scoreboard.h"
#include "Engine/World.h"
#include "Net/UnrealNetwork.h"

void ASurvivalGameState::RefreshBoard()
{
	Board.Reset();
	for (const APlayerState* Player : PlayerArray)
	{
		if (const auto* State = Cast<ASurvivorState>(Player))
		{
			Board.Add(FString::Printf(TEXT("%s: %d"),
				*State->GetPlayerName(), State->Kills));
		}
	}
	Board.Sort();
}

void ASurvivalGameState::AddPlayerState(
	APlayerState* PlayerState)
{
	Super::AddPlayerState(PlayerState);
	RefreshBoard();
}

void ASurvivalGameState::RemovePlayerState(
	APlayerState* PlayerState)
{
	RefreshBoard();
	Super::RemovePlayerState(PlayerState);
}

void ASurvivorState::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ASurvivorState, Kills);
}

void ASurvivorState::AddKill()
{
	++Kills;
	OnRep_Kills();
}

void ASurvivorState::OnRep_Kills()
{
	RefreshBoard();
}

void ASurvivorState::OnRep_PlayerName()
{
	Super::OnRep_PlayerName();
	RefreshBoard();
}

void ASurvivorState::RefreshBoard()
{
	// A PlayerState can reach a client before the GameState does.
	if (auto* Game = GetWorld()->GetGameState<ASurvivalGameState>())
	{
		Game->RefreshBoard();
	}
}
