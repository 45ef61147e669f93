/**
 * The bodies that Unreal's header tool writes into a .gen.cpp file: `StaticClass`, RPC stubs, Blueprint events and an
 * interface's `Execute_` functions. There are no Blueprints, so a call of an event that needs one is always reported.
 */
import {
  declaredName,
  type Evaluate,
  type FunctionEntity,
  type Notice,
  type Slots,
  typeName,
  unsupported,
  type Value,
} from "../../cpp/mod.ts";
import { describeRpc, findCompanion, rpcKinds } from "../reflection/rpcs.ts";
import { engineObject } from "../world/objects.ts";
import type { EngineForHeaderTool } from "./engine_for_header_tool.ts";
import { EXECUTE_PREFIX } from "./generated_members.ts";

/** Calls an event on an object, with the event's own arguments. */
type Event = (object: Slots, values: Slots) => Value;

function defaultResult(engine: EngineForHeaderTool, { result, declaration }: FunctionEntity): () => Value {
  return !result || result.type.kind === "void" ? () => undefined : engine.program.creator(result.type, declaration.at);
}

/** There is no Blueprint, so the call does nothing, and its result is assumed. */
function blueprintEvent(engine: EngineForHeaderTool, event: FunctionEntity): Event {
  const { name, owner, result, declaration: { at } } = event;
  const error = unsupported(`using the result of ${name}, which a Blueprint supplies`, at);
  const says = (severity: Notice["severity"], code: Notice["code"], message: string, make: () => Value): Event => {
    const notice: Notice = { severity, code, message, name, error, at };
    return () => {
      engine.runtime.take(notice);
      return make();
    };
  };
  if (!result || result.type.kind === "void") {
    return says("note", "skipped-call", `Calls to ${name} do nothing here, as its body is in a Blueprint.`, () => {});
  }
  if (engine.unknownCode.leniencyOf(event) !== "assume") throw error;
  const given = engine.unknownCode.givenValue(name, [owner!.name]);
  if (given) {
    const { run } = engine.program.expression(given.text, given.at, [], { type: result.type });
    return says("note", "assumed", `${name} was taken as ${given.text}, as the scenario's 'assume' says.`, run);
  }
  const message = `${name} was taken as ${typeName(result.type)}(), as its body is in a Blueprint. ` +
    `To set another value, add this to the scenario: assume: { ${name}: "..." }`;
  return says("warning", "assumed", message, defaultResult(engine, event));
}

function eventOf(engine: EngineForHeaderTool, entity: FunctionEntity): Event | undefined {
  const specifiers = entity.declaration.annotation?.specifiers;
  if (specifiers?.has("blueprintimplementableevent")) return blueprintEvent(engine, entity);
  if (!specifiers?.has("blueprintnativeevent") || !entity.result) return undefined;
  const implementation = findCompanion(engine, entity, "_Implementation", declaredName(entity.result));
  return (object, values) => engine.program.callVirtual(implementation, object, ...values);
}

/** An interface's events are called through `Execute_`, and their `_Implementation` may be left unwritten. */
function interfaceFunction(engine: EngineForHeaderTool, entity: FunctionEntity): Evaluate | undefined {
  const { name, parameters } = entity;
  const owner = entity.owner!;
  const [declared] = engine.program.methods(owner, name.replace(EXECUTE_PREFIX, "").replace(/_Implementation$/, ""));
  const specifiers = declared?.declaration.annotation?.specifiers;
  if (!specifiers?.has("blueprintnativeevent") && !specifiers?.has("blueprintimplementableevent")) return undefined;
  if (name.endsWith("_Implementation")) return defaultResult(engine, entity);
  if (entity === declared) {
    return () => {
      const advice = `Call ${owner.name}::${EXECUTE_PREFIX}${name} instead.`;
      throw engine.runtime.fault(`An interface's event cannot be called directly. ${advice}`);
    };
  }
  const event = eventOf(engine, declared)!;
  return (frame) => {
    const object = frame[1] as Slots | null;
    if (object && engineObject(object).record.derivesFrom(owner)) {
      return event(object, frame.slice(2, parameters.length + 1));
    }
    const given = object ? `${engineObject(object).name}, which does not implement it` : "a null object";
    throw engine.runtime.fault(`${owner.name}::${name} was called on ${given}.`);
  };
}

export function generatedFunction(engine: EngineForHeaderTool, entity: FunctionEntity): Evaluate | undefined {
  const { owner, name, declaration: { annotation } } = entity;
  if (!owner) return undefined;
  if (name === "StaticClass" || name === "StaticStruct") return () => engine.classObjects.of(owner).slots;
  const valuesIn = (frame: Slots): Slots => frame.slice(1, entity.parameters.length + 1);

  if (rpcKinds(annotation).length > 0) {
    const rpc = describeRpc(engine, entity);
    return (frame) => {
      if (!engine.world) throw unsupported("calling an RPC from a serializer", engine.runtime.site);
      engine.world.driver.callRpc(engineObject(frame[0] as Slots), rpc, valuesIn(frame));
      return undefined;
    };
  }
  if (!owner.annotation && !engine.isObjectClass(owner)) return interfaceFunction(engine, entity);
  const event = eventOf(engine, entity);
  return event && ((frame) => event(frame[0] as Slots, valuesIn(frame)));
}
