/**
 * Groups the declarations of a namespace or a class by name, so that lookup need not scan them. An index depends on
 * syntax alone, so it is cached and shared between programs.
 */
import {
  CONSTRUCTOR,
  type Declaration,
  type FunctionDeclaration,
  type NameSyntax,
  type UnreadableDeclaration,
} from "../syntax/tree.ts";

/** The declarations of one namespace or class body, by name. Nothing in it has been given a meaning yet. */
export interface DeclarationIndex {
  readonly byName: ReadonlyMap<string, readonly Declaration[]>;
  /** The declarations with a qualified name, such as `FAim::NetSerialize`. */
  readonly outOfLine: readonly (Declaration & { readonly name: NameSyntax })[];
  readonly usedNamespaces: readonly NameSyntax[];
  readonly friendNames: ReadonlySet<string>;
  readonly unreadable: readonly UnreadableDeclaration[];
}

/** The index key of a friend function that is defined in a class. Only argument-dependent lookup asks for that key. */
export function friendKey(name: string): string {
  return `friend ${name}`;
}

export function isFriend(declaration: FunctionDeclaration): boolean {
  return declaration.modifiers.has("friend");
}

const indexes = new WeakMap<readonly Declaration[], DeclarationIndex>();

export function indexDeclarations(declarations: readonly Declaration[]): DeclarationIndex {
  const known = indexes.get(declarations);
  if (known) return known;
  const byName = new Map<string, Declaration[]>();
  const outOfLine: (Declaration & { readonly name: NameSyntax })[] = [];
  const usedNamespaces: NameSyntax[] = [];
  const friendNames = new Set<string>();
  const unreadable: UnreadableDeclaration[] = [];
  const add = (name: string, declaration: Declaration): void => {
    if (!byName.get(name)?.push(declaration)) byName.set(name, [declaration]);
  };

  for (const declaration of declarations) {
    switch (declaration.kind) {
      case "function":
      case "variable":
      case "record": {
        const { qualifiers, last } = declaration.name;
        if (declaration.kind === "function" && isFriend(declaration)) {
          friendNames.add(last.text);
          if (declaration.body) add(friendKey(last.text), declaration);
        } else if (qualifiers.length > 0) outOfLine.push(declaration);
        else add(last.text, declaration);
        break;
      }
      case "enum":
        add(declaration.name, declaration);
        if (!declaration.isScoped) declaration.enumerators?.forEach(({ at }) => add(at.text, declaration));
        break;
      case "alias":
      case "namespace":
        add(declaration.name, declaration);
        break;
      case "using": {
        const { qualifiers, last } = declaration.name;
        const inheritsConstructors = last.text === qualifiers.at(-1)?.text || last.text === "Super";
        add(inheritsConstructors ? CONSTRUCTOR : declaration.alias ?? last.text, declaration);
        break;
      }
      case "usingNamespace":
        usedNamespaces.push(declaration.name);
        break;
      case "friend":
        friendNames.add(declaration.name.last.text);
        break;
      case "unreadable":
        unreadable.push(declaration);
        break;
      case "macro":
      case "staticAssert":
        break;
    }
  }
  const index = { byName, outOfLine, usedNamespaces, friendNames, unreadable };
  indexes.set(declarations, index);
  return index;
}
