#pragma once

#include "CoreMinimal.h"
#include "Components/InputComponent.h"
#include "EngineUtils.h"
#include "GameFramework/Info.h"
#include "GameFramework/PlayerController.h"
#include "OreCart.h"
#include "Signaller.generated.h"

// The player's levers. Nothing here needs to change.
UCLASS()
class ASignaller : public APlayerController
{
	GENERATED_BODY()

protected:
	virtual void SetupInputComponent() override
	{
		Super::SetupInputComponent();
		InputComponent->BindAction("Brake", IE_Pressed, this, &ASignaller::Brake);
		InputComponent->BindAction("Brake", IE_Released, this, &ASignaller::Release);
		InputComponent->BindAction("Teleport", IE_Pressed, this, &ASignaller::ServerTeleport);
	}

	void Brake() { ServerSetBrake(true); }
	void Release() { ServerSetBrake(false); }

	UFUNCTION(Server, Reliable)
	void ServerSetBrake(bool bOn);

	UFUNCTION(Server, Reliable)
	void ServerTeleport();
};

// A debugging aid, on every machine. The checks measure for themselves.
UCLASS()
class AStepMeter : public AInfo
{
	GENERATED_BODY()

public:
	AStepMeter()
	{
		PrimaryActorTick.bCanEverTick = true;
		PrimaryActorTick.TickGroup = TG_PostUpdateWork;
	}

	virtual void Tick(float DeltaSeconds) override;

	// The furthest that the cart's mesh moved in one of the last 30 frames.
	int32 LargestStepCm = 0;

private:
	TOptional<FVector> LastDrawn;
	TArray<int32> Steps;
};
