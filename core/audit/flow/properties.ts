/** Finds the replicated property that a place lies in, and the writes to such properties. */
import type { Field, FunctionEntity } from "../../cpp/mod.ts";
import { isMarkedReplicated, isSentMember } from "../../unreal/mod.ts";
import { isPointer } from "../code/engine_calls.ts";
import { isA } from "../code/class_kinds.ts";
import { type Call, type Event, partsOf, type Term, uncast } from "../code/terms.ts";
import type { CallGraph } from "./call_graph.ts";

export interface PropertyWrite {
  readonly field: Field;
  /** The object that has the property. */
  readonly object: Term;
  readonly event: Event;
}

export function fieldName({ owner, name }: Field): string {
  return `${owner.name}::${name}`;
}

/** `place`, and the structs and arrays around it, up to the object or the pointer that holds them. */
export function enclosing(place: Term): Term[] {
  const isInValue = place.kind === "element" ||
    (place.kind === "member" && place.field !== undefined && !isA(place.field.owner, "UObject"));
  const [outer] = partsOf(place);
  const isThroughPointer = outer?.kind === "member" && outer.field && isPointer(outer.field.declared.type);
  return isInValue && !isThroughPointer ? [place, ...enclosing(outer)] : [place];
}

/** Whether every struct member among `places` is one that the engine sends. A custom serializer may send any. */
export function areAllSent(places: readonly Term[]): boolean {
  return places.every((part) =>
    part.kind !== "member" || !part.field || part.field.owner.isEngine || isSentMember(part.field)
  );
}

/** The replicated property that holds `place`, if a change there is one that would be sent. */
export function propertyAround(place: Term): { readonly field: Field; readonly object: Term } | undefined {
  const places = enclosing(place);
  const outermost = places.at(-1)!;
  if (outermost.kind !== "member" || !outermost.field || !isMarkedReplicated(outermost.field)) return undefined;
  return areAllSent(places) ? { field: outermost.field, object: uncast(outermost.object) } : undefined;
}

/** Whether the code made this object itself, so that no machine has a copy of it yet. */
export function isNewObject(object: Term): boolean {
  return object.kind === "call" &&
    /^(SpawnActor|BeginDeferredActorSpawn|NewObject|DuplicateObject|CreateDefaultSubobject|GetMutableDefault)/.test(
      object.name,
    );
}

export class PropertyWrites {
  private readonly byFunction = new Map<FunctionEntity, PropertyWrite[]>();

  constructor(private readonly graph: CallGraph) {}

  /** A function's own writes to the game's replicated properties, with its calls of functions that change one that they are handed. */
  of(entity: FunctionEntity): readonly PropertyWrite[] {
    if (!this.byFunction.has(entity)) {
      const direct = this.graph.eventsOf(entity, "write").map((event) => ({ place: event.place, event }));
      const byCallee = this.graph.from(entity).filter(({ kind }) => kind === "call").flatMap(({ callee, event }) => {
        const places = [
          ...this.changesOwnStruct(callee) ? [event.call.object] : [],
          ...this.outputsOf(callee, event.call),
        ];
        return places.flatMap((place) => place ? [{ place, event }] : []);
      });
      this.byFunction.set(
        entity,
        [...direct, ...byCallee].flatMap(({ place, event }) => {
          const property = propertyAround(place);
          return property && !property.field.owner.isEngine && !isNewObject(property.object)
            ? [{ ...property, event }]
            : [];
        }),
      );
    }
    return this.byFunction.get(entity)!;
  }

  /** Whether `entity` may lead to a write of `field`. */
  mayWrite(entity: FunctionEntity, field: Field): boolean {
    return [...this.graph.closureOf(entity)].some((inner) => this.of(inner).some((write) => write.field === field));
  }

  /** The arguments that `callee` writes through a reference. */
  private outputsOf(callee: FunctionEntity, call: Call): Term[] {
    if (callee.parameters.every(({ declared }) => !declared.reference || declared.isConst)) return [];
    const indices = this.graph.eventsOf(callee, "write").flatMap(({ place }) => {
      const places = enclosing(place);
      const root = places.at(-1)!;
      return root.kind === "parameter" && callee.parameters[root.index].declared.reference && areAllSent(places)
        ? [root.index]
        : [];
    });
    return [...new Set(indices)].map((index) => call.arguments[index]);
  }

  private changesOwnStruct(method: FunctionEntity): boolean {
    if (!method.owner || isA(method.owner, "UObject") || method.owner.isInterface) return false;
    return [...this.graph.closureOf(method)].some((inner) =>
      inner.owner === method.owner && this.graph.eventsOf(inner, "write").some(({ place }) => {
        const places = enclosing(place);
        return places.at(-1)!.kind === "self" && areAllSent(places);
      })
    );
  }
}
