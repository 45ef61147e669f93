/** The values that a class gives the engine's settings, such as `bReplicates` and dormancy: in constructors, and later. */
import { CONSTRUCTOR, type FunctionEntity, type RecordType, type Value } from "../../cpp/mod.ts";
import type { ClassEntry } from "../audit_result.ts";
import { isA } from "../code/class_kinds.ts";
import { type Event, type Term, uncast } from "../code/terms.ts";
import type { CallGraph } from "../flow/call_graph.ts";
import { machinesWith } from "../flow/entries.ts";
import { CLIENTS } from "../flow/machines.ts";

/** The engine's setters, and the member that each sets. */
const SETTERS: Readonly<Record<string, string>> = {
  SetReplicates: "bReplicates",
  SetIsReplicated: "bReplicates",
  SetIsReplicatedByDefault: "bReplicates",
  SetNetDormancy: "NetDormancy",
  SetNetCullDistanceSquared: "NetCullDistanceSquared",
  SetActorTickInterval: "TickInterval",
  SetComponentTickInterval: "TickInterval",
};

/** The values of `ENetDormancy` at which an actor sleeps. */
const DORMANT: ReadonlyMap<unknown, string> = new Map([[2, "DORM_DormantAll"], [4, "DORM_Initial"]]);

interface Setting {
  readonly name: string;
  readonly object: Term;
  /** `undefined` if it is not a constant. */
  readonly value: Value | undefined;
}

function settingIn(event: Event): Setting | undefined {
  const constant = (term: Term | undefined): Value | undefined => term?.kind === "constant" ? term.value : undefined;
  if (event.kind === "call" && Object.hasOwn(SETTERS, event.call.name)) {
    const { name, object = { kind: "self" }, arguments: [value] } = event.call;
    return { name: SETTERS[name], object, value: constant(value) };
  }
  if (event.kind !== "write" || event.place.kind !== "member" || event.place.field?.owner.isEngine === false) {
    return undefined;
  }
  const { name, object } = event.place;
  const isTickFunction = object.kind === "member" && /^Primary\w+Tick$/.test(object.name);
  return { name, object: isTickFunction ? object.object : object, value: constant(event.value) };
}

export class ClassSettings {
  private readonly defaults = new Map<RecordType, ReadonlyMap<string, Value | undefined>>();
  /** By class and member: the values that are set in play, or by another class. */
  private readonly later = new Map<RecordType, Map<string, (Value | undefined)[]>>();

  constructor(private readonly graph: CallGraph) {
    for (const entity of graph.functions) {
      for (const event of graph.project.codeOf(entity).events) this.noteLater(entity, event);
    }
  }

  /** What the constructors leave in each member that they set. */
  defaultsOf(record: RecordType): ReadonlyMap<string, Value | undefined> {
    if (!this.defaults.has(record)) {
      const values = new Map(record.base ? this.defaultsOf(record.base) : []);
      const { project } = this.graph;
      const constructors = record.isEngine
        ? project.engine.program.methods(record, CONSTRUCTOR)
        : project.methodsOf(record).filter(({ name }) => name === CONSTRUCTOR);
      for (const event of constructors.flatMap((entity) => entity.definition ? project.codeOf(entity).events : [])) {
        const setting = settingIn(event);
        if (setting?.object.kind === "self") values.set(setting.name, setting.value);
      }
      this.defaults.set(record, values);
    }
    return this.defaults.get(record)!;
  }

  /** The values that the game's code gives a member of this class after its constructor. */
  laterValuesOf(record: RecordType, name: string): (Value | undefined)[] {
    return record.lineage().flatMap((ancestor) => ancestor.isEngine ? [] : this.later.get(ancestor)?.get(name) ?? []);
  }

  /** The dormancy that an actor has once it has begun play, if that is one in which it sleeps. */
  firstDormancyOf(record: RecordType): string | undefined {
    const { project } = this.graph;
    const atStart = record.lineage().flatMap((ancestor) => project.methodNamed(ancestor, "BeginPlay") ?? [])
      .flatMap((entity) => project.codeOf(entity).events).map(settingIn)
      .find((setting) => setting?.name === "NetDormancy" && setting.object.kind === "self");
    return DORMANT.get(atStart ? atStart.value : this.defaultsOf(record).get("NetDormancy"));
  }

  /** Whether any code may wake an actor of this class, other than by a flush. */
  isEverWoken(record: RecordType): boolean {
    return this.laterValuesOf(record, "NetDormancy").some((value) => !DORMANT.has(value));
  }

  replicates(record: RecordType): ClassEntry["replicates"] {
    if (
      (machinesWith(record) & CLIENTS) === 0 ||
      isA(record, "UUserWidget", "AHUD", "UGameInstance", "USubsystem", "UAnimInstance")
    ) return "no";
    const isOn = [this.defaultsOf(record).get("bReplicates"), ...this.laterValuesOf(record, "bReplicates")].some(
      Boolean,
    );
    const isSubobject = isA(record, "UAttributeSet") ||
      record.lineage().some((it) => this.graph.project.methodNamed(it, "IsSupportedForNetworking"));
    return isOn || isSubobject ? "yes" : "blueprint";
  }

  private noteLater(entity: FunctionEntity, event: Event): void {
    const setting = settingIn(event);
    const isOnSelf = setting !== undefined && uncast(setting.object).kind === "self";
    if (!setting || (isOnSelf && entity.name === CONSTRUCTOR)) return;
    const record = isOnSelf ? entity.owner : event.kind === "call" ? event.call.objectType : undefined;
    if (record?.kind !== "record") return;
    const members = this.later.get(record) ?? new Map<string, (Value | undefined)[]>();
    this.later.set(record, members.set(setting.name, [...members.get(setting.name) ?? [], setting.value]));
  }
}
