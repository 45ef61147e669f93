/** Actor components, and projectile movement. */
export const COMPONENTS: string = String.raw`
enum ELevelTick { LEVELTICK_All = 2 };
using FActorComponentTickFunction = FActorTickFunction;

UCLASS() class UActorComponent : public UObject {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(UActorComponent) { if (AActor* Owner = GetOwner()) Owner->__Components.Add(this); }
  __REPLICATES_SUBOBJECTS
  FActorComponentTickFunction PrimaryComponentTick;
  template<class T = AActor> T* GetOwner() const { return Cast<T>(GetTypedOuter<AActor>()); }
  ENetRole GetOwnerRole() const { return GetOwner() ? GetOwner()->GetLocalRole() : ROLE_None; }
  ENetMode GetNetMode() const { return GetWorld()->GetNetMode(); }
  bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
  bool GetIsReplicated() const { return __bReplicates; }
  void SetIsReplicated(bool bReplicate) { __bReplicates = bReplicate; }
  void SetIsReplicatedByDefault(bool bReplicate) { __bReplicates = bReplicate; }
  virtual bool IsSupportedForNetworking() const override { return __bReplicates; }
  virtual ELifetimeCondition GetReplicationCondition() const { return COND_None; }
  virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) {}
  void SetComponentTickEnabled(bool bEnabled) { PrimaryComponentTick.bStartWithTickEnabled = bEnabled; }
  bool HasBegunPlay() const { return __bBegunPlay; }
  void RegisterComponent() { __bRegistered = true; if (GetOwner() && GetOwner()->__bComponentsPlay) __Begin(); }
  void DestroyComponent() { __End(); if (AActor* Owner = GetOwner()) Owner->__Components.Remove(this); MarkAsGarbage(); }
  virtual void ReadyForReplication() { __bReady = true; }
  bool IsReadyForReplication() const { return __bReady; }
  virtual void BeginPlay() {}
  virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) {}
  virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) {}

  void __Begin() {
    if (!__bRegistered || __bBegunPlay) return;
    if (__bReplicates && !__bReady) ReadyForReplication();
    __bBegunPlay = true;
    BeginPlay();
  }
  void __End() { if (__bBegunPlay) { __bBegunPlay = false; EndPlay(EEndPlayReason::Destroyed); } }
  void __Tick(float DeltaTime) {
    if (__bBegunPlay && PrimaryComponentTick.bCanEverTick && PrimaryComponentTick.bStartWithTickEnabled) TickComponent(DeltaTime, LEVELTICK_All, &PrimaryComponentTick);
  }
  bool __bReplicates, __bRegistered, __bReady, __bBegunPlay;
};

// A scene component sits at an offset from its actor. One that was made at run time and never attached stands alone.
UCLASS() class USceneComponent : public UActorComponent {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(USceneComponent) { __bAttached = GetOwner() && !GetOwner()->__bInitialized; }
  void SetupAttachment(USceneComponent* Parent, FName Socket = NAME_None) { __bAttached = Parent != nullptr; }
  FVector GetRelativeLocation() const { return __Offset; }
  void SetRelativeLocation(const FVector& Offset) { __Offset = Offset; }
  FVector GetComponentLocation() const { return __bAttached && GetOwner() ? GetOwner()->GetActorLocation() + __Offset : __Offset; }
  void SetWorldLocation(const FVector& Location) {
    if (GetOwner() && GetOwner()->GetRootComponent() == this) GetOwner()->SetActorLocation(Location);
    else __Offset += Location - GetComponentLocation();
  }
  FVector __Offset;
  bool __bAttached;
};
__OBJECT_CLASS(UPrimitiveComponent, USceneComponent)

UCLASS() class UProjectileMovementComponent : public UActorComponent {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(UProjectileMovementComponent) { PrimaryComponentTick.bCanEverTick = true; }
  FVector Velocity{1, 0, 0};
  float InitialSpeed, MaxSpeed, HomingAccelerationMagnitude, ProjectileGravityScale = 1;
  bool bIsHomingProjectile, bRotationFollowsVelocity, bInitialVelocityInLocalSpace = true;
  TWeakObjectPtr<USceneComponent> HomingTargetComponent;
  virtual void BeginPlay() override {
    if (InitialSpeed > 0) Velocity = Velocity.GetSafeNormal() * InitialSpeed;
    if (!bInitialVelocityInLocalSpace) return;
    const FQuat Turn(GetOwner()->GetActorRotation()), Turned = Turn * FQuat(Velocity.X, Velocity.Y, Velocity.Z, 0) * Turn.Inverse();
    Velocity = FVector(Turned.X, Turned.Y, Turned.Z);
  }
  virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override {
    AActor* Owner = GetOwner();
    FVector Acceleration(0, 0, -980 * ProjectileGravityScale);
    if (bIsHomingProjectile && HomingTargetComponent.IsValid()) {
      Acceleration += (HomingTargetComponent->GetComponentLocation() - Owner->GetActorLocation()).GetSafeNormal() * HomingAccelerationMagnitude;
    }
    const FVector Before = Velocity;
    Velocity += Acceleration * DeltaTime;
    if (MaxSpeed > 0) Velocity = Velocity.GetClampedToMaxSize(MaxSpeed);
    Owner->AddActorWorldOffset((Before + Velocity) * (0.5 * DeltaTime));
    Owner->__Velocity = Velocity;
    if (bRotationFollowsVelocity) Owner->SetActorRotation(Velocity.Rotation());
  }
};
`;
