/**
 * The part of a program that depends on the engine's declarations alone: its classes, their template instances and
 * their checked bodies. One program holds it at a time, and hands it on to the next, so an edit checks only game code.
 * A program gives the same result with a kept layer as with a new one.
 */
import type { Declaration } from "../syntax/tree.ts";
import type { Checker } from "./checker.ts";
import { type DeclarationIndex, indexDeclarations } from "./declaration_index.ts";
import { type FunctionEntity, type TemplateArgument, typeEntity } from "./entities.ts";
import type { RecordType } from "./record_type.ts";
import { Scope } from "./scope.ts";
import { BUILTIN_TYPES, type Type } from "./types.ts";

export interface EngineDeclarations {
  readonly declarations: readonly Declaration[];
  /** Every name that is written in them, and those of the engine's classes that they leave out. */
  readonly words: ReadonlySet<string>;
}

/**
 * Repeats one side effect of checking an engine body, such as reaching a callee, in a later program that reuses the
 * body.
 */
export type Use = (checker: Checker, by: FunctionEntity) => void;

const MAX_IDLE_LAYERS = 4;
/** A layer with more template instances than this is dropped, since each program may leave a few behind. */
const MAX_INSTANCES = 5000;

const idle: EngineLayer[] = [];

/** The global names whose meaning a program changes. A forward declaration changes nothing. */
export function namesDeclaredBy(game: DeclarationIndex, engine: DeclarationIndex): Set<string> {
  const isForward = (other: Declaration): boolean => other.kind === "record" && !other.members && !other.template;
  const declared = [...game.byName].filter(([, all]) => !all.every(isForward)).map(([name]) => name);
  // A declaration that could not be read may be an overload of the engine's.
  const overloaded = game.unreadable.flatMap(({ words }) =>
    [...words].filter((word) => engine.byName.get(word)?.[0].kind === "function")
  );
  return new Set([...declared, ...overloaded]);
}

export function isShared(argument: TemplateArgument): boolean {
  return isSharedType(argument.kind === "type" ? argument.declared.type : argument.type);
}

function isSharedType(type: Type): boolean {
  if (type.kind === "pointer") return isSharedType(type.target);
  if (type.kind === "array" || type.kind === "list") return isSharedType(type.element);
  if (type.kind === "function") return type.overloads.every(({ scope }) => scope.isShared);
  return type.kind === "record" || type.kind === "enum" ? type.scope.isShared : type.kind !== "unknown";
}

export class EngineLayer {
  /** The engine's global scope. A program's own passes on to it every name that the program does not declare. */
  readonly root: Scope = new Scope(this, undefined, true);
  /** The stand-ins for the engine's undeclared classes, by name and base. */
  readonly missingClasses: Map<string, RecordType> = new Map();
  readonly uses: Map<FunctionEntity, readonly Use[]> = new Map();
  /** The checker of the program that holds the layer. */
  checker!: Checker;
  lastId = 0;
  globalCount = 0;
  instanceCount = 0;
  /**
   * Counts the times that checking has depended on game code. A result may be kept if the count did not change
   * meanwhile.
   */
  gameContacts = 0;
  /** Set once something in the layer depends on one program's game code. Such a layer is not handed on. */
  isSpoiled = false;

  private constructor(readonly engine: EngineDeclarations, private readonly key: string) {
    for (const [name, type] of BUILTIN_TYPES) this.root.entities.set(name, typeEntity(type));
    this.root.indexes = [indexDeclarations(engine.declarations)];
  }

  /**
   * Programs share a layer if they have the same `settings`, and declare the same of the names that the engine uses.
   */
  static take(
    engine: EngineDeclarations,
    settings: string,
    game: DeclarationIndex,
    names: ReadonlySet<string>,
  ): EngineLayer {
    const overlap = [...names].filter((name) => engine.words.has(name) || name.startsWith("operator"));
    const key = [settings, ...overlap.sort()].join();
    const definesEngineMember = game.outOfLine.some(({ name: { qualifiers: [{ text }] } }) =>
      engine.words.has(text) && !names.has(text)
    );
    const index = definesEngineMember ? -1 : idle.findIndex((layer) => layer.engine === engine && layer.key === key);
    const layer = index < 0 ? new EngineLayer(engine, key) : idle.splice(index, 1)[0];
    layer.isSpoiled = definesEngineMember;
    return layer;
  }

  /**
   * Runs `define`, whose result `scope` will keep. If a shared scope's result depends on game code, the layer is
   * spoiled.
   */
  definingIn<Result>(scope: Scope, define: () => Result): Result {
    const contacts = this.gameContacts;
    try {
      return define();
    } finally {
      if (scope.isShared && this.gameContacts !== contacts) this.isSpoiled = true;
    }
  }

  handOn(): void {
    this.checker = undefined!;
    if (this.isSpoiled || this.instanceCount > MAX_INSTANCES) return;
    idle.unshift(this);
    idle.splice(MAX_IDLE_LAYERS);
  }
}

/** Makes the next program check the engine anew. */
export function dropKeptEngines(): void {
  idle.length = 0;
}
