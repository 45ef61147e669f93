#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"
#include "ItemStack.generated.h"

UCLASS()
class APickup : public AActor
{
	GENERATED_BODY()

public:
	APickup()
	{
		bReplicates = true;
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	UPROPERTY(Replicated)
	FString Label;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class AItemStack : public APickup
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Count = 0;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	// The inventory screen calls these, on one player's machine.
	void BeginDrag(int32 Amount);
	void CancelDrag();
	int32 GetShownCount() const;

private:
	// Not replicated: each machine has its own.
	int32 Dragged = 0;
};
