// UChildActorComponent. Each machine spawns its own child, unless the child's class replicates: then the server does.

UCLASS()
class UChildActorComponent : public USceneComponent
{
	GENERATED_BODY()
public:
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(UChildActorComponent, ChildActor);
	}
	AActor* GetChildActor() const { return ChildActor; }
	TSubclassOf<AActor> GetChildActorClass() const { return ChildActorClass; }
	void SetChildActorClass(TSubclassOf<AActor> Class)
	{
		ChildActorClass = Class;
		if (!IsRegistered()) return;
		DestroyChildActor();
		CreateChildActor();
	}
	virtual void CreateChildActor()
	{
		if (!ChildActorClass || ChildActor) return;
		const bool bChildReplicates = GetDefault<AActor>(ChildActorClass)->GetIsReplicated();
		if (bChildReplicates) SetIsReplicated(true);
		if (bChildReplicates && GetOwnerRole() != ROLE_Authority) return;
		const FTransform Transform = GetComponentTransform();
		ChildActor = GetWorld()->SpawnActorDeferred<AActor>(
			ChildActorClass, Transform, nullptr, nullptr, ESpawnActorCollisionHandlingMethod::AlwaysSpawn);
		ChildActor->AttachToComponent(this, FAttachmentTransformRules::SnapToTargetNotIncludingScale);
		ChildActor->FinishSpawning(Transform);
	}
	void DestroyChildActor()
	{
		if (IsValid(ChildActor) && ChildActor->Destroy()) ChildActor = nullptr;
	}
	virtual void OnRegister() override { CreateChildActor(); }
	virtual void OnUnregister() override { DestroyChildActor(); }

private:
	TSubclassOf<AActor> ChildActorClass;
	UPROPERTY(Replicated)
	TObjectPtr<AActor> ChildActor;
};

class AActor : __extension
{
public:
	UChildActorComponent* GetParentComponent() const
	{
		auto* Holder = RootComponent ? Cast<UChildActorComponent>(RootComponent->GetAttachParent()) : nullptr;
		return Holder && Holder->GetChildActor() == this ? Holder : nullptr;
	}
	AActor* GetParentActor() const { return IsChildActor() ? GetParentComponent()->GetOwner() : nullptr; }
	void GetAllChildActors(TArray<AActor*>& ChildActors, bool bIncludeDescendants = true) const
	{
		for (UChildActorComponent* Component : TInlineComponentArray<UChildActorComponent*>(this))
		{
			AActor* Child = Component->GetChildActor();
			if (!Child) continue;
			ChildActors.Add(Child);
			if (bIncludeDescendants) Child->GetAllChildActors(ChildActors, true);
		}
	}
	bool IsChildActor() const { return GetParentComponent() != nullptr; }
};
