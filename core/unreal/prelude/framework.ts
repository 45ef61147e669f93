/** Pawns, controllers, and the game's mode and state. */
export const FRAMEWORK: string = String.raw`
#define __PLAYER_STATE_ACCESS \
  UPROPERTY(ReplicatedUsing = OnRep_PlayerState) TObjectPtr<APlayerState> PlayerState; \
  UFUNCTION() virtual void OnRep_PlayerState() {} \
  template<class T = APlayerState> T* GetPlayerState() const { return Cast<T>(PlayerState); }

enum class EAutoPossessAI : uint8 { Disabled, PlacedInWorld, Spawned, PlacedInWorldOrSpawned };
UCLASS() class APawn : public AActor {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(APawn) {
    bReplicates = bReplicateMovement = PrimaryActorTick.bCanEverTick = true;
    NetPriority = 3;
    ReplicatedMovement.LocationQuantizationLevel = EVectorQuantization::RoundTwoDecimals;
  }
  TSubclassOf<AController> AIControllerClass;
  EAutoPossessAI AutoPossessAI = EAutoPossessAI::PlacedInWorld;
  virtual void PostInitializeComponents() override {
    const EAutoPossessAI Origin = IsNetStartupActor() ? EAutoPossessAI::PlacedInWorld : EAutoPossessAI::Spawned;
    if (AutoPossessAI == Origin || AutoPossessAI == EAutoPossessAI::PlacedInWorldOrSpawned) SpawnDefaultController();
  }
  void SpawnDefaultController() {
    if (!Controller && HasAuthority()) GetWorld()->SpawnActor<AController>(AIControllerClass ? AIControllerClass.Get() : AAIController::StaticClass())->Possess(this);
  }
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
UCLASS() class APlayerController : public AController { GENERATED_BODY() public:
  __CONSTRUCTORS(APlayerController) { bReplicates = true; NetPriority = 3; }
  void IncludeInNetConditionGroup(FName Group) { __SetInGroup(this, Group, true); }
  void RemoveFromNetConditionGroup(FName Group) { __SetInGroup(this, Group, false); }
  bool IsMemberOfNetConditionGroup(FName Group) const { return __IsInGroup(this, Group); }
};
UCLASS() class AAIController : public AController { GENERATED_BODY() public: __CONSTRUCTORS(AAIController) {} };

UCLASS() class AInfo : public AActor { GENERATED_BODY() public: __CONSTRUCTORS(AInfo) { NetUpdateFrequency = 10; } };

UCLASS() class APlayerState : public AInfo {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(APlayerState) { bReplicates = true; bAlwaysRelevant = true; NetUpdateFrequency = 1; }
  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(APlayerState, Score); DOREPLIFETIME_CONDITION(APlayerState, PlayerId, COND_InitialOnly); DOREPLIFETIME(APlayerState, PlayerNamePrivate);
  }
  AController* GetOwningController() const { return GetOwner<AController>(); }
  APlayerController* GetPlayerController() const { return GetOwner<APlayerController>(); }
  template<class T = APawn> T* GetPawn() const { for (APawn* Pawn : TActorRange<APawn>(GetWorld())) if (Pawn->PlayerState == this) return Cast<T>(Pawn); return nullptr; }
  float GetScore() const { return Score; }
  void SetScore(float NewScore) { Score = NewScore; }
  int32 GetPlayerId() const { return PlayerId; }
  FString GetPlayerName() const { return PlayerNamePrivate; }
  void SetPlayerName(const FString& Name) { PlayerNamePrivate = Name; ForceNetUpdate(); if (IsNetMode(NM_ListenServer)) OnRep_PlayerName(); }
  UFUNCTION() virtual void OnRep_Score() {}
  UFUNCTION() virtual void OnRep_PlayerName() {}
  virtual void PostInitializeComponents() override { if (AGameStateBase* State = GetWorld()->GetGameState()) State->AddPlayerState(this); }
  virtual void Destroyed() override { if (AGameStateBase* State = GetWorld()->GetGameState()) State->RemovePlayerState(this); }

private:
  UPROPERTY(ReplicatedUsing = OnRep_Score) float Score;
  UPROPERTY(Replicated) int32 PlayerId;
  UPROPERTY(ReplicatedUsing = OnRep_PlayerName) FString PlayerNamePrivate;
};

UCLASS() class AGameStateBase : public AInfo {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(AGameStateBase) { bReplicates = true; bAlwaysRelevant = true; }
  TArray<TObjectPtr<APlayerState>> PlayerArray;
  virtual void AddPlayerState(APlayerState* State) { PlayerArray.AddUnique(State); }
  virtual void RemovePlayerState(APlayerState* State) { PlayerArray.Remove(State); }
  virtual void PostInitializeComponents() override { for (APlayerState* State : TActorRange<APlayerState>(GetWorld())) AddPlayerState(State); }
};

namespace MatchState {
  inline const FName EnteringMap{"EnteringMap"}, WaitingToStart{"WaitingToStart"}, InProgress{"InProgress"}, WaitingPostMatch{"WaitingPostMatch"};
}
#define __MATCH_STATE_MEMBERS \
  FName GetMatchState() const { return MatchState; } \
  bool IsMatchInProgress() const { return MatchState == ::MatchState::InProgress; } \
  bool HasMatchEnded() const { return MatchState == ::MatchState::WaitingPostMatch; } \
  bool HasMatchStarted() const { return MatchState != ::MatchState::EnteringMap && MatchState != ::MatchState::WaitingToStart; } \
  virtual void HandleMatchIsWaitingToStart() {} virtual void HandleMatchHasStarted() {} virtual void HandleMatchHasEnded() {} \
  void __HandleMatchState() { \
    if (MatchState == ::MatchState::WaitingToStart) HandleMatchIsWaitingToStart(); \
    else if (IsMatchInProgress()) HandleMatchHasStarted(); \
    else if (HasMatchEnded()) HandleMatchHasEnded(); \
  }
UCLASS() class AGameState : public AGameStateBase {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(AGameState) {}
  __MATCH_STATE_MEMBERS
  UPROPERTY(ReplicatedUsing = OnRep_MatchState) FName MatchState = ::MatchState::EnteringMap;
  UFUNCTION() virtual void OnRep_MatchState() { __HandleMatchState(); }
  void SetMatchState(FName NewState) { if (HasAuthority()) { MatchState = NewState; OnRep_MatchState(); } }
  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(AGameState, MatchState);
  }
};

UCLASS() class AGameModeBase : public AInfo {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(AGameModeBase) {}
  template<class T = AGameStateBase> T* GetGameState() const { return GetWorld()->GetGameState<T>(); }
  int32 GetNumPlayers() const { int32 Count = 0; for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It) ++Count; return Count; }
  virtual void PostLogin(APlayerController* NewPlayer) {}
  virtual void Logout(AController* Exiting) {}
  virtual void StartPlay() {}
  void __Welcome(APlayerController* Player) { Player->PlayerState->PlayerId = 256 + __Welcomed++; PostLogin(Player); }
  int32 __Welcomed;
};
UCLASS() class AGameMode : public AGameModeBase {
  GENERATED_BODY()
public:
  __CONSTRUCTORS(AGameMode) {}
  __MATCH_STATE_MEMBERS
  bool bDelayedStart;
  FName MatchState = ::MatchState::EnteringMap;
  virtual void StartPlay() override { SetMatchState(::MatchState::WaitingToStart); if (!bDelayedStart) StartMatch(); }
  virtual void StartMatch() { if (!HasMatchStarted()) SetMatchState(::MatchState::InProgress); }
  virtual void EndMatch() { if (IsMatchInProgress()) SetMatchState(::MatchState::WaitingPostMatch); }
  virtual void OnMatchStateSet() { __HandleMatchState(); }
  virtual void SetMatchState(FName NewState) {
    if (MatchState == NewState) return;
    MatchState = NewState;
    OnMatchStateSet();
    if (AGameState* State = GetGameState<AGameState>()) State->SetMatchState(NewState);
  }
};
`;
