// The effect context, which games derive from.

USTRUCT()
struct FGameplayEffectContext
{
	GENERATED_BODY()
	FGameplayEffectContext() {}
	virtual UScriptStruct* GetScriptStruct() const { return StaticStruct(); }
	virtual FGameplayEffectContext* Duplicate() const { return new FGameplayEffectContext(*this); }
	virtual void AddInstigator(AActor* InInstigator, AActor* InEffectCauser)
	{
		Instigator = InInstigator;
		EffectCauser = InEffectCauser;
	}
	virtual void AddHitResult(const FHitResult& InHitResult, bool bReset = false)
	{
		HitResult = MakeShared<FHitResult>(InHitResult);
	}
	virtual const FHitResult* GetHitResult() const { return HitResult.Get(); }
	virtual FHitResult* GetHitResult() { return HitResult.Get(); }
	virtual AActor* GetInstigator() const { return Instigator.Get(); }
	virtual AActor* GetEffectCauser() const { return EffectCauser.Get(); }
	virtual UObject* GetSourceObject() const { return SourceObject.Get(); }
	virtual bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("an effect context");
		__FLAG(HasInstigator, bReplicateInstigator && Instigator.IsValid())
		__FLAG(HasEffectCauser, bReplicateEffectCauser && EffectCauser.IsValid())
		__FLAG(HasAbility, AbilityCDO.IsValid())
		__FLAG(HasSourceObject, bReplicateSourceObject && SourceObject.IsValid())
		__FLAG(HasActors, Actors.Num() > 0)
		__FLAG(HasHitResult, HitResult.IsValid())
		__FLAG(HasWorldOrigin, bHasWorldOrigin)
		if (HasInstigator) Ar << Instigator;
		if (HasEffectCauser) Ar << EffectCauser;
		if (HasAbility) Ar << AbilityCDO;
		if (HasSourceObject) Ar << SourceObject;
		if (HasActors) SafeNetSerializeTArray_Default<31>(Ar, Actors);
		if (HasHitResult && !HitResult.IsValid()) HitResult = MakeShared<FHitResult>();
		if (HasHitResult) HitResult->NetSerialize(Ar, Map, bOutSuccess);
		if (HasWorldOrigin) Ar << WorldOrigin;
		bHasWorldOrigin = HasWorldOrigin;
		bOutSuccess = true;
		return true;
	}

protected:
	UPROPERTY()
	TWeakObjectPtr<AActor> Instigator;
	UPROPERTY()
	TWeakObjectPtr<AActor> EffectCauser;
	UPROPERTY()
	TWeakObjectPtr<UGameplayAbility> AbilityCDO;
	UPROPERTY(NotReplicated)
	TWeakObjectPtr<UGameplayAbility> AbilityInstanceNotReplicated;
	UPROPERTY()
	int32 AbilityLevel = 1;
	UPROPERTY()
	TWeakObjectPtr<UObject> SourceObject;
	UPROPERTY(NotReplicated)
	TWeakObjectPtr<UAbilitySystemComponent> InstigatorAbilitySystemComponent;
	UPROPERTY()
	TArray<TWeakObjectPtr<AActor>> Actors;
	TSharedPtr<FHitResult> HitResult;
	UPROPERTY()
	FVector WorldOrigin;
	UPROPERTY()
	uint8 bHasWorldOrigin : 1;
	// The engine sets these when it is given an object that can be addressed, as every object is here.
	UPROPERTY(NotReplicated)
	uint8 bReplicateSourceObject : 1 = true;
	UPROPERTY(NotReplicated)
	uint8 bReplicateInstigator : 1 = true;
	UPROPERTY(NotReplicated)
	uint8 bReplicateEffectCauser : 1 = true;
};
__NET_SERIALIZED(FGameplayEffectContext)
