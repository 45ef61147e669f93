#include "JournalController.h"
#include "Engine/ActorChannel.h"
#include "Engine/NetConnection.h"

// Ten of the longest records are well under the largest bunch.
static constexpr int32 RecordsPerChunk = 10;

void AJournalController::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	while (NextRecord < Outgoing.Num())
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
