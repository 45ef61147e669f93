#pragma once

#include "CoreMinimal.h"
#include "Components/StaticMeshComponent.h"
#include "GameFramework/Actor.h"
#include "OreCart.generated.h"

// The server drives this cart round a loop of track.
UCLASS()
class AOreCart : public AActor
{
	GENERATED_BODY()

public:
	AOreCart();

	virtual void Tick(float DeltaSeconds) override;

	// Server only. Moves the cart 10 m, to the far side of the loop.
	void TeleportAcross();

	// What players see.
	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UStaticMeshComponent> Body;

	// Server only. In centimetres a second.
	float Speed = 600.f;

private:
	static constexpr float TrackRadius = 500.f;
	float Angle = 0.f;

	void Drive(float Distance);
};
