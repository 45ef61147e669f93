import assert from "node:assert/strict";
import type { Diagnostic, SourceFile } from "../../core/cpp/mod.ts";
import { runScenario, type ScenarioResult } from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";

export function filesOf(text: string): SourceFile[] {
  return [{ name: "Game.h", text }];
}

export function run(yaml: string, code: string): ScenarioResult {
  return runScenario(parseScenario({ name: "run.yaml", text: yaml }, () => filesOf(code)), [], { keep: "verdict" });
}

export function errorsOf({ diagnostics }: ScenarioResult): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === "error");
}

export function assertHolds(yaml: string, code: string): ScenarioResult {
  const result = run(yaml, code);
  assert.deepEqual(errorsOf(result).map(({ message }) => message), [], yaml);
  return result;
}

interface ClassParts {
  readonly base?: string;
  /** The body of the constructor. */
  readonly sets?: string;
  /** The body of `GetLifetimeReplicatedProps`, after `Super`. By default it registers each property. */
  readonly registers?: string;
}

/** A `UCLASS` around `members`. An actor replicates unless `sets` is given. */
export function uclass(name: string, members: string, parts: ClassParts = {}): string {
  const { base = "AActor", registers, sets = name.startsWith("A") ? "bReplicates = true;" : "" } = parts;
  const each = [...members.matchAll(/UPROPERTY\(Replicated[^)]*\)[^;=]*?(\w+)\s*(?:\[\d+\]|: 1)?\s*[;=]/g)]
    .map(([, property]) => `DOREPLIFETIME(${name}, ${property});`);
  return `UCLASS()
class ${name} : public ${base}
{
  GENERATED_BODY()
public:
  ${name}() { ${sets} }
  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
  {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    ${registers ?? each.join(" ")}
  }
  ${members}
};
`;
}

export const FAST_ARRAY: string = `USTRUCT()
struct FSlot : public FFastArraySerializerItem
{
  GENERATED_BODY()
  UPROPERTY() int32 Count = 0;
};
USTRUCT()
struct FSlots : public FFastArraySerializer
{
  GENERATED_BODY()
  UPROPERTY() TArray<FSlot> Items;
  bool NetDeltaSerialize(FNetDeltaSerializeInfo& Params)
  {
    return FFastArraySerializer::FastArrayDeltaSerialize<FSlot, FSlots>(Items, Params, *this);
  }
};
template<> struct TStructOpsTypeTraits<FSlots> : public TStructOpsTypeTraitsBase2<FSlots>
{
  enum { WithNetDeltaSerializer = true };
};
`;
