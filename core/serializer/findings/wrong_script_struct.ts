/**
 * The finding `wrong-script-struct`. A handle to a base struct, such as target data or an effect context, asks
 * `GetScriptStruct` whose serializer to run. The bench calls the struct's own, so it asks too.
 */
import type { Diagnostic, Slots } from "../../cpp/mod.ts";
import { engineObject, wrongScriptStructWarning } from "../../unreal/without_world.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";

export function findWrongScriptStruct(bench: SerializerBench): Diagnostic[] {
  const { engine, record } = bench;
  const { program } = engine;
  const claimed = bench.probe(() => {
    // A wrapper such as FInstancedStruct has a function of this name too, for the struct that it holds.
    const base = record.lineage().find((type) =>
      type !== record &&
      program.methods(type, "GetScriptStruct").some(({ declaration }) => declaration.modifiers.has("virtual"))
    );
    const [method] = base ? program.methods(record, "GetScriptStruct") : [];
    if (!base || method?.parameters.length !== 0) return undefined;
    program.reach(method);
    program.checkReached();
    const answer = program.call(method, bench.build()) as Slots | null;
    return answer ? engineObject(answer).describes : undefined;
  });
  return claimed && claimed !== record ? [wrongScriptStructWarning(engine, record, claimed)] : [];
}
