// Surface types, which games replicate with their hits, and the default physics settings.

// clang-format off
UENUM()
enum EPhysicalSurface : int32
{
	SurfaceType_Default, SurfaceType1, SurfaceType2, SurfaceType3, SurfaceType4, SurfaceType5, SurfaceType6,
	SurfaceType7, SurfaceType8, SurfaceType9, SurfaceType10, SurfaceType11, SurfaceType12, SurfaceType13,
	SurfaceType14, SurfaceType15, SurfaceType16, SurfaceType17, SurfaceType18, SurfaceType19, SurfaceType20,
	SurfaceType21, SurfaceType22, SurfaceType23, SurfaceType24, SurfaceType25, SurfaceType26, SurfaceType27,
	SurfaceType28, SurfaceType29, SurfaceType30, SurfaceType31, SurfaceType32, SurfaceType33, SurfaceType34,
	SurfaceType35, SurfaceType36, SurfaceType37, SurfaceType38, SurfaceType39, SurfaceType40, SurfaceType41,
	SurfaceType42, SurfaceType43, SurfaceType44, SurfaceType45, SurfaceType46, SurfaceType47, SurfaceType48,
	SurfaceType49, SurfaceType50, SurfaceType51, SurfaceType52, SurfaceType53, SurfaceType54, SurfaceType55,
	SurfaceType56, SurfaceType57, SurfaceType58, SurfaceType59, SurfaceType60, SurfaceType61, SurfaceType62,
	SurfaceType_Max
};
// clang-format on

UCLASS()
class UPhysicsSettings : public UObject
{
	GENERATED_BODY()
public:
	static const UPhysicsSettings* Get() { return GetDefault<UPhysicsSettings>(); }
	float DefaultGravityZ = -980, DefaultTerminalVelocity = 4000;
};

UCLASS()
class UPhysicalMaterial : public UObject
{
	GENERATED_BODY()
public:
	UPROPERTY()
	TEnumAsByte<EPhysicalSurface> SurfaceType;

	static EPhysicalSurface DetermineSurfaceType(const UPhysicalMaterial* Material)
	{
		return Material ? Material->SurfaceType.GetValue() : SurfaceType_Default;
	}
};
