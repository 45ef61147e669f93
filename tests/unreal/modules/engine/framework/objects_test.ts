import assert from "node:assert/strict";
import { expect, holds, on, said, say, wait } from "../../../../scenarios.ts";
import { complaints, holdsStrictly } from "./strictly.ts";

const PARTS = `
UCLASS() class UPart : public UActorComponent { GENERATED_BODY() };
UCLASS() class UFinePart : public UPart { GENERATED_BODY() };
UCLASS() class UFinestPart : public UFinePart { GENERATED_BODY() };
UCLASS() class AMachine : public AActor { GENERATED_BODY() public:
  UPart* Core; UPart* Extra; UPart* Needed;
  AMachine(const FObjectInitializer& Init = FObjectInitializer::Get()) : Super(Init) {
    Core = CreateDefaultSubobject<UPart>(TEXT("Core"));
    Extra = Init.CreateOptionalDefaultSubobject<UPart>(this, TEXT("Extra"));
    Needed = Init.CreateDefaultSubobject<UPart>(this, "Needed");
  } };
UCLASS() class AFine : public AMachine { GENERATED_BODY() public:
  AFine(const FObjectInitializer& Init) : Super(Init.SetDefaultSubobjectClass<UFinePart>("Core")
    .DoNotCreateDefaultSubobject(TEXT("Extra")).DoNotCreateDefaultSubobject("Needed")) {} };
UCLASS() class AFinest : public AFine { GENERATED_BODY() public:
  AFinest(const FObjectInitializer& Init) : Super(Init.SetDefaultSubobjectClass<UFinestPart>("core")) {} };
UCLASS() class APlain : public AMachine { GENERATED_BODY() public: APlain() {} };`;

Deno.test("an object initializer replaces and leaves out a base's subobjects, and the most derived class decides", () => {
  holds({
    code: PARTS,
    actors: ["Plain", "Fine", "Finest"].map((name) => ({ name, class: `A${name}` })),
    steps: [
      expect("server", "Plain->Core->GetClass() == UPart::StaticClass() && Plain->Extra"),
      expect("server", "ExactCast<UFinePart>(Fine->Core) && !Fine->Extra && Fine->Needed"),
      expect("server", 'Finest->Core->IsA<UFinestPart>() && Finest->GetDefaultSubobjectByName("Core") == Finest->Core'),
      { on: "server", logged: "Ignored DoNotCreateDefaultSubobject for Needed" },
    ],
  });
});

Deno.test("a class default object knows what it is, has no world, and is one for each machine", () => {
  const trace = holds({
    code: `UCLASS(Config = Game) class UTuning : public UDeveloperSettings { GENERATED_BODY() public:
      UPROPERTY(Config) int32 Lives = 3; int32 Doubled;
      UTuning() { ${say("%d %d", "HasAnyFlags(RF_ClassDefaultObject)", "GetWorld() != nullptr")} }
      virtual void PostInitProperties() override { Super::PostInitProperties(); Doubled = 2 * Lives; } };`,
    steps: [
      on("server", "GetMutableDefault<UTuning>()->Lives = 5; NewObject<UTuning>(GameState);"),
      expect("server", "GetDefault<UTuning>()->Lives == 5 && GetDefault<UTuning>()->IsTemplate()"),
      expect("client1", "UTuning::StaticClass()->GetDefaultObject<UTuning>()->Lives == 3"),
      expect("client1", "GetDefault<UTuning>()->Doubled == 6"),
    ],
  });
  assert.deepEqual(said(trace, "server"), ["1 0", "0 1"]);
});

Deno.test("a plain object has its outer's world, and flags of its own", () => {
  holds({
    code: "UCLASS() class UNote : public UObject { GENERATED_BODY() };",
    steps: [
      expect("server", "NewObject<UNote>(NewObject<UNote>(PC1))->GetWorld() == PC1->GetWorld()"),
      expect("server", "!NewObject<UNote>()->GetWorld() && NewObject<UNote>()->GetOuter() == GetTransientPackage()"),
      expect("server", 'NewObject<UNote>(PC1, TEXT("N"), RF_Transient | RF_Public)->HasAllFlags(RF_Transient)'),
      expect("server", 'NewObject<UNote>(PC1, UNote::StaticClass(), "N")->GetFullName() == "Note PC1.N"'),
      on(
        "server",
        "UNote* N = NewObject<UNote>(); check(!N->IsPendingKill()); N->MarkPendingKill(); check(!GetValid(N));",
      ),
    ],
  });
});

Deno.test("a class answers for its bases, interfaces and flags, and finders find nothing", () => {
  holds({
    code: `UINTERFACE() class UUsable : public UInterface { GENERATED_BODY() };
      class IUsable { GENERATED_BODY() };
      UCLASS(Abstract) class ATool : public AActor, public IUsable { GENERATED_BODY() };
      UCLASS() class ASaw : public ATool { GENERATED_BODY() public: bool bFound = true;
        ASaw() {
          static ConstructorHelpers::FObjectFinder<UStaticMesh> Mesh(TEXT("/Game/Saw"));
          static ConstructorHelpers::FClassFinder<APawn> Pawn(TEXT("/Game/Pawn"));
          bFound = Mesh.Succeeded() || Mesh.Object || Pawn.Class != NULL;
        } };`,
    actors: [{ name: "Saw", class: "ASaw" }],
    steps: [
      "Saw->GetClass()->GetSuperClass() == ATool::StaticClass() && Saw->GetClass()->IsChildOf<AActor>()",
      "Saw->GetClass()->ImplementsInterface(UUsable::StaticClass())",
      "!PC1->GetClass()->ImplementsInterface(UUsable::StaticClass())",
      "ATool::StaticClass()->HasAnyClassFlags(CLASS_Abstract) && !Saw->GetClass()->HasAnyClassFlags(CLASS_Abstract)",
      "!Saw->bFound",
    ].map((code) => expect("server", code)),
  });
});

Deno.test("class, weak, soft and interface pointers give what they point to, or null", () => {
  holdsStrictly({
    code: `UINTERFACE() class UUsable : public UInterface { GENERATED_BODY() };
      class IUsable { GENERATED_BODY() public: virtual int32 Uses() const { return 0; } };
      UCLASS() class ALever : public AActor, public IUsable { GENERATED_BODY() public: int32 Weight = 4;
        ALever() { bReplicates = bAlwaysRelevant = true; }
        int32 Uses() const override { return 7; }
        UPROPERTY(Replicated) TScriptInterface<IUsable> Next;
        void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
          Super::GetLifetimeReplicatedProps(OutLifetimeProps); DOREPLIFETIME(ALever, Next); } };`,
    actors: [{ name: "Lever", class: "ALever", count: 3 }],
    steps: [
      ...[
        `TSubclassOf<ALever> Class = ALever::StaticClass(), Wrong = APawn::StaticClass();
          check(Class.GetDefaultObject()->Weight == 4 && *Class == ALever::StaticClass() && !Wrong && IsValid(Class));`,
        `TWeakObjectPtr<AActor> Weak = Lever3; TWeakObjectPtr<ALever> Same = MakeWeakObjectPtr(Lever3);
          check(Weak == Lever3 && Lever3 == Weak && Weak != PC1 && Weak == Same && Cast<ALever>(Weak) == Lever3);
          Lever3->Destroy(); check(Weak == nullptr && Weak.IsStale() && Weak.Get(true) == Lever3);`,
        `TSoftClassPtr<AActor> Soft = ALever::StaticClass(); TSoftObjectPtr<UObject> None = nullptr;
          check(Soft.LoadSynchronous() == ALever::StaticClass() && Soft.GetAssetName() == "Lever");
          Soft = nullptr; check(Soft.IsNull()); Soft = APawn::StaticClass(); check(Soft.Get() == APawn::StaticClass());
          check(FPrimaryAssetId(FString("Item:Axe")).PrimaryAssetName == "Axe" && !FPrimaryAssetId(FString("Axe")).IsValid());
          check(!None && !None.Get() && !None.IsPending());`,
        "const IUsable* Usable = Lever1; check(Cast<AActor>(Usable) == Lever1 && Cast<ALever>(TScriptInterface<IUsable>(Lever1)));",
        "UObject* Note = NewObject<UObject>(PC1); check(Note->ConditionalBeginDestroy() && !IsValid(Note));",
        "TScriptInterface<IUsable> Not = PC1; check(!Not && Not.GetObject() == PC1); Lever1->Next = Lever2;",
      ].map((code) => on("server", code)),
      wait,
      expect("client1", "Lever1->Next.GetObject() == Lever2 && Lever1->Next->Uses() == 7 && Lever2->Next == nullptr"),
    ],
  });
  const load = on("server", 'TSoftObjectPtr<UObject>(FSoftObjectPath(TEXT("/Game/Axe.Axe"))).LoadSynchronous();');
  assert.match(complaints({ steps: [load] }).join(), /^unsupported: .*no assets/);
});
