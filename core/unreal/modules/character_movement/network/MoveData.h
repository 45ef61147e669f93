// What the two movement RPCs carry. A game adds its own fields by overriding Serialize.

template<class T>
bool NetSerializeOptionalValue(bool bIsSaving, FArchive& Ar, T& Value, const T& Default, UPackageMap* Map)
{
	bool IsPresent = bIsSaving && Value != Default, bSuccess = true;
	Ar.SerializeBits(&IsPresent, 1);
	if (IsPresent)
		Value.NetSerialize(Ar, Map, bSuccess);
	else if (!bIsSaving)
		Value = Default;
	return IsPresent;
}

struct FCharacterNetworkMoveData
{
	enum class ENetworkMoveType
	{
		NewMove,
		PendingMove,
		OldMove
	};
	FCharacterNetworkMoveData() {}
	virtual ~FCharacterNetworkMoveData() {}

	ENetworkMoveType NetworkMoveType;
	float TimeStamp;
	FVector_NetQuantize10 Acceleration;
	FVector_NetQuantize100 Location;
	FRotator ControlRotation;
	uint8 CompressedMoveFlags, MovementMode;
	UPrimitiveComponent* MovementBase;
	FName MovementBaseBoneName;

	virtual void ClientFillNetworkMoveData(const FSavedMove_Character& ClientMove, ENetworkMoveType MoveType)
	{
		NetworkMoveType = MoveType;
		TimeStamp = ClientMove.TimeStamp;
		Acceleration = ClientMove.Acceleration;
		Location = ClientMove.SavedLocation;
		ControlRotation = ClientMove.SavedControlRotation;
		CompressedMoveFlags = ClientMove.GetCompressedFlags();
		MovementMode = ClientMove.EndPackedMovementMode;
	}
	virtual bool Serialize(UCharacterMovementComponent& CharacterMovement, FArchive& Ar, UPackageMap* PackageMap,
		ENetworkMoveType MoveType)
	{
		NetworkMoveType = MoveType;
		const bool bIsSaving = Ar.IsSaving();
		bool bSuccess = true;
		Ar << TimeStamp;
		Acceleration.NetSerialize(Ar, PackageMap, bSuccess);
		Location.NetSerialize(Ar, PackageMap, bSuccess);
		ControlRotation.NetSerialize(Ar, PackageMap, bSuccess);
		SerializeOptionalValue<uint8>(bIsSaving, Ar, CompressedMoveFlags, 0);
		// Only the new move is checked for error, so the others need no more.
		if (MoveType != ENetworkMoveType::NewMove) return !Ar.IsError();
		SerializeOptionalValue<UPrimitiveComponent*>(bIsSaving, Ar, MovementBase, nullptr);
		SerializeOptionalValue<FName>(bIsSaving, Ar, MovementBaseBoneName, NAME_None);
		SerializeOptionalValue<uint8>(bIsSaving, Ar, MovementMode, MOVE_Walking);
		return !Ar.IsError();
	}
};

struct FCharacterNetworkMoveDataContainer
{
	FCharacterNetworkMoveDataContainer()
	{
		NewMoveData = &BaseDefaultMoveData[0];
		PendingMoveData = &BaseDefaultMoveData[1];
		OldMoveData = &BaseDefaultMoveData[2];
	}
	virtual ~FCharacterNetworkMoveDataContainer() {}
	FCharacterNetworkMoveData* GetNewMoveData() const { return NewMoveData; }
	FCharacterNetworkMoveData* GetPendingMoveData() const { return PendingMoveData; }
	FCharacterNetworkMoveData* GetOldMoveData() const { return OldMoveData; }
	bool bHasPendingMove, bIsDualHybridRootMotionMove, bHasOldMove, bDisableCombinedScopedMove;

	virtual void ClientFillNetworkMoveData(const FSavedMove_Character* ClientNewMove,
		const FSavedMove_Character* ClientPendingMove, const FSavedMove_Character* ClientOldMove)
	{
		using EType = FCharacterNetworkMoveData::ENetworkMoveType;
		NewMoveData->ClientFillNetworkMoveData(*ClientNewMove, EType::NewMove);
		bHasPendingMove = ClientPendingMove != nullptr;
		if (bHasPendingMove) PendingMoveData->ClientFillNetworkMoveData(*ClientPendingMove, EType::PendingMove);
		bHasOldMove = ClientOldMove != nullptr;
		if (bHasOldMove) OldMoveData->ClientFillNetworkMoveData(*ClientOldMove, EType::OldMove);
		bDisableCombinedScopedMove = bHasPendingMove && ClientPendingMove->bForceNoCombine;
	}
	virtual bool Serialize(UCharacterMovementComponent& CharacterMovement, FArchive& Ar, UPackageMap* PackageMap)
	{
		using EType = FCharacterNetworkMoveData::ENetworkMoveType;
		if (!NewMoveData->Serialize(CharacterMovement, Ar, PackageMap, EType::NewMove)) return false;
		Ar.SerializeBits(&bHasPendingMove, 1);
		if (bHasPendingMove)
		{
			Ar.SerializeBits(&bIsDualHybridRootMotionMove, 1);
			if (!PendingMoveData->Serialize(CharacterMovement, Ar, PackageMap, EType::PendingMove)) return false;
		}
		Ar.SerializeBits(&bHasOldMove, 1);
		if (bHasOldMove && !OldMoveData->Serialize(CharacterMovement, Ar, PackageMap, EType::OldMove)) return false;
		Ar.SerializeBits(&bDisableCombinedScopedMove, 1);
		return !Ar.IsError();
	}

protected:
	FCharacterNetworkMoveData *NewMoveData, *PendingMoveData, *OldMoveData;

private:
	FCharacterNetworkMoveData BaseDefaultMoveData[3];
};

struct FCharacterMoveResponseDataContainer
{
	FCharacterMoveResponseDataContainer() {}
	virtual ~FCharacterMoveResponseDataContainer() {}
	bool bHasBase, bHasRotation, bRootMotionMontageCorrection, bRootMotionSourceCorrection;
	FClientAdjustment ClientAdjustment;
	bool IsGoodMove() const { return ClientAdjustment.bAckGoodMove; }
	bool IsCorrection() const { return !IsGoodMove(); }

	virtual void ServerFillResponseData(
		const UCharacterMovementComponent& CharacterMovement, const FClientAdjustment& PendingAdjustment)
	{
		ClientAdjustment = PendingAdjustment;
		bHasRotation = IsCorrection() && CharacterMovement.ShouldCorrectRotation();
	}
	virtual bool Serialize(UCharacterMovementComponent& CharacterMovement, FArchive& Ar, UPackageMap* PackageMap)
	{
		Ar.__Recalled("the answer to a move");
		const bool bIsSaving = Ar.IsSaving();
		Ar.SerializeBits(&ClientAdjustment.bAckGoodMove, 1);
		Ar << ClientAdjustment.TimeStamp;
		if (IsGoodMove()) return !Ar.IsError();
		Ar.SerializeBits(&bHasBase, 1);
		Ar.SerializeBits(&bHasRotation, 1);
		Ar.SerializeBits(&bRootMotionMontageCorrection, 1);
		Ar.SerializeBits(&bRootMotionSourceCorrection, 1);
		Ar << ClientAdjustment.NewLoc << ClientAdjustment.NewVel;
		SerializeOptionalValue<FVector>(bIsSaving, Ar, ClientAdjustment.GravityDirection, FVector(0, 0, -1));
		if (bHasRotation) ClientAdjustment.NewRot.SerializeCompressedShort(Ar);
		SerializeOptionalValue<UPrimitiveComponent*>(bIsSaving, Ar, ClientAdjustment.NewBase, nullptr);
		SerializeOptionalValue<FName>(bIsSaving, Ar, ClientAdjustment.NewBaseBoneName, NAME_None);
		SerializeOptionalValue<uint8>(bIsSaving, Ar, ClientAdjustment.MovementMode, MOVE_Walking);
		Ar.SerializeBits(&ClientAdjustment.bBaseRelativePosition, 1);
		Ar.SerializeBits(&ClientAdjustment.bBaseRelativeVelocity, 1);
		return !Ar.IsError();
	}
};

// Bits that were written before the RPC was called, and are read after it has arrived. So a misread does not close the
// connection.
USTRUCT()
struct FCharacterNetworkSerializationPackedBits
{
	GENERATED_BODY()
	UPROPERTY()
	uint32 __NumBits;
	__handle __Bits;
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);

	// These two run __Serialize, with the package map of the connection that owns the character.
	bool __Write(UCharacterMovementComponent& Movement);
	bool __Read(UCharacterMovementComponent& Movement) const;
	virtual bool __Serialize(UCharacterMovementComponent& __Movement, FArchive& Ar, UPackageMap* Map) const
	{
		return false;
	}
};

USTRUCT()
struct FCharacterServerMovePackedBits : FCharacterNetworkSerializationPackedBits
{
	GENERATED_BODY()
	virtual bool __Serialize(UCharacterMovementComponent& __Movement, FArchive& Ar, UPackageMap* Map) const override
	{
		return __Movement.GetNetworkMoveDataContainer().Serialize(__Movement, Ar, Map);
	}
};
__NET_SERIALIZED(FCharacterServerMovePackedBits)

USTRUCT()
struct FCharacterMoveResponsePackedBits : FCharacterNetworkSerializationPackedBits
{
	GENERATED_BODY()
	virtual bool __Serialize(UCharacterMovementComponent& __Movement, FArchive& Ar, UPackageMap* Map) const override
	{
		return __Movement.GetMoveResponseDataContainer().Serialize(__Movement, Ar, Map);
	}
};
__NET_SERIALIZED(FCharacterMoveResponsePackedBits)
