// Collision channels, responses and the engine's own profiles.

UENUM()
enum ECollisionChannel : int32
{
	ECC_WorldStatic,
	ECC_WorldDynamic,
	ECC_Pawn,
	ECC_Visibility,
	ECC_Camera,
	ECC_PhysicsBody,
	ECC_Vehicle,
	ECC_Destructible,
	ECC_EngineTraceChannel1,
	ECC_EngineTraceChannel2,
	ECC_EngineTraceChannel3,
	ECC_EngineTraceChannel4,
	ECC_EngineTraceChannel5,
	ECC_EngineTraceChannel6,
	ECC_GameTraceChannel1,
	ECC_GameTraceChannel2,
	ECC_GameTraceChannel3,
	ECC_GameTraceChannel4,
	ECC_GameTraceChannel5,
	ECC_GameTraceChannel6,
	ECC_GameTraceChannel7,
	ECC_GameTraceChannel8,
	ECC_GameTraceChannel9,
	ECC_GameTraceChannel10,
	ECC_GameTraceChannel11,
	ECC_GameTraceChannel12,
	ECC_GameTraceChannel13,
	ECC_GameTraceChannel14,
	ECC_GameTraceChannel15,
	ECC_GameTraceChannel16,
	ECC_GameTraceChannel17,
	ECC_GameTraceChannel18,
	ECC_OverlapAll_Deprecated,
	ECC_MAX
};
UENUM()
enum ECollisionResponse : int32
{
	ECR_Ignore,
	ECR_Overlap,
	ECR_Block,
	ECR_MAX
};
namespace ECollisionEnabled
{
	enum Type : int32
	{
		NoCollision,
		QueryOnly,
		PhysicsOnly,
		QueryAndPhysics,
		ProbeOnly,
		QueryAndProbe
	};
}
#define ECC_TO_BITFIELD(Channel) (1 << (Channel))

// A bit for each channel. The response to a game's own channel is set in its project settings, so it is unknown until
// code sets it, and meanwhile taken to be Block.
struct FCollisionResponseContainer
{
	uint32 __Blocks = ~0u, __Overlaps, __Unknown = ~0u << ECC_GameTraceChannel1;
	FCollisionResponseContainer() {}
	FCollisionResponseContainer(ECollisionResponse Response) { SetAllChannels(Response); }
	ECollisionResponse GetResponse(ECollisionChannel Channel) const
	{
		return __Blocks >> Channel & 1 ? ECR_Block : __Overlaps >> Channel & 1 ? ECR_Overlap : ECR_Ignore;
	}
	void SetResponse(ECollisionChannel Channel, ECollisionResponse Response) { __Set(1u << Channel, Response); }
	void SetAllChannels(ECollisionResponse Response) { __Set(~0u, Response); }
	void __Set(uint32 Channels, ECollisionResponse Response)
	{
		__Blocks = Response == ECR_Block ? __Blocks | Channels : __Blocks & ~Channels;
		__Overlaps = Response == ECR_Overlap ? __Overlaps | Channels : __Overlaps & ~Channels;
		__Unknown &= ~Channels;
	}
};

class UCollisionProfile
{
public:
	static inline const FName NoCollision_ProfileName{"NoCollision"}, BlockAll_ProfileName{"BlockAll"},
		BlockAllDynamic_ProfileName{"BlockAllDynamic"}, PhysicsActor_ProfileName{"PhysicsActor"},
		Pawn_ProfileName{"Pawn"}, Vehicle_ProfileName{"Vehicle"}, CustomCollisionProfileName{"Custom"};
};

struct FBodyInstance
{
	ECollisionEnabled::Type CollisionEnabled = ECollisionEnabled::QueryAndPhysics;
	ECollisionChannel ObjectType;
	FName CollisionProfileName = "BlockAll";
	FCollisionResponseContainer __Responses;
	bool bNotifyRigidBodyCollision, bEnableGravity = true, bUseCCD;

	FName GetCollisionProfileName() const { return CollisionProfileName; }
	// A profile of the project's own leaves the settings as they were, and all of its responses unknown.
	void SetCollisionProfileName(FName Name)
	{
		CollisionProfileName = Name;
		if (!__LoadProfile(Name)) __Responses.__Unknown = ~0u;
	}
	bool __LoadProfile(FName Name);
};
