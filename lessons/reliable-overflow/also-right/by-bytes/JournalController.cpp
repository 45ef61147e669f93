#include "JournalController.h"
#include "Engine/ActorChannel.h"
#include "Engine/NetConnection.h"

static constexpr int32 CharactersPerChunk = 4000;

void AJournalController::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	for (int32 Sent = 0; Sent < 2 && NextRecord < Outgoing.Num(); ++Sent)
	{
		if (!IsLocalController())
		{
			UActorChannel* Channel = GetNetConnection()->FindActorChannelRef(this);
			if (Channel == nullptr || Channel->NumOutRec >= RELIABLE_BUFFER / 4)
			{
				break;
			}
		}
		SendChunk();
	}
}

void AJournalController::SendChunk()
{
	TArray<FString> Chunk;
	int32 Characters = 0;
	while (NextRecord < Outgoing.Num() && Characters < CharactersPerChunk)
	{
		Characters += Outgoing[NextRecord].Len();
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
