#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Arena.generated.h"

UCLASS()
class AArenaCharacter : public ACharacter
{
	GENERATED_BODY()
};

UCLASS()
class AArenaPlayerState : public APlayerState
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	int32 Kills = 0;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class AArenaGameState : public AGameStateBase
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	int32 Wave = 1;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class AArenaController : public APlayerController
{
	GENERATED_BODY()

public:
	// The HUD reads the game through these three.
	int32 GetKillsOf(const APlayerState* Who) const;
	int32 GetWave() const;
	int32 GetGold() const;

	// Runs only on this player's own machine.
	virtual void PlayerTick(float DeltaTime) override;

	FString Hud;

	UPROPERTY(Replicated)
	int32 Gold = 0;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class AArenaGameMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	AArenaGameMode();

	// The rules change the game through these three.
	void AddKill(AArenaController* Killer);
	void StartNextWave();
	void AddGold(AArenaController* Finder, int32 Amount);
};
