#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "GameFramework/PlayerController.h"
#include "Pickup.generated.h"

UCLASS()
class APickup : public AActor
{
	GENERATED_BODY()

public:
	APickup();

	// Called on the server when a player takes the whole pile.
	void Take();

	UPROPERTY(Replicated)
	int32 Count = 5;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	// Tells the player on this machine that the loot is gone.
	void ShowTakenNotice() const;
};

UCLASS()
class AScavengerController : public APlayerController
{
	GENERATED_BODY()

public:
	// How many "somebody took it" notices this player has seen.
	int32 TakenNotices = 0;
};
