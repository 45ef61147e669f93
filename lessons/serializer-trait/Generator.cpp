#include "Generator.h"
#include "Components/SceneComponent.h"
#include "Net/UnrealNetwork.h"

bool FGeneratorState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;
	UE_LOG(LogTemp, Log, TEXT("NetSerialize is %s"),
		Ar.IsSaving() ? TEXT("saving") : TEXT("loading"));

	Ar.SerializeBits(&bRunning, 1);

	// A number below 128 takes seven bits.
	Ar.SerializeInt(Fuel, 128);
	Ar.SerializeInt(Load, 128);
	Ar.SerializeInt(Heat, 128);

	return true;
}

AGenerator::AGenerator()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void AGenerator::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AGenerator, State);
}
