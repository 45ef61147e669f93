import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { VersionEntry, VersionStore } from "../../client/storage/version_store.ts";
import { currentLanguage, STRINGS } from "../../client/strings/mod.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { CapNotice, capped, shortened } from "../common/caps.tsx";
import { Dialog } from "../common/dialog.tsx";
import { singleClick } from "../common/single_click.ts";

type Files = readonly SourceFile[];

function useVersions(store: VersionStore, owner: string): readonly VersionEntry[] {
  const [entries, setEntries] = useState<readonly VersionEntry[]>([]);
  useEffect(() => {
    const refresh = (): Promise<void> => store.list(owner).then(setEntries);
    refresh();
    return store.watch(owner, refresh);
  }, [owner]);
  return entries.filter((entry) => entry.owner === owner);
}

function VersionRow(
  { store, entry, onRestore }: { store: VersionStore; entry: VersionEntry; onRestore: (files: Files) => void },
): JSX.Element {
  const words = STRINGS.versions;
  const [files, setFiles] = useState<Files | "unreadable">();
  const time = new Date(entry.savedAtMs).toLocaleString(currentLanguage(), {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  const restore = async (): Promise<void> => {
    const read = await store.filesOf(entry);
    if (read) onRestore(read);
    else setFiles("unreadable");
  };
  return (
    <li>
      <details onToggle={async () => setFiles(await store.filesOf(entry) ?? "unreadable")}>
        <summary>
          <strong>{words.reasons[entry.reason]}</strong>
          <span class="muted">{time} · {shortened(entry.fileNames.join(", "))}</span>
        </summary>
        {typeof files === "object" && (
          <>
            {capped(files).map(({ name, text }) => (
              <figure key={name}>
                <figcaption>{name}</figcaption>
                <pre tabIndex={0}>{text}</pre>
              </figure>
            ))}
            <CapNotice items={files} />
          </>
        )}
      </details>
      <button type="button" aria-label={words.restoreNamed({ time })} onClick={singleClick(restore)}>
        {words.restore}
      </button>
      {files === "unreadable" && <p class="refusal" role="alert">{words.unreadable}</p>}
    </li>
  );
}

interface VersionsButtonProps {
  readonly store: VersionStore;
  readonly owner: string;
  readonly onRestore: (files: Files) => void;
}

/** Opens the list of a lesson's or a workspace's earlier versions. It is there once there is one. */
export function VersionsButton({ store, owner, onRestore }: VersionsButtonProps): JSX.Element | null {
  const words = STRINGS.versions;
  const entries = useVersions(store, owner);
  const [isOpen, setOpen] = useState(false);
  if (entries.length === 0) return null;
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={singleClick(() => setOpen(true))}>{words.button}</button>
      {isOpen && (
        <Dialog heading={words.heading} onClose={() => setOpen(false)}>
          {(close) => (
            <>
              <p class="muted">{words.help}</p>
              <ol class="versions">
                {entries.map((entry) => (
                  <VersionRow
                    key={entry.id}
                    store={store}
                    entry={entry}
                    onRestore={(files) => {
                      close();
                      onRestore(files);
                    }}
                  />
                ))}
              </ol>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
