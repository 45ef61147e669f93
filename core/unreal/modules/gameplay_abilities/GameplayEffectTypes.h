// The effect context, which games derive from, and its handle.

// Whether Object is a real one. In a serializer that runs on its own, an object is only a network id.
bool __IsWhole(const UObject* Object);
inline UAbilitySystemComponent* __AbilitySystemOf(const AActor* Actor)
{
	return __IsWhole(Actor) ? UAbilitySystemGlobals::GetAbilitySystemComponentFromActor(Actor) : nullptr;
}

USTRUCT()
struct FGameplayEffectContext
{
	GENERATED_BODY()
	FGameplayEffectContext() {}
	virtual UScriptStruct* GetScriptStruct() const { return StaticStruct(); }
	FGameplayEffectContext(AActor* InInstigator, AActor* InEffectCauser)
	{
		AddInstigator(InInstigator, InEffectCauser);
	}
	virtual ~FGameplayEffectContext() {}
	virtual FGameplayEffectContext* Duplicate() const
	{
		FGameplayEffectContext* Copy = new FGameplayEffectContext(*this);
		if (GetHitResult()) Copy->AddHitResult(*GetHitResult(), true);
		return Copy;
	}
	virtual void AddInstigator(AActor* InInstigator, AActor* InEffectCauser)
	{
		Instigator = InInstigator;
		SetEffectCauser(InEffectCauser);
		InstigatorAbilitySystemComponent = __AbilitySystemOf(InInstigator);
	}
	virtual void SetEffectCauser(AActor* InEffectCauser) { EffectCauser = InEffectCauser; }
	virtual void AddSourceObject(const UObject* Object) { SourceObject = const_cast<UObject*>(Object); }
	virtual void AddActors(const TArray<TWeakObjectPtr<AActor>>& InActors, bool bReset = false)
	{
		if (bReset) Actors.Reset();
		Actors.Append(InActors);
	}
	virtual void AddHitResult(const FHitResult& InHitResult, bool bReset = false)
	{
		if (bReset && HitResult.IsValid())
		{
			HitResult.Reset();
			bHasWorldOrigin = false;
		}
		check(!HitResult.IsValid());
		HitResult = MakeShared<FHitResult>(InHitResult);
		if (!bHasWorldOrigin) AddOrigin(InHitResult.TraceStart);
	}
	virtual void AddOrigin(FVector Origin)
	{
		bHasWorldOrigin = true;
		WorldOrigin = Origin;
	}
	virtual bool HasOrigin() const { return bHasWorldOrigin; }
	virtual const FVector& GetOrigin() const { return WorldOrigin; }
	virtual const TArray<TWeakObjectPtr<AActor>>& GetActors() const { return Actors; }
	const UGameplayAbility* GetAbility() const { return AbilityCDO.Get(); }
	int32 GetAbilityLevel() const { return AbilityLevel; }
	virtual AActor* GetOriginalInstigator() const { return Instigator.Get(); }
	virtual UAbilitySystemComponent* GetInstigatorAbilitySystemComponent() const
	{
		return InstigatorAbilitySystemComponent.Get();
	}
	virtual UAbilitySystemComponent* GetOriginalInstigatorAbilitySystemComponent() const
	{
		return InstigatorAbilitySystemComponent.Get();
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
		if (Ar.IsLoading()) AddInstigator(Instigator.Get(), EffectCauser.Get());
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

template<class Base> Base* __NewStruct(UScriptStruct* Type);
template<class Base> void __NetSerializeAs(Base& Value, FArchive& Ar, UScriptStruct* Type, bool& bOutSuccess);

// Moves a struct of any type derived from Base: the type that it says it has, and then that type's bits.
template<class Base> void __NetSerializeDerived(TSharedPtr<Base>& Value, FArchive& Ar, bool& bOutSuccess)
{
	UScriptStruct* Type = Value.IsValid() ? Value->GetScriptStruct() : nullptr;
	Ar << Type;
	if (Ar.IsLoading()) Value = TSharedPtr<Base>(__NewStruct<Base>(Type));
	if (Value.IsValid()) __NetSerializeAs(*Value, Ar, Type, bOutSuccess);
}

USTRUCT()
struct FGameplayEffectContextHandle
{
	GENERATED_BODY()
	FGameplayEffectContextHandle() {}
	explicit FGameplayEffectContextHandle(FGameplayEffectContext* Context) : Data(Context) {}
	void operator=(FGameplayEffectContext* Context) { Data = TSharedPtr<FGameplayEffectContext>(Context); }
	void Clear() { Data.Reset(); }
	bool IsValid() const { return Data.IsValid(); }
	FGameplayEffectContext* Get() { return Data.Get(); }
	const FGameplayEffectContext* Get() const { return Data.Get(); }
	FGameplayEffectContextHandle Duplicate() const
	{
		return FGameplayEffectContextHandle(Data ? Data->Duplicate() : nullptr);
	}
	void AddInstigator(AActor* Instigator, AActor* EffectCauser)
	{
		if (Data) Data->AddInstigator(Instigator, EffectCauser);
	}
	void AddSourceObject(const UObject* Object)
	{
		if (Data) Data->AddSourceObject(Object);
	}
	void AddActors(const TArray<TWeakObjectPtr<AActor>>& Actors, bool bReset = false)
	{
		if (Data) Data->AddActors(Actors, bReset);
	}
	void AddHitResult(const FHitResult& Hit, bool bReset = false)
	{
		if (Data) Data->AddHitResult(Hit, bReset);
	}
	void AddOrigin(FVector Origin)
	{
		if (Data) Data->AddOrigin(Origin);
	}
	AActor* GetInstigator() const { return Data ? Data->GetInstigator() : nullptr; }
	AActor* GetOriginalInstigator() const { return Data ? Data->GetOriginalInstigator() : nullptr; }
	AActor* GetEffectCauser() const { return Data ? Data->GetEffectCauser() : nullptr; }
	UObject* GetSourceObject() const { return Data ? Data->GetSourceObject() : nullptr; }
	const UGameplayAbility* GetAbility() const { return Data ? Data->GetAbility() : nullptr; }
	int32 GetAbilityLevel() const { return Data ? Data->GetAbilityLevel() : 1; }
	UAbilitySystemComponent* GetInstigatorAbilitySystemComponent() const
	{
		return Data ? Data->GetInstigatorAbilitySystemComponent() : nullptr;
	}
	UAbilitySystemComponent* GetOriginalInstigatorAbilitySystemComponent() const
	{
		return Data ? Data->GetOriginalInstigatorAbilitySystemComponent() : nullptr;
	}
	TArray<TWeakObjectPtr<AActor>> GetActors() const
	{
		return Data ? Data->GetActors() : TArray<TWeakObjectPtr<AActor>>();
	}
	const FHitResult* GetHitResult() const { return Data ? Data->GetHitResult() : nullptr; }
	bool HasOrigin() const { return Data && Data->HasOrigin(); }
	const FVector& GetOrigin() const { return Data ? Data->GetOrigin() : FVector::ZeroVector; }
	// A change inside the context is not seen, so it is not sent.
	bool operator==(const FGameplayEffectContextHandle& Other) const { return Get() == Other.Get(); }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		__FLAG(IsValid, Data.IsValid())
		bOutSuccess = true;
		Ar.__Recalled("an effect context's type, which goes here as a reference,");
		if (IsValid)
			__NetSerializeDerived(Data, Ar, bOutSuccess);
		else
			Data.Reset();
		return true;
	}

private:
	TSharedPtr<FGameplayEffectContext> Data;
};
__NET_SERIALIZED_AND_COMPARED(FGameplayEffectContextHandle)
