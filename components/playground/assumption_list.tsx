import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Assumption } from "../../client/playground/assumptions.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import { CapNotice, capped, shortened } from "../common/caps.tsx";
import { CodeSentence } from "../common/code_sentence.tsx";
import { PlaceLink } from "../project/place_link.tsx";

interface ValueFormProps {
  readonly session: PlaygroundSession;
  readonly name: string;
  readonly given: string;
}

function ValueForm({ session, name, given }: ValueFormProps): JSX.Element {
  const words = PROJECT_STRINGS.assumptions;
  const [text, setText] = useState(given);
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => setText(given), [given]);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setFailed(!await session.assume(name, text.trim()));
  };
  return (
    <form onSubmit={submit}>
      <code>{name}</code>
      <input
        type="text"
        aria-label={words.value({ name })}
        placeholder={words.placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" aria-label={words.setName({ name })}>{words.set}</button>
      {hasFailed && <p class="refusal" role="alert">{words.failed}</p>}
    </form>
  );
}

interface AssumptionListProps {
  readonly session: PlaygroundSession;
  readonly assumptions: readonly Assumption[];
  readonly onFocus: () => void;
}

/** What the run assumed. A value that is given here is written to the scenario's `assume`. */
export function AssumptionList({ session, assumptions, onFocus }: AssumptionListProps): JSX.Element {
  const words = PROJECT_STRINGS.assumptions;
  return (
    <div class="assumptions" onFocusIn={onFocus}>
      {assumptions.length === 0 && <p class="muted">{words.none}</p>}
      <ul>
        {capped(assumptions).map(({ name, given, uses }, index) => (
          <li key={name ?? index}>
            {name !== undefined && <ValueForm session={session} name={name} given={given ?? ""} />}
            <p class="muted">
              {uses.length > 0 ? <CodeSentence text={shortened(uses[0].message)} /> : words.given}
              {capped(uses).map((use, index) => (
                <span key={index}>
                  {" "}
                  <PlaceLink at={use} onJump={session.jumpTo} />
                </span>
              ))}
            </p>
          </li>
        ))}
      </ul>
      <CapNotice items={assumptions} />
    </div>
  );
}
