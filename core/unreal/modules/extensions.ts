/**
 * A header can add members to a class that is declared elsewhere, as `struct FVector : __extension { ... };`. So a
 * module holds only the common members, and another is downloaded and parsed when a program names one of the rest.
 */
import type { Declaration } from "../../cpp/mod.ts";

export const EXTENSION_BASE = "__extension";

type RecordDeclaration = Declaration & { readonly kind: "record" };

function isExtension(declaration: Declaration): declaration is RecordDeclaration {
  return declaration.kind === "record" &&
    declaration.bases.some((base) => base.kind === "named" && base.name.last.text === EXTENSION_BASE);
}

/** `declarations` with the members of each extension moved into the class that it extends. */
export function withExtensionsMerged(declarations: readonly Declaration[]): Declaration[] {
  const extensions = Map.groupBy(declarations.filter(isExtension), ({ name }) => name.last.text);
  return declarations.filter((declaration): boolean => !isExtension(declaration)).map((declaration) => {
    if (declaration.kind !== "record" || !declaration.members) return declaration;
    const added = extensions.get(declaration.name.last.text)?.flatMap(({ members }) => members ?? []);
    return added ? { ...declaration, members: [...declaration.members, ...added] } : declaration;
  });
}
