/**
 * The rules for a class's bases. An object holds each of its ancestors once and constructs them in the written order,
 * so a hierarchy whose behaviour depends on more than that is refused.
 */
import { CppError } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { CONSTRUCTOR, DESTRUCTOR, type FunctionDeclaration } from "../syntax/tree.ts";
import { mentionedNames } from "./deduction.ts";
import type { RecordType } from "./record_type.ts";

/** The bases that are written in terms of a template parameter. */
export function findDependentBases(record: RecordType): RecordType[] {
  const parameters = [...record.scope.outwards()].flatMap((scope) => scope.record?.declaration.template ?? []);
  return record.bases.filter((_, index) =>
    mentionedNames(record.declaration.bases[index]).some((name) => parameters.some((open) => open.name === name))
  );
}

function declares(record: RecordType, matches: (member: FunctionDeclaration) => boolean): boolean {
  return record.members.some((member) => member.kind === "function" && member.body && matches(member));
}

function runsCodeToStartOrEnd(record: RecordType): boolean {
  return record.lineage().some(({ members }) =>
    members.some((member) =>
      member.kind === "function" && [CONSTRUCTOR, DESTRUCTOR].includes(member.name.last.text) &&
      !member.modifiers.has("default") && (!member.body || member.body.start < member.body.end ||
        member.memberInitializers.length > 0)
    )
  );
}

function virtualBases(record: RecordType): RecordType[] {
  return record.bases.filter((_, index) => record.declaration.bases[index].isVirtual);
}

export function checkBases(record: RecordType): void {
  const { bases, declaration } = record;
  for (const [index, base] of bases.entries()) {
    const { at, isVirtual } = declaration.bases[index];
    if (base.declaration.isFinal) throw new CppError("type", `${base.name} is final, so it cannot be a base.`, at);
    if (bases.indexOf(base) < index) throw new CppError("type", `${base.name} is already a base.`, at);
    // The most derived class constructs a virtual base: once, before the others, and with its own arguments.
    const shared = [...isVirtual && index > 0 ? [base] : [], ...base.lineage().flatMap(virtualBases)];
    const running = shared.find(runsCodeToStartOrEnd);
    if (running) throw unsupported(`the virtual base ${running.name}, which has a constructor or a destructor`, at);
    // Each copy of a repeated base has overrides of its own.
    const repeated = base.lineage().find((ancestor) =>
      bases.slice(0, index).some((earlier) => earlier.derivesFrom(ancestor)) &&
      !ancestor.isEngine && !ancestor.isInterface && !shared.some((other) => other.derivesFrom(ancestor)) &&
      declares(ancestor, ({ modifiers, name }) => modifiers.has("virtual") && name.last.text !== DESTRUCTOR)
    );
    if (repeated) throw unsupported(`inheriting ${repeated.name} twice, as it has virtual functions`, at);
  }
}
