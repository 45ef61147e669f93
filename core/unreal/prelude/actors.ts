/** Property registration, and the gameplay framework as far as replication sees it. */
export const ACTORS: string = String.raw`
enum ELifetimeCondition : int32 {
  COND_None, COND_InitialOnly, COND_OwnerOnly, COND_SkipOwner, COND_SimulatedOnly, COND_AutonomousOnly,
  COND_SimulatedOrPhysics, COND_InitialOrOwner, COND_Custom, COND_ReplayOrOwner, COND_ReplayOnly,
  COND_SimulatedOnlyNoReplay, COND_SimulatedOrPhysicsNoReplay, COND_SkipReplay, COND_Dynamic, COND_Never, COND_NetGroup
};
enum ELifetimeRepNotifyCondition { REPNOTIFY_OnChanged, REPNOTIFY_Always };
UENUM() enum ENetRole : int32 { ROLE_None, ROLE_SimulatedProxy, ROLE_AutonomousProxy, ROLE_Authority };
enum ENetMode { NM_Standalone, NM_DedicatedServer, NM_ListenServer, NM_Client };
namespace EEndPlayReason { enum Type : int32 { Destroyed, LevelTransition, EndPlayInEditor, RemovedFromWorld, Quit }; }

struct FDoRepLifetimeParams {
  ELifetimeCondition Condition = COND_None;
  ELifetimeRepNotifyCondition RepNotifyCondition = REPNOTIFY_OnChanged;
  bool bIsPushBased = false;
};
struct FLifetimeProperty { __handle __Handle; };
template<class Class, class Property>
void __Register(TArray<FLifetimeProperty>& Out, const TCHAR* Name, const FDoRepLifetimeParams& Params, bool bReplaces = false);
#define DOREPLIFETIME_WITH_PARAMS(Class, Property, ...) { __Register<Class, decltype(Class::Property)>(OutLifetimeProps, #Property, __VA_ARGS__); }
#define DOREPLIFETIME_WITH_PARAMS_FAST(Class, Property, ...) DOREPLIFETIME_WITH_PARAMS(Class, Property, __VA_ARGS__)
#define DOREPLIFETIME(Class, Property) DOREPLIFETIME_WITH_PARAMS(Class, Property, {})
#define DOREPLIFETIME_CONDITION(Class, Property, Condition) DOREPLIFETIME_CONDITION_NOTIFY(Class, Property, Condition, REPNOTIFY_OnChanged)
#define DOREPLIFETIME_CONDITION_NOTIFY(Class, Property, Condition, Notify) { ELifetimeCondition __Condition = Condition; \
  DOREPLIFETIME_WITH_PARAMS(Class, Property, FDoRepLifetimeParams{__Condition, Notify}) }
#define RESET_REPLIFETIME_CONDITION(Class, Property, Condition) DOREPLIFETIME_WITH_PARAMS(Class, Property, FDoRepLifetimeParams{Condition}, true)
#define RESET_REPLIFETIME(Class, Property) RESET_REPLIFETIME_CONDITION(Class, Property, COND_None)
#define DISABLE_REPLICATED_PROPERTY(Class, Property) RESET_REPLIFETIME_CONDITION(Class, Property, COND_Never)
template<class Property> void __MarkDirty(const UObject* Object) {}
#define MARK_PROPERTY_DIRTY_FROM_NAME(Class, Property, Object) { __MarkDirty<decltype(Class::Property)>(Object); }

UCLASS() class UWorld : public UObject {
  GENERATED_BODY()
public:
  ENetMode GetNetMode() const;
  bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
  double GetTimeSeconds() const;
  AGameStateBase* GetGameState() const;
  template<class T> T* GetGameState() const { return Cast<T>(GetGameState()); }
};
inline bool IsRunningDedicatedServer() { return __CurrentWorld()->IsNetMode(NM_DedicatedServer); }
UWorld* __CurrentWorld();

UCLASS() class UActorComponent : public UObject {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(UActorComponent) {}
  AActor* GetOwner() const { return __Owner; }
  AActor* __Owner;
};
UCLASS() class USceneComponent : public UActorComponent {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(USceneComponent) {}
  void SetupAttachment(USceneComponent* Parent, FName Socket = NAME_None) {}
};
__OBJECT_CLASS(UPrimitiveComponent, USceneComponent)

struct FActorTickFunction { bool bCanEverTick = false; bool bStartWithTickEnabled = true; };

UCLASS() class AActor : public UObject {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(AActor) {}
  FActorTickFunction PrimaryActorTick;
  bool bAlwaysRelevant, bOnlyRelevantToOwner, bNetUseOwnerRelevancy;
  float NetUpdateFrequency = 100, MinNetUpdateFrequency = 2, NetCullDistanceSquared = 225000000;
  UPROPERTY(ReplicatedUsing = OnRep_Owner) TObjectPtr<AActor> Owner;

  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    DOREPLIFETIME(AActor, RemoteRole); DOREPLIFETIME(AActor, Owner); DOREPLIFETIME(AActor, Role); DOREPLIFETIME(AActor, Instigator);
  }
  ENetRole GetLocalRole() const { return Role; }
  ENetRole GetRemoteRole() const { return RemoteRole; }
  bool HasAuthority() const { return Role == ROLE_Authority; }
  ENetMode GetNetMode() const { return GetWorld()->GetNetMode(); }
  bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
  bool GetIsReplicated() const { return bReplicates; }
  void SetReplicates(bool bInReplicates) {
    if (!__bInitialized) UE_LOG(LogActor, Warning, "SetReplicates called on non-initialized actor %s. Directly setting bReplicates is the correct procedure for pre-init actors.", *GetName());
    if (HasAuthority() && bReplicates != bInReplicates) { bReplicates = bInReplicates; RemoteRole = bReplicates ? ROLE_SimulatedProxy : ROLE_None; }
  }
  void SetAutonomousProxy(bool bAutonomous) { if (bReplicates) RemoteRole = bAutonomous ? ROLE_AutonomousProxy : ROLE_SimulatedProxy; }
  void SetNetUpdateFrequency(float Frequency) { NetUpdateFrequency = Frequency; }
  float GetNetUpdateFrequency() const { return NetUpdateFrequency; }
  void SetMinNetUpdateFrequency(float Frequency) { MinNetUpdateFrequency = Frequency; }
  void SetNetCullDistanceSquared(float DistanceSquared) { NetCullDistanceSquared = DistanceSquared; }
  void ForceNetUpdate();

  AActor* GetOwner() const { return Owner; }
  template<class T> T* GetOwner() const { return Cast<T>(GetOwner()); }
  bool IsOwnedBy(const AActor* Other) const { for (const AActor* Link = this; Link; Link = Link->Owner) if (Link == Other) return true; return false; }
  virtual void SetOwner(AActor* NewOwner) {
    if (NewOwner && NewOwner->IsOwnedBy(this)) { UE_LOG(LogSpawn, Error, "SetOwner(): Failed to set '%s' owner of '%s' because it would cause an Owner loop", *NewOwner->GetName(), *GetName()); return; }
    Owner = NewOwner;
  }
  bool HasLocalNetOwner() const { const AActor* Top = this; while (Top->Owner) Top = Top->Owner; auto* Controller = Cast<AController>(Top); return Controller && Controller->IsLocalController(); }
  APawn* GetInstigator() const { return Instigator; }
  void SetInstigator(APawn* NewInstigator) { Instigator = NewInstigator; }
  UFUNCTION() virtual void OnRep_Owner() {}

  FVector GetActorLocation() const { return __Location; }
  bool SetActorLocation(const FVector& Location, bool bSweep = false) { __Location = Location; return true; }
  double GetDistanceTo(const AActor* Other) const { return Other ? FVector::Dist(__Location, Other->__Location) : 0; }
  double GetSquaredDistanceTo(const AActor* Other) const { return Other ? FVector::DistSquared(__Location, Other->__Location) : 0; }
  FRepMovement GetReplicatedMovement() const { __Unsupported("replicated movement on actors"); return {}; }
  USceneComponent* GetRootComponent() const { return RootComponent; }
  bool SetRootComponent(USceneComponent* Component) { RootComponent = Component; return true; }

  bool Destroy();
  bool HasActorBegunPlay() const { return __bBegunPlay; }
  void SetActorTickEnabled(bool bEnabled) { PrimaryActorTick.bStartWithTickEnabled = bEnabled; }
  virtual void PostInitializeComponents() {}
  virtual void PostNetInit() {}
  virtual void Tick(float DeltaSeconds) {}
  virtual void Destroyed() {}
  FVector __Location;
  bool __bInitialized, __bBegunPlay;

protected:
  virtual void BeginPlay() {}
  virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) {}
  bool bReplicates;
  TObjectPtr<USceneComponent> RootComponent;

private:
  UPROPERTY(Replicated) TEnumAsByte<ENetRole> RemoteRole;
  UPROPERTY(Replicated) TEnumAsByte<ENetRole> Role = ROLE_Authority;
  UPROPERTY(Replicated) TObjectPtr<APawn> Instigator;
};

#define __PLAYER_STATE_ACCESS \
  UPROPERTY(ReplicatedUsing = OnRep_PlayerState) TObjectPtr<APlayerState> PlayerState; \
  UFUNCTION() virtual void OnRep_PlayerState() {} \
  template<class T = APlayerState> T* GetPlayerState() const { return Cast<T>(PlayerState); }

UCLASS() class APawn : public AActor {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(APawn) { bReplicates = true; PrimaryActorTick.bCanEverTick = true; }
  __PLAYER_STATE_ACCESS
  UPROPERTY(ReplicatedUsing = OnRep_Controller) TObjectPtr<AController> Controller;
  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(APawn, PlayerState); DOREPLIFETIME(APawn, Controller);
  }
  template<class T = AController> T* GetController() const { return Cast<T>(Controller); }
  bool IsLocallyControlled() const { return Controller && Controller->IsLocalController(); }
  bool IsPlayerControlled() const { return PlayerState != nullptr; }
  UFUNCTION() virtual void OnRep_Controller() { if (Controller && !Controller->Pawn) Controller->Pawn = this; }
  virtual void PossessedBy(AController* NewController) {
    SetOwner(NewController);
    Controller = NewController;
    PlayerState = NewController->PlayerState;
    SetAutonomousProxy(NewController->IsPlayerController());
    ForceNetUpdate();
  }
  virtual void UnPossessed() { PlayerState = nullptr; Controller = nullptr; SetOwner(nullptr); SetAutonomousProxy(false); ForceNetUpdate(); }
  virtual void Destroyed() override { if (HasAuthority() && Controller) Controller->UnPossess(); }
};
UCLASS() class ACharacter : public APawn { GENERATED_BODY() public: __CONSTRUCTORS(ACharacter) {} };

UCLASS() class AController : public AActor {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(AController) { bOnlyRelevantToOwner = true; PrimaryActorTick.bCanEverTick = true; }
  __PLAYER_STATE_ACCESS
  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(AController, PlayerState); DOREPLIFETIME_CONDITION_NOTIFY(AController, Pawn, COND_None, REPNOTIFY_Always);
  }
  template<class T = APawn> T* GetPawn() const { return Cast<T>(Pawn); }
  ACharacter* GetCharacter() const { return GetPawn<ACharacter>(); }
  bool IsPlayerController() const { return IsA<APlayerController>(); }
  bool IsLocalController() const { return IsPlayerController() ? __bHasLocalPlayer : HasAuthority(); }
  bool IsLocalPlayerController() const { return __bHasLocalPlayer; }
  UFUNCTION() virtual void OnRep_Pawn() {}
  void Possess(APawn* InPawn) {
    if (HasAuthority()) OnPossess(InPawn);
    else UE_LOG(LogController, Warning, "Trying to possess %s without network authority! Request will be ignored.", *GetNameSafe(InPawn));
  }
  void UnPossess() { if (Pawn && HasAuthority()) OnUnPossess(); }
  bool __bHasLocalPlayer;

protected:
  virtual void OnPossess(APawn* InPawn) {
    if (Pawn != InPawn) UnPossess();
    if (!InPawn) return;
    if (InPawn->Controller) InPawn->Controller->UnPossess();
    InPawn->PossessedBy(this);
    Pawn = InPawn;
  }
  virtual void OnUnPossess() { Pawn->UnPossessed(); Pawn = nullptr; }

private:
  UPROPERTY(ReplicatedUsing = OnRep_Pawn) TObjectPtr<APawn> Pawn;
};
UCLASS() class APlayerController : public AController { GENERATED_BODY() public: __CONSTRUCTORS(APlayerController) { bReplicates = true; } };

UCLASS() class AInfo : public AActor { GENERATED_BODY() public: __CONSTRUCTORS(AInfo) { NetUpdateFrequency = 10; } };
UCLASS() class AGameStateBase : public AInfo {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(AGameStateBase) { bReplicates = true; bAlwaysRelevant = true; }
};
UCLASS() class APlayerState : public AInfo {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(APlayerState) { bReplicates = true; bAlwaysRelevant = true; NetUpdateFrequency = 1; }
  AController* GetOwningController() const { return GetOwner<AController>(); }
  APlayerController* GetPlayerController() const { return GetOwner<APlayerController>(); }
};
`;
