/**
 * Finds learner's code that has changed what a check's C++ means: an operator or a conversion that the check ends up
 * calling, or a declaration that stands in for one of the engine's or the check's own.
 */
import { overloadsOf } from "../check/calls.ts";
import type { Checker } from "../check/checker.ts";
import { indexDeclarations } from "../check/declaration_index.ts";
import { isDefinition, isSpecialization } from "../check/declarations.ts";
import type { EngineDeclarations } from "../check/engine_layer.ts";
import type { FunctionEntity, Global } from "../check/entities.ts";
import { nodesOf } from "../check/ir_nodes.ts";
import type { CheckedBody } from "../check/ir.ts";
import { lookupIn } from "../check/lookup.ts";
import { isVirtual } from "../check/virtuals.ts";
import { ENGINE_FILE, type Location } from "../diagnostics.ts";
import type { Token } from "../syntax/lexer.ts";
import { CONSTRUCTOR, CONVERSION, type Declaration, DESTRUCTOR } from "../syntax/tree.ts";
import { type Authorship, isOperator, keyOf, type Mark, marksOf } from "./authored.ts";

export interface Intrusion {
  readonly kind: "operator" | "conversion" | "name";
  readonly name: string;
  readonly at: Location;
}

/** An override is how a game is meant to change what the engine does. */
function overridesEngine({ owner, name, parameters }: FunctionEntity): boolean {
  return (owner?.lineage() ?? []).some(({ isEngine, scope }) =>
    isEngine &&
    overloadsOf(lookupIn(scope, name)).some((base) =>
      base.kind === "function" && isVirtual(base) && base.parameters.length === parameters.length
    )
  );
}

export class IntrusionFinder {
  private readonly learners: readonly Declaration[];
  private readonly marks: ReadonlySet<string>;
  /** The learner's declarations that the author has no counterpart of. */
  private readonly foreign: ReadonlyMap<Location, Mark>;
  /** What the checks' files declare. */
  private readonly checksNames: ReadonlySet<string>;
  /** Every word of the checks' code so far. */
  private readonly words = new Set<string>();
  private snippets: CheckedBody[] = [];

  constructor(
    private readonly checker: Checker,
    private readonly engine: EngineDeclarations,
    declarations: readonly Declaration[],
    private readonly authorship: Authorship,
  ) {
    this.learners = declarations.filter(({ at }) => this.isLearners(at));
    this.checksNames = new Set(marksOf(declarations.filter(({ at }) => !this.isLearners(at))).map(({ name }) => name));
    const marks = this.marks = new Set(authorship.authored.marks);
    const foreign = marksOf(this.learners).filter(({ name, key, exact = key }) =>
      !marks.has(key) && !marks.has(exact) && name !== CONSTRUCTOR && name !== DESTRUCTOR
    );
    this.foreign = new Map(foreign.map((mark) => [mark.at, mark]));
  }

  noteWords(tokens: readonly Token[]): void {
    for (const { text } of tokens) this.words.add(text);
  }

  noteSnippet(body: CheckedBody): void {
    this.snippets.push(body);
  }

  /** Looks at the checks' files, and at the snippets since the last call. They must have been checked. */
  take(): Intrusion | undefined {
    const { snippets } = this;
    this.snippets = [];
    return this.findRedefined(this.learners, this.engine.declarations) ?? this.findHiding() ??
      this.findCalled(snippets);
  }

  private isLearners({ file }: Location): boolean {
    return this.authorship.files.some(({ name }) => name === file);
  }

  private isAuthors(name: string): boolean {
    // `GENERATED_BODY` declares these two.
    return name === "Super" || name === "ThisClass" || this.marks.has(keyOf(`.${name}`));
  }

  /** A type, a constant or a variable that replaces the engine's, even in the engine's own functions. */
  private findRedefined(own: readonly Declaration[], engine: readonly Declaration[]): Intrusion | undefined {
    const { byName, outOfLine } = indexDeclarations(own);
    const engines = indexDeclarations(engine).byName;
    for (const [name, declarations] of byName) {
      const originals = engines.get(name)?.filter((entry) => entry.kind !== "record" || entry.members) ?? [];
      for (const entry of originals.length > 0 ? declarations : []) {
        if (entry.kind === "namespace" && originals[0].kind === "namespace") {
          const inner = this.findRedefined(entry.members, originals.flatMap((o) => "members" in o && o.members || []));
          if (inner) return inner;
          continue;
        }
        const defines = entry.kind === "record" || entry.kind === "enum" ? isDefinition(entry) : true;
        if (entry.kind === "function" || !defines || isSpecialization(entry) || this.isAuthors(name)) continue;
        return { kind: "name", name, at: entry.at };
      }
    }
    const member = outOfLine.find(({ kind, name, at }) =>
      kind === "variable" && engines.has(name.qualifiers[0].text) && this.foreign.has(at)
    );
    return member && { kind: "name", name: member.name.last.text, at: member.at };
  }

  /** A member other than a function, which hides something of the engine's that a check names. */
  private findHiding(): Intrusion | undefined {
    const globals = indexDeclarations(this.engine.declarations).byName;
    for (const entry of this.learners) {
      if (entry.kind !== "record" || !entry.members) continue;
      for (const [name, [{ kind, at }]] of indexDeclarations(entry.members).byName) {
        if (kind === "function" || kind === "using" || !this.words.has(name) || this.isAuthors(name)) continue;
        if (globals.has(name)) return { kind: "name", name, at };
        const entity = lookupIn(this.checker.global, entry.name.last.text);
        const record = entity?.kind === "type" ? entity.declared.type : undefined;
        const bases = record?.kind === "record" ? record.lineage() : [];
        if (bases.some(({ isEngine, scope }) => isEngine && lookupIn(scope, name))) return { kind: "name", name, at };
      }
    }
    return undefined;
  }

  /** Whether a function that the author lacks was called where another was meant. */
  private displaces(callee: FunctionEntity, isCalledByEngine: boolean): boolean {
    // The engine's templates call a game's members by name, as they do a fast array's callbacks.
    if (callee.owner) return !isCalledByEngine && !overridesEngine(callee);
    return this.engine.words.has(callee.name) || this.checksNames.has(callee.name);
  }

  /** Follows calls through the checks' functions and the engine's, and stops at the learner's. */
  private findCalled(snippets: readonly CheckedBody[]): Intrusion | undefined {
    if (this.foreign.size === 0) return undefined;
    const { checker } = this;
    const fileOf = ({ definition, declaration }: FunctionEntity): Location => (definition ?? declaration).at;
    const bodies = new Map(snippets.map((body) => [body, false]));
    const follow = (entity: FunctionEntity): void => {
      const body = this.isLearners(fileOf(entity)) ? undefined : checker.checkedBody(entity);
      if (body && !bodies.has(body)) bodies.set(body, fileOf(entity).file === ENGINE_FILE);
    };
    for (const entity of checker.visited) if (fileOf(entity).file !== ENGINE_FILE) follow(entity);
    const variables = new Set<Global>();
    for (const [body, isEngines] of bodies) {
      for (const node of nodesOf(body.statement)) {
        if (node.kind === "global" && !variables.has(node.variable)) {
          const { startsAt, initializer } = node.variable;
          variables.add(node.variable);
          if (startsAt && initializer && !this.isLearners(startsAt)) bodies.set(initializer(), false);
        }
        if (node.kind !== "call" && node.kind !== "construct") continue;
        const { callee } = node;
        const mark = this.foreign.get(fileOf(callee)) ?? this.foreign.get(callee.declaration.at);
        const replacesEngines = callee.declaration.at.file === ENGINE_FILE && this.isLearners(fileOf(callee));
        if (replacesEngines) return { kind: "name", name: callee.name, at: fileOf(callee) };
        if (!mark) {
          follow(callee);
        } else if (isOperator(mark.name)) {
          return { kind: mark.name === CONVERSION ? "conversion" : "operator", name: mark.name, at: mark.at };
        } else if (this.displaces(callee, isEngines)) {
          return { kind: "name", name: mark.name, at: mark.at };
        }
      }
    }
    return undefined;
  }
}
