// Property registration, run-time conditions, the push model and net condition groups.

enum ELifetimeCondition : int32
{
	COND_None,
	COND_InitialOnly,
	COND_OwnerOnly,
	COND_SkipOwner,
	COND_SimulatedOnly,
	COND_AutonomousOnly,
	COND_SimulatedOrPhysics,
	COND_InitialOrOwner,
	COND_Custom,
	COND_ReplayOrOwner,
	COND_ReplayOnly,
	COND_SimulatedOnlyNoReplay,
	COND_SimulatedOrPhysicsNoReplay,
	COND_SkipReplay,
	COND_Dynamic,
	COND_Never,
	COND_NetGroup
};
enum ELifetimeRepNotifyCondition
{
	REPNOTIFY_OnChanged,
	REPNOTIFY_Always
};

UENUM()
enum ENetRole : int32
{
	ROLE_None,
	ROLE_SimulatedProxy,
	ROLE_AutonomousProxy,
	ROLE_Authority
};
enum ENetMode
{
	NM_Standalone,
	NM_DedicatedServer,
	NM_ListenServer,
	NM_Client
};
namespace EEndPlayReason
{
	enum Type : int32
	{
		Destroyed,
		LevelTransition,
		EndPlayInEditor,
		RemovedFromWorld,
		Quit
	};
}

struct FDoRepLifetimeParams
{
	ELifetimeCondition Condition = COND_None;
	ELifetimeRepNotifyCondition RepNotifyCondition = REPNOTIFY_OnChanged;
	bool bIsPushBased = false;
};
struct FLifetimeProperty
{
	__handle __Handle;
};
template<class Class, class Property, class Caller>
void __Register(TArray<FLifetimeProperty>& Out, const TCHAR* Name, const FDoRepLifetimeParams& Params,
	bool bReplaces = false, bool bReplacesAll = false);
#define DOREPLIFETIME_WITH_PARAMS(Class, Property, ...) \
	{ \
		__Register<Class, decltype(Class::Property), ThisClass>(OutLifetimeProps, #Property, __VA_ARGS__); \
	}
#define DOREPLIFETIME_WITH_PARAMS_FAST(Class, Property, ...) DOREPLIFETIME_WITH_PARAMS(Class, Property, __VA_ARGS__)
#define DOREPLIFETIME(Class, Property) DOREPLIFETIME_WITH_PARAMS(Class, Property, {})
#define DOREPLIFETIME_CONDITION(Class, Property, Condition) \
	DOREPLIFETIME_CONDITION_NOTIFY(Class, Property, Condition, REPNOTIFY_OnChanged)
#define DOREPLIFETIME_CONDITION_NOTIFY(Class, Property, Condition, Notify) \
	{ \
		ELifetimeCondition __Condition = Condition; \
		DOREPLIFETIME_WITH_PARAMS(Class, Property, FDoRepLifetimeParams{__Condition, Notify}) \
	}
#define RESET_REPLIFETIME_CONDITION(Class, Property, Condition) \
	DOREPLIFETIME_WITH_PARAMS(Class, Property, FDoRepLifetimeParams{Condition}, true)
#define RESET_REPLIFETIME(Class, Property) RESET_REPLIFETIME_CONDITION(Class, Property, COND_None)
#define DISABLE_REPLICATED_PROPERTY(Class, Property) RESET_REPLIFETIME_CONDITION(Class, Property, COND_Never)
#define DISABLE_REPLICATED_PROPERTY_FAST(...) DISABLE_REPLICATED_PROPERTY(__VA_ARGS__)
#define RESET_REPLIFETIME_CONDITION_FAST(...) RESET_REPLIFETIME_CONDITION(__VA_ARGS__)
#define RESET_REPLIFETIME_FAST(...) RESET_REPLIFETIME(__VA_ARGS__)
#define RESET_REPLIFETIME_WITH_PARAMS(Class, Property, ...) \
	{ \
		__Register<Class, decltype(Class::Property), ThisClass>(OutLifetimeProps, #Property, __VA_ARGS__, true, true); \
	}
#define RESET_REPLIFETIME_FAST_WITH_PARAMS(...) RESET_REPLIFETIME_WITH_PARAMS(__VA_ARGS__)
#define DOREPLIFETIME_CHANGE_CONDITION(...) RESET_REPLIFETIME_CONDITION(__VA_ARGS__)
#define DOREPLIFETIME_WITH_PARAMS_FAST_STATIC_ARRAY(...) DOREPLIFETIME_WITH_PARAMS(__VA_ARGS__)
#define DISABLE_REPLICATED_PROPERTY_FAST_STATIC_ARRAY(...) DISABLE_REPLICATED_PROPERTY(__VA_ARGS__)
#define RESET_REPLIFETIME_CONDITION_FAST_STATIC_ARRAY(...) RESET_REPLIFETIME_CONDITION(__VA_ARGS__)
#define RESET_REPLIFETIME_FAST_STATIC_ARRAY(...) RESET_REPLIFETIME(__VA_ARGS__)
#define DISABLE_REPLICATED_PRIVATE_PROPERTY(Class, Property) \
	{ \
		__Register<Class, int32, ThisClass>(OutLifetimeProps, #Property, FDoRepLifetimeParams{COND_Never}, true); \
	}
namespace EFieldIteratorFlags
{
	enum SuperClassFlags
	{
		ExcludeSuper,
		IncludeSuper
	};
}
template<class Class> void __DisableAll(TArray<FLifetimeProperty>& Out, bool bIncludesSuper);
#define DISABLE_ALL_CLASS_REPLICATED_PROPERTIES(Class, Flags) __DisableAll<Class>(OutLifetimeProps, Flags);

template<class Class, class Property> void __MarkDirty(const UObject* Object, const TCHAR* Name);
template<class Class, class Property> void __SetActive(const UObject* Object, const TCHAR* Name, bool bActive);
template<class Class, class Property>
void __SetCondition(const UObject* Object, const TCHAR* Name, ELifetimeCondition Condition);
#define MARK_PROPERTY_DIRTY_FROM_NAME(Class, Property, Object) \
	{ \
		__MarkDirty<Class, decltype(Class::Property)>(Object, #Property); \
	}
#define MARK_PROPERTY_DIRTY_FROM_NAME_STATIC_ARRAY(...) MARK_PROPERTY_DIRTY_FROM_NAME(__VA_ARGS__)
#define MARK_PROPERTY_DIRTY_FROM_NAME_STATIC_ARRAY_INDEX(Class, Property, Index, Object) \
	__Unsupported("marking one element of a C array dirty");
#define MARK_PROPERTY_DIRTY(...) __Unsupported("marking a property dirty by its FProperty");
#define MARK_PROPERTY_DIRTY_UNSAFE(...) __Unsupported("marking a property dirty by its index");
#define MARK_PROPERTY_DIRTY_STATIC_ARRAY(...) MARK_PROPERTY_DIRTY(__VA_ARGS__)
#define MARK_PROPERTY_DIRTY_STATIC_ARRAY_INDEX(...) MARK_PROPERTY_DIRTY(__VA_ARGS__)
#define IS_PUSH_MODEL_ENABLED() true
#define COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(Class, Property, Value, Object) \
	if (Property != (Value)) \
	{ \
		Property = (Value); \
		MARK_PROPERTY_DIRTY_FROM_NAME(Class, Property, Object) \
	}
#define DOREPCUSTOMCONDITION_SETACTIVE_FAST(Class, Property, Active) \
	{ \
		__SetActive<Class, decltype(Class::Property)>(this, #Property, Active); \
	}
#define DOREPLIFETIME_ACTIVE_OVERRIDE(...) DOREPCUSTOMCONDITION_SETACTIVE_FAST(__VA_ARGS__)
#define DOREPLIFETIME_ACTIVE_OVERRIDE_FAST(...) DOREPCUSTOMCONDITION_SETACTIVE_FAST(__VA_ARGS__)
#define DOREPLIFETIME_ACTIVE_OVERRIDE_FAST_STATIC_ARRAY(...) DOREPCUSTOMCONDITION_SETACTIVE_FAST(__VA_ARGS__)
#define DOREPLIFETIME_ACTIVE_OVERRIDE_PRIVATE_PROPERTY(Class, Property, Active) \
	{ \
		__SetActive<Class, int32>(this, #Property, Active); \
	}
#define DOREPCUSTOMCONDITION_ACTIVE_FAST(...) \
	{ \
		(void)OutActiveState; \
		DOREPCUSTOMCONDITION_SETACTIVE_FAST(__VA_ARGS__) \
	}
#define DOREPDYNAMICCONDITION_SETCONDITION_FAST(Class, Property, Condition) \
	{ \
		__SetCondition<Class, decltype(Class::Property)>(this, #Property, Condition); \
	}
#define DOREPDYNAMICCONDITION_INITCONDITION_FAST(...) \
	{ \
		(void)OutActiveState; \
		DOREPDYNAMICCONDITION_SETCONDITION_FAST(__VA_ARGS__) \
	}
class IRepChangedPropertyTracker
{
};
class FCustomPropertyConditionState
{
};

UENUM()
enum ENetDormancy : int32
{
	DORM_Never,
	DORM_Awake,
	DORM_DormantAll,
	DORM_DormantPartial,
	DORM_Initial
};
constexpr int32 __ReliableBuffer();
#define RELIABLE_BUFFER __ReliableBuffer()
class FOutBunch
{
};
struct FReplicationFlags
{
	bool bNetOwner, bNetInitial, bNetSimulated, bReplay;
};

UCLASS()
class UActorChannel : public UObject
{
	GENERATED_BODY()
public:
	int32 NumOutRec;
	bool ReplicateSubobject(UObject* Object, FOutBunch& Bunch, const FReplicationFlags& Flags)
	{
		if (Object) __Listed.Add(Object);
		return Object != nullptr;
	}
	template<class T>
	bool ReplicateSubobjectList(const TArray<T>& Objects, FOutBunch& Bunch, const FReplicationFlags& Flags)
	{
		for (const T& Object : Objects)
			ReplicateSubobject(Object, Bunch, Flags);
		return !Objects.IsEmpty();
	}
	TArray<UObject*> __Listed;
	// The actor whose override of ReplicateSubobjects has called the engine's own.
	UObject* __ReachedEngineFor;
};

UCLASS()
class UNetConnection : public UObject
{
	GENERATED_BODY()
public:
	UActorChannel* FindActorChannelRef(const AActor* Actor);
};

void __SetInGroup(const UObject* Object, FName Group, bool bIsMember);
void __LeaveAllGroups(const UObject* Object);
bool __IsInGroup(const UObject* Object, FName Group);
namespace UE::Net
{
	inline const FName NetGroupOwner{"NetGroupOwner"}, NetGroupReplay{"NetGroupReplay"};
	class FNetConditionGroupManager
	{
	public:
		void RegisterSubObjectInGroup(UObject* Object, FName Group) { __SetInGroup(Object, Group, true); }
		void UnregisterSubObjectFromAllGroups(UObject* Object) { __LeaveAllGroups(Object); }
		void UnregisterSubObjectFromGroup(UObject* Object, FName Group) { __SetInGroup(Object, Group, false); }
	};
}

UCLASS()
class UNetworkSubsystem : public UObject
{
	GENERATED_BODY()
public:
	UE::Net::FNetConditionGroupManager& GetNetConditionGroupManager() { return __Groups; }
	UE::Net::FNetConditionGroupManager __Groups;
};
