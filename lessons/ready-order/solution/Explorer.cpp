#include "Explorer.h"
#include "Net/UnrealNetwork.h"

void AExplorer::PossessedBy(AController* NewController)
{
	Super::PossessedBy(NewController);

	SetUpHud();
}

void AExplorer::OnRep_PlayerState()
{
	Super::OnRep_PlayerState();

	SetUpHud();
}

void AExplorer::NotifyControllerChanged()
{
	Super::NotifyControllerChanged();

	SetUpHud();
}

void AExplorer::SetUpHud()
{
	AExplorerState* State = GetPlayerState<AExplorerState>();
	if (!State || !IsLocallyControlled())
	{
		return;
	}

	// This can get here more than once for one pawn.
	State->OnCoinsChanged.RemoveAll(this);
	State->OnCoinsChanged.AddUObject(
		this, &AExplorer::HandleCoinsChanged);
	ShowCoins(State->Coins);
}

void AExplorer::ShowCoins(int32 Coins)
{
	Hud = FString::Printf(TEXT("Coins: %d"), Coins);
}

void AExplorer::HandleCoinsChanged(int32 Coins)
{
	ShowCoins(Coins);
	++Chimes;
}

void AExplorerState::AddCoins(int32 Amount)
{
	Coins += Amount;
	ForceNetUpdate();

	// The engine calls this on clients only.
	OnRep_Coins();
}

void AExplorerState::OnRep_Coins()
{
	OnCoinsChanged.Broadcast(Coins);
}

void AExplorerState::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AExplorerState, Coins);
}
