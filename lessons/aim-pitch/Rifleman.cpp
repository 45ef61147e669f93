#include "Rifleman.h"

ARifleman::ARifleman()
{
	PrimaryActorTick.bCanEverTick = true;

	// The body turns with the view, but stays upright.
	bUseControllerRotationYaw = true;
	bUseControllerRotationPitch = false;

	Camera = CreateDefaultSubobject<UCameraComponent>(TEXT("Camera"));
	Camera->SetupAttachment(RootComponent);
	Camera->bUsePawnControlRotation = true;
}

void ARifleman::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	const float Pitch = GetBaseAimRotation().Pitch;
	AimPitch = FMath::Clamp(Pitch, -90.f, 90.f);
}
