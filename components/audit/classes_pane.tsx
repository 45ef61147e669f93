import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { type ClassRow, classRows } from "../../client/project/class_rows.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import { CapNotice, capped } from "../common/caps.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";
import { AttemptStatus } from "./attempt_status.tsx";
import { ClassDetails } from "./class_details.tsx";

/** If no more than this many of the listed classes replicate, they start open. */
const FEW_CLASSES = 4;

interface ClassItemProps {
  readonly row: ClassRow;
  readonly session: PlaygroundSession;
  readonly startsOpen: boolean;
}

function ClassItem({ row, session, startsOpen }: ClassItemProps): JSX.Element {
  const words = PROJECT_STRINGS.replicationMap;
  const { name, kind, entry } = row;
  const [isOpen = startsOpen, setOpen] = useState<boolean>();
  const attempt = session.maker.attempt.value;
  const isAttempted = attempt && "className" in attempt.subject && attempt.subject.className === name;
  const summary = [
    words.kinds[kind],
    entry?.properties.length && words.properties({ count: entry.properties.length }),
    entry?.rpcs.length && words.rpcs({ count: entry.rpcs.length }),
  ];
  return (
    <li class="class-item">
      <div class="class-head">
        <button type="button" class="plain" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <code>{name}</code> <span class="muted unbroken">{summary.filter(Boolean).join(" · ")}</span>
        </button>
        <button
          type="button"
          aria-label={words.runName({ name })}
          onClick={() => session.runScenarioOf({ className: name, server: session.maker.server.value }, row.file)}
        >
          {words.run}
        </button>
      </div>
      {isAttempted && <AttemptStatus attempt={attempt} />}
      {isOpen && <ClassDetails row={row} onJump={session.jumpTo} />}
    </li>
  );
}

/** The replication map: every class that replicates or can be run. */
export function ClassesPane({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = PROJECT_STRINGS.replicationMap;
  const { server } = session.maker;
  const [filter, setFilter] = useState("");
  const report = session.audit.report.value;
  const runnable = session.audit.runnable.value;
  const rows = classRows(report?.classes ?? [], runnable ?? [], filter);
  const mapped = rows.filter(({ entry }) => entry).length;
  return (
    <section id="classes" class="audit-pane" aria-label={words.heading}>
      <div class="pane-bar">
        <h2>{words.heading}</h2>
        <input
          type="search"
          aria-label={words.filter}
          placeholder={words.filter}
          autocomplete="off"
          spellcheck={false}
          value={filter}
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
        <select
          aria-label={words.server}
          value={server.value}
          onChange={({ currentTarget }) => server.value = currentTarget.value === "listen" ? "listen" : "dedicated"}
        >
          <option value="dedicated">{words.servers.dedicated}</option>
          <option value="listen">{words.servers.listen}</option>
        </select>
        <MaximiseButton pane="classes" />
      </div>
      <div class="audit-body" tabIndex={0}>
        {runnable && rows.length === 0 && <p class="muted">{filter === "" ? words.none : words.noMatch}</p>}
        <ul>
          {capped(rows).map((row) => (
            <ClassItem
              key={`${row.file} ${row.name}`}
              {...{ row, session }}
              startsOpen={row.entry !== undefined && mapped <= FEW_CLASSES}
            />
          ))}
        </ul>
        <CapNotice items={rows} />
        {rows.length > 0 && <p class="muted">{words.sizeHelp}</p>}
      </div>
    </section>
  );
}
