#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/PlayerController.h"
#include "WallButton.generated.h"

UCLASS()
class AWallButton : public AActor
{
	GENERATED_BODY()

public:
	AWallButton()
	{
		bReplicates = true;
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	// How close a player must stand, in centimetres.
	static constexpr float Reach = 300.f;

	void Click();

	bool bIsOn = false;

	// What the player on this machine sees.
	bool bDoorOpen = false;

	int32 ClickCount = 0;
};

UCLASS()
class ABunkerController : public APlayerController
{
	GENERATED_BODY()

public:
	// Called by input, on the player's own machine.
	void Press(AWallButton* Button) { ServerPress(Button); }

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerPress(AWallButton* Button);

	UFUNCTION(NetMulticast, Reliable, WithValidation)
	void MulticastPress(AWallButton* Button);
};
