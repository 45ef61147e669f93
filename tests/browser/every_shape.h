#pragma once

UENUM()
enum class EStance : uint8 { Standing, Crouched, Prone };

USTRUCT()
struct FSlot
{
	GENERATED_BODY()

	UPROPERTY() FName Item;
	UPROPERTY() uint8 Amount = 1;
	UPROPERTY() FVector Offset = FVector::ZeroVector;
};

USTRUCT()
struct FEveryShape
{
	GENERATED_BODY()

	UPROPERTY() EStance Stance = EStance::Standing;
	UPROPERTY() uint64 AccountId = 0;
	UPROPERTY() TWeakObjectPtr<AActor> Instigator;
	UPROPERTY() FSlot Hand;
	UPROPERTY() TArray<FSlot> Backpack;
	TOptional<int32> Charge;
	TSharedPtr<FHitResult> Hit;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar << Stance << AccountId << Instigator << Hand.Item << Hand.Amount;

		uint8 Count = FMath::Min(Backpack.Num(), 7);
		Ar.SerializeBits(&Count, 3);
		Backpack.SetNum(Count);
		for (FSlot& Slot : Backpack)
		{
			Ar << Slot.Amount;
		}

		uint8 Flags = (Charge.IsSet() ? 1 : 0) | (Hit.IsValid() ? 2 : 0);
		Ar.SerializeBits(&Flags, 2);
		if (Flags & 1)
		{
			int32 Value = Charge.Get(0);
			Ar << Value;
			Charge = Value;
		}
		else
		{
			Charge.Reset();
		}
		if (Flags & 2)
		{
			if (Ar.IsLoading())
			{
				Hit = MakeShared<FHitResult>();
			}
			Hit->NetSerialize(Ar, Map, bOutSuccess);
		}
		else
		{
			Hit.Reset();
		}
		return true;
	}
};

template<>
struct TStructOpsTypeTraits<FEveryShape> : public TStructOpsTypeTraitsBase2<FEveryShape>
{
	enum { WithNetSerializer = true };
};
