// AActor: what it replicates, and to whom. The headers beside this one add its life and its place.

// The rest of an attachment, after its parent and its offset. The component is null if it is the parent's root.
USTRUCT()
struct __FAttachmentPose
{
	GENERATED_BODY()
	UPROPERTY()
	FVector_NetQuantize100 RelativeScale3D{1, 1, 1};
	UPROPERTY()
	FRotator RotationOffset;
	UPROPERTY()
	FName AttachSocket;
	UPROPERTY()
	USceneComponent* AttachComponent;
};

UCLASS()
class AActor : public UObject
{
	GENERATED_BODY()
public:
	bool bAlwaysRelevant, bOnlyRelevantToOwner, bNetUseOwnerRelevancy, bNetLoadOnClient = true;
	__REPLICATES_SUBOBJECTS
	TEnumAsByte<ENetDormancy> NetDormancy = DORM_Awake;
	float NetPriority = 1, NetUpdateFrequency = 100, MinNetUpdateFrequency = 2, NetCullDistanceSquared = 225000000;
	UPROPERTY(ReplicatedUsing = OnRep_Owner)
	TObjectPtr<AActor> Owner;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		DOREPLIFETIME(AActor, RemoteRole);
		DOREPLIFETIME(AActor, Owner);
		DOREPLIFETIME(AActor, Role);
		DOREPLIFETIME(AActor, Instigator);
		DOREPLIFETIME_CONDITION_NOTIFY(AActor, ReplicatedMovement, COND_SimulatedOrPhysics, REPNOTIFY_Always);
		DOREPLIFETIME(AActor, AttachParent);
		DOREPLIFETIME(AActor, AttachOffset);
		DOREPLIFETIME(AActor, bHidden);
		DOREPLIFETIME(AActor, AttachPose);
		DOREPLIFETIME(AActor, bTearOff);
		DOREPLIFETIME(AActor, bCanBeDamaged);
		DOREPLIFETIME(AActor, bReplicateMovement);
	}
	virtual bool IsSupportedForNetworking() const override { return true; }
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) { GatherCurrentMovement(); }
	virtual bool IsNetRelevantFor(const AActor* RealViewer, const AActor* ViewTarget, const FVector& SrcLocation) const;
	bool IsWithinNetRelevancyDistance(const FVector& SrcLocation) const
	{
		return FVector::DistSquared(SrcLocation, GetActorLocation()) < NetCullDistanceSquared;
	}
	virtual float GetNetPriority(const FVector& ViewPos, const FVector& ViewDir, AActor* Viewer, AActor* ViewTarget,
		UActorChannel* InChannel, float Time, bool bLowBandwidth);
	bool GetTearOff() const { return bTearOff; }
	virtual void TearOff()
	{
		if (IsNetMode(NM_Client)) return;
		bTearOff = true;
		__Hurry(false);
	}
	virtual void TornOff() {}
	bool IsNetStartupActor() const;
	virtual ELifetimeCondition AllowActorComponentToReplicate(const UActorComponent* Component) const
	{
		return Component->GetReplicationCondition();
	}
	void SetReplicatedComponentNetCondition(const UActorComponent* Component, ELifetimeCondition Condition)
	{
		__ListSubobject(this, const_cast<UActorComponent*>(Component), Condition);
	}
	UNetConnection* GetNetConnection() const;
	FTimerManager& GetWorldTimerManager() const { return GetWorld()->GetTimerManager(); }
	ENetRole GetLocalRole() const { return Role; }
	ENetRole GetRemoteRole() const { return RemoteRole; }
	void SetRole(ENetRole InRole) { Role = InRole; }
	bool HasAuthority() const { return Role == ROLE_Authority; }
	ENetMode GetNetMode() const { return ::GetWorld()->GetNetMode(); }
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	bool GetIsReplicated() const { return bReplicates; }
	void SetReplicates(bool bInReplicates)
	{
		if (!__bInitialized)
			UE_LOG(LogActor, Warning,
				"SetReplicates called on non-initialized actor %s. Directly setting bReplicates is the correct "
				"procedure for pre-init actors.",
				*GetName());
		if (HasAuthority() && bReplicates != bInReplicates)
		{
			bReplicates = bInReplicates;
			RemoteRole = bReplicates ? ROLE_SimulatedProxy : ROLE_None;
		}
	}
	void SetRemoteRoleForBackwardsCompat(ENetRole InRemoteRole) { RemoteRole = InRemoteRole; }
	void SetAutonomousProxy(bool bAutonomous)
	{
		if (bReplicates) RemoteRole = bAutonomous ? ROLE_AutonomousProxy : ROLE_SimulatedProxy;
	}
	void SetNetUpdateFrequency(float Frequency) { NetUpdateFrequency = Frequency; }
	float GetNetUpdateFrequency() const { return NetUpdateFrequency; }
	void SetMinNetUpdateFrequency(float Frequency) { MinNetUpdateFrequency = Frequency; }
	float GetMinNetUpdateFrequency() const { return MinNetUpdateFrequency; }
	float GetNetCullDistanceSquared() const { return NetCullDistanceSquared; }
	void SetNetCullDistanceSquared(float DistanceSquared) { NetCullDistanceSquared = DistanceSquared; }
	void __Hurry(bool bWake);
	virtual void ForceNetUpdate()
	{
		FlushNetDormancy();
		__Hurry(false);
	}
	void FlushNetDormancy()
	{
		if (!HasAuthority() || NetDormancy <= DORM_Awake) return;
		__Hurry(true);
		if (NetDormancy == DORM_Initial) NetDormancy = DORM_DormantAll;
	}
	void SetNetDormancy(ENetDormancy Dormancy)
	{
		if (!HasAuthority()) return;
		if (Dormancy <= DORM_Awake) FlushNetDormancy();
		NetDormancy = Dormancy;
	}

	AActor* GetOwner() const { return Owner; }
	template<class T> T* GetOwner() const { return Cast<T>(GetOwner()); }
	bool IsOwnedBy(const AActor* Other) const
	{
		for (const AActor* Link = this; Link; Link = Link->Owner)
			if (Link == Other) return true;
		return false;
	}
	virtual void SetOwner(AActor* NewOwner)
	{
		if (NewOwner && NewOwner->IsOwnedBy(this))
		{
			UE_LOG(LogSpawn, Error, "SetOwner(): Failed to set '%s' owner of '%s' because it would cause an Owner loop",
				*NewOwner->GetName(), *GetName());
			return;
		}
		Owner = NewOwner;
	}
	virtual bool HasNetOwner() const
	{
		const AActor* Top = this;
		while (Top->Owner)
			Top = Top->Owner;
		return Top->IsA<APlayerController>();
	}
	bool HasLocalNetOwner() const
	{
		const AActor* Top = this;
		while (Top->Owner)
			Top = Top->Owner;
		auto* Controller = Cast<AController>(Top);
		return Controller && Controller->IsLocalController();
	}
	UFUNCTION()
	virtual void OnRep_Owner() {}
	APawn* GetInstigator() const { return Instigator ? Instigator.Get() : Cast<APawn>(const_cast<AActor*>(this)); }
	template<class T> T* GetInstigator() const { return Cast<T>(GetInstigator()); }
	void SetInstigator(APawn* NewInstigator) { Instigator = NewInstigator; }
	template<class T = AController> T* GetInstigatorController() const
	{
		return GetInstigator() ? Cast<T>(GetInstigator()->GetController()) : nullptr;
	}
	UFUNCTION()
	virtual void OnRep_Instigator() {}

	UPROPERTY(__Lazy)
	TArray<FName> Tags;
	bool ActorHasTag(FName Tag) const { return !Tag.IsNone() && Tags.Contains(Tag); }
	FString GetActorNameOrLabel() const { return GetName(); }
	bool IsHidden() const { return bHidden; }
	void SetHidden(bool bInHidden) { bHidden = bInHidden; }
	virtual void SetActorHiddenInGame(bool bNewHidden) { bHidden = bNewHidden; }
	bool CanBeDamaged() const { return bCanBeDamaged; }
	void SetCanBeDamaged(bool bInCanBeDamaged) { bCanBeDamaged = bInCanBeDamaged; }

	virtual void SetReplicateMovement(bool bReplicate) { bReplicateMovement = bReplicate; }
	void SetReplicatingMovement(bool bReplicate) { bReplicateMovement = bReplicate; }
	bool IsReplicatingMovement() const { return bReplicateMovement; }
	const FRepMovement& GetReplicatedMovement() const { return ReplicatedMovement; }
	FRepMovement& GetReplicatedMovement_Mutable() { return ReplicatedMovement; }
	void SetReplicatedMovement(const FRepMovement& Movement) { ReplicatedMovement = Movement; }
	// Copies the root's place into the replicated movement or, if it is attached, into the replicated attachment.
	virtual void GatherCurrentMovement();
	// Moves the actor to where the replicated movement says.
	virtual void PostNetReceiveLocationAndRotation();
	virtual void PostNetReceiveVelocity(const FVector& NewVelocity) {}
	// Unless the actor is attached, calls PostNetReceiveVelocity and then PostNetReceiveLocationAndRotation.
	UFUNCTION()
	virtual void OnRep_ReplicatedMovement();

	FRepAttachment GetAttachmentReplication() const
	{
		FRepAttachment Attachment;
		Attachment.AttachParent = AttachParent;
		Attachment.LocationOffset = AttachOffset;
		Attachment.RelativeScale3D = AttachPose.RelativeScale3D;
		Attachment.RotationOffset = AttachPose.RotationOffset;
		Attachment.AttachSocket = AttachPose.AttachSocket;
		Attachment.AttachComponent = __ReplicatedAttachComponent();
		return Attachment;
	}
	UFUNCTION()
	virtual void OnRep_AttachmentReplication()
	{
		if (!RootComponent) return;
		if (USceneComponent* Parent = __ReplicatedAttachComponent())
		{
			RootComponent->__Link(Parent, AttachPose.AttachSocket);
			RootComponent->__Place(&AttachOffset, &AttachPose.RotationOffset, &AttachPose.RelativeScale3D, false);
		}
		else if (__IsAttached())
		{
			DetachFromActor(FDetachmentTransformRules::KeepWorldTransform);
			if (bReplicateMovement) OnRep_ReplicatedMovement();
		}
	}
	USceneComponent* __ReplicatedAttachComponent() const
	{
		if (!AttachParent) return nullptr;
		return AttachPose.AttachComponent ? AttachPose.AttachComponent : AttachParent->GetRootComponent();
	}
	bool __IsAttached() const;

protected:
	bool bReplicates;
	UPROPERTY(Replicated, __NumberedLast,
		__IfNamed = "IsReplicatingMovement DetachFromActor DetachFromComponent K2_DetachFromActor")
	bool bReplicateMovement;

private:
	UPROPERTY(Replicated)
	TEnumAsByte<ENetRole> RemoteRole;
	UPROPERTY(Replicated)
	TEnumAsByte<ENetRole> Role = ROLE_Authority;
	UPROPERTY(ReplicatedUsing = OnRep_Instigator)
	TObjectPtr<APawn> Instigator;
	UPROPERTY(ReplicatedUsing = OnRep_ReplicatedMovement)
	FRepMovement ReplicatedMovement;
	UPROPERTY(ReplicatedUsing = OnRep_AttachmentReplication)
	TObjectPtr<AActor> AttachParent;
	UPROPERTY(ReplicatedUsing = OnRep_AttachmentReplication, __Lazy)
	FVector_NetQuantize100 AttachOffset;
	UPROPERTY(Replicated)
	bool bHidden;
	UPROPERTY(ReplicatedUsing = OnRep_AttachmentReplication, __NumberedLast, __Lazy,
		__IfNamed = "(K2_)?AttachTo(Actor|Component) SetupAttachment AttachActor SetChildActorClass")
	__FAttachmentPose AttachPose;
	UPROPERTY(Replicated, __IfNamed = "TearOff bTearOff")
	bool bTearOff;
	UPROPERTY(Replicated, __IfNamed = "SetCanBeDamaged bCanBeDamaged")
	bool bCanBeDamaged = true;
};
