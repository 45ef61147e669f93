import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { foldersOf, pathsMatching, type TreeRow, treeRows } from "../../client/project/file_tree.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import { FileName } from "../common/file_name.tsx";
import { classes, useRevealed } from "../common/pointing.ts";
import { windowAround, WindowNotice } from "../common/windowed.tsx";

/** A tree of up to this many files starts with every folder open. */
const FEW_FILES = 40;

interface FileTreeProps {
  readonly paths: readonly string[];
  readonly shown: string;
  /** Each file and folder shows how many of these are in it. */
  readonly findings: readonly Diagnostic[];
  readonly onPick: (path: string) => void;
}

function countsByPath(findings: readonly Diagnostic[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { file } of findings.filter(({ severity }) => severity !== "note")) {
    for (const path of [file, ...foldersOf(file)]) counts.set(path, (counts.get(path) ?? 0) + 1);
  }
  return counts;
}

/** The index of the row that a key leads to from row `index`. */
function rowAfterKey(key: string, rows: readonly TreeRow[], index: number): number | undefined {
  const targets: Readonly<Record<string, number | undefined>> = {
    ArrowDown: index + 1,
    ArrowUp: index - 1,
    ArrowRight: rows[index].isOpen ? index + 1 : index,
    ArrowLeft: rows.findLastIndex(({ depth }, other) => other < index && depth < rows[index].depth),
    Home: 0,
    End: rows.length - 1,
  };
  return targets[key];
}

/** A workspace's files by folder, with a filter. The tree is one tab stop, and the arrow keys move within it. */
export function FileTree({ paths, shown, findings, onPick }: FileTreeProps): JSX.Element {
  const words = PROJECT_STRINGS.project;
  const [filter, setFilter] = useState("");
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [active, setActive] = useState(shown);
  const setOpen = (folders: readonly string[], isOpen: boolean): void =>
    setToggled((before) => new Map([...before, ...folders.map((folder) => [folder, isOpen] as const)]));
  useLayoutEffect(() => {
    setOpen(foldersOf(shown), true);
    setActive(shown);
  }, [shown]);
  const rows = useMemo(
    () =>
      treeRows(
        pathsMatching(paths, filter),
        (folder) => toggled.get(folder) ?? (filter !== "" || paths.length <= FEW_FILES),
      ),
    [paths.join("\n"), filter, toggled],
  );
  const counts = useMemo(() => countsByPath(findings), [findings]);
  const activeIndex = Math.max(0, rows.findIndex(({ path }) => path === active));
  const drawn = windowAround(rows, activeIndex);
  const box = useRevealed<HTMLDivElement>(".is-active", active);

  const choose = ({ path, isOpen }: TreeRow): void => {
    setActive(path);
    if (isOpen === undefined) onPick(path);
    else setOpen([path], !isOpen);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const row = rows[activeIndex];
    const target = rowAfterKey(key, rows, activeIndex);
    if (key === "Enter" || key === " " || key === (row.isOpen ? "ArrowLeft" : row.isOpen === false && "ArrowRight")) {
      choose(row);
    } else if (target === undefined) return;
    else setActive((rows[target] ?? row).path);
    event.preventDefault();
  };
  const firstFile = rows.find(({ isOpen }) => isOpen === undefined);
  return (
    <div class="file-tree" id="file-tree">
      <input
        type="search"
        aria-label={words.filter}
        placeholder={words.filterHelp({ count: paths.length })}
        autocomplete="off"
        spellcheck={false}
        value={filter}
        onInput={({ currentTarget }) => {
          setFilter(currentTarget.value);
          setToggled(new Map(foldersOf(shown).map((folder) => [folder, true])));
        }}
        onKeyDown={({ key }) => key === "Enter" && firstFile && choose(firstFile)}
      />
      {rows.length === 0 ? <p class="pane-note muted" role="status">{words.noMatch}</p> : (
        <div
          ref={box}
          role="tree"
          tabIndex={0}
          aria-label={words.tree}
          aria-activedescendant={`tree-row-${activeIndex}`}
          onKeyDown={onKeyDown}
        >
          {drawn.items.map((row, offset) => {
            const count = row.isOpen ? undefined : counts.get(row.path);
            return (
              <div
                key={row.path}
                id={`tree-row-${drawn.start + offset}`}
                role="treeitem"
                class={classes(drawn.start + offset === activeIndex && "is-active")}
                style={{ "--depth": row.depth }}
                title={row.path}
                aria-level={row.depth + 1}
                aria-expanded={row.isOpen}
                aria-selected={row.path === shown}
                onClick={() => choose(row)}
              >
                <span class="label">
                  <FileName name={row.label} />
                </span>
                {count && <span class="badge warning" title={STRINGS.playground.findingCount({ count })}>{count}</span>}
              </div>
            );
          })}
        </div>
      )}
      <WindowNotice shown={drawn} />
    </div>
  );
}
