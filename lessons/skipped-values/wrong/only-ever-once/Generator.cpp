#include "Generator.h"
#include "Components/SceneComponent.h"
#include "Net/UnrealNetwork.h"

AGenerator::AGenerator()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	SetNetUpdateFrequency(5.f);
}

void AGenerator::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AGenerator, Charge);
}

void AGenerator::OnRep_Charge(int32 OldCharge)
{
	LampsLit = Charge;

	if (Charge >= WarningCharge && SirensHeard == 0)
	{
		++SirensHeard;
	}
}

void AGenerator::Crank()
{
	SetCharge(FMath::Min(Charge + 1, FullCharge));
}

void AGenerator::Drain()
{
	SetCharge(0);
}

void AGenerator::SetCharge(int32 NewCharge)
{
	const int32 OldCharge = Charge;
	Charge = NewCharge;
	if (Charge != OldCharge)
	{
		OnRep_Charge(OldCharge);
	}
}
