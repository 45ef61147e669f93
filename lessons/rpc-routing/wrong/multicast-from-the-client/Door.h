#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Character.h"
#include "Door.generated.h"

class ASurvivor;

UCLASS()
class ADoor : public AActor
{
	GENERATED_BODY()

public:
	ADoor()
	{
		bReplicates = true;
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	// How close a player must stand, in centimetres.
	static constexpr float Reach = 300.f;

	UFUNCTION(NetMulticast, Reliable)
	void ServerUse(ASurvivor* User);

	UFUNCTION(Client, Reliable)
	void ClientSayLocked(ASurvivor* User);

	UPROPERTY(Replicated)
	bool bIsOpen = false;

	// Only the server knows this.
	bool bIsLocked = false;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class ASurvivor : public ACharacter
{
	GENERATED_BODY()

public:
	// Called by input, on the player's own machine.
	void Interact(ADoor* Door);

	// "It is locked", on this machine's screen.
	bool bShowsLockedHint = false;
};
