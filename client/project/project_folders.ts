/** What is read of a project's folders, and how a glob is split. The page and the command line share these rules. */

const BUILD_OUTPUT = /^(Intermediate|Binaries|DerivedDataCache)$|\.(generated\.(h|cpp|inl)|gen\.(h|cpp))$/i;
/** Folders that are skipped only beside a project or plugin file, since a module's source may use the same names. */
const PROJECT_FOLDERS = /^(Saved|Content|Build)$/i;
export const PROJECT_FILE = /\.(uproject|uplugin)$/i;

/** True for the names that editors, archivers and package managers leave beside the user's files. */
export function isLitter(name: string): boolean {
  return /^(\.|~\$)|~$|^#.*#$|^(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/.test(name);
}

/** The entries of one folder that are not build output, assets or litter, in the order of their names. */
export function entriesToRead<Entry extends { readonly name: string }>(entries: readonly Entry[]): Entry[] {
  const isProject = entries.some(({ name }) => PROJECT_FILE.test(name));
  return entries
    .filter(({ name }) => !isLitter(name) && !BUILD_OUTPUT.test(name) && !(isProject && PROJECT_FOLDERS.test(name)))
    .sort((first, second) => first.name < second.name ? -1 : 1);
}

/**
 * Splits a glob after the folders that exist, whose names may hold brackets of their own. Gives nothing if `path`, which
 * has `/` between its parts, is no glob.
 */
export function splitGlob(
  path: string,
  isFolder: (path: string) => boolean,
): { root: string; pattern: string } | undefined {
  const parts = path.replace(/\/+$/, "").split("/");
  const folderOf = (count: number): string => count === 0 ? "." : parts.slice(0, count).join("/") + "/";
  let count = 0;
  while (count < parts.length - 1 && isFolder(folderOf(count + 1))) count++;
  const pattern = parts.slice(count).join("/");
  return /[*?]|\[.+\]|\{.*,.*\}/.test(pattern) ? { root: folderOf(count), pattern } : undefined;
}
