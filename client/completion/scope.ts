import type { OutlineEntry } from "./outline.ts";

/** A limit on lookups, so that an alias, a base or an `auto` that leads back to itself cannot loop. */
const MAX_HOPS = 24;
const PAIRS: Readonly<Record<string, string>> = { ")": "(", "]": "[", ">": "<" };

/** Where the bracket that closes just before `end` opens, or -1. */
function openingOf(text: string, end: number): number {
  const closer = text[end - 1];
  for (let index = end - 1, depth = 0; index >= 0; index--) {
    if (text[index] === closer && !(closer === ">" && text[index - 1] === "-")) depth++;
    else if (text[index] === PAIRS[closer] && --depth === 0) return index;
  }
  return -1;
}

/** `const TArray<FItem>&` has the name `TArray` and the argument `FItem`. Only the first argument is followed. */
function partsOf(type: string): { name: string; argument?: string } {
  const [, path = "", argument] = /^(?:const )?([\w:]+)(?:<(.*)>)?/.exec(type) ?? [];
  return { name: path.split("::").at(-1)!, argument: argument?.replace(/,[^<>]*$/, "") };
}

function substituted(type: string | undefined, parameter?: string, argument?: string): string | undefined {
  return parameter && argument ? type?.replace(/\w+/g, (word) => word === parameter ? argument : word) : type;
}

/** The names in view at one place in the code, and what follows `.`, `->` and `::` there. */
export class CompletionScope {
  /** Locals, then the class's members, then globals. */
  readonly entries: readonly OutlineEntry[];
  private hops = 0;

  constructor(
    private readonly globals: readonly OutlineEntry[],
    locals: readonly OutlineEntry[],
    private readonly owner?: string,
  ) {
    this.entries = [...locals, ...this.membersOf(owner), ...globals];
  }

  /** `before` is the code up to the start of a name. */
  visibleAfter(before: string): readonly OutlineEntry[] {
    const [access = "", operator] = /(\.|->|::)\s*$/.exec(before) ?? [];
    if (operator === undefined) return this.entries;
    let type = this.typeOf(before.slice(0, -access.length));
    if (operator === "->" && !type?.includes("*", type.lastIndexOf(">"))) type = this.memberType(type, "operator->");
    return this.membersOf(type);
  }

  membersOf(type: string | undefined, depth = 0): OutlineEntry[] {
    if (type === undefined || depth > MAX_HOPS) return [];
    const { name, argument } = partsOf(type);
    return this.typesNamed(name).flatMap((entry) => {
      const own = (entry.members ?? []).map((member) => {
        return { ...member, type: substituted(member.type, entry.typeParameters?.[0], argument) };
      });
      const inherited = (entry.members ? entry.bases : [entry.type])?.[0];
      return [...own, ...this.membersOf(substituted(inherited, entry.typeParameters?.[0], argument), depth + 1)];
    });
  }

  /** A namespace may be declared many times, and any other type counts once. */
  private typesNamed(name: string): OutlineEntry[] {
    const nested = this.globals.flatMap(({ kind, members }) => kind === "namespace" ? members ?? [] : []);
    const found = [...this.globals, ...nested].filter((entry) => entry.name === name && entry.kind !== "function");
    return found[0]?.kind === "namespace" ? found : found.slice(0, 1);
  }

  private memberType(type: string | undefined, name: string): string | undefined {
    return this.membersOf(type).find((member) => member.name.replaceAll(" ", "") === name)?.type;
  }

  /** The type of the expression that `code` ends with. */
  private typeOf(code: string, argument?: string): string | undefined {
    const text = code.trimEnd();
    if (++this.hops > MAX_HOPS) return undefined;
    const last = text.at(-1) ?? "";
    if (last in PAIRS) {
      const start = openingOf(text, text.length);
      if (start < 0) return undefined;
      const head = text.slice(0, start);
      const inner = text.slice(start + 1, -1);
      if (last === ">") return this.typeOf(head, inner);
      if (last === ")") return this.typeOf(/[\w>]$/.test(head) ? head : inner);
      const container = this.typeOf(head);
      return this.memberType(container, "operator[]") ?? container?.replace(/\[.*\]$|\*$/, "");
    }
    const name = /\w*$/.exec(text.slice(-200))![0];
    if (name === "this" || name === "ThisClass") return this.owner && `${this.owner}*`;
    if (name === "Super") return this.typesNamed(this.owner ?? "")[0]?.bases?.[0];
    const named = this.visibleAfter(text.slice(0, text.length - name.length)).filter((entry) => entry.name === name);
    const entry = named.find(({ typeParameters }) => Boolean(typeParameters) === Boolean(argument)) ?? named[0];
    if (entry?.members) return argument ? `${name}<${argument}>` : name;
    if (entry?.type?.startsWith("=")) return this.typeOf(entry.type.slice(1));
    return substituted(entry?.type, entry?.typeParameters?.[0], argument);
  }
}
