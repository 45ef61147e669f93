/** The rows of the replication map, and the sizes in them as text. */
import type { BitSize, ClassEntry } from "../../core/audit/mod.ts";
import type { RunnableClass } from "../../core/scenario_writer/mod.ts";
import { PROJECT_STRINGS } from "../strings/project_strings.ts";

export interface ClassRow extends Pick<ClassEntry, "name" | "kind" | "file" | "line" | "column"> {
  /** Absent for a class that can be run, but has no replication of its own. */
  readonly entry?: ClassEntry;
}

function memberNames({ entry }: ClassRow): string[] {
  return entry ? [...entry.properties, ...entry.rpcs].map(({ name }) => name) : [];
}

/** The classes with replicated members come first. `filter` is looked for in their names and their members'. */
export function classRows(
  classes: readonly ClassEntry[],
  runnable: readonly RunnableClass[],
  filter: string,
): ClassRow[] {
  const mappedNames = new Set(classes.map(({ name }) => name));
  const rows: ClassRow[] = [
    ...classes.map((entry) => ({ ...entry, entry })),
    ...runnable.filter(({ name }) => !mappedNames.has(name)).map((found) => ({
      ...found,
      column: 1,
    })),
  ];
  const wanted = filter.trim().toLowerCase();
  const rank = (row: ClassRow): number => memberNames(row).length > 0 ? 0 : row.entry ? 1 : 2;
  return rows.filter((row) => [row.name, ...memberNames(row)].some((name) => name.toLowerCase().includes(wanted)))
    .sort((first, second) => rank(first) - rank(second) || first.name.localeCompare(second.name, "en"));
}

export function sizeText(size: BitSize | undefined): string {
  const words = PROJECT_STRINGS.replicationMap.sizes;
  if (size === undefined) return words.unknown;
  const { least, most, perElement } = size;
  if (perElement) return words.array({ least, each: sizeText(perElement) });
  if (most === undefined) return words.atLeast({ least });
  return most === least ? `${least}` : words.range({ least, most });
}
