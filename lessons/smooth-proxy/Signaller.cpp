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
