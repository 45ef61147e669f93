// The structs in which an actor's movement and attachment travel.

USTRUCT()
struct FRepAttachment
{
	GENERATED_BODY()
	UPROPERTY()
	TObjectPtr<AActor> AttachParent;
	UPROPERTY()
	FVector_NetQuantize100 LocationOffset;
	UPROPERTY()
	FVector_NetQuantize100 RelativeScale3D;
	UPROPERTY()
	FRotator RotationOffset;
	UPROPERTY()
	FName AttachSocket;
	UPROPERTY()
	TObjectPtr<USceneComponent> AttachComponent;
};
bool __IsMovable(const UPrimitiveComponent* Component);
namespace MovementBaseUtility
{
	inline bool IsDynamicBase(const UPrimitiveComponent* Base) { return Base && __IsMovable(Base); }
	inline bool UseRelativeLocation(const UPrimitiveComponent* Base) { return IsDynamicBase(Base); }
}

UENUM()
enum class EVectorQuantization : uint8
{
	RoundWholeNumber,
	RoundOneDecimal,
	RoundTwoDecimals
};

UENUM()
enum class ERotatorQuantization : uint8
{
	ByteComponents,
	ShortComponents
};

USTRUCT()
struct FRepMovement
{
	GENERATED_BODY()
	UPROPERTY()
	FVector LinearVelocity;
	UPROPERTY()
	FVector AngularVelocity;
	UPROPERTY()
	FVector Location;
	UPROPERTY()
	FRotator Rotation;
	UPROPERTY()
	FVector Acceleration;
	UPROPERTY()
	uint8 bSimulatedPhysicSleep : 1;
	UPROPERTY()
	uint8 bRepPhysics : 1;
	UPROPERTY()
	uint8 bRepAcceleration : 1;
	UPROPERTY()
	int32 ServerFrame;
	UPROPERTY()
	int32 ServerPhysicsHandle = INDEX_NONE;
	UPROPERTY()
	EVectorQuantization LocationQuantizationLevel;
	UPROPERTY()
	EVectorQuantization VelocityQuantizationLevel;
	UPROPERTY()
	ERotatorQuantization RotationQuantizationLevel;
	__DEFAULT_EQUALITY(FRepMovement)

	// The world's origin never moves here.
	template<class T> static FVector RebaseOntoZeroOrigin(const FVector& Location, const T&) { return Location; }
	template<class T> static FVector RebaseOntoLocalOrigin(const FVector& Location, const T&) { return Location; }
	static bool SerializeQuantizedVector(FArchive& Ar, FVector& Vector, EVectorQuantization Level);
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};
template<> struct TStructOpsTypeTraits<FRepMovement> : TStructOpsTypeTraitsBase2<FRepMovement>
{
	enum
	{
		WithNetSerializer = true,
		WithNetSharedSerialization = true
	};
};
