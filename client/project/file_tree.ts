/** A workspace's paths as the rows of a tree. */

export interface TreeRow {
  readonly path: string;
  /** A folder that holds only one other folder shares its row, as in `Source/Arena`. */
  readonly label: string;
  readonly depth: number;
  /** Absent for a file. */
  readonly isOpen?: boolean;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folders that `path` is in, the outermost first. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** The paths that hold every word of `filter`, whatever its case. */
export function pathsMatching(paths: readonly string[], filter: string): readonly string[] {
  const words = filter.toLowerCase().replaceAll("\\", "/").split(/\s+/);
  return paths.filter((path) => words.every((word) => path.toLowerCase().includes(word)));
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** The rows that show, with folders before files. */
export function treeRows(paths: readonly string[], isOpen: (folder: string) => boolean): TreeRow[] {
  function rowsIn(inside: readonly string[], start: number, depth: number): TreeRow[] {
    const groups = Map.groupBy(inside, (path) => path.slice(0, path.indexOf("/", start) + 1));
    const files = (groups.get("") ?? []).sort(byName).map((path) => ({ path, label: path.slice(start), depth }));
    groups.delete("");
    const folders = [...groups].sort(([first], [second]) => byName(first, second)).flatMap(([, below]) => {
      const path = foldersOf(below[0]).findLast((folder) => below.every((other) => other.startsWith(`${folder}/`)))!;
      const row = { path, label: path.slice(start), depth, isOpen: isOpen(path) };
      return [row, ...row.isOpen ? rowsIn(below, path.length + 1, depth + 1) : []];
    });
    return [...folders, ...files];
  }
  return rowsIn(paths, 0, 0);
}
