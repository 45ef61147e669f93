// The bases of a game's own movement structs, for their serializers. Nothing here moves an actor.

USTRUCT()
struct FMoverDataStructBase
{
	GENERATED_BODY()
	virtual ~FMoverDataStructBase() {}
	virtual UScriptStruct* GetScriptStruct() const { return StaticStruct(); }
	virtual bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { return true; }
};
__NET_SERIALIZED(FMoverDataStructBase)

UENUM()
enum class ERootMotionAccumulateMode : uint8
{
	Override,
	Additive
};
struct FRootMotionSourceStatus
{
	uint8 Flags;
};

USTRUCT()
struct FRootMotionSource
{
	GENERATED_BODY()
	virtual ~FRootMotionSource() {}
	uint16 Priority, LocalID;
	ERootMotionAccumulateMode AccumulateMode;
	FName InstanceName;
	float StartTime = -UE_BIG_NUMBER, CurrentTime, PreviousTime, Duration = -1;
	FRootMotionSourceStatus Status;
	bool bInLocalSpace;
	float GetTime() const { return CurrentTime; }
	float GetDuration() const { return Duration; }
	virtual UScriptStruct* GetScriptStruct() const { return StaticStruct(); }
	virtual bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("a root motion source");
		Ar << Priority << LocalID << AccumulateMode << InstanceName << CurrentTime << Duration << Status.Flags;
		Ar << bInLocalSpace;
		bOutSuccess = true;
		return true;
	}
};
__NET_SERIALIZED(FRootMotionSource)
