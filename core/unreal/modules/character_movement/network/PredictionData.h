// What a client and the server each remember about one character's moves. The defaults are recalled.

// Only the settings that movement reads. Code changes them on the class default object, as an ini file would.
UCLASS()
class AGameNetworkManager : public AInfo
{
	GENERATED_BODY()
public:
	float MAXPOSITIONERRORSQUARED = 3, MAXCLIENTUPDATEINTERVAL = 0.25f, MaxMoveDeltaTime = 0.125f;
	float ClientNetSendMoveDeltaTime = 0.0166f, ClientNetSendMoveDeltaTimeThrottled = 0.0222f,
		  ClientNetSendMoveDeltaTimeStationary = 0.0166f;
	int32 ClientNetSendMoveThrottleOverPlayerCount = 10;
	bool ClientAuthorativePosition;
	virtual bool ExceedsAllowablePositionError(FVector LocDiff) const
	{
		return LocDiff.SizeSquared() > MAXPOSITIONERRORSQUARED;
	}
	static const AGameNetworkManager& __Get()
	{
		static const AGameNetworkManager* Defaults = GetDefault<AGameNetworkManager>();
		return *Defaults;
	}
};

class FNetworkPredictionData_Client
{
public:
	virtual ~FNetworkPredictionData_Client() {}
};

class FNetworkPredictionData_Client_Character : public FNetworkPredictionData_Client
{
public:
	FNetworkPredictionData_Client_Character(const UCharacterMovementComponent& ClientMovement)
		: MaxSmoothNetUpdateDist(ClientMovement.NetworkMaxSmoothUpdateDistance),
		  NoSmoothNetUpdateDist(ClientMovement.NetworkNoSmoothUpdateDistance)
	{
		const bool bIsHost = ::GetWorld()->IsNetMode(NM_ListenServer);
		SmoothNetUpdateTime = bIsHost ? ClientMovement.ListenServerNetworkSimulatedSmoothLocationTime
									  : ClientMovement.NetworkSimulatedSmoothLocationTime;
		SmoothNetUpdateRotationTime = bIsHost ? ClientMovement.ListenServerNetworkSimulatedSmoothRotationTime
											  : ClientMovement.NetworkSimulatedSmoothRotationTime;
	}

	// When a move was last sent.
	double ClientUpdateRealTime;
	float CurrentTimeStamp, LastReceivedAckRealTime;
	float MaxMoveDeltaTime = AGameNetworkManager::__Get().MaxMoveDeltaTime;
	// Oldest first. PendingMove is the last of them, while it is held back.
	TArray<FSavedMovePtr> SavedMoves, FreeMoves;
	FSavedMovePtr PendingMove, LastAckedMove;
	int32 MaxFreeMoveCount = 96, MaxSavedMoveCount = 96;
	// A correction has come, so the next tick replays the saved moves.
	bool bUpdatePosition;

	// How far the mesh is from the capsule.
	FVector OriginalMeshTranslationOffset, MeshTranslationOffset;
	FQuat OriginalMeshRotationOffset, MeshRotationOffset, MeshRotationTarget;
	float LastCorrectionDelta, LastCorrectionTime, MaxClientSmoothingDeltaTime = 0.5f;
	double SmoothingServerTimeStamp, SmoothingClientTimeStamp;
	float MaxSmoothNetUpdateDist, NoSmoothNetUpdateDist, SmoothNetUpdateTime, SmoothNetUpdateRotationTime;

	virtual FSavedMovePtr AllocateNewMove() { return FSavedMovePtr(new FSavedMove_Character()); }
	virtual void FreeMove(const FSavedMovePtr& Move)
	{
		if (!Move.IsValid()) return;
		if (FreeMoves.Num() < MaxFreeMoveCount) FreeMoves.Push(Move);
		if (PendingMove == Move) PendingMove.Reset();
		if (LastAckedMove == Move) LastAckedMove.Reset();
	}
	virtual FSavedMovePtr CreateSavedMove()
	{
		if (SavedMoves.Num() >= MaxSavedMoveCount)
		{
			UE_LOG(LogNetPlayerMovement, Warning,
				"CreateSavedMove: Hit limit of %d saved moves (timing out or very bad ping?)", SavedMoves.Num());
			__FreeOldest(SavedMoves.Num());
		}
		const FSavedMovePtr Move = FreeMoves.IsEmpty() ? AllocateNewMove() : FreeMoves.Pop();
		Move->Clear();
		return Move;
	}
	void __FreeOldest(int32 Count)
	{
		for (int32 Index = 0; Index < Count; ++Index)
			FreeMove(SavedMoves[Index]);
		SavedMoves.RemoveAt(0, Count);
	}

	int32 GetSavedMoveIndex(float TimeStamp) const
	{
		for (int32 Index = 0; Index < SavedMoves.Num(); ++Index)
			if (SavedMoves[Index]->TimeStamp == TimeStamp) return Index;
		return INDEX_NONE;
	}
	void AckMove(int32 AckedMoveIndex, UCharacterMovementComponent& CharacterMovementComponent)
	{
		if (AckedMoveIndex == INDEX_NONE) return;
		FreeMove(FSavedMovePtr(LastAckedMove));
		LastAckedMove = SavedMoves[AckedMoveIndex];
		__FreeOldest(AckedMoveIndex);
		SavedMoves.RemoveAt(0);
		LastReceivedAckRealTime = ::GetWorld()->GetRealTimeSeconds();
	}

	// Returns the step as the server will work it out, from two rounded timestamps.
	float UpdateTimeStampAndDeltaTime(
		float DeltaTime, ACharacter& CharacterOwner, UCharacterMovementComponent& CharacterMovementComponent)
	{
		if (CurrentTimeStamp > CharacterMovementComponent.MinTimeBetweenTimeStampResets)
		{
			CurrentTimeStamp -= CharacterMovementComponent.MinTimeBetweenTimeStampResets;
			for (const FSavedMovePtr& Move : SavedMoves)
				Move->bOldTimeStampBeforeReset = true;
			CharacterMovementComponent.OnClientTimeStampResetDetected();
		}
		const float Previous = CurrentTimeStamp;
		CurrentTimeStamp += DeltaTime;
		return FMath::Min(CurrentTimeStamp - Previous, MaxMoveDeltaTime * CharacterOwner.CustomTimeDilation);
	}
};

// The server's answer to the latest move that it checked.
struct FClientAdjustment
{
	float TimeStamp, DeltaTime;
	FVector NewLoc, NewVel, GravityDirection{0, 0, -1};
	FRotator NewRot;
	UPrimitiveComponent* NewBase;
	FName NewBaseBoneName;
	bool bAckGoodMove, bBaseRelativePosition, bBaseRelativeVelocity;
	uint8 MovementMode;
};

class FNetworkPredictionData_Server
{
public:
	virtual ~FNetworkPredictionData_Server() {}
	// The server's time when it last heard from the client, or last moved the character itself.
	float ServerTimeStamp;
};

class FNetworkPredictionData_Server_Character : public FNetworkPredictionData_Server
{
public:
	FNetworkPredictionData_Server_Character(const UCharacterMovementComponent& ServerMovement) {}
	FClientAdjustment PendingAdjustment;
	float CurrentClientTimeStamp, LastReceivedClientTimeStamp, LastUpdateTime, ServerTimeStampLastServerMove;
	double ServerAccumulatedClientTimeStamp;
	float MaxMoveDeltaTime = AGameNetworkManager::__Get().MaxMoveDeltaTime;
	// Makes the next move's answer a correction, whatever its error.
	bool bForceClientUpdate;

	float GetServerMoveDeltaTime(float ClientTimeStamp, float ActorTimeDilation) const
	{
		return GetBaseServerMoveDeltaTime(ClientTimeStamp, ActorTimeDilation);
	}
	float GetBaseServerMoveDeltaTime(float ClientTimeStamp, float ActorTimeDilation) const
	{
		return FMath::Min(MaxMoveDeltaTime * ActorTimeDilation, ClientTimeStamp - CurrentClientTimeStamp);
	}
};
