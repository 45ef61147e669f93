import { auditCases, game } from "./auditing.ts";

const TWO = "UPROPERTY(Replicated) int32 A; UPROPERTY(Replicated) int32 B;";
const plain = (name: string, base: string, members: string) =>
  `UCLASS() class ${name} : public ${base} { GENERATED_BODY() public: ${members} };`;
const LIFETIME = "void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const";

const U = "unregistered-property";
auditCases(U, {
  "one left out": [U, game("AWell", "AActor", TWO, { registers: "DOREPLIFETIME(AWell, A);" })],
  "no function at all": [U, plain("AWell", "APawn", "AWell() {} UPROPERTY(Replicated) int32 A;")],
  "no function and no constructor": [U, plain("AWell", "APawn", "UPROPERTY(Replicated) int32 A;")],
  "disabled on purpose": [
    "",
    game("AWell", "AActor", TWO, { registers: "DOREPLIFETIME(AWell, A); DISABLE_REPLICATED_PROPERTY(AWell, B);" }),
  ],
  "through the game's macro": [
    "",
    `#define REP(N) DOREPLIFETIME(AWell, N)\n${game("AWell", "AActor", TWO, { registers: "REP(A); REP(B);" })}`,
  ],
  "through an undeclared macro": [
    `note:${U} note:${U}`,
    game("AWell", "AActor", TWO.replace(";", ";\n"), { registers: "REGISTER(A); REGISTER(B);" }),
  ],
  "a header without its source file": [`note:${U}`, plain("AWell", "APawn", "AWell(); UPROPERTY(Replicated) int32 A;")],
});

const S = "missing-super";
auditCases(S, {
  "a component": [
    S,
    plain(
      "UBag",
      "UActorComponent",
      `UBag() { SetIsReplicatedByDefault(true); } UPROPERTY(Replicated) int32 A; ${LIFETIME} { DOREPLIFETIME(UBag, A); }`,
    ),
  ],
  "ReplicateSubobjects": [
    S,
    game(
      "ABox",
      "AActor",
      "bool ReplicateSubobjects(UActorChannel* C, FOutBunch* B, FReplicationFlags* F) override { return false; }",
    ),
  ],
  "PossessedBy": [S, game("AHero", "APawn", "void PossessedBy(AController* C) override {}")],
  "PostLogin": [
    S,
    game("ABox", "AActor", "") + plain("ARules", "AGameMode", "void PostLogin(APlayerController* P) override {}"),
  ],
  "BeginPlay": [S, game("ABox", "AActor", "void BeginPlay() override {}")],
  "it does the work itself": [
    "",
    game("ABox", "AActor", "void PreReplication(IRepChangedPropertyTracker& T) override { GatherCurrentMovement(); }"),
  ],
  "by the base's name": [
    "",
    game("AHero", "APawn", "void PossessedBy(AController* C) override { APawn::PossessedBy(C); }"),
  ],
  "an undeclared base": ["", game("AHero", "AModularCharacter", "UPROPERTY(Replicated) int32 A;")],
  "a base with nothing to register": [
    "",
    plain(
      "UItem",
      "UObject",
      `bool IsSupportedForNetworking() const override { return true; } UPROPERTY(Replicated) int32 A; ${LIFETIME} { DOREPLIFETIME(UItem, A); }`,
    ),
  ],
});

const N = "never-replicated";
const rpc = (kind: string) => `UFUNCTION(${kind}, Reliable) void Go(); void Go_Implementation() {}`;
auditCases(N, {
  "a multicast on a game mode": [N, plain("ARules", "AGameMode", rpc("NetMulticast"))],
  "an AI controller": [N, game("ABrain", "AAIController", "UPROPERTY(Replicated) int32 A;")],
  "a game instance": [N, plain("UApp", "UGameInstance", rpc("Server"))],
  "a widget": [N, plain("UShop", "UUserWidget", rpc("Server"))],
  "a HUD": [N, plain("AScore", "AHUD", rpc("Client"))],
  "a Server RPC on the game state": [N, plain("AMatch", "AGameStateBase", rpc("Server"))],
  "one that only the game mode calls": [
    "",
    plain("AMatch", "AGameStateBase", rpc("Server")) +
    plain("ARules", "AGameMode", "void Score(AMatch* M) { M->Go(); }"),
  ],
  "a multicast on the game state": ["", plain("AMatch", "AGameStateBase", rpc("NetMulticast"))],
  "a Blueprint may set bReplicates": [`note:${N}`, plain("ABox", "AActor", rpc("NetMulticast"))],
  "its owner turns it on": [
    "",
    plain("UBag", "UActorComponent", rpc("Server")) +
    game("ABox", "AActor", "", { constructs: 'CreateDefaultSubobject<UBag>("Bag")->SetIsReplicated(true);' }),
  ],
});

auditCases("validate-unused", {
  "no WithValidation": [
    "validate-unused",
    game("AHero", "APawn", `${rpc("Server")} bool Go_Validate() { return true; }`),
  ],
  "only in the source file": [
    "validate-unused",
    `${game("AHero", "APawn", rpc("Server"))} bool AHero::Go_Validate() { return true; }`,
  ],
  "WithValidation": [
    "",
    game("AHero", "APawn", `${rpc("Server, WithValidation")} bool Go_Validate() { return true; }`),
  ],
});

const B = "unreal-build";
auditCases(B, {
  "no reliability": [B, game("AHero", "APawn", "UFUNCTION(Server) void Go(); void Go_Implementation() {}")],
  "a parameter named as an earlier property": [
    B,
    game("AHero", "APawn", "UPROPERTY() int32 N;\nUFUNCTION() void Set(int32 N) {}"),
  ],
  "a parameter named as a later property": [
    "",
    game("AHero", "APawn", "UFUNCTION() void Set(int32 N) {}\nUPROPERTY() int32 N;"),
  ],
  "a result": [B, game("AHero", "APawn", "UFUNCTION(Server, Reliable) bool Go();")],
  "a map": [B, game("AHero", "APawn", "UPROPERTY(Replicated) TMap<int32, int32> Scores;")],
  "a RepNotify that is no UFUNCTION": [
    B,
    game("AHero", "APawn", "UPROPERTY(ReplicatedUsing = OnRep_A) int32 A; void OnRep_A() {}"),
  ],
});
