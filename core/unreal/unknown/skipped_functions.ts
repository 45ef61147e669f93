/**
 * A scenario's `skip`: game functions that cannot run without their assets, or that RepLab cannot run. One runs as if
 * it had not been written: an override calls its parent's version, and any other returns its type's zero.
 */
import {
  CppError,
  didYouMean,
  ENGINE_FILE,
  type Evaluate,
  type FunctionEntity,
  isMethod,
  type Location,
  sameType,
  type Slots,
} from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";

export interface SkippedFunction {
  /** As `AHero::InitAbilities`. */
  readonly name: string;
  readonly at: Location;
}

/** Throws unless each name is that of a member function in game code. */
export function requireSkippable({ program }: EngineProgram, skipped: readonly SkippedFunction[]): void {
  for (const { name, at } of skipped) {
    const [className, method] = name.split("::");
    const entity = program.resolve(className, at);
    const record = entity.kind === "type" && entity.declared.type.kind === "record" ? entity.declared.type : undefined;
    const members = record && !record.isEngine ? record.members : [];
    const names = members.flatMap((member) => member.kind === "function" ? [member.name.last.text] : []);
    if (names.includes(method)) continue;
    const message = `'skip' takes the functions of your own classes, and ${name} is not one.`;
    throw new CppError("type", message + didYouMean(method, names), at);
  }
}

/** What runs in place of `entity`, if it is skipped. */
export function skippedBody(
  engine: EngineProgram,
  skipped: readonly SkippedFunction[],
  entity: FunctionEntity,
): Evaluate | undefined {
  const { owner, parameters, result, definition } = entity;
  if (!owner || !definition || definition.at.file === ENGINE_FILE) return undefined;
  const entry = skipped.find(({ name }) => name === `${owner.plainName}::${entity.name}`);
  if (!entry) return undefined;
  const { program, runtime } = engine;
  const inherited = (isMethod(entity) && owner.base ? program.methods(owner.base, entity.name) : []).find((other) =>
    !other.declaration.modifiers.has("pure") && other.parameters.length === parameters.length &&
    other.parameters.every(({ declared }, index) => sameType(declared.type, parameters[index].declared.type))
  );
  const zero = !result || result.type.kind === "void" ? () => undefined : program.creator(result.type, definition.at);
  return (frame) => {
    runtime.warn("skipped", `${entry.name} did not run, as the scenario skips it.`, entry.at);
    return inherited ? program.call(inherited, frame[0] as Slots, ...frame.slice(1, parameters.length + 1)) : zero();
  };
}
