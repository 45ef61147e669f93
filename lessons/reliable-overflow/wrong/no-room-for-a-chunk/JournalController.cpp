#include "JournalController.h"
#include "Engine/ActorChannel.h"
#include "Engine/NetConnection.h"

// This many of the longest records are under the largest bunch.
static constexpr int32 RecordsPerChunk = 25;

void AJournalController::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	// A listen host has no connection, and nothing to overflow.
	UNetConnection* Connection = GetNetConnection();
	const UActorChannel* Channel =
		Connection ? Connection->FindActorChannelRef(this) : nullptr;
	if (Connection && !Channel)
	{
		return;
	}

	while (NextRecord < Outgoing.Num()
		&& (!Channel || Channel->NumOutRec < RELIABLE_BUFFER * 3 / 4 - 8))
	{
		SendChunk();
	}
}

void AJournalController::SendChunk()
{
	TArray<FString> Chunk;
	while (NextRecord < Outgoing.Num()
		&& Chunk.Num() < RecordsPerChunk)
	{
		Chunk.Add(Outgoing[NextRecord++]);
	}
	ClientReceiveChunk(Chunk);
}

void AJournalController::SendJournal(const TArray<FString>& Records)
{
	Outgoing = Records;
	NextRecord = 0;
}

void AJournalController::ClientReceiveChunk_Implementation(
	const TArray<FString>& Chunk)
{
	Journal.Append(Chunk);
}
