#include "Scoreboard.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "Net/UnrealNetwork.h"

void ASurvivalGameState::RefreshBoard()
{
	Board.Reset();
	for (int32 Index = 0; Index < PlayerArray.Num(); ++Index)
	{
		if (ASurvivorState* State = Cast<ASurvivorState>(PlayerArray[Index]))
		{
			Board.Add(FString::Printf(TEXT("%s: %d"),
				*State->GetPlayerName(), State->Kills));
		}
	}
	Board.Sort();
}

void ASurvivalGameState::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	RefreshBoard();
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

void ASurvivorState::RefreshBoard()
{
	// A PlayerState can reach a client before the GameState does.
	if (auto* Game = GetWorld()->GetGameState<ASurvivalGameState>())
	{
		Game->RefreshBoard();
	}
}
