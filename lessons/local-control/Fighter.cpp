#include "Fighter.h"
#include "Kismet/GameplayStatics.h"

void AFighter::TakeHit()
{
	MulticastHit();
}

void AFighter::MulticastHit_Implementation()
{
	AFighterController* Player = Cast<AFighterController>(
		UGameplayStatics::GetPlayerController(this, 0));
	if (Player)
	{
		Player->FlashScreen();
	}

	// The server has no use for particles.
	if (!HasAuthority())
	{
		SpawnSparks();
	}
}
