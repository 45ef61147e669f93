// UGameplayStatics: finding players and actors, the time, options, spawning and damage.

class UGameplayStatics
{
public:
	static UWorld* __WorldOf(const UObject* Context)
	{
		return GEngine->GetWorldFromContextObject(Context, EGetWorldErrorMode::LogAndReturnNull);
	}
	static UGameInstance* GetGameInstance(const UObject* Context)
	{
		return __WorldOf(Context) ? __FGame::Get().Instance : nullptr;
	}
	static AGameStateBase* GetGameState(const UObject* Context)
	{
		return __WorldOf(Context) ? __FGame::Get().State : nullptr;
	}
	static AGameModeBase* GetGameMode(const UObject* Context)
	{
		return __WorldOf(Context) ? __FGame::Get().Mode : nullptr;
	}

	// On a server, the index counts every player. A client has only its own.
	static APlayerController* GetPlayerController(const UObject* Context, int32 Index)
	{
		return __WorldOf(Context) ? __FGame::Get().PlayerAt(Index) : nullptr;
	}
	static APawn* GetPlayerPawn(const UObject* Context, int32 Index)
	{
		APlayerController* Player = GetPlayerController(Context, Index);
		return Player ? Player->GetPawn() : nullptr;
	}
	static ACharacter* GetPlayerCharacter(const UObject* Context, int32 Index)
	{
		return Cast<ACharacter>(GetPlayerPawn(Context, Index));
	}
	static int32 GetNumPlayerControllers(const UObject* Context)
	{
		return __WorldOf(Context) ? GetWorld()->GetNumPlayerControllers() : 0;
	}
	static int32 GetNumLocalPlayerControllers(const UObject* Context)
	{
		return __WorldOf(Context) && __FGame::Get().LocalController();
	}
	static int32 GetPlayerControllerID(APlayerController* Player)
	{
		return Player && Player->GetLocalPlayer() ? 0 : INDEX_NONE;
	}
	static int32 GetNumPlayerStates(const UObject* Context)
	{
		AGameStateBase* State = GetGameState(Context);
		return State ? State->PlayerArray.Num() : 0;
	}
	static APlayerState* GetPlayerState(const UObject* Context, int32 Index)
	{
		return Index >= 0 && Index < GetNumPlayerStates(Context) ? GetGameState(Context)->PlayerArray[Index].Get()
																 : nullptr;
	}

	static void GetAllActorsOfClass(const UObject* Context, const UClass* Class, TArray<AActor*>& Out)
	{
		Out = Class && __WorldOf(Context) ? TActorRange<AActor>(GetWorld(), Class) : TArray<AActor*>();
	}
	static AActor* GetActorOfClass(const UObject* Context, const UClass* Class)
	{
		TArray<AActor*> Found;
		GetAllActorsOfClass(Context, Class, Found);
		return Found.IsEmpty() ? nullptr : Found[0];
	}
	static void GetAllActorsOfClassWithTag(const UObject* Context, const UClass* Class, FName Tag, TArray<AActor*>& Out)
	{
		GetAllActorsOfClass(Context, Class, Out);
		Out.RemoveAll([Tag](AActor* Actor) { return !Actor->ActorHasTag(Tag); });
	}
	static void GetAllActorsWithTag(const UObject* Context, FName Tag, TArray<AActor*>& Out)
	{
		GetAllActorsOfClassWithTag(Context, AActor::StaticClass(), Tag, Out);
	}
	static void GetAllActorsWithInterface(const UObject* Context, const UClass* Interface, TArray<AActor*>& Out)
	{
		GetAllActorsOfClass(Context, AActor::StaticClass(), Out);
		Out.RemoveAll([Interface](AActor* Actor) { return !Actor->GetClass()->ImplementsInterface(Interface); });
	}
	static UClass* GetObjectClass(const UObject* Object) { return Object ? Object->GetClass() : nullptr; }

	static double GetTimeSeconds(const UObject* Context)
	{
		return __WorldOf(Context) ? GetWorld()->GetTimeSeconds() : 0;
	}
	static double GetRealTimeSeconds(const UObject* Context) { return GetTimeSeconds(Context); }
	static double GetUnpausedTimeSeconds(const UObject* Context) { return GetTimeSeconds(Context); }
	static double GetWorldDeltaSeconds(const UObject* Context)
	{
		return __WorldOf(Context) ? GetWorld()->GetDeltaSeconds() : 0;
	}
	static float GetGlobalTimeDilation(const UObject* Context) { return 1; }
	static bool IsGamePaused(const UObject* Context) { return false; }

	// Options look like ?Name=Ada?Spectator.
	static bool __FindOption(const FString& Options, const FString& Key, FString& Value)
	{
		for (FString Rest = Options; Rest.StartsWith("?");)
		{
			const int32 Next = Rest.Mid(1).Find("?");
			FString Pair = Next < 0 ? Rest.Mid(1) : Rest.Mid(1, Next);
			Rest.RightChopInline(1 + Pair.Len());
			Value = __TakeAfter(Pair, "=");
			if (Pair == Key) return true;
		}
		Value.Reset();
		return false;
	}
	static FString ParseOption(const FString& Options, const FString& Key)
	{
		FString Value;
		__FindOption(Options, Key, Value);
		return Value;
	}
	static bool HasOption(const FString& Options, const FString& Key)
	{
		FString Value;
		return __FindOption(Options, Key, Value);
	}
	static int32 GetIntOption(const FString& Options, const FString& Key, int32 DefaultValue)
	{
		const FString Value = ParseOption(Options, Key);
		return Value.IsEmpty() ? DefaultValue : FCString::Atoi(*Value);
	}

	static AActor* BeginDeferredActorSpawnFromClass(const UObject* Context, TSubclassOf<AActor> Class,
		const FTransform& Transform, ESpawnActorCollisionHandlingMethod CollisionHandling = {}, AActor* Owner = nullptr)
	{
		AActor* Caller = Cast<AActor>(const_cast<UObject*>(Context));
		APawn* Instigator = Cast<APawn>(Caller) ? Cast<APawn>(Caller) : Caller ? Caller->GetInstigator() : nullptr;
		return ::GetWorld()->SpawnActorDeferred<AActor>(Class, Transform, Owner, Instigator, CollisionHandling);
	}
	static AActor* FinishSpawningActor(AActor* Actor, const FTransform& Transform)
	{
		if (Actor) Actor->FinishSpawning(Transform);
		return Actor;
	}

	static TSubclassOf<UDamageType> __OrPlain(TSubclassOf<UDamageType> Type)
	{
		return Type ? Type.Get() : UDamageType::StaticClass();
	}
	static float ApplyDamage(
		AActor* Damaged, float Damage, AController* EventInstigator, AActor* Causer, TSubclassOf<UDamageType> Type)
	{
		if (!Damaged || Damage == 0) return 0;
		return Damaged->TakeDamage(Damage, FDamageEvent(__OrPlain(Type)), EventInstigator, Causer);
	}
	static float ApplyPointDamage(AActor* Damaged, float Damage, const FVector& Direction, const FHitResult& Hit,
		AController* EventInstigator, AActor* Causer, TSubclassOf<UDamageType> Type)
	{
		if (!Damaged || Damage == 0) return 0;
		const FPointDamageEvent Event(Damage, Hit, Direction, __OrPlain(Type));
		return Damaged->TakeDamage(Damage, Event, EventInstigator, Causer);
	}
};
