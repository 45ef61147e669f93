import type { Body } from "./body.ts";
import type { Checker } from "./checker.ts";
import type { DeclarationIndex } from "./declaration_index.ts";
import type { Entity } from "./entities.ts";
import type { RecordType } from "./record_type.ts";

/** Names and their meanings. A declaration is given its meaning when it is first looked up (see `lookup.ts`). */
export class Scope {
  readonly entities: Map<string, Entity | undefined> = new Map();
  indexes: readonly DeclarationIndex[] = [];
  /** What a qualified definition calls this scope: the name of its class or namespace. */
  name: string | undefined;
  record: RecordType | undefined;
  /** The function or initialiser that is being checked here. */
  body: Body | undefined;

  constructor(readonly checker: Checker, readonly parent?: Scope) {
    this.body = parent?.body;
  }

  child(bindings: Iterable<readonly [string, Entity]> = []): Scope {
    const scope = new Scope(this.checker, this);
    for (const [name, entity] of bindings) scope.entities.set(name, entity);
    return scope;
  }

  /** This scope and those around it, innermost first. */
  *outwards(): Generator<Scope> {
    yield this;
    for (let scope = this.parent; scope; scope = scope.parent) yield scope;
  }
}
