/** Small lessons that are made in memory, for tests of what checks mean. */
import { lessonRequest, runChecks } from "../../../core/course/checking/run_lesson.ts";
import { type ParsedLesson, parseLesson } from "../../../core/course/format/lesson_folder.ts";

export const HEADER = `
#define FULL 100
struct FTag { int32 Id = 0; bool operator==(const FTag& Other) const { return Id == Other.Id; } };
// Above.
UCLASS()
class AVault : public AActor
{
  GENERATED_BODY()
public:
  AVault() { bReplicates = bAlwaysRelevant = true; RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
  UPROPERTY(Replicated) int32 Gold = 0;
  int32 Opened = 0;
  FString Code;
  TArray<FTag> Tags;
  APawn* Carrier = nullptr;
  void Open() { ++Opened; }
  int32 Spend() { Open(); return Opened; }
  int32 Twice() { int32 Sum = 0; Sum += Gold; return 2 * Sum; }
  UFUNCTION(Server, Reliable) void ServerOpen();
  void ServerOpen_Implementation() { Open(); }
  // Inside.
  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
  {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME_CONDITION(AVault, Gold, COND_OwnerOnly);
  }
};
// Below.
`;

const FRONT = "format: 1\ntitle: T\nsummary: S\nchapter: C\norder: 1";

/** A network lesson with one check, whose scenario is `scenario`. */
export function vaultLesson(scenario: object, solution = HEADER, start = HEADER): ParsedLesson {
  const files = {
    "lesson.md": `---\n${FRONT}\nscenario: scenario.yaml\n---\nText.\n`,
    "scenario.yaml": "actors: [{ name: Vault, class: AVault, owner: PC1 }]",
    "checks.yaml": JSON.stringify({ format: 1, checks: [{ id: "one", title: "One", scenario }] }),
    "Vault.h": start,
    "solution/Vault.h": solution,
  };
  return parseLesson("vault", new Map(Object.entries(files)));
}

export const STRUCT = `
USTRUCT()
struct FPurse
{
  GENERATED_BODY()
  UPROPERTY() int32 Gold = 0;
  UPROPERTY() FVector Place;
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { Ar << Gold << Place; return bOutSuccess = true; }
};
template<> struct TStructOpsTypeTraits<FPurse> : TStructOpsTypeTraitsBase2<FPurse> { enum { WithNetSerializer = true }; };
`;

export function purseLesson(cases: readonly object[]): ParsedLesson {
  const files = {
    "lesson.md": `---\n${FRONT}\nstruct: FPurse\n---\nText.\n`,
    "checks.yaml": JSON.stringify({ format: 1, checks: [{ id: "one", title: "One", cases }] }),
    "Purse.h": STRUCT,
    "solution/Purse.h": STRUCT,
  };
  return parseLesson("purse", new Map(Object.entries(files)));
}

/** What the lesson's first check says of `text`. It is empty if the check passes. */
export function verdict({ lesson }: ParsedLesson, text: string, seed?: number): string {
  return runChecks({ ...lessonRequest(lesson, [{ name: lesson.files[0].name, text }]), seed })[0][0].message;
}

/** `HEADER` with code added above, inside or below its class. */
export function vault({ above = "", inside = "", below = "" }, header = HEADER): string {
  return header.replace("// Above.", above).replace("// Inside.", inside).replace("// Below.", below);
}
