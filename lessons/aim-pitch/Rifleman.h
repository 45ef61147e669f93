#pragma once

#include "CoreMinimal.h"
#include "Camera/CameraComponent.h"
#include "GameFramework/Character.h"
#include "Rifleman.generated.h"

UCLASS()
class ARifleman : public ACharacter
{
	GENERATED_BODY()

public:
	ARifleman();

	virtual void Tick(float DeltaSeconds) override;

	// The animation bends the spine by this many degrees.
	// 90 is straight up, and -90 is straight down.
	UPROPERTY(BlueprintReadOnly)
	float AimPitch = 0.f;

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UCameraComponent> Camera;
};
