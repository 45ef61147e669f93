import type { JSX } from "preact";
import { diagnosticKind } from "../../client/editor/diagnostic_kinds.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import type { Finding } from "../../client/project/project_tasks.ts";
import type { PageLink } from "../../client/site/urls.ts";
import { STRINGS, wordFor } from "../../client/strings/mod.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import type { ChainLink } from "../../core/audit/mod.ts";
import { shortened } from "../common/caps.tsx";
import { CodeSentence } from "../common/code_sentence.tsx";
import { PlaceLink } from "../project/place_link.tsx";
import { AttemptStatus } from "./attempt_status.tsx";

/** The course's lessons, by id. */
export type LessonLinks = ReadonlyMap<string, PageLink>;

const MAX_MESSAGE_LENGTH = 1000;

interface FindingCardProps {
  readonly finding: Finding;
  readonly session: PlaygroundSession;
  readonly lessons: LessonLinks;
}

/** The struct, if the finding is about its serializer. */
function structOf({ code, class: name }: Finding): string | undefined {
  return code !== "unreal-build" && wordFor(STRINGS.problems.findings, code) ? name : undefined;
}

/** A function of the same class as its caller goes without the class's name. */
function linkText(link: ChainLink, caller: ChainLink | undefined): string {
  const prefix = /^.*::/.exec(link.function)?.[0];
  return prefix && caller?.function.startsWith(prefix) ? link.function.slice(prefix.length) : link.function;
}

function Chain({ finding: { chain = [], entry }, session }: Omit<FindingCardProps, "lessons">): JSX.Element {
  return (
    <ol class="chain">
      {entry && <li>{PROJECT_STRINGS.audit.entries[entry]}</li>}
      {chain.map((link, index) => (
        <li key={index}>
          <PlaceLink at={link} text={linkText(link, chain[index - 1])} onJump={session.jumpTo} />
        </li>
      ))}
    </ol>
  );
}

export function FindingCard({ finding, session, lessons }: FindingCardProps): JSX.Element {
  const words = PROJECT_STRINGS.audit;
  const { severity, message, effect, fix, chain } = finding;
  const lesson = lessons.get(finding.lesson ?? "");
  const struct = structOf(finding);
  const attempt = session.maker.attempt.value;
  const isAttempted = attempt && "finding" in attempt.subject && attempt.subject.finding === finding;
  const details = [
    { term: words.effect, content: effect && <CodeSentence text={effect} /> },
    { term: words.chain, content: chain?.length && <Chain finding={finding} session={session} /> },
    { term: words.fix, content: fix && <CodeSentence text={fix} /> },
  ].filter(({ content }) => content);
  return (
    <li class="finding">
      <p class="finding-head">
        <span class={`badge ${severity}`}>{diagnosticKind(finding)}</span>
        {session.open.code.peek().some(({ name }) => name === finding.file) && (
          <PlaceLink at={finding} onJump={session.jumpTo} />
        )}
      </p>
      <p>
        <CodeSentence text={shortened(message, MAX_MESSAGE_LENGTH)} />
      </p>
      {details.length > 0 && (
        <dl>
          {details.map(({ term, content }) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{content}</dd>
            </div>
          ))}
        </dl>
      )}
      {(finding.isShowable || struct || lesson) && (
        <div class="actions">
          {finding.isShowable && (
            <button type="button" onClick={() => session.runScenarioOf({ finding }, finding.file)}>{words.show}</button>
          )}
          {struct && (
            <button type="button" onClick={() => session.openStruct(struct, finding)}>
              {words.openStruct({ struct })}
            </button>
          )}
          {lesson && <a href={lesson.url} target="_blank">{words.lesson({ title: lesson.title })}</a>}
        </div>
      )}
      {isAttempted && <AttemptStatus attempt={attempt} />}
    </li>
  );
}
