// UWorld's ways to spawn an actor.

enum class ESpawnActorCollisionHandlingMethod : uint8
{
	Undefined,
	AlwaysSpawn,
	AdjustIfPossibleButAlwaysSpawn,
	AdjustIfPossibleButDontSpawnIfColliding,
	DontSpawnIfColliding
};
struct FActorSpawnParameters
{
	FName Name;
	AActor* Template;
	AActor* Owner;
	APawn* Instigator;
	ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride;
	bool bNoFail, bDeferConstruction;
	EObjectFlags ObjectFlags;
};
template<class T>
T* __Spawn(const UClass* Class, FName Name, const FTransform& Transform, AActor* Owner, APawn* Instigator);

class UWorld : __extension
{
public:
	template<class T = AActor>
	T* SpawnActor(const UClass* Class, const FTransform& Transform, const FActorSpawnParameters& Params = {})
	{
		if (Params.Template) __Unsupported("spawning an actor from a template");
		if (!Class)
		{
			UE_LOG(LogSpawn, Warning, "SpawnActor failed because no class was specified");
			return nullptr;
		}
		T* Actor = __Spawn<T>(Class, Params.Name, Transform, Params.Owner, Params.Instigator);
		if (Params.SpawnCollisionHandlingOverride != ESpawnActorCollisionHandlingMethod::Undefined)
			Actor->SpawnCollisionHandlingMethod = Params.SpawnCollisionHandlingOverride;
		if (Params.bNoFail) Actor->SpawnCollisionHandlingMethod = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
		if (!Actor->__MayStay())
		{
			Actor->Destroy();
			return nullptr;
		}
		if (!Params.bDeferConstruction) Actor->FinishSpawning(Transform);
		return IsValid(Actor) || Params.bNoFail ? Actor : nullptr;
	}
	template<class T = AActor>
	T* SpawnActor(const UClass* Class, const FVector& Location, const FRotator& Rotation,
		const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<T>(Class, FTransform(Rotation, Location), Params);
	}
	template<class T = AActor> T* SpawnActor(const UClass* Class, const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<T>(Class, FTransform(), Params);
	}
	template<class T>
	T* SpawnActor(const FVector& Location, const FRotator& Rotation, const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<T>(T::StaticClass(), Location, Rotation, Params);
	}
	template<class T> T* SpawnActor(const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<T>(T::StaticClass(), Params);
	}
	AActor* SpawnActor(const UClass* Class, const FTransform* Transform, const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<AActor>(Class, Transform ? *Transform : FTransform(), Params);
	}
	AActor* SpawnActor(const UClass* Class, const FVector* Location, const FRotator* Rotation = nullptr,
		const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<AActor>(Class, Location ? *Location : FVector(), Rotation ? *Rotation : FRotator(), Params);
	}
	template<class T>
	T* SpawnActorDeferred(const UClass* Class, const FTransform& Transform, AActor* Owner = nullptr,
		APawn* Instigator = nullptr, ESpawnActorCollisionHandlingMethod CollisionHandling = {})
	{
		FActorSpawnParameters Params;
		Params.Owner = Owner;
		Params.Instigator = Instigator;
		Params.SpawnCollisionHandlingOverride = CollisionHandling;
		Params.bDeferConstruction = true;
		return SpawnActor<T>(Class, Transform, Params);
	}
	bool DestroyActor(AActor* Actor, bool bNetForce = false, bool bShouldModifyLevel = true)
	{
		return Actor->Destroy(bNetForce);
	}
};
