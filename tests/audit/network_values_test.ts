import { auditCases, game } from "./auditing.ts";

const R = "reliable-in-tick";
const SEND = "UFUNCTION(Server, Reliable) void Send(); void Send_Implementation() {}";
const ticking = (body: string, members = "", constructs = "") =>
  game("AKart", "APawn", `void Tick(float Seconds) override { ${body} } ${SEND} ${members}`, { constructs });
const bound = (binding: string, members: string) =>
  game(
    "AKart",
    "APawn",
    `UInputAction* Action; ${SEND} ${members}
    void SetupPlayerInputComponent(UInputComponent* In) override { auto* E = Cast<UEnhancedInputComponent>(In); ${binding}; }`,
  );

auditCases(R, {
  "plainly": [R, ticking("Send();")],
  "past a test for null and a role": [
    R,
    ticking("if (!Part) return; if (GetLocalRole() == ROLE_AutonomousProxy) Send();", "AActor* Part;"),
  ],
  "while a flag is held": [R, ticking("if (bFiring) Send();", "bool bFiring; void Press() { bFiring = true; }")],
  "a multicast from the server": [
    R,
    ticking(
      "if (HasAuthority()) Tell();",
      "UFUNCTION(NetMulticast, Reliable) void Tell(); void Tell_Implementation() {}",
    ),
  ],
  "to each player": [
    R,
    game("APlayer", "APlayerController", "UFUNCTION(Client, Reliable) void Tell(); void Tell_Implementation() {}") +
    "UCLASS() class ARules : public AGameModeBase { GENERATED_BODY() TArray<APlayer*> All; void Tick(float S) override { for (APlayer* P : All) P->Tell(); } };",
  ],
  "a component": [
    R,
    game(
      "UPart",
      "UActorComponent",
      `${SEND} void TickComponent(float S, ELevelTick T, FActorComponentTickFunction* F) override { Send(); }`,
    ),
  ],
  "an axis": [R, bound('In->BindAxis("Go", this, &AKart::Go)', "void Go(float Value) { if (Value != 0.f) Send(); }")],
  "an axis that is bound to the RPC": [
    R,
    bound(
      'In->BindAxis("Go", this, &AKart::Go)',
      "UFUNCTION(Server, Reliable) void Go(float V); void Go_Implementation(float V) {}",
    ),
  ],
  "a stick": [
    R,
    bound(
      "E->BindAction(Action, ETriggerEvent::Triggered, this, &AKart::Go)",
      "void Go(const FInputActionValue& V) { V.Get<FVector2D>(); Send(); }",
    ),
  ],
  "a button": ["", bound("E->BindAction(Action, ETriggerEvent::Triggered, this, &AKart::Go)", "void Go() { Send(); }")],
  "an axis that changed": [
    "",
    bound(
      'In->BindAxis("Go", this, &AKart::Go)',
      "float Last; void Go(float Value) { if (Value != Last) { Last = Value; Send(); } }",
    ),
  ],
  "paced by time": ["", ticking("Wait -= Seconds; if (Wait > 0) return; Wait = 1; Send();", "float Wait;")],
  "once for a flag": ["", ticking("if (bDirty) { bDirty = false; Send(); }", "bool bDirty;")],
  "a queue that is emptied": ["", ticking("for (int32 N : Queue) Send(); Queue.Empty();", "TArray<int32> Queue;")],
  "a slow tick": ["", ticking("Send();", "", "PrimaryActorTick.TickInterval = 1.f;")],
  "a tick that is off": ["", ticking("Send();", "", "PrimaryActorTick.bCanEverTick = false;")],
  "only where it is not sent": ["", ticking("if (HasAuthority()) Send();")],
});

const U = "unchecked-argument";
const serving = (parameters: string, body: string, validates = "", members = "") =>
  "USTRUCT() struct FOrder { GENERATED_BODY() UPROPERTY() AActor* Target; UPROPERTY() int32 Slot; };" +
  game(
    "AShop",
    "APlayerController",
    `TArray<int32> Slots; int32 Four[4]; ${members}
    UFUNCTION(Server, Reliable ${
      validates && ", WithValidation"
    }) void Use(${parameters}); void Use_Implementation(${parameters}) { ${body} }
    ${validates && `bool Use_Validate(${parameters}) { ${validates} }`}`,
  );

auditCases(U, {
  "a pointer": [U, serving("AActor* Item", "Item->Destroy();")],
  "an undeclared class": [U, serving("AChest* Item", "Item->Open();")],
  "after a cast": [U, serving("AActor* Item", "APawn* Pawn = Cast<APawn>(Item); Pawn->Destroy();")],
  "in a helper": [U, serving("AActor* Item", "Scrap(Item);", "", "void Scrap(AActor* It) { It->Destroy(); }")],
  "in a multicast": [
    U,
    serving(
      "AActor* Item",
      "Show(Item);",
      "",
      "UFUNCTION(NetMulticast, Reliable) void Show(AActor* It); void Show_Implementation(AActor* It) { It->Destroy(); }",
    ),
  ],
  "through an interface": [
    U,
    `UINTERFACE() class UUsable : public UInterface { GENERATED_BODY() };
    class IUsable { GENERATED_BODY() public: UFUNCTION(BlueprintNativeEvent) void Give(AActor* Gift); };
    UCLASS() class ABox : public AActor, public IUsable { GENERATED_BODY() void Give_Implementation(AActor* Gift) override { Gift->Destroy(); } };` +
    serving("AActor* Item", "IUsable::Execute_Give(GetPawn(), Item);"),
  ],
  "in a struct": [U, serving("const FOrder& Order", "Order.Target->Destroy();")],
  "in an array": [U, serving("const TArray<AActor*>& Items", "for (AActor* Item : Items) Item->Destroy();")],
  "in the validator": [U, serving("AActor* Item", "", "return Item->GetOwner() == this;")],
  "outside its test": [U, serving("AActor* Item", "if (Item) Slots.Add(1); Item->Destroy();")],
  "a validator that tests nothing": [U, serving("AActor* Item", "Item->Destroy();", "return true;")],
  "a validator that tests another": [U, serving("AActor* Item, int32 N", "Item->Destroy();", "return N > 0;")],
  "an index": [U, serving("int32 Slot", "Slots[Slot] = 0;")],
  "an index with an offset": [U, serving("int32 Slot", "Slots[Slot - 1] = 0;")],
  "an index that wraps": ["", serving("uint8 Slot", "Four[Slot % 4] = 0;")],
  "an index into a C array": [U, serving("int32 Slot", "Four[Slot] = 0;")],
  "an index to remove": [U, serving("int32 Slot", "Slots.RemoveAt(Slot);")],
  "an index in a struct": [U, serving("FOrder Order", "Slots[Order.Slot] = 0;")],
  "tested": ["", serving("AActor* Item", "if (Item != nullptr && Item->GetOwner() == this) Item->Destroy();")],
  "an early return": ["", serving("AActor* Item", "if (!IsValid(Item)) return; Item->Destroy();")],
  "an ensure": ["", serving("AActor* Item", "if (ensure(Item)) Item->Destroy();")],
  "a tested cast": ["", serving("AActor* Item", "if (APawn* Pawn = Cast<APawn>(Item)) Item->Destroy();")],
  "tested by a helper": [
    "",
    serving(
      "AActor* Item",
      "if (Owns(Item)) Item->Destroy();",
      "",
      "bool Owns(AActor* It) { return It && It->GetOwner() == this; }",
    ),
  ],
  "validated": ["", serving("AActor* Item", "Item->Destroy();", "return Item != nullptr;")],
  "a valid index": ["", serving("int32 Slot", "if (Slots.IsValidIndex(Slot)) Slots[Slot] = 0;")],
  "a validated index": [
    "",
    serving("int32 Slot", "Slots[Slot] = 0;", "if (Slot < 0 || Slot >= Slots.Num()) return false; return true;"),
  ],
  "a clamped index": ["", serving("int32 Slot", "Slot = FMath::Clamp(Slot, 0, 3); Four[Slot] = 0;")],
});

const N = "null-in-notify";
const notified = (body: string, members = "", constructs = "") =>
  game(
    "AHero",
    "APawn",
    `UPROPERTY(ReplicatedUsing = OnRep_Gun) TObjectPtr<AActor> Gun; UPROPERTY(Replicated) TArray<AActor*> Spares;
    UPROPERTY(Replicated) USceneComponent* Part; UFUNCTION() void OnRep_Gun(AActor* Old) { ${body} } ${members}`,
    { constructs },
  );

auditCases(N, {
  "its own pointer": [N, notified("Gun->SetOwner(this);")],
  "another pointer": [N, notified("if (Gun) Part->Activate();")],
  "through a getter and a call": [
    N,
    notified("Hold();", "AActor* GetGun() const { return Gun; } void Hold() { GetGun()->SetOwner(this); }"),
  ],
  "an element": [N, notified("for (AActor* Spare : Spares) Spare->SetOwner(this);")],
  "the old value": [N, notified("Old->SetOwner(nullptr);")],
  "the PlayerState": [N, notified("GetPlayerState()->GetPlayerName();")],
  "tested": ["", notified("if (Gun) Gun->SetOwner(this); if (!Old) return; Old->SetOwner(nullptr);")],
  "tested by a helper": [
    "",
    notified("if (IsArmed()) Gun->SetOwner(this);", "bool IsArmed() const { return Gun != nullptr; }"),
  ],
  "a default subobject": [
    "",
    notified("Part->Activate();", "", 'Part = CreateDefaultSubobject<USceneComponent>("Part");'),
  ],
  "a pointer that does not replicate": ["", notified("Mesh->Activate();", "USceneComponent* Mesh;")],
});
