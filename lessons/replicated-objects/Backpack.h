#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "Backpack.generated.h"

UCLASS()
class UItem : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FName Kind;

	UPROPERTY()
	int32 Count = 0;
};

UCLASS()
class ABackpack : public AActor
{
	GENERATED_BODY()

public:
	ABackpack();

	// Server only.
	UItem* AddItem(FName Kind, int32 Count);
	void SellItem(UItem* Item);

	UPROPERTY(Replicated)
	TArray<TObjectPtr<UItem>> Items;

	// The server keeps these, so that a sale can be undone.
	UPROPERTY()
	TArray<TObjectPtr<UItem>> Sold;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class AHero : public ACharacter
{
	GENERATED_BODY()

public:
	// Server only. Null empties the hand.
	void Hold(UItem* Item);

	// What the player on this machine sees in the hero's hand.
	FName GetShownInHand() const { return ShownInHand; }

private:
	FName ShownInHand;

	UFUNCTION(NetMulticast, Reliable)
	void MulticastHold(UItem* Item);
};
