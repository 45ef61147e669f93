#pragma once

#include "CoreMinimal.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerState.h"
#include "Scoreboard.generated.h"

UCLASS()
class ASurvivalGameState : public AGameStateBase
{
	GENERATED_BODY()

public:
	virtual void AddPlayerState(APlayerState* PlayerState) override;
	virtual void RemovePlayerState(APlayerState* PlayerState) override;

	void RefreshBoard();

	// The rows on this machine's screen, such as "Ada: 3".
	TArray<FString> Board;
};

UCLASS()
class ASurvivorState : public APlayerState
{
	GENERATED_BODY()

public:
	// Server only.
	void AddKill();

	UPROPERTY(ReplicatedUsing = OnRep_Kills)
	int32 Kills = 0;

	UFUNCTION()
	void OnRep_Kills();

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	void RefreshBoard();
};
