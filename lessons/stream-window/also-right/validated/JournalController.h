#pragma once

#include "CoreMinimal.h"
#include "GameFramework/PlayerController.h"
#include "JournalController.generated.h"

// A whole record, or a part of one. Records are ASCII,
// so a character takes one byte.
USTRUCT()
struct FRecordPiece
{
	GENERATED_BODY()

	UPROPERTY()
	FString Text;

	UPROPERTY()
	bool bEndsRecord = true;
};

UCLASS()
class AJournalController : public APlayerController
{
	GENERATED_BODY()

public:
	static constexpr int32 WindowSize = 8;
	static constexpr int32 MaxChunkBytes = 900;

	// A piece's length, terminator and flag, rounded up.
	static constexpr int32 PieceOverhead = 6;

	// The server calls this once the player's save has loaded.
	void SendJournal(const TArray<FString>& Records);

	virtual void Tick(float DeltaSeconds) override;

private:
	TArray<FRecordPiece> MakeChunk();

	UFUNCTION(Client, Reliable)
	void ClientReceiveChunk(const TArray<FRecordPiece>& Chunk);

	// Count is how many chunks the client has had in all.
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerAck(int32 Count);

	// On the server.
	int32 ChunksSent = 0;
	int32 ChunksAcked = 0;
	int32 NextRecord = 0;
	int32 NextCharacter = 0;
	TArray<FString> Outgoing;

	// On the client.
	int32 ChunksReceived = 0;
	int32 LargestChunkBytes = 0;
	FString Unfinished;
	TArray<FString> Journal;
};
