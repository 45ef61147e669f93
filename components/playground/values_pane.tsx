import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { classes } from "../common/pointing.ts";
import { ValueFields } from "../values/value_form.tsx";
import { PlainComparison } from "./plain_comparison.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";

const SIDES = ["value", "into"] as const;

/** One form, for the sender's value or for what the receiver holds before it loads. */
export function ValuesPane({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.playground;
  const [side, setSide] = useState<typeof SIDES[number]>("value");
  const { struct, name, diagnostics, reception } = session.run.value;
  const values = session.values.value;
  const problem = diagnostics.find(({ code }) => code === "input");
  const help = side === "into" ? words.intoHelp : session.captured.value && words.valueUnused;
  return (
    <section id="values" class="value-form" aria-label={STRINGS.sections.values}>
      <div class="pane-bar tabbed">
        <div class="file-tabs" role="group">
          {SIDES.map((tab) => (
            <button
              key={tab}
              type="button"
              class={classes("plain", tab === "into" && values.into && "is-set")}
              aria-pressed={tab === side}
              onClick={() => setSide(tab)}
            >
              {words.sides[tab]}
            </button>
          ))}
        </div>
        <button
          type="button"
          title={words.resetHelp}
          disabled={values[side] === undefined}
          onClick={() => session.setValues({ [side]: undefined })}
        >
          {STRINGS.editor.reset}
        </button>
        <MaximiseButton pane="values" />
      </div>
      {help && <p class="pane-note muted">{help}</p>}
      <ValueFields
        key={`${name} ${side}`}
        struct={struct}
        value={values[side]}
        onChange={(members) => session.setValues({ [side]: members })}
      />
      {problem && <p class="pane-note refusal">{problem.message}</p>}
      {reception?.plain && <PlainComparison plain={reception.plain} />}
    </section>
  );
}
