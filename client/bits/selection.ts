import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Span } from "../../core/wire/mod.ts";

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** A value that a receiver holds: a struct's member, or the property of an `object`. */
export interface MemberTarget {
  readonly path: string;
  readonly object?: string;
  /** Where it is registered. That line is linked to it even when no bits are sent. */
  readonly at?: SourceLine;
}

/** Something that the user can point at. It is identified by content and not by reference, so it survives a new run. */
export type Target =
  | { readonly kind: "field"; readonly start: number; readonly label: string }
  /** A bunch, an object or a property, by its place in the packet on show. */
  | { readonly kind: "range"; readonly start: number; readonly end: number }
  | { readonly kind: "object"; readonly object: string }
  | ({ readonly kind: "line" } & SourceLine)
  | ({ readonly kind: "member" } & MemberTarget);

export function fieldTarget({ start, label }: Span): Target {
  return { kind: "field", start, label };
}

/** Hovering previews a target, and clicking pins it. */
export class Selection {
  readonly hovered: Signal<Target | undefined> = signal();
  readonly pinned: Signal<Target | undefined> = signal();
  readonly target: ReadonlySignal<Target | undefined> = computed(() => this.hovered.value ?? this.pinned.value);

  clear(): void {
    this.hovered.value = undefined;
    this.pinned.value = undefined;
  }
}

export function lineOf({ file, line }: Partial<SourceLine>): SourceLine | undefined {
  return file === undefined || line === undefined ? undefined : { file, line };
}

export function isSameLine(first: Partial<SourceLine> | undefined, second: SourceLine): boolean {
  return first?.file === second.file && first.line === second.line;
}

/** Whether one path is the other or a part of it, as `Point` and `Point.X` are. */
function overlaps(first: string, second: string): boolean {
  const [outer, inner] = first.length <= second.length ? [first, second] : [second, first];
  return inner.startsWith(outer) && /^($|[.[])/.test(inner.slice(outer.length));
}

export function carries(span: Span, { object, path }: MemberTarget): boolean {
  if (object === undefined) return overlaps(span.label, path);
  const index = span.path.indexOf(object);
  return index >= 0 && span.path.slice(index + 1, index + 2).some((group) => overlaps(group, path));
}

export function isLinked(span: Span, target: Target): boolean {
  switch (target.kind) {
    case "field":
      return span.start === target.start && span.label === target.label;
    case "range":
      return span.start >= target.start && span.start < target.end;
    case "object":
      return span.path[1] === target.object;
    case "line":
      return isSameLine(span, target);
    case "member":
      return carries(span, target);
  }
}

/** All that lights up for a target, among the fields on show. */
export class Highlight {
  readonly spans: ReadonlySet<Span>;
  readonly lines: readonly SourceLine[];

  constructor(readonly selection: Selection, readonly target: Target | undefined, spans: readonly Span[]) {
    const linked = target === undefined ? [] : spans.filter((span) => isLinked(span, target));
    const ownLine = target?.kind === "line" ? target : target?.kind === "member" ? target.at : undefined;
    this.spans = new Set(linked);
    this.lines = [ownLine, ...linked.map(lineOf)].filter((line) => line !== undefined);
  }

  hasLine(line: Partial<SourceLine> | undefined): boolean {
    return this.target?.kind === "line" && isSameLine(line, this.target);
  }

  /** The one object that is pointed at, directly or through something of its own. */
  get object(): string | undefined {
    if (this.target?.kind === "object" || this.target?.kind === "member") return this.target.object;
    const objects = new Set([...this.spans].map(({ path }) => path[1]).filter((name) => name !== undefined));
    return objects.size === 1 ? [...objects][0] : undefined;
  }

  hasMember(member: MemberTarget): boolean {
    if (this.target?.kind === "member") return this.target.object === member.object && this.target.path === member.path;
    if (this.target?.kind === "object") return false;
    return this.hasLine(member.at) || [...this.spans].some((span) => carries(span, member));
  }
}
