#pragma once

#include "CoreMinimal.h"
#include "GameFramework/PlayerController.h"
#include "JournalController.generated.h"

UCLASS()
class AJournalController : public APlayerController
{
	GENERATED_BODY()

public:
	// The server calls this once the player's save has loaded.
	void SendJournal(const TArray<FString>& Records);

	virtual void Tick(float DeltaSeconds) override;

private:
	void SendChunk();

	UFUNCTION(Client, Reliable)
	void ClientReceiveChunk(const TArray<FString>& Chunk);

	// On the server.
	int32 NextRecord = 0;
	TArray<FString> Outgoing;

	// On the client.
	TArray<FString> Journal;
};
