// A small Mass. Every entity has a slot in the store of every fragment type in use, and stands for one actor, so
// there is one archetype and a chunk is a run of entities.

USTRUCT()
struct FMassFragment
{
	GENERATED_BODY()
};

USTRUCT()
struct FMassViewerInfoFragment : FMassFragment
{
	GENERATED_BODY()
	float ClosestViewerDistanceSq;
};

USTRUCT()
struct FMassActorFragment : FMassFragment
{
	GENERATED_BODY()
	AActor* __Actor;
	const AActor* Get() const { return __Actor; }
	AActor* GetMutable() { return __Actor; }
};
enum class EMassFragmentAccess : uint8
{
	None,
	ReadOnly,
	ReadWrite
};
enum class EProcessorExecutionFlags : uint8
{
	None = 0,
	Standalone = 1,
	Server = 2,
	Client = 4,
	Editor = 8,
	AllNetModes = 7,
	All = 15
};
ENUM_CLASS_FLAGS(EProcessorExecutionFlags)

struct FMassEntityManager
{
	TArray<AActor*> __Actors;
	template<class T> TArray<T>& __Store()
	{
		static TArray<T> Fragments;
		Fragments.SetNum(__Actors.Num());
		return Fragments;
	}
	void __Refresh()
	{
		TArray<FVector> Viewers;
		for (APlayerController* Player : __ActorsOf<APlayerController>())
			if (Player->GetPawn()) Viewers.Add(Player->GetPawn()->GetActorLocation());
		TArray<FMassViewerInfoFragment>& Infos = __Store<FMassViewerInfoFragment>();
		TArray<FMassActorFragment>& Links = __Store<FMassActorFragment>();
		for (int32 Index = 0; Index < __Actors.Num(); ++Index)
		{
			const FVector Location = __Actors[Index]->GetActorLocation();
			float Closest = MAX_flt;
			for (const FVector& Viewer : Viewers)
				Closest = FMath::Min(Closest, float(FVector::DistSquared(Viewer, Location)));
			Infos[Index].ClosestViewerDistanceSq = Closest;
			Links[Index].__Actor = IsValid(__Actors[Index]) ? __Actors[Index] : nullptr;
		}
	}
};
inline FMassEntityManager& __Entities()
{
	static FMassEntityManager Manager;
	return Manager;
}

struct FMassExecutionContext
{
	const FMassEntityQuery* __Query;
	int32 __First, __Count;
	struct FEntityIterator
	{
		int32 Index, Count;
		explicit operator bool() const { return Index < Count; }
		operator int32() const { return Index; }
		void operator++() { ++Index; }
	};
	int32 GetNumEntities() const { return __Count; }
	float GetDeltaTimeSeconds() const { return GetWorld()->GetDeltaSeconds(); }
	FEntityIterator CreateEntityIterator() const { return {0, __Count}; }
	template<class T> TConstArrayView<T> GetFragmentView() const
	{
		__Require(T::StaticStruct(), EMassFragmentAccess::ReadOnly);
		return {__Entities().__Store<T>(), __First, __Count};
	}
	template<class T> TArrayView<T> GetMutableFragmentView() const
	{
		__Require(T::StaticStruct(), EMassFragmentAccess::ReadWrite);
		return {__Entities().__Store<T>(), __First, __Count};
	}
	void __Require(UScriptStruct* Type, EMassFragmentAccess Wanted) const
	{
		const EMassFragmentAccess Granted = __Query ? __Query->__Access.FindRef(Type) : EMassFragmentAccess::None;
		if (Granted == EMassFragmentAccess::None)
			__Fail("The query has no requirement for this fragment:", "%s.", *Type->GetName());
		if (Granted < Wanted)
			__Fail("The query requires this fragment as ReadOnly, so it has no mutable view:", "%s.", *Type->GetName());
	}
};

struct FMassEntityQuery
{
	TMap<UScriptStruct*, EMassFragmentAccess> __Access;
	FMassEntityQuery() {}
	FMassEntityQuery(UMassProcessor& Owner) {}
	void RegisterWithProcessor(UMassProcessor& Owner) {}
	template<class T> FMassEntityQuery& AddRequirement(EMassFragmentAccess Access)
	{
		__Access.Add(T::StaticStruct(), Access);
		return *this;
	}
	template<class F> void ForEachEntityChunk(FMassExecutionContext& Context, F Visit)
	{
		const int32 ChunkSize = 128, Total = __Entities().__Actors.Num();
		for (int32 First = 0; First < Total; First += ChunkSize)
		{
			Context = {this, First, FMath::Min(ChunkSize, Total - First)};
			Visit(Context);
		}
		Context = {};
	}
	template<class F> void ForEachEntityChunk(FMassEntityManager&, FMassExecutionContext& Context, F Visit)
	{
		ForEachEntityChunk(Context, Visit);
	}
	template<class F> void ParallelForEachEntityChunk(FMassExecutionContext& Context, F Visit)
	{
		ForEachEntityChunk(Context, Visit);
	}
};

UCLASS()
class UMassProcessor : public UObject
{
	GENERATED_BODY()
public:
	int32 ExecutionFlags = int32(EProcessorExecutionFlags::Server | EProcessorExecutionFlags::Standalone);
	bool bAutoRegisterWithProcessingPhases = true, bRequiresGameThreadExecution, __bConfigured;
	virtual void ConfigureQueries(const TSharedRef<FMassEntityManager>& EntityManager) {}
	virtual void Execute(FMassEntityManager& EntityManager, FMassExecutionContext& Context) {}
	static void __AddEntity(AActor* Actor) { __Entities().__Actors.Add(Actor); }
	void __Run()
	{
		const bool bAsClient =
			!GetWorld()->IsNetMode(NM_DedicatedServer) && ExecutionFlags & int32(EProcessorExecutionFlags::Client);
		const bool bAsServer =
			!GetWorld()->IsNetMode(NM_Client) && ExecutionFlags & int32(EProcessorExecutionFlags::Server);
		if (!bAsClient && !bAsServer) return;
		if (!__bConfigured) ConfigureQueries(MakeShareable(&__Entities()));
		__bConfigured = true;
		__Entities().__Refresh();
		FMassExecutionContext Context;
		Execute(__Entities(), Context);
	}
};
