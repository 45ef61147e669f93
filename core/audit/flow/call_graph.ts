/** Which of the game's functions call which: directly, through a virtual, by an RPC, or by handing one to the engine. */
import type { FunctionEntity, RecordType } from "../../cpp/mod.ts";
import { type Rpc, rpcKinds } from "../../unreal/mod.ts";
import { isEngineFunction } from "../code/engine_calls.ts";
import { hasSpecifier, type Project } from "../code/project.ts";
import { allPartsOf, type Call, type Event, type EventOf } from "../code/terms.ts";

/**
 * How the callee comes to run. `timer` and `overlap` run it later on the same machine, `input` when the player there
 * acts, and `bound` at some time that the audit cannot tell.
 */
export type EdgeKind = "call" | "rpc" | "timer" | "overlap" | "input" | "bound";

export interface Edge {
  readonly kind: EdgeKind;
  readonly caller: FunctionEntity;
  readonly callee: FunctionEntity;
  readonly event: EventOf<"call">;
}

const INPUT_BINDERS = /^Bind(Action|Axis|AxisKey|VectorAxis|Key|Touch|NativeAction)$/;
const OVERLAP_DELEGATES = /^On(Component|Actor)(Begin|End)Overlap$/;

export function rpcKindOf(entity: FunctionEntity | undefined): Rpc["kind"] | undefined {
  return rpcKinds(entity?.declaration.annotation)[0];
}

/** Whether a Blueprint may give the function its body. */
export function isBlueprintEvent(entity: FunctionEntity | undefined): boolean {
  return entity !== undefined && hasSpecifier(entity, "blueprintimplementableevent", "blueprintnativeevent");
}

export function functionsHandedTo(call: Call): FunctionEntity[] {
  return call.arguments.flatMap(allPartsOf).flatMap((term) => term.kind === "function" ? [term.entity] : []);
}

function kindOfHandOver({ name, object }: Call): EdgeKind {
  if (INPUT_BINDERS.test(name)) return "input";
  if (/^SetTimer/.test(name)) return "timer";
  return object?.kind === "member" && OVERLAP_DELEGATES.test(object.name) && /^Add/.test(name) ? "overlap" : "bound";
}

export class CallGraph {
  /** Every function of the game's that has been read. */
  readonly functions: Set<FunctionEntity>;
  private readonly outgoing = new Map<FunctionEntity, Edge[]>();
  private readonly incoming = new Map<FunctionEntity, Edge[]>();
  private readonly closures = new Map<FunctionEntity, ReadonlySet<FunctionEntity>>();

  constructor(readonly project: Project) {
    const methods = project.records.flatMap((record) => project.methodsOf(record));
    this.functions = new Set(methods.filter(({ definition }) => definition));
  }

  /** Reads each function, and the free functions and lambdas that it leads to. It pauses after each. */
  *build(): Generator<number> {
    for (const caller of this.functions) {
      const edges = this.eventsOf(caller, "call").flatMap((event) => this.edgesOf(caller, event));
      this.outgoing.set(caller, edges);
      for (const edge of edges) {
        this.functions.add(edge.callee);
        if (!this.incoming.get(edge.callee)?.push(edge)) this.incoming.set(edge.callee, [edge]);
      }
      yield this.outgoing.size;
    }
  }

  eventsOf<Kind extends Event["kind"]>(entity: FunctionEntity, kind: Kind): EventOf<Kind>[] {
    return this.project.codeOf(entity).events.filter((event): event is EventOf<Kind> => event.kind === kind);
  }

  from(caller: FunctionEntity): readonly Edge[] {
    return this.outgoing.get(caller) ?? [];
  }

  to(callee: FunctionEntity): readonly Edge[] {
    return this.incoming.get(callee) ?? [];
  }

  /** `entity`, and all that it may lead to on any machine, now or from a timer. */
  closureOf(entity: FunctionEntity): ReadonlySet<FunctionEntity> {
    if (!this.closures.has(entity)) {
      const closure = new Set([entity]);
      for (const caller of closure) {
        for (const { kind, callee } of this.from(caller)) if (kind !== "input") closure.add(callee);
      }
      this.closures.set(entity, closure);
    }
    return this.closures.get(entity)!;
  }

  /** Whether `entity` may lead to a call that passes `test`. */
  mayCall(entity: FunctionEntity, test: (call: Call) => boolean): boolean {
    return [...this.closureOf(entity)].some((inner) => this.eventsOf(inner, "call").some(({ call }) => test(call)));
  }

  /** Whether all that `entity` may lead to was read. */
  isFullyRead(entity: FunctionEntity): boolean {
    return [...this.closureOf(entity)].every((inner) => this.project.codeOf(inner).unread.length === 0);
  }

  private edgesOf(caller: FunctionEntity, event: EventOf<"call">): Edge[] {
    const { call } = event;
    const edge = (kind: EdgeKind) => (callee: FunctionEntity): Edge => ({ kind, caller, callee, event });
    // A key or a timer may be handed an RPC, whose body then runs on another machine.
    const handed = functionsHandedTo(call).flatMap((entity) =>
      this.bodiesOf(entity, entity.owner, true).map(edge(rpcKindOf(entity) ? "bound" : kindOfHandOver(call)))
    );
    const holder = call.objectType?.kind === "record" ? call.objectType : call.callee?.owner;
    const called = call.callee ? this.bodiesOf(call.callee, holder, call.isVirtual === true) : [];
    return [...called.map(edge(rpcKindOf(call.callee) ? "rpc" : "call")), ...handed];
  }

  /** The game's functions that a call of `entity` may run, on an object of the class `holder` or of a subclass. */
  private bodiesOf(entity: FunctionEntity, holder: RecordType | undefined, isVirtual: boolean): FunctionEntity[] {
    const { project } = this;
    const executed = /^Execute_(\w+)$/.exec(entity.name)?.[1];
    const isStub = executed !== undefined || rpcKindOf(entity) !== undefined || isBlueprintEvent(entity);
    const name = isStub ? `${executed ?? entity.name}_Implementation` : entity.name;
    const own = isStub ? project.methodNamed(entity.owner, name) : entity;
    // A call on a plain `AActor` could reach any override at all, which tells nothing.
    const overriders = holder && !holder.isEngine && (isVirtual || isStub) ? project.subclassesOf(holder) : [];
    const overrides = overriders.flatMap((subclass) =>
      project.methodsOf(subclass).filter((it) =>
        it.name === name && (isStub || it.parameters.length === entity.parameters.length)
      )
    );
    const hasOwn = own !== undefined && !isEngineFunction(own) && !own.declaration.modifiers.has("pure");
    return [...hasOwn ? [own] : [], ...overrides];
  }
}
