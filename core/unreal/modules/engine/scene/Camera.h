// UCameraComponent. Nothing is drawn, but a player's view point is that of the camera.

UCLASS()
class UCameraComponent : public USceneComponent
{
	GENERATED_BODY()
public:
	UCameraComponent() { bAutoActivate = true; }
	float FieldOfView = 90, AspectRatio = 1.777778f, OrthoWidth = 512;
	bool bUsePawnControlRotation, bConstrainAspectRatio;
	virtual void SetFieldOfView(float Degrees) { FieldOfView = Degrees; }
	void SetAspectRatio(float Ratio) { AspectRatio = Ratio; }

	// The engine turns a camera when it is looked through, which is only on its player's machine.
	virtual void OnRegister() override
	{
		PrimaryComponentTick.bCanEverTick = true;
		PrimaryComponentTick.TickGroup = TG_PostUpdateWork;
	}
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override
	{
		const APawn* Pawn = bUsePawnControlRotation ? GetOwner<APawn>() : nullptr;
		if (Pawn && Pawn->GetLocalViewingPlayerController()) SetWorldRotation(Pawn->GetViewRotation());
	}
};
