import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameProblem } from "../../client/project/file_intake.ts";
import { PLAYGROUND_STRINGS } from "../../client/strings/playground_strings.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";

interface FileNameFormProps {
  /** Empty for a new file. */
  readonly oldName: string;
  readonly files: readonly SourceFile[];
  readonly onName: (name: string) => void;
  readonly onCancel: () => void;
}

export function FileNameForm({ oldName, files, onName, onCancel }: FileNameFormProps): JSX.Element {
  const words = PLAYGROUND_STRINGS.files;
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(oldName);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const found = nameProblem(text.trim(), files.filter(({ name }) => name !== oldName));
    if (found === undefined) onName(text.trim());
    else setProblem(found);
  };
  return (
    <form
      class="editor-notice file-notice"
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && onCancel()}
    >
      <input
        ref={input}
        type="text"
        aria-label={words.name}
        placeholder={words.namePlaceholder}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit">{oldName === "" ? words.create : words.saveName}</button>
      <button type="button" onClick={onCancel}>{words.cancel}</button>
      {problem && <p class="refusal" role="alert">{problem}</p>}
    </form>
  );
}
