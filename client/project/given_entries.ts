/** What the user dropped or picked, as one kind of tree. Nothing is read until it is asked for. */

export interface GivenFile {
  readonly name: string;
  /** Both steps reject if the file cannot be read. */
  open(): Promise<{ readonly size: number; arrayBuffer(): Promise<ArrayBufferLike> }>;
}

export interface GivenFolder {
  readonly name: string;
  list(): Promise<readonly GivenEntry[]>;
}

export type GivenEntry = GivenFile | GivenFolder;

/** A file on its own, or a folder with all that is in it. */
export type Given = File | GivenFolder;

export interface PathEntry extends Pick<GivenFile, "open"> {
  readonly path: readonly string[];
}

/** The tree of a flat list, such as a zip's. */
export function entriesOfPaths(all: readonly PathEntry[], depth: number = 0): GivenEntry[] {
  return [...Map.groupBy(all, ({ path }) => path[depth])].map(([name, group]): GivenEntry => {
    const below = group.filter(({ path }) => path.length > depth + 1);
    if (below.length === 0) return { name, open: group.at(-1)!.open };
    return { name, list: () => Promise.resolve(entriesOfPaths(below, depth + 1)) };
  });
}

/** The files of a file input. A picked folder comes as a list of files, each with its path. */
export function pickedEntries(files: readonly File[]): Given[] {
  if (!files.some(({ webkitRelativePath }) => webkitRelativePath)) return [...files];
  const paths = files.map((file) => ({ path: file.webkitRelativePath.split("/"), open: () => Promise.resolve(file) }));
  return entriesOfPaths(paths).filter((entry) => "list" in entry);
}

function droppedFolder(folder: FileSystemDirectoryEntry): GivenFolder {
  const entryOf = (entry: FileSystemEntry): GivenEntry =>
    entry.isDirectory ? droppedFolder(entry as FileSystemDirectoryEntry) : {
      name: entry.name,
      open: () => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    };
  return {
    name: folder.name,
    async list(): Promise<GivenEntry[]> {
      const reader = folder.createReader();
      const entries: GivenEntry[] = [];
      // A browser gives a folder's entries some at a time.
      for (;;) {
        const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
        if (more.length === 0) return entries;
        for (const entry of more) entries.push(entryOf(entry));
      }
    },
  };
}

/** Call it during the drop event, after which the browser empties `transfer`. */
export function droppedEntries(transfer: DataTransfer): Given[] {
  return [...transfer.items].flatMap((item): Given | never[] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? droppedFolder(entry as FileSystemDirectoryEntry) : item.getAsFile() ?? [];
  });
}

export function isZip(given: Given): boolean {
  return given instanceof File && /\.zip$/i.test(given.name);
}

export function isProjectGiven(given: readonly Given[]): boolean {
  return given.some((entry) => !(entry instanceof File) || isZip(entry));
}
