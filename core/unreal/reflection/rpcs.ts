/**
 * Describes a class's RPCs from their `UFUNCTION` specifiers, with the checks of Unreal's header tool. The order of
 * `rpcsOf` depends on the class alone, so all machines number RPCs alike.
 */
import {
  type Annotation,
  CppError,
  declaredName,
  diagnostic,
  type FunctionEntity,
  type RecordType,
  sameType,
} from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";

export interface EngineForRpcs extends EngineProgram {
  /** Cache for `describeRpc()`, by each RPC's stub. */
  readonly rpcs: Map<FunctionEntity, Rpc>;
}

export interface Rpc {
  readonly name: string;
  readonly kind: "Server" | "Client" | "NetMulticast";
  readonly isReliable: boolean;
  /** What callers call. It has no body: the header tool writes one that routes the call. */
  readonly stub: FunctionEntity;
  readonly implementation: FunctionEntity;
  readonly validate?: FunctionEntity;
}

const KINDS = ["Server", "Client", "NetMulticast"] as const;

export function rpcKinds(annotation: Annotation | undefined): Rpc["kind"][] {
  return KINDS.filter((kind) => annotation?.specifiers.has(kind.toLowerCase()));
}

/** Finds `Name_Implementation` or `Name_Validate`, with the parameters of `stub`. */
export function findCompanion(
  engine: EngineProgram,
  stub: FunctionEntity,
  suffix: string,
  result: string,
): FunctionEntity {
  const name = stub.name + suffix;
  const candidates = engine.program.methods(stub.owner!, name);
  const companion = candidates.find(({ parameters }) =>
    parameters.length === stub.parameters.length &&
    parameters.every(({ declared }, index) => {
      const wanted = stub.parameters[index].declared;
      return sameType(declared.type, wanted.type) && declared.reference === wanted.reference;
    })
  );
  if (companion?.result && declaredName(companion.result) === result) {
    engine.program.reach(companion);
    return companion;
  }
  const list = stub.parameters.map(({ declared, name }) => `${declaredName(declared)} ${name}`).join(", ");
  const unreadable = engine.program.unreadableWith(name);
  const message = `${stub.name} needs a function of this form: ${result} ${stub.owner!.name}::${name}(${list})`;
  throw unreadable?.error ?? new CppError("type", message, (candidates[0]?.definition ?? stub.declaration).at);
}

/** Checks an RPC as the header tool would. */
export function describeRpc(engine: EngineForRpcs, stub: FunctionEntity): Rpc {
  const known = engine.rpcs.get(stub);
  if (known) return known;
  const { name, declaration: { annotation, at } } = stub;
  const { specifiers } = annotation!;
  const [kind, second] = rpcKinds(annotation);
  const fail = (problem: string, place = at): never => {
    throw new CppError("type", `${name} is an RPC, so ${problem}.`, place);
  };
  if (second) fail(`it must be only one of ${KINDS.join(", ")}`);
  if (specifiers.has("reliable") && specifiers.has("unreliable")) fail("it must be Reliable or Unreliable, not both");
  if (stub.result?.type.kind !== "void") fail("it must return void");
  if (stub.definition) fail(`its body must be named ${name}_Implementation`, stub.definition.at);
  if (stub.parameters.some(({ declared }) => declared.reference && !declared.isConst)) {
    fail("a reference parameter must be const");
  }

  for (const { declared: { type, reference }, name: parameter, at } of stub.parameters) {
    if (reference || type.kind !== "record" || !/^(TArray|FString)$/.test(type.plainName)) continue;
    const message =
      `Unreal's header tool wants an RPC's ${type.plainName} by const reference: const ${type.name}& ${parameter}.`;
    engine.report(diagnostic("warning", "rpc-by-value", message, at));
  }

  const implementation = findCompanion(engine, stub, "_Implementation", "void");
  const validate = specifiers.has("withvalidation") ? findCompanion(engine, stub, "_Validate", "bool") : undefined;
  const [unused] = validate ? [] : engine.program.methods(stub.owner!, `${name}_Validate`);
  if (unused) {
    const message = `${unused.name} never runs, as the UFUNCTION of ${name} does not say WithValidation.`;
    engine.report(diagnostic("warning", "unused-validation", message, (unused.definition ?? unused.declaration).at));
  }
  const rpc = { name, kind, isReliable: specifiers.has("reliable"), stub, implementation, validate };
  engine.rpcs.set(stub, rpc);
  return rpc;
}

/** The RPCs of a class: those of its bases first, and each class's in the order of their names. */
export function rpcsOf(engine: EngineForRpcs, record: RecordType): Rpc[] {
  const own = record.members.flatMap((member) => {
    if (member.kind !== "function" || rpcKinds(member.annotation).length === 0) return [];
    return engine.program.methods(record, member.name.last.text).filter(({ declaration }) => declaration === member);
  });
  const sorted = own.sort((first, second) => first.name.toLowerCase() < second.name.toLowerCase() ? -1 : 1);
  return [...record.base ? rpcsOf(engine, record.base) : [], ...sorted.map((stub) => describeRpc(engine, stub))];
}
