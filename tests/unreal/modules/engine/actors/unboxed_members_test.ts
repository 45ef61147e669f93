import { actorClass, expect, holds, on } from "../../../../scenarios.ts";

const PROBE = actorClass(
  "AProbe",
  `static void Clear(TObjectPtr<AActor>& Pointer) { Pointer = nullptr; }
  bool SeesChange(const TObjectPtr<AActor>& Seen, AActor* Next) { Owner = Next; return Seen == Next; }`,
);

/** Each is statements that run in a step, and what must hold of `A` and `B` afterwards. */
const USES = {
  "a reference writes through": ["TObjectPtr<AActor>& R = A->Owner; R = B;", "A->GetOwner() == B"],
  "a pointer sees later writes": [
    "auto* P = &A->Owner; A->SetOwner(B); B->Tags.Add(P->Get()->GetFName());",
    'B->ActorHasTag("B")',
  ],
  "a game function writes through its parameter": ["A->SetOwner(B); AProbe::Clear(A->Owner);", "!A->GetOwner()"],
  "a game function's constant parameter is no copy": ["check(A->SeesChange(A->Owner, B));", "A->Owner == B"],
  "a copy stays as it was": [
    "auto Old = A->Owner; A->SetOwner(B); B->Owner = Old;",
    "A->Owner == B && B->Owner.IsNull()",
  ],
  "two are swapped": ["A->Owner = B; Swap(A->Owner, B->Owner);", "!A->Owner && B->Owner == B"],
  "a conditional picks one to write": [
    "(A->IsHidden() ? A->Owner : B->Owner) = A;",
    "!A->Owner && B->Owner.Get() == A",
  ],
  "the object is read before the pointer to it moves on": [
    "AActor* P = A; auto& R = P->Owner; P = B; R = P;",
    "A->Owner == B && !B->Owner",
  ],
  "a member function changes it": ["A->Owner = B; A->Owner.Reset();", "A->Owner == nullptr"],
  "an archive loads into it": [
    `TArray<uint8> Bytes; FMemoryWriter Out(Bytes); A->NetDormancy = DORM_Never; Out << A->NetDormancy;
    FMemoryReader In(Bytes); In << B->NetDormancy;`,
    "B->NetDormancy.GetValue() == DORM_Never",
  ],
};

for (const [name, [statements, condition]] of Object.entries(USES)) {
  Deno.test(`an engine object's TObjectPtr or TEnumAsByte member: ${name}`, () => {
    holds({
      code: PROBE,
      actors: [{ name: "A", class: "AProbe" }, { name: "B", class: "AProbe" }],
      steps: [on("server", statements), expect("server", condition)],
    });
  });
}
