#include "Fighter.h"

void AFighter::TakeHit()
{
	MulticastHit();
}

void AFighter::MulticastHit_Implementation()
{
	// Null for a bot, and on other players' clients.
	AFighterController* Player = GetController<AFighterController>();
	if (Player && IsLocallyControlled())
	{
		Player->FlashScreen();
	}

	// A listen server has a screen too.
	if (GetNetMode() != NM_DedicatedServer)
	{
		SpawnSparks();
	}
}
