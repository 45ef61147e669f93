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
	virtual void PostNetReceiveLocationAndRotation() override;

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

	// Clients only. How far from the actor the mesh is drawn.
	FVector Offset = FVector::ZeroVector;
	static constexpr float SnapDistance = 600.f;

	void Drive(float Distance);
};
