// The actor info, and the structs that games pass around with events, cues and effects.

USTRUCT()
struct FGameplayAbilityActorInfo
{
	GENERATED_BODY()
	virtual ~FGameplayAbilityActorInfo() {}
	TWeakObjectPtr<AActor> OwnerActor, AvatarActor;
	// Found when the info is initialised, and not kept up to date.
	TWeakObjectPtr<APlayerController> PlayerController;
	TWeakObjectPtr<UAbilitySystemComponent> AbilitySystemComponent;
	TWeakObjectPtr<USkeletalMeshComponent> SkeletalMeshComponent;
	TWeakObjectPtr<UMovementComponent> MovementComponent;

	virtual void InitFromActor(AActor* InOwnerActor, AActor* InAvatarActor, UAbilitySystemComponent* InAbilitySystem)
	{
		check(InOwnerActor);
		OwnerActor = InOwnerActor;
		AvatarActor = InAvatarActor;
		AbilitySystemComponent = InAbilitySystem;
		const bool bHadController = PlayerController.IsValid();
		AActor* Link = InOwnerActor;
		while (Link && !Link->IsA<APlayerController>() && !Link->IsA<APawn>())
			Link = Link->GetOwner();
		if (APawn* Pawn = Cast<APawn>(Link))
			PlayerController = Cast<APlayerController>(Pawn->GetController());
		else if (Link)
			PlayerController = Cast<APlayerController>(Link);
		if (!bHadController && PlayerController.IsValid()) InAbilitySystem->OnPlayerControllerSet();
		SkeletalMeshComponent = InAvatarActor ? InAvatarActor->FindComponentByClass<USkeletalMeshComponent>() : nullptr;
		MovementComponent = InAvatarActor ? InAvatarActor->FindComponentByClass<UMovementComponent>() : nullptr;
	}
	virtual void SetAvatarActor(AActor* Avatar)
	{
		InitFromActor(OwnerActor.Get(), Avatar, AbilitySystemComponent.Get());
	}
	virtual void ClearActorInfo()
	{
		OwnerActor = AvatarActor = nullptr;
		PlayerController = nullptr;
		SkeletalMeshComponent = nullptr;
		MovementComponent = nullptr;
	}
	bool IsNetAuthority() const { return OwnerActor.IsValid() && OwnerActor->HasAuthority(); }
	bool IsLocallyControlledPlayer() const
	{
		return PlayerController.IsValid() && PlayerController->IsLocalController();
	}
	bool IsLocallyControlled() const
	{
		if (PlayerController.IsValid()) return PlayerController->IsLocalController();
		const APawn* Pawn = Cast<APawn>(OwnerActor.Get());
		return Pawn && Pawn->GetController() ? Pawn->IsLocallyControlled() : IsNetAuthority();
	}
};

USTRUCT()
struct FGameplayEventData
{
	GENERATED_BODY()
	UPROPERTY()
	FGameplayTag EventTag;
	UPROPERTY()
	TObjectPtr<const AActor> Instigator;
	UPROPERTY()
	TObjectPtr<const AActor> Target;
	UPROPERTY()
	TObjectPtr<const UObject> OptionalObject;
	UPROPERTY()
	TObjectPtr<const UObject> OptionalObject2;
	UPROPERTY()
	FGameplayEffectContextHandle ContextHandle;
	UPROPERTY()
	FGameplayTagContainer InstigatorTags;
	UPROPERTY()
	FGameplayTagContainer TargetTags;
	UPROPERTY()
	float EventMagnitude;
	UPROPERTY()
	FGameplayAbilityTargetDataHandle TargetData;
};
using FGameplayEventMulticastDelegate = TMulticastDelegate<void(const FGameplayEventData*)>;

USTRUCT()
struct FGameplayCueParameters
{
	GENERATED_BODY()
	FGameplayCueParameters() {}
	FGameplayCueParameters(const FGameplayEffectContextHandle& Context) : EffectContext(Context) {}
	UPROPERTY()
	float NormalizedMagnitude;
	UPROPERTY()
	float RawMagnitude;
	UPROPERTY()
	FGameplayEffectContextHandle EffectContext;
	UPROPERTY(NotReplicated)
	FGameplayTag MatchedTagName;
	UPROPERTY(NotReplicated)
	FGameplayTag OriginalTag;
	UPROPERTY()
	FGameplayTagContainer AggregatedSourceTags;
	UPROPERTY()
	FGameplayTagContainer AggregatedTargetTags;
	UPROPERTY()
	FVector_NetQuantize10 Location;
	UPROPERTY()
	FVector_NetQuantizeNormal Normal;
	UPROPERTY()
	TWeakObjectPtr<AActor> Instigator;
	UPROPERTY()
	TWeakObjectPtr<AActor> EffectCauser;
	UPROPERTY()
	TWeakObjectPtr<const UObject> SourceObject;
	UPROPERTY()
	TWeakObjectPtr<const UPhysicalMaterial> PhysicalMaterial;
	UPROPERTY()
	int32 GameplayEffectLevel = 1;
	UPROPERTY()
	int32 AbilityLevel = 1;
	UPROPERTY()
	TWeakObjectPtr<USceneComponent> TargetAttachComponent;

	AActor* GetInstigator() const { return Instigator.IsValid() ? Instigator.Get() : EffectContext.GetInstigator(); }
	AActor* GetEffectCauser() const
	{
		return EffectCauser.IsValid() ? EffectCauser.Get() : EffectContext.GetEffectCauser();
	}
	const UObject* GetSourceObject() const
	{
		return SourceObject.IsValid() ? SourceObject.Get() : EffectContext.GetSourceObject();
	}
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("a cue's parameters");
		__FLAG(HasNormalizedMagnitude, NormalizedMagnitude != 0)
		__FLAG(HasRawMagnitude, RawMagnitude != 0)
		__FLAG(HasEffectContext, EffectContext.IsValid())
		__FLAG(HasLocation, !Location.IsNearlyZero())
		__FLAG(HasNormal, !Normal.IsNearlyZero())
		__FLAG(HasInstigator, Instigator.IsValid())
		__FLAG(HasEffectCauser, EffectCauser.IsValid())
		__FLAG(HasSourceObject, SourceObject.IsValid())
		__FLAG(HasAttachComponent, TargetAttachComponent.IsValid())
		__FLAG(HasPhysicalMaterial, PhysicalMaterial.IsValid())
		__FLAG(HasEffectLevel, GameplayEffectLevel != 1)
		__FLAG(HasAbilityLevel, AbilityLevel != 1)
		AggregatedSourceTags.NetSerialize(Ar, Map, bOutSuccess);
		AggregatedTargetTags.NetSerialize(Ar, Map, bOutSuccess);
		if (HasNormalizedMagnitude) Ar << NormalizedMagnitude;
		if (HasRawMagnitude) Ar << RawMagnitude;
		if (HasEffectContext) EffectContext.NetSerialize(Ar, Map, bOutSuccess);
		if (HasLocation) Location.NetSerialize(Ar, Map, bOutSuccess);
		if (HasNormal) Normal.NetSerialize(Ar, Map, bOutSuccess);
		if (HasInstigator) Ar << Instigator;
		if (HasEffectCauser) Ar << EffectCauser;
		if (HasSourceObject) Ar << SourceObject;
		if (HasAttachComponent) Ar << TargetAttachComponent;
		if (HasPhysicalMaterial) Ar << PhysicalMaterial;
		if (HasEffectLevel) Ar.SerializeBits(&GameplayEffectLevel, 5);
		if (HasAbilityLevel) Ar.SerializeBits(&AbilityLevel, 5);
		bOutSuccess = true;
		return true;
	}
};
__NET_SERIALIZED(FGameplayCueParameters)

namespace EGameplayModOp
{
	enum Type : int32
	{
		Additive,
		Multiplicitive,
		Division,
		Override,
		AddBase = Additive,
		MultiplyAdditive = Multiplicitive,
		DivideAdditive = Division
	};
}

// No effect can be made or applied, so these two are never valid.
USTRUCT()
struct FGameplayEffectSpecHandle
{
	GENERATED_BODY()
	FGameplayEffectSpecHandle() {}
	FGameplayEffectSpecHandle(FGameplayEffectSpec* Spec) : Data(Spec) {}
	TSharedPtr<FGameplayEffectSpec> Data;
	bool IsValid() const { return Data.IsValid(); }
	void Clear() { Data.Reset(); }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		__Fail("FGameplayEffectSpecHandle should not be NetSerialized.");
		return false;
	}
};
__NET_SERIALIZED(FGameplayEffectSpecHandle)

USTRUCT()
struct FActiveGameplayEffectHandle
{
	GENERATED_BODY()
	bool IsValid() const { return Handle != INDEX_NONE; }
	void Invalidate() { *this = FActiveGameplayEffectHandle(); }
	bool WasSuccessfullyApplied() const { return bPassedFiltersAndWasExecuted; }
	__DEFAULT_EQUALITY(FActiveGameplayEffectHandle)

private:
	UPROPERTY()
	int32 Handle = INDEX_NONE;
	UPROPERTY()
	bool bPassedFiltersAndWasExecuted;
};

struct FGameplayEffectSpec
{
	FGameplayEffectSpec() {}
	FGameplayEffectSpec(const UGameplayEffect* Effect, const FGameplayEffectContextHandle& Context, float Level = 0)
	{
		__Unsupported("gameplay effects");
	}
};
struct FGameplayEffectModCallbackData
{
	const FGameplayEffectSpec& EffectSpec;
};
