import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ListedLesson } from "../../client/course/course_index.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { storedPreferences, storePreferences, watchPreferences } from "../../client/storage/preferences.ts";
import { userStorage } from "../../client/storage/user_storage.ts";
import { downloadWork, importWork } from "../../client/storage/work_file.ts";
import { MAX_NAME_LENGTH } from "../../core/course/format/work_export.ts";
import { shortened } from "../common/caps.tsx";

/** Export and import of all the learner's work. */
export function WorkTransfer({ base, lessons }: { base: string; lessons: readonly ListedLesson[] }): JSX.Element {
  const words = STRINGS.work;
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState("");
  const storage = userStorage(base);
  const [hasWorkspaces, setHasWorkspaces] = useState(false);
  const [includesWorkspaces, includeWorkspaces] = useState(true);
  useEffect(() => void storage.workspaces.list().then(({ length }) => setHasWorkspaces(length > 0)), [report]);
  const [name, setName] = useState("");
  useEffect(() => {
    const show = (): void => setName(storedPreferences().name ?? "");
    show();
    return watchPreferences(show);
  }, []);
  const rename = (typed: string): void => {
    setName(typed);
    storePreferences(() => ({ name: typed || undefined }));
  };
  const titles = (ids: readonly string[]): string =>
    shortened(ids.map((id) => lessons.find((lesson) => lesson.id === id)?.title ?? id).join(", "));
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file === undefined) return;
    const outcome = await importWork(storage, file);
    // Clears the input, so that choosing the same file again counts as a change.
    input.value = "";
    if ("fault" in outcome) return setReport(words.refused({ reason: shortened(outcome.fault) }));
    const sentences = [
      words.imported({ count: outcome.imported }),
      outcome.workspaces > 0 && STRINGS.workspaces.imported({ count: outcome.workspaces }),
      outcome.replaced.length > 0 && words.replaced({ lessons: titles(outcome.replaced) }),
      outcome.unsaved.length > 0 && words.unsaved({ lessons: titles(outcome.unsaved) }),
      outcome.isHistoryUnsaved && STRINGS.workspaces.unsaved,
    ];
    setReport(sentences.filter(Boolean).join(" "));
  };
  return (
    <div class="work-transfer">
      <p role="status" class={report ? undefined : "muted"}>{report || words.help}</p>
      <div class="actions">
        <input
          type="text"
          aria-label={words.name}
          placeholder={words.name}
          title={words.nameHelp}
          autocomplete="name"
          spellcheck={false}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
        <button type="button" onClick={() => downloadWork(storage, includesWorkspaces, name)}>{words.export}</button>
        <button type="button" onClick={() => picker.current?.click()}>{words.import}</button>
        {hasWorkspaces && (
          <label class="toggle">
            <input
              type="checkbox"
              checked={includesWorkspaces}
              onChange={() => includeWorkspaces(!includesWorkspaces)}
            />
            {STRINGS.workspaces.include}
          </label>
        )}
      </div>
      <input type="file" hidden accept=".json" ref={picker} onChange={({ currentTarget }) => read(currentTarget)} />
    </div>
  );
}
