/**
 * A scope: the names of one namespace, class, template or block, with a link to the scope around it. It holds only the
 * meanings that have been worked out so far, so use `lookup.ts` to find a name.
 */
import type { EnumDeclaration } from "../syntax/tree.ts";
import type { Body } from "./body.ts";
import type { Checker } from "./checker.ts";
import type { DeclarationIndex } from "./declaration_index.ts";
import type { EngineLayer } from "./engine_layer.ts";
import type { Entity } from "./entities.ts";
import type { Linkage } from "./linkage.ts";
import type { RecordType } from "./record_type.ts";
import type { EnumType } from "./types.ts";

const NO_INDEXES: readonly DeclarationIndex[] = [];

export class Scope {
  indexes: readonly DeclarationIndex[] = NO_INDEXES;
  /** What a qualified definition calls this scope: the name of its class or namespace. */
  name: string | undefined;
  record: RecordType | undefined;
  /** The function or initialiser that is being checked here. */
  body: Body | undefined;
  /**
   * Cache of the enums declared here. A plain enum is looked up under each of its enumerators, and must be defined only
   * once.
   */
  enums: Map<EnumDeclaration, EnumType> | undefined;
  /** The names here whose meaning depends on the file that uses them. They are never among `entities`. */
  linkages: Map<string, Linkage> | undefined;
  private meanings: Map<string, Entity | undefined> | undefined;

  /** A scope `isShared` if it holds only engine declarations, so that later programs can reuse it. */
  constructor(readonly layer: EngineLayer, readonly parent: Scope | undefined, readonly isShared: boolean) {
    this.body = parent?.body;
  }

  get checker(): Checker {
    return this.layer.checker;
  }

  /** The meanings given so far. The map is made when first needed, as most scopes never hold a name. */
  get entities(): Map<string, Entity | undefined> {
    return this.meanings ??= new Map();
  }

  /** The meaning that `name` has been given here so far. */
  known(name: string): Entity | undefined {
    return this.meanings?.get(name);
  }

  child(bindings?: Iterable<readonly [string, Entity]>, mayBeShared = true): Scope {
    const scope = new Scope(this.layer, this, this.isShared && mayBeShared);
    if (bindings) {
      for (const [name, entity] of bindings) scope.entities.set(name, entity);
    }
    return scope;
  }

  /** This scope and those around it, innermost first. */
  *outwards(): Generator<Scope> {
    yield this;
    for (let scope = this.parent; scope; scope = scope.parent) yield scope;
  }
}
