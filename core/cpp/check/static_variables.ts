/**
 * Tracks the user's variables at namespace scope, and puts them in the order in which they are initialised: by file,
 * then by position. A variable whose initialiser does not pass the checker is left out of that order.
 */
import type { Location } from "../diagnostics.ts";
import type { Declaration, NameSyntax } from "../syntax/tree.ts";
import type { Checker } from "./checker.ts";
import type { Entity, Global } from "./entities.ts";
import { tryResolve } from "./name_resolution.ts";
import type { Scope } from "./scope.ts";

export class StaticVariables {
  /** Declarations that `startingOrder` has not looked at yet. */
  private readonly unchecked: { readonly name: NameSyntax; readonly scope: Scope }[] = [];
  /** The variables that checked code names. */
  private readonly used = new Set<Global>();
  /** For each variable that has been looked at, whether its initialiser passed the checker. */
  private readonly isSound = new Map<Global, boolean>();
  private readonly fileOrder: ReadonlyMap<string, number>;

  constructor(private readonly checker: Checker, declarations: readonly Declaration[]) {
    this.fileOrder = new Map([...new Set(declarations.map(({ at }) => at.file))].map((file, rank) => [file, rank]));
  }

  noteDeclared(scope: Scope, name: NameSyntax): void {
    this.unchecked.push({ name, scope });
  }

  noteUsed(variable: Global): void {
    if (!variable.startsAt) return;
    this.checker.files.need(variable.startsAt);
    if (this.checker.files.tentativeDepth === 0 || !this.checker.files.tree.isFromFolder(variable.startsAt.file)) {
      this.used.add(variable);
    }
  }

  isUsed(variable: Global): boolean {
    return this.used.has(variable);
  }

  /** The user's static variables, in the order in which C++ initialises them. */
  startingOrder(): Global[] {
    const consider = (find: () => Entity | undefined): void =>
      this.checker.tentatively(() => {
        const variable = find();
        if (variable?.kind !== "global" || !variable.startsAt || this.isSound.has(variable)) return;
        this.isSound.set(variable, false);
        variable.initializer!();
        this.isSound.set(variable, true);
      });
    for (const { name, scope } of this.unchecked.splice(0)) consider(() => tryResolve(scope, name));
    for (const variable of this.used) consider(() => variable);
    const rank = ({ file }: Location): number => this.fileOrder.get(file) ?? -1;
    const compare = (a: Location, b: Location): number => rank(a) - rank(b) || a.line - b.line || a.column - b.column;
    return [...this.isSound.keys()].filter((variable) => this.isSound.get(variable))
      .sort((first, second) => compare(first.startsAt!, second.startsAt!));
  }
}
