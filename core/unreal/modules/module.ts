/** What one module of the engine's stand-in is made of. */
import type { NativeTable } from "./native.ts";

/**
 * The headers are C++, so overloads and templates resolve by the same rules as in a game's code. A function with no body
 * is one of `natives`. Names that start with `__` are internal, and a class whose first field is `__Value` is shown as
 * that value. `UPROPERTY(__Lazy)` puts off making a struct member until it is used, which keeps plain actors small.
 * For the same reason, a `TObjectPtr` or `TEnumAsByte` member of an engine object is unboxed: its slot holds the bare value.
 */
export interface EngineModule {
  /** In an order in which each macro is defined before it is used. */
  readonly headers: readonly string[];
  readonly natives: NativeTable;
  /** Members that its macros add to another module's classes with `##`, which `outline.ts` cannot find by itself. */
  readonly pastedMembers?: readonly string[];
  /**
   * For a module that adds behaviour to a few classes. Its members select it only in a program that has one of
   * `onlyWith`, and its overrides never do. Each of `words` selects it as a member does.
   */
  readonly selection?: { readonly onlyWith: readonly string[]; readonly words: readonly string[] };
  /** Static functions, as `Class::Function`, that each world calls once a tick after its actors, with the seconds passed. */
  readonly tickHooks?: readonly string[];
}

/** Joins modules, or the folders of one module, in order. */
export function joinParts(parts: readonly EngineModule[]): EngineModule {
  return {
    headers: parts.flatMap(({ headers }) => headers),
    natives: Object.fromEntries(parts.flatMap(({ natives }) => Object.entries(natives))),
    tickHooks: parts.flatMap(({ tickHooks }) => tickHooks ?? []),
  };
}
