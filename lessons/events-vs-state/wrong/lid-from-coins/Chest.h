#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"
#include "Chest.generated.h"

UCLASS()
class AChest : public AActor
{
	GENERATED_BODY()

public:
	AChest()
	{
		bReplicates = true;
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	// Server only.
	void Open(int32 Found);

	UFUNCTION(NetMulticast, Reliable)
	void MulticastOpened(int32 Found);

	UFUNCTION()
	void OnRep_Coins();

	UPROPERTY(ReplicatedUsing = OnRep_Coins)
	int32 Coins = 0;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	// What the player on this machine sees and hears.
	bool bLidIsUp = false;
	int32 CreaksHeard = 0;
	FString Popup;
};
