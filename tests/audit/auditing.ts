import assert from "node:assert/strict";
import { auditProject } from "../../core/audit/mod.ts";

/** A class that replicates. Each of its replicated properties is registered, by `DOREPLIFETIME` unless `registers` is given. */
export function game(name: string, base: string, members: string, { constructs = "", registers = "" } = {}) {
  const properties = [...members.matchAll(/UPROPERTY\(Replicated[^)]*\) [^;=]*?(\w+)\s*[;=]/g)];
  const registrations = registers || properties.map(([, property]) => `DOREPLIFETIME(${name}, ${property});`).join(" ");
  const turnsOn = /Component$/.test(base)
    ? "SetIsReplicatedByDefault(true);"
    : base.startsWith("A")
    ? "bReplicates = true;"
    : "";
  return `UCLASS() class ${name} : public ${base} { GENERATED_BODY() public: ${name}() { ${turnsOn} ${constructs} }
${members}
void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
Super::GetLifetimeReplicatedProps(OutLifetimeProps); ${registrations} } };
`;
}

/** A character whose `Act` is bound to a key. */
export function player(act: string, members = "") {
  return game(
    "AHero",
    "ACharacter",
    `UPROPERTY(Replicated) int32 Ammo = 0;
void SetupPlayerInputComponent(UInputComponent* Input) override { Input->BindAction("Act", IE_Pressed, this, &AHero::Act); }
void Act() { ${act} }
${members}`,
  );
}

export function audit(text: string) {
  return auditProject([{ name: "Game.h", text }]);
}

/** Tests each program: it must give exactly the named codes, a note as `note:CODE`, and be read in full. */
export function auditCases(rule: string, cases: Record<string, [expected: string, text: string]>) {
  Deno.test(rule, async (t) => {
    for (const [name, [expected, text]] of Object.entries(cases)) {
      await t.step(`${expected || "nothing"}: ${name}`, () => {
        const { diagnostics } = audit(text);
        const codes = diagnostics.map(({ severity, code }) => severity === "warning" ? code : `${severity}:${code}`);
        assert.equal(codes.join(" "), expected, `${codes}: ${diagnostics.map(({ message }) => message).join("\n")}`);
      });
    }
  });
}
