#pragma once

#include "CoreMinimal.h"
#include "Components/StaticMeshComponent.h"
#include "GameFramework/Actor.h"
#include "GameFramework/PlayerState.h"
#include "Scout.generated.h"

UCLASS()
class ATeamPlayerState : public APlayerState
{
	GENERATED_BODY()

public:
	// The server may change this during a match.
	UPROPERTY(Replicated)
	uint8 Team = 0;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class AScout : public AActor
{
	GENERATED_BODY()

public:
	AScout();

	// How far a player sees through the fog, in centimetres.
	static constexpr float SightRadius = 2000.f;

	// This changes when the scout is captured.
	UPROPERTY(Replicated)
	uint8 Team = 0;

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UStaticMeshComponent> Body;

	virtual bool IsNetRelevantFor(const AActor* RealViewer, const AActor* ViewTarget, const FVector& SrcLocation) const override;
	virtual void Tick(float DeltaSeconds) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	bool IsAllyOf(const APlayerController* Player) const;
};
