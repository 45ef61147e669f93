#include "Signaller.h"

void ASignaller::ServerSetBrake_Implementation(bool bOn)
{
	for (AOreCart* Cart : TActorRange<AOreCart>(GetWorld()))
	{
		Cart->Speed = bOn ? 0.f : 600.f;
	}
}

void ASignaller::ServerTeleport_Implementation()
{
	for (AOreCart* Cart : TActorRange<AOreCart>(GetWorld()))
	{
		Cart->TeleportAcross();
	}
}

void AStepMeter::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	for (const AOreCart* Cart : TActorRange<AOreCart>(GetWorld()))
	{
		const FVector Drawn = Cart->Body->GetComponentLocation();
		Steps.Add(FMath::RoundToInt(FVector::Dist(Drawn, LastDrawn.Get(Drawn))));
		LastDrawn = Drawn;
	}
	if (Steps.Num() > 30)
	{
		Steps.RemoveAt(0);
	}
	LargestStepCm = FMath::Max(Steps);
}
