// Components that have a place.

// A scene component sits at an offset from its actor. One that was made at run time and never attached stands alone.

UCLASS()
class USceneComponent : public UActorComponent
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(USceneComponent) { __bAttached = GetOwner() && !GetOwner()->__bInitialized; }
	void SetupAttachment(USceneComponent* Parent, FName Socket = NAME_None) { __bAttached = Parent != nullptr; }
	FVector GetRelativeLocation() const { return __Offset; }
	void SetRelativeLocation(const FVector& Offset) { __Offset = Offset; }
	FVector GetComponentLocation() const
	{
		return __bAttached && GetOwner() ? GetOwner()->GetActorLocation() + __Offset : __Offset;
	}
	void SetWorldLocation(const FVector& Location)
	{
		if (GetOwner() && GetOwner()->GetRootComponent() == this)
			GetOwner()->SetActorLocation(Location);
		else
			__Offset += Location - GetComponentLocation();
	}
	FVector __Offset;
	bool __bAttached;
};
__OBJECT_CLASS(UPrimitiveComponent, USceneComponent)
