/**
 * Decides what becomes of code that RepLab does not know: it is assumed, made a trap that stops the run if reached, or
 * refused at once. Nothing is assumed in a function that decides what is sent.
 */
import type { FunctionEntity, Leniency, Location, Type } from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";

/** C++ that stands inside a scenario file, with the place where it starts. */
export interface InlineCode {
  readonly text: string;
  readonly at: Location;
}

export interface UnknownCodeOptions {
  /** For game code. It is `refuse` unless given. */
  readonly leniency?: Exclude<Leniency, "skip">;
  /** The code is only read, as by an audit. Since nothing runs, every unknown name may be opaque. */
  readonly onlyReads?: boolean;
  /** A scenario's `assume`. */
  readonly assume?: Readonly<Record<string, InlineCode>>;
}

/** A function that takes one of these decides what is sent, so nothing in it is assumed. */
const NETWORK_PARAMETERS = /^F(Archive|LifetimeProperty|NetDeltaSerializeInfo|OutBunch)$/;

function namesOneOf(pattern: RegExp, type: Type): boolean {
  if (type.kind === "pointer") return namesOneOf(pattern, type.target);
  if (type.kind !== "record") return false;
  return type.lineage().some(({ plainName }) => pattern.test(plainName)) ||
    type.templateArguments.some((argument) => argument.kind === "type" && namesOneOf(pattern, argument.declared.type));
}

export function isArchive(type: Type): boolean {
  return namesOneOf(/^FArchive$/, type);
}

function decidesWhatIsSent({ parameters }: FunctionEntity): boolean {
  return parameters.some(({ declared }) => namesOneOf(NETWORK_PARAMETERS, declared.type));
}

export class UnknownCode {
  private readonly usedKeys = new Set<string>();

  constructor(private readonly engine: EngineProgram, private readonly options: UnknownCodeOptions) {}

  /** A function that decides what is sent is one step stricter than the rest: `assume` becomes `trap`, and that `refuse`. */
  leniencyOf(entity: FunctionEntity | undefined): Leniency {
    const { leniency = "refuse", onlyReads } = this.options;
    if (onlyReads) return "assume";
    if (leniency === "refuse" || !entity || !decidesWhatIsSent(entity)) return leniency;
    return leniency === "assume" ? "trap" : "refuse";
  }

  /** In a serializer an unknown call might write bits, so only an object's other methods may leave one out. */
  maySkipCalls(caller: FunctionEntity | undefined): boolean {
    const owner = [...caller?.scope.outwards() ?? []].find(({ record }) => record?.annotation)?.record;
    if (!caller || !owner || owner.isEngine || !this.engine.isObjectClass(owner)) return false;
    return !decidesWhatIsSent(caller);
  }

  /** The scenario's `assume` value for a name, if it has one. A key `Class::Name` wins over a key `Name`. */
  givenValue(name: string, owners: readonly string[]): InlineCode & { readonly key: string } | undefined {
    const { assume = {} } = this.options;
    const key = [...owners.map((owner) => `${owner}::${name}`), name].find((other) => Object.hasOwn(assume, other));
    if (key === undefined) return undefined;
    this.usedKeys.add(key);
    return { key, ...assume[key] };
  }

  /** The entries of `assume` that no opaque expression has matched. */
  unusedValues(): [key: string, code: InlineCode][] {
    return Object.entries(this.options.assume ?? {}).filter(([key]) => !this.usedKeys.has(key));
  }
}
