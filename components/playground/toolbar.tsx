import type { JSX } from "preact";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { isScenarioFile } from "../../client/playground/workspace.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { WORKSPACE_MODES } from "../../core/course/format/work_history.ts";
import { FilePickers } from "../project/file_pickers.tsx";
import { WorkspacePicker } from "./workspace_picker.tsx";

function StructPicker({ session }: { session: PlaygroundSession }): JSX.Element {
  const { structs = [], name } = session.run.value;
  const names = [...new Set(name === undefined ? structs : [...structs, name])];
  return (
    <select
      aria-label={STRINGS.playground.struct}
      value={name ?? ""}
      disabled={names.length === 0}
      onChange={({ currentTarget }) => session.pick(currentTarget.value)}
    >
      {name === undefined && <option value="">{STRINGS.playground.noStruct}</option>}
      {names.map((name) => <option key={name} value={name}>{name}</option>)}
    </select>
  );
}

function ScenarioPicker({ session }: { session: PlaygroundSession }): JSX.Element {
  const names = session.open.files.value.filter(isScenarioFile).map(({ name }) => name);
  return (
    <select
      aria-label={STRINGS.playground.scenario}
      value={names[0]}
      onChange={({ currentTarget }) => session.pickScenario(currentTarget.value)}
    >
      {names.toSorted().map((name) => <option key={name} value={name}>{name}</option>)}
    </select>
  );
}

/** Audit, serializer or scenario, and for the last two, which one. */
function ModePicker({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.playground;
  const mode = session.mode.value;
  const offered = WORKSPACE_MODES.filter((name) => name !== "scenario" || session.scenario.file.value);
  return (
    <div class="mode-picker">
      <div class="modes" role="group" aria-label={words.mode}>
        {offered.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === mode}
            onClick={() => session.setMode(name)}
          >
            {words.modes[name]}
          </button>
        ))}
      </div>
      {mode === "struct" && <StructPicker session={session} />}
      {mode === "scenario" && <ScenarioPicker session={session} />}
    </div>
  );
}

function ExamplePicker({ session }: { session: PlaygroundSession }): JSX.Element {
  const { examples, example } = session.open;
  const open = (id: string): void => {
    const chosen = examples.find((entry) => entry.id === id);
    if (chosen) session.open.openExample(chosen);
  };
  return (
    <label>
      {STRINGS.playground.example}
      <select value={example.value?.id ?? ""} onChange={({ currentTarget }) => open(currentTarget.value)}>
        <option value="" disabled>{STRINGS.playground.ownCode}</option>
        {examples.map(({ id, title }) => <option key={id} value={id}>{title}</option>)}
      </select>
    </label>
  );
}

/** Where the code comes from, and which struct or scenario of it is run. */
export function Toolbar({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.playground;
  return (
    <div class="toolbar">
      <h1 class="visually-hidden">{words.title}</h1>
      <WorkspacePicker session={session} />
      <div class="actions">
        <FilePickers onPick={(given) => session.addFiles(given)} />
        <button type="button" onClick={() => session.open.openExample(undefined)}>{words.startEmpty}</button>
      </div>
      <ExamplePicker session={session} />
      <ModePicker session={session} />
      <p class="privacy muted">{words.privacy}</p>
    </div>
  );
}
