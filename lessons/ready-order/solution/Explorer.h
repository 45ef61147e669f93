#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "GameFramework/PlayerState.h"
#include "Explorer.generated.h"

UCLASS()
class AExplorer : public ACharacter
{
	GENERATED_BODY()

public:
	// What this pawn's own player sees and hears.
	FString Hud;
	int32 Chimes = 0;

	virtual void PossessedBy(AController* NewController) override;
	virtual void OnRep_PlayerState() override;
	virtual void NotifyControllerChanged() override;

private:
	void SetUpHud();
	void ShowCoins(int32 Coins);
	void HandleCoinsChanged(int32 Coins);
};

DECLARE_MULTICAST_DELEGATE_OneParam(FOnCoinsChanged, int32);

UCLASS()
class AExplorerState : public APlayerState
{
	GENERATED_BODY()

public:
	// Server only.
	void AddCoins(int32 Amount);

	UPROPERTY(ReplicatedUsing = OnRep_Coins)
	int32 Coins = 0;

	UFUNCTION()
	void OnRep_Coins();

	FOnCoinsChanged OnCoinsChanged;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};
