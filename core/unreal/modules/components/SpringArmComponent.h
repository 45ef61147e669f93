// USpringArmComponent. Nothing is drawn, but games aim from the end of the arm.

UCLASS()
class USpringArmComponent : public USceneComponent
{
	GENERATED_BODY()
public:
	USpringArmComponent()
	{
		PrimaryComponentTick.bCanEverTick = bAutoActivate = true;
		PrimaryComponentTick.TickGroup = TG_PostPhysics;
	}
	static inline const FName SocketName{"SpringEndpoint"};
	float TargetArmLength = 300, ProbeSize = 12;
	FVector SocketOffset, TargetOffset;
	TEnumAsByte<ECollisionChannel> ProbeChannel = ECC_Camera;
	bool bDoCollisionTest = true, bUsePawnControlRotation, bInheritPitch = true, bInheritYaw = true,
		 bInheritRoll = true;
	bool bEnableCameraLag, bEnableCameraRotationLag;
	float CameraLagSpeed = 10, CameraRotationLagSpeed = 10, CameraLagMaxDistance;

	virtual FRotator GetDesiredRotation() const { return GetComponentRotation(); }
	FRotator GetTargetRotation() const
	{
		const APawn* Pawn = bUsePawnControlRotation ? GetOwner<APawn>() : nullptr;
		FRotator Rotation = Pawn ? Pawn->GetViewRotation() : GetDesiredRotation();
		if (bAbsoluteRotation) return Rotation;
		if (!bInheritPitch) Rotation.Pitch = RelativeRotation.Pitch;
		if (!bInheritYaw) Rotation.Yaw = RelativeRotation.Yaw;
		if (!bInheritRoll) Rotation.Roll = RelativeRotation.Roll;
		return Rotation;
	}
	virtual bool DoesSocketExist(FName Socket) const override { return Socket == SocketName; }
	virtual void OnRegister() override { UpdateDesiredArmLocation(false, false, false, 0); }
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override
	{
		UpdateDesiredArmLocation(bDoCollisionTest, bEnableCameraLag, bEnableCameraRotationLag, DeltaTime);
	}

protected:
	FVector PreviousDesiredLoc;
	FRotator PreviousDesiredRot;
	virtual void UpdateDesiredArmLocation(bool bDoTrace, bool bDoLocationLag, bool bDoRotationLag, float DeltaTime)
	{
		const auto Share = [DeltaTime](float Speed) { return Speed > 0 ? FMath::Min(DeltaTime * Speed, 1.f) : 1.f; };
		FRotator Rotation = GetTargetRotation();
		if (bDoRotationLag)
			Rotation =
				FQuat::Slerp(FQuat(PreviousDesiredRot), FQuat(Rotation), Share(CameraRotationLagSpeed)).Rotator();
		const FVector Origin = GetComponentLocation() + TargetOffset;
		FVector Lag = bDoLocationLag ? (PreviousDesiredLoc - Origin) * (1 - Share(CameraLagSpeed)) : FVector();
		if (CameraLagMaxDistance > 0) Lag = Lag.GetClampedToMaxSize(CameraLagMaxDistance);
		PreviousDesiredLoc = Origin + Lag;
		PreviousDesiredRot = Rotation;

		FVector End = Origin + Lag + FQuat(Rotation).RotateVector(SocketOffset - FVector(TargetArmLength, 0, 0));
		if (bDoTrace && TargetArmLength != 0) End = __Probe(Origin, End, ProbeSize, ProbeChannel);
		const FTransform Local = FTransform(Rotation, End).GetRelativeTransform(GetComponentTransform());
		if (!__End) __End = new __FArmEnd;
		*__End = {Local.GetLocation(), Local.Rotator()};
	}
	// Where a sphere stops on its way out. It gives no warnings, as it runs whether or not the game looks at the
	// camera.
	FVector __Probe(const FVector& Start, const FVector& End, float Radius, ECollisionChannel Channel) const;
};
