#pragma once

#include "CoreMinimal.h"
#include "GameFramework/PlayerController.h"
#include "Shop.generated.h"

class AShop;

USTRUCT()
struct FOrder
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<AShop> Shop;

	// An index into the shop's Prices.
	UPROPERTY()
	int32 Item = 0;

	UPROPERTY()
	int32 Count = 0;

	UPROPERTY()
	int32 UnitPrice = 0;
};

UCLASS()
class AShop : public AActor
{
	GENERATED_BODY()

public:
	AShop();

	// How close a customer must stand, in centimetres.
	static constexpr float Reach = 300.f;

	// The menu offers from 1 to this many at a time.
	static constexpr int32 MaxCount = 10;

	// What the menu sends for the player's choice.
	FOrder MakeOrder(int32 Item, int32 Count);

	// A potion, a shield and a sword.
	UPROPERTY(Replicated)
	TArray<int32> Prices = {8, 60, 200};

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class ACustomer : public APlayerController
{
	GENERATED_BODY()

public:
	// Called by the menu, on the player's own machine.
	void Buy(AShop* Shop, int32 Item, int32 Count);

	UFUNCTION(Server, Reliable)
	void ServerBuy(const FOrder& Order);

	UPROPERTY(Replicated)
	int32 Gold = 100;

	// How many of each item the player has.
	UPROPERTY(Replicated)
	TArray<int32> Bag = {0, 0, 0};

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};
