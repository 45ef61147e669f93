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
enum class ERootMotionSourceStatusFlags : uint8
{
	Prepared = 1,
	Finished = 2,
	MarkedForRemoval = 4
};
enum class ERootMotionSourceSettingsFlags : uint8
{
	UseSensitiveLiftoffCheck = 1,
	DisablePartialEndTick = 2,
	IgnoreZAccumulate = 4
};
template<class E> struct __TRootMotionFlags
{
	uint8 Flags;
	void Clear() { Flags = 0; }
	void SetFlag(E Flag) { Flags |= uint8(Flag); }
	void UnSetFlag(E Flag) { Flags &= ~uint8(Flag); }
	bool HasFlag(E Flag) const { return (Flags & uint8(Flag)) != 0; }
};
using FRootMotionSourceStatus = __TRootMotionFlags<ERootMotionSourceStatusFlags>;
using FRootMotionSourceSettings = __TRootMotionFlags<ERootMotionSourceSettingsFlags>;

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
	FRootMotionSourceSettings Settings;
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
