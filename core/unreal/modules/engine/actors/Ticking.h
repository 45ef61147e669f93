// The tick functions of actors and components: groups, intervals and prerequisites. world/ticker.ts runs them.

enum ELevelTick
{
	LEVELTICK_TimeOnly,
	LEVELTICK_ViewportsOnly,
	LEVELTICK_All,
	LEVELTICK_PauseTick
};
enum ETickingGroup : int32
{
	TG_PrePhysics,
	TG_StartPhysics,
	TG_DuringPhysics,
	TG_EndPhysics,
	TG_PostPhysics,
	TG_PostUpdateWork,
	TG_LastDemotable
};

struct FTickFunction
{
	bool bCanEverTick, bStartWithTickEnabled = true, bAllowTickOnDedicatedServer = true, bTickEvenWhenPaused;
	ETickingGroup TickGroup;
	float TickInterval;
	void SetTickFunctionEnable(bool bEnabled) { __bEnabled = bEnabled; }
	bool IsTickFunctionEnabled() const { return __bEnabled; }
	bool IsTickFunctionRegistered() const { return __bRegistered; }
	void UpdateTickIntervalAndCoolDown(float Interval) { __Cooldown = TickInterval = Interval; }
	bool __bEnabled, __bRegistered;
	double __Cooldown, __Elapsed;
};
using FActorTickFunction = FTickFunction;
struct FActorComponentTickFunction : FTickFunction
{
	FActorComponentTickFunction() { TickGroup = TG_DuringPhysics; }
};

void __SetTickPrerequisite(UObject* Object, UObject* Earlier, bool bIsRequired);
#define __TICK_PREREQUISITES \
	void AddTickPrerequisiteActor(AActor* Actor) { __SetTickPrerequisite(this, Actor, true); } \
	void AddTickPrerequisiteComponent(UActorComponent* Component) { __SetTickPrerequisite(this, Component, true); } \
	void RemoveTickPrerequisiteActor(AActor* Actor) { __SetTickPrerequisite(this, Actor, false); } \
	void RemoveTickPrerequisiteComponent(UActorComponent* Component) { __SetTickPrerequisite(this, Component, false); }
