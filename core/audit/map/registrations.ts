/** Reads what each class's `GetLifetimeReplicatedProps` registers, without running it. */
import type { Field, FunctionEntity, RecordType } from "../../cpp/mod.ts";
import { CONDITIONS, isMarkedReplicated } from "../../unreal/mod.ts";
import type { PropertyEntry } from "../audit_result.ts";
import type { Call, Term } from "../code/terms.ts";
import type { CallGraph } from "../flow/call_graph.ts";

export const LIFETIME_PROPS = "GetLifetimeReplicatedProps";

export type ReadRegistration = Pick<PropertyEntry, "condition" | "notifiesAlways" | "isPushBased">;

const UNKNOWN: ReadRegistration = { condition: "unknown", notifiesAlways: false, isPushBased: false };

/** The class and the property that the macros' `__Register` or `__MarkDirty` names. */
export function propertyNamedBy({ callee, arguments: [, name] }: Call): Field | undefined {
  const owner = classNamedBy(callee);
  return name?.kind === "constant" ? owner?.field(String(name.value)) : undefined;
}

function classNamedBy(callee: FunctionEntity | undefined): RecordType | undefined {
  const [first] = callee?.templateArguments ?? [];
  return first?.kind === "type" && first.declared.type.kind === "record" ? first.declared.type : undefined;
}

function readParams(params: Term): ReadRegistration {
  if (params.kind !== "struct") return UNKNOWN;
  const [condition, notify, push] = ["Condition", "RepNotifyCondition", "bIsPushBased"].map((name) => {
    const term = params.members.get(name);
    return !term ? 0 : term.kind === "constant" ? Number(term.value) : NaN;
  });
  return { condition: CONDITIONS[condition] ?? "unknown", notifiesAlways: notify === 1, isPushBased: push === 1 };
}

export class Registrations {
  private readonly byClass = new Map<RecordType, Map<Field, ReadRegistration> | undefined>();

  constructor(private readonly graph: CallGraph) {}

  /** How its own class registers a property, or failing that a subclass. */
  of(field: Field): ReadRegistration {
    const lists = [field.owner, ...this.graph.project.subclassesOf(field.owner)].map((record) => this.listOf(record));
    const found = lists.find((list) => list?.has(field))?.get(field);
    return found ?? (lists[0] ? { ...UNKNOWN, condition: "unregistered" } : UNKNOWN);
  }

  /** What a class's own function registers, or nothing if it cannot be followed. */
  listOf(record: RecordType): ReadonlyMap<Field, ReadRegistration> | undefined {
    if (!this.byClass.has(record)) this.byClass.set(record, this.read(record));
    return this.byClass.get(record);
  }

  private read(record: RecordType): Map<Field, ReadRegistration> | undefined {
    const { project } = this.graph;
    const list = new Map<Field, ReadRegistration>();
    const own = project.methodNamed(record, LIFETIME_PROPS);
    if (!own) {
      // With no .cpp at hand, the function may well be there: the header tool declares it.
      const methods = project.methodsOf(record);
      const lacksSourceFile = methods.every(({ definition }) => !definition) &&
        methods.some((method) => project.codeOf(method).unread.length > 0);
      const isUnread = project.engine.program.methodNames(record).includes(LIFETIME_PROPS) ||
        project.engine.program.unreadableWith(record.plainName)?.words.has(LIFETIME_PROPS);
      return lacksSourceFile || isUnread ? undefined : list;
    }
    const helpers = [...this.graph.closureOf(own)].filter((it) => it === own || it.name !== LIFETIME_PROPS);
    for (const entity of helpers) {
      if (project.codeOf(entity).unread.length > 0) return undefined;
      for (const { call } of this.graph.eventsOf(entity, "call")) {
        // An undeclared function or macro may register anything.
        if (!call.callee && call.name !== LIFETIME_PROPS) return undefined;
        const field = call.name === "__Register" ? propertyNamedBy(call) : undefined;
        if (field) list.set(field, readParams(call.arguments[2]));
        const disabled = call.name === "__DisableAll"
          ? classNamedBy(call.callee)?.ownFields.filter(isMarkedReplicated)
          : [];
        for (const each of disabled ?? []) list.set(each, { ...UNKNOWN, condition: "COND_Never" });
      }
    }
    return list;
  }
}
