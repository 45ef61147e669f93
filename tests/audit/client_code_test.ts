import assert from "node:assert/strict";
import { audit, auditCases, game, player } from "./auditing.ts";

const W = "client-write";
const rpc = (body: string) => `UFUNCTION(Server, Reliable) void Ask(); void Ask_Implementation() { ${body} }`;
const ticking = (body: string, members = "") =>
  game(
    "AHero",
    "APawn",
    `UPROPERTY(Replicated) int32 Ammo = 0; void Tick(float Seconds) override { ${body} } ${members}`,
  );

auditCases(W, {
  "an input handler": [W, player("--Ammo;")],
  "through two calls": [W, player("Fire();", "void Fire() { Spend(); } void Spend() { Ammo -= 1; }")],
  "an array": [W, player("Slots.Add(1);", "UPROPERTY(Replicated) TArray<int32> Slots;")],
  "an element by reference": [
    W,
    player("for (int32& Slot : Slots) Slot = 0;", "UPROPERTY(Replicated) TArray<int32> Slots;"),
  ],
  "a copy of an element": [
    "",
    player("for (FVector Spot : Spots) Spot.X = 0;", "UPROPERTY(Replicated) TArray<FVector> Spots;"),
  ],
  "a struct's member": [W, player("Aim.X = 1;", "UPROPERTY(Replicated) FVector Aim;")],
  "a pointer": [W, player("Target = nullptr;", "UPROPERTY(Replicated) TObjectPtr<AActor> Target;")],
  "what a pointer points to": [
    "",
    player("if (Target) Target->NetPriority = 1;", "UPROPERTY(Replicated) TObjectPtr<AActor> Target;"),
  ],
  "a struct's own method": [
    W,
    "USTRUCT() struct FBag { GENERATED_BODY() UPROPERTY() int32 N; void Fill() { N = 9; } };" +
    player("Bag.Fill();", "UPROPERTY(Replicated) FBag Bag;"),
  ],
  "a component's property": [
    W,
    game("UBag", "UActorComponent", "UPROPERTY(Replicated) int32 Gold; void Earn() { ++Gold; }") +
    player("Bag->Earn();", "UBag* Bag;"),
  ],
  "from a timer": [
    W,
    player("FTimerHandle H; GetWorldTimerManager().SetTimer(H, this, &AHero::Done, 1.f);", "void Done() { Ammo = 9; }"),
  ],
  "from a timer's lambda": [
    W,
    player("FTimerHandle H; GetWorldTimerManager().SetTimer(H, [this]() { Ammo = 9; }, 1.f, false);"),
  ],
  "Enhanced Input": [
    W,
    game(
      "AHero",
      "ACharacter",
      `UPROPERTY(Replicated) bool bUp; UInputAction* Action; void Up(const FInputActionValue& V) { bUp = true; }
      void SetupPlayerInputComponent(UInputComponent* In) override {
        if (auto* E = Cast<UEnhancedInputComponent>(In)) E->BindAction(Action, ETriggerEvent::Started, this, &AHero::Up); }`,
    ),
  ],
  "a widget": [
    W,
    player("") +
    "UCLASS() class UShop : public UUserWidget { GENERATED_BODY() AHero* Hero; void Buy() { Hero->Ammo = 9; } };",
  ],
  "behind HasAuthority": ["", player("if (HasAuthority()) --Ammo;")],
  "after an early return": ["", player("if (GetLocalRole() < ROLE_Authority) return; --Ammo;")],
  "behind a guard in a local": [
    "",
    player("const bool bServer = GetNetMode() != NM_Client; if (bServer && Ammo) --Ammo;"),
  ],
  "behind the game's own guard": [
    "",
    player("if (IsBoss()) --Ammo;", "bool IsBoss() const { return HasAuthority(); }"),
  ],
  "behind a cached guard": [
    "",
    player(
      "if (bBoss) --Ammo;",
      "bool bBoss = false; void BeginPlay() override { Super::BeginPlay(); bBoss = HasAuthority(); }",
    ),
  ],
  "a name that only sounds like a guard": [
    W,
    player("if (IsServer()) --Ammo;", "bool IsServer() const { return Ammo > 0; }"),
  ],
  "the wrong side of a guard": [W, player("if (HasAuthority()) return; --Ammo;")],
  "a guard that can be passed by": [W, player("if (HasAuthority() || Ammo > 3) --Ammo;")],
  "predicted": ["", player("--Ammo; Ask();", rpc("--Ammo;"))],
  "the RPC calls the same function": ["", player("if (!HasAuthority()) Ask(); --Ammo;", rpc("Act();"))],
  "an RPC that does something else": [W, player("--Ammo; Ask();", rpc("Jump();"))],
  "its _Implementation called by hand": [W, player("Ask_Implementation();", rpc("--Ammo;"))],
  "sent from Tick": [
    "",
    player(
      "--Ammo;",
      "UFUNCTION(Server, Unreliable) void Tell(int32 N); void Tell_Implementation(int32 N) {} void Tick(float S) override { Tell(Ammo); }",
    ),
  ],
  "a Blueprint event may tell": [
    "note:client-write",
    player("--Ammo; Fired();", "UFUNCTION(BlueprintImplementableEvent) void Fired();"),
  ],
  "no known caller": ["", player("", "UFUNCTION(BlueprintCallable) void Spend() { --Ammo; }")],
  "no known caller, but only a client gets there": [W, player("", "void Spend() { if (!HasAuthority()) --Ammo; }")],
  "through a reference parameter": [W, player("Spend(Ammo);", "static void Spend(int32& Count) { --Count; }")],
  "a parameter by value": ["", player("Spend(Ammo);", "static void Spend(int32 Count) { --Count; }")],
  "on every machine": ["", ticking("--Ammo;")],
  "only where locally controlled": [W, ticking("if (IsLocallyControlled()) --Ammo;")],
  "smoothing what the server sets": ["", ticking("if (HasAuthority()) Ammo = 9; else --Ammo;")],
  "a Client RPC": [W, player("", "UFUNCTION(Client, Reliable) void Give(); void Give_Implementation() { Ammo = 9; }")],
  "a RepNotify": [
    W,
    player("", "UPROPERTY(ReplicatedUsing = OnRep_Hp) int32 Hp; UFUNCTION() void OnRep_Hp() { Ammo = 0; }"),
  ],
  "a RepNotify that the server calls too": [
    "",
    player(
      "",
      `UPROPERTY(ReplicatedUsing = OnRep_Hp) int32 Hp; UFUNCTION() void OnRep_Hp() { Ammo = 0; } ${rpc("OnRep_Hp();")}`,
    ),
  ],
  "a sibling's override": [
    "",
    game("ABase", "APawn", "UPROPERTY(Replicated) int32 N; virtual void Do() {} void Go() { Do(); }") +
    game(
      "AOne",
      "ABase",
      `void SetupPlayerInputComponent(UInputComponent* I) override { I->BindAction("A", IE_Pressed, this, &AOne::Hit); } void Hit() { Go(); }`,
    ) +
    game("ATwo", "ABase", "void Do() override { N = 1; }"),
  ],
  "after code that cannot be read": ["note:not-audited", player("if (dynamic_cast<APawn*>(this)) return; --Ammo;")],
});

const M = "multicast-from-client";
const BANG = "UFUNCTION(NetMulticast, Unreliable) void Bang(); void Bang_Implementation() {}";
auditCases(M, {
  "an input handler": [M, player("Bang();", BANG)],
  "a Client RPC": [M, player("Say();", "UFUNCTION(Client, Reliable) void Say(); void Say_Implementation() {}")],
  "a RepNotify": [
    M,
    player("", `${BANG} UPROPERTY(ReplicatedUsing = OnRep_Hp) int32 Hp; UFUNCTION() void OnRep_Hp() { Bang(); }`),
  ],
  "a key that is bound to the Server RPC": [
    "",
    player("", BANG + rpc("Bang();")).replace("&AHero::Act", "&AHero::Ask"),
  ],
  "through the server": ["", player("if (HasAuthority()) Bang(); else Ask();", BANG + rpc("Bang();"))],
  "on every machine": ["", ticking("Bang();", BANG)],
});

const S = "server-only-on-client";
const SHELL = game("AShell", "AActor", "");
const beginning = (body: string, members = "") =>
  game("ATrap", "AActor", `void BeginPlay() override { Super::BeginPlay(); ${body} } ${members}`);
const OVERLAP = (body: string) =>
  game(
    "ATrap",
    "AActor",
    `USphereComponent* Zone;
    UFUNCTION() void Enter(UPrimitiveComponent* A, AActor* Other, UPrimitiveComponent* B, int32 C, bool D, const FHitResult& E) { ${body} }
    void BeginPlay() override { Super::BeginPlay(); Zone->OnComponentBeginOverlap.AddDynamic(this, &ATrap::Enter); }`,
  );
auditCases(S, {
  "the game mode from input": [
    S,
    player("if (auto* Mode = GetWorld()->GetAuthGameMode()) Mode->RestartPlayer(Controller);"),
  ],
  "the game mode in BeginPlay": [
    S,
    beginning("auto* Mode = Cast<AGameMode>(UGameplayStatics::GetGameMode(this)); Mode->StartMatch();"),
  ],
  "the game mode in an overlap": [S, OVERLAP("if (Cast<APawn>(Other)) GetWorld()->GetAuthGameMode()->StartPlay();")],
  "tested for null": ["", beginning("if (auto* Mode = GetWorld()->GetAuthGameMode()) Mode->StartPlay();")],
  "behind HasAuthority": ["", OVERLAP("if (!HasAuthority()) return; GetWorld()->GetAuthGameMode()->StartPlay();")],
  "in a HUD": [
    S,
    SHELL +
    "UCLASS() class AScore : public AHUD { GENERATED_BODY() void DrawHUD() override { GetWorld()->GetAuthGameMode(); } };",
  ],
  "a spawn of the engine's class": [S, player("GetWorld()->SpawnActor<ACharacter>();")],
  "a spawn with no known caller": ["", SHELL + player("", "void Drop() { GetWorld()->SpawnActor<AShell>(); }")],
  "a spawn from input": [S, SHELL + player("GetWorld()->SpawnActor<AShell>();")],
  "a spawn by a class member": [S, SHELL + player("GetWorld()->SpawnActor(Kind);", "TSubclassOf<AShell> Kind;")],
  "a spawn on every machine": [
    S,
    SHELL +
    beginning("if (Kind) GetWorld()->SpawnActor<AShell>(Kind);", "UPROPERTY(EditAnywhere) TSubclassOf<AShell> Kind;"),
  ],
  "a spawn in a multicast": [
    S,
    SHELL +
    player(
      "",
      "UFUNCTION(NetMulticast, Reliable) void Go(); void Go_Implementation() { GetWorld()->SpawnActor<AShell>(); }",
    ),
  ],
  "a spawn behind a state that clients may never get to": [
    "",
    SHELL + beginning("if (Wave == 2) GetWorld()->SpawnActor<AShell>();", "int32 Wave; void Next() { ++Wave; }"),
  ],
  "a spawn that does not replicate": [
    "",
    "UCLASS() class APuff : public AActor { GENERATED_BODY() };" + player("GetWorld()->SpawnActor<APuff>();"),
  ],
  "a game for one player": [
    `note:${S}`,
    "UCLASS() class AHero : public APawn { GENERATED_BODY() void BeginPlay() override { GetWorld()->GetAuthGameMode()->StartPlay(); } };",
  ],
});

Deno.test("a finding gives its line, its chain of calls, its effect, its fix and its lesson", () => {
  const [found] = audit(player("\nFire();", "void Fire() {\n--Ammo; }")).diagnostics;
  assert.deepEqual(found.chain!.map((link) => `${link.function}:${link.line}`), ["AHero::Act:5", "AHero::Fire:7"]);
  assert.deepEqual([found.line, found.entry, found.member, found.lesson], [
    7,
    "input",
    "AHero::Ammo",
    "replicated-property",
  ]);
  assert.match(`${found.effect} ${found.fix}`, /Only that player sees.*Server RPC that sets Ammo/);
});
