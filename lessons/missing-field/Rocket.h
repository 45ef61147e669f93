#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "HomingState.h"
#include "Rocket.generated.h"

class UProjectileMovementComponent;

UCLASS()
class ARocket : public AActor
{
	GENERATED_BODY()

public:
	ARocket();

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	// Call these on the server.
	void HomeOnTarget(USceneComponent* Target, float Acceleration);
	void HomeOnPoint(const FVector& Point, float Acceleration);

private:
	// Steers this machine's rocket by Homing.
	UFUNCTION()
	void OnRep_Homing();

	UPROPERTY(ReplicatedUsing = OnRep_Homing)
	FHomingState Homing;

	UPROPERTY()
	TObjectPtr<UProjectileMovementComponent> Movement;

	// The movement component can only chase a component.
	UPROPERTY()
	TObjectPtr<USceneComponent> PointMarker;
};
