#include "JournalController.h"

TArray<FRecordPiece> AJournalController::MakeChunk()
{
	TArray<FRecordPiece> Chunk;
	int32 Room = MaxChunkBytes;
	if (NextRecord < Outgoing.Num() && Room > PieceOverhead)
	{
		const FString& Record = Outgoing[NextRecord];
		FRecordPiece& Piece = Chunk.AddDefaulted_GetRef();
		Piece.Text = Record.Mid(NextCharacter, Room - PieceOverhead);
		Room -= PieceOverhead + Piece.Text.Len();

		NextCharacter += Piece.Text.Len();
		Piece.bEndsRecord = NextCharacter == Record.Len();
		if (Piece.bEndsRecord)
		{
			++NextRecord;
			NextCharacter = 0;
		}
	}
	return Chunk;
}

void AJournalController::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	while (NextRecord < Outgoing.Num()
		&& ChunksSent - ChunksAcked < WindowSize)
	{
		// Count it first: a listen host acks at once.
		++ChunksSent;
		ClientReceiveChunk(MakeChunk());
	}
}

void AJournalController::ServerAck_Implementation(int32 Count)
{
	if (Count > ChunksAcked && Count <= ChunksSent)
	{
		ChunksAcked = Count;
	}
}

// The client's side is finished. Leave it as it is.
void AJournalController::ClientReceiveChunk_Implementation(
	const TArray<FRecordPiece>& Chunk)
{
	int32 Bytes = 0;
	for (const FRecordPiece& Piece : Chunk)
	{
		Bytes += PieceOverhead + Piece.Text.Len();
		Unfinished += Piece.Text;
		if (Piece.bEndsRecord)
		{
			Journal.Add(Unfinished);
			Unfinished.Reset();
		}
	}
	LargestChunkBytes = FMath::Max(LargestChunkBytes, Bytes);
	ServerAck(++ChunksReceived);
}

void AJournalController::SendJournal(const TArray<FString>& Records)
{
	Outgoing = Records;
	NextRecord = 0;
	NextCharacter = 0;
}
