import { declaredName, diagnostic, type Evaluate, type FunctionEntity, type Slots, unsupported } from "../cpp/mod.ts";
import type { Engine } from "./engine.ts";
import { engineObject } from "./objects.ts";
import { describeRpc, findCompanion, rpcKinds } from "./rpcs.ts";

/** The bodies that Unreal's header tool writes. */
export function generatedFunction(engine: Engine, entity: FunctionEntity): Evaluate | undefined {
  const { owner, name, declaration: { annotation, at } } = entity;
  if (!owner) return undefined;
  if (name === "StaticClass" || name === "StaticStruct") return () => engine.classObjects.of(owner).slots;
  const valuesIn = (frame: Slots): Slots => frame.slice(1, entity.parameters.length + 1);

  if (rpcKinds(annotation).length > 0) {
    const rpc = describeRpc(engine, entity);
    return (frame) => {
      if (!engine.world) throw unsupported("calling an RPC from a serializer", engine.runtime.site);
      return void engine.world.driver.callRpc(engineObject(frame[0] as Slots), rpc, valuesIn(frame));
    };
  }
  if (annotation?.specifiers.has("blueprintnativeevent") && entity.result) {
    const implementation = findCompanion(engine, entity, "_Implementation", declaredName(entity.result));
    return (frame) => engine.program.callVirtual(implementation, frame[0] as Slots, ...valuesIn(frame));
  }
  if (annotation?.specifiers.has("blueprintimplementableevent")) {
    if (entity.result?.type.kind !== "void") {
      throw unsupported(`using the result of ${name}, which a Blueprint supplies`, at);
    }
    engine.report(
      diagnostic("note", "skipped-call", `Calls to ${name} do nothing here, as its body is in a Blueprint.`, at),
    );
    return () => undefined;
  }
  return undefined;
}
