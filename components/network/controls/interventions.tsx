import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Experimenter } from "../../../client/network/experimenter.ts";
import { STRINGS, timeText } from "../../../client/strings/mod.ts";
import type { Intervention } from "../../../core/scenario/mod.ts";
import { shortened } from "../../common/caps.tsx";
import { classes } from "../../common/pointing.ts";
import { singleClick } from "../../common/single_click.ts";
import { IconButton } from "../drawing/icons.tsx";
import { contentsText } from "../drawing/packet_words.ts";
import { onKeys } from "../drawing/time_marks.tsx";

const words = STRINGS.experiment;

interface ActionsProps {
  readonly experimenter: Experimenter;
  /** The labels of the lesson's buttons. */
  readonly actions: readonly string[];
}

export function ActionButtons({ experimenter, actions }: ActionsProps): JSX.Element | null {
  if (actions.length === 0) return null;
  return (
    <div class="actions world-actions" role="group" aria-label={words.actions}>
      {actions.map((label, index) => (
        <button
          key={index}
          type="button"
          title={words.actions}
          onClick={singleClick(() => experimenter.act(index))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function describe(intervention: Intervention, { experimenter, actions }: ActionsProps): string {
  switch (intervention.kind) {
    case "action":
      return words.action({
        label: actions[intervention.action] ?? words.goneAction,
        time: timeText(intervention.atMs),
      });
    case "console":
      return words.line({ machine: intervention.on, time: timeText(intervention.atMs), code: intervention.code });
    case "play":
      return words.take({
        machine: intervention.on,
        from: timeText(intervention.atMs),
        until: timeText(intervention.untilMs),
      });
    case "drop": {
      const { ordinal } = experimenter.packetOf(intervention) ?? intervention;
      return words.drop({ ordinal, route: STRINGS.network.route(intervention) });
    }
  }
}

/** Says so if a drop no longer loses what it did. */
function lapseOf(intervention: Intervention, experimenter: Experimenter): string | undefined {
  const spared = intervention.kind === "drop" && experimenter.sparedBy(intervention);
  if (!spared) return undefined;
  const { update, ordinal } = intervention;
  const route = STRINGS.network.route(intervention);
  if (!update) return words.noSuchPacket({ ordinal, route });
  const time = update.sentMs > 0 ? timeText(update.sentMs) : STRINGS.network.setUp;
  return words.noLongerLost({ contents: contentsText({ contents: spared }), route, time });
}

/** The user's interventions in the run, each with a button that removes it. */
export function InterventionList({ experimenter, actions }: ActionsProps): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  const interventions = experimenter.interventions.value;
  useLayoutEffect(() => {
    const list = box.current?.querySelector("ul");
    list?.scrollTo({ top: list.scrollHeight });
  }, [interventions.at(-1)]);
  if (interventions.length === 0) return null;
  const lapses = interventions.map((intervention) => lapseOf(intervention, experimenter));
  const keep = (test: (index: number) => boolean): void => {
    // The focused button is about to be removed, so the focus moves to the scrubber.
    box.current?.closest(".network-views")?.querySelector<HTMLElement>(".scrubber")?.focus();
    experimenter.keep((_, index) => test(index));
  };
  return (
    <div class="interventions" ref={box}>
      <span class="muted">{words.changes} ({interventions.length})</span>
      <ul aria-label={words.changes}>
        {interventions.map((intervention, index) => {
          const change = shortened(describe(intervention, { experimenter, actions }));
          return (
            <li key={index} class={classes(lapses[index] !== undefined && "has-lapsed")} title={change}>
              <span>{change}</span>
              <IconButton
                icon="close"
                label={words.remove({ change })}
                onClick={singleClick(() => keep((at) => at !== index))}
              />
            </li>
          );
        })}
      </ul>
      {interventions.length > 1 && <button type="button" onClick={() => keep(() => false)}>{words.removeAll}</button>}
      <p role="status">{shortened(lapses.filter((lapse) => lapse !== undefined).join(" "))}</p>
    </div>
  );
}

/** One line of C++, run on a machine at the time cursor. The arrow keys bring back earlier lines. */
export function Console(
  { experimenter, machines }: { experimenter: Experimenter; machines: readonly string[] },
): JSX.Element {
  const [chosen, choose] = useState("server");
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState<string>();
  const [history, setHistory] = useState<readonly string[]>([]);
  const machine = machines.includes(chosen) ? chosen : "server";
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (code.trim() === "" || experimenter.isTryingLine.value) return;
    const reason = await experimenter.runLine(machine, code.trim());
    setProblem(reason);
    if (reason !== undefined) return;
    setHistory([...history.filter((line) => line !== code), code]);
    setCode((typed) => typed === code ? "" : typed);
  };
  const recall = (step: number): void => {
    const index = code === "" ? history.length : history.indexOf(code);
    if (index >= 0) setCode(history[Math.max(index + step, 0)] ?? "");
  };
  return (
    <form class="console" aria-label={words.console} aria-busy={experimenter.isTryingLine.value} onSubmit={submit}>
      <select aria-label={words.machine} value={machine} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {machines.map((name) => <option key={name} value={name}>{name}</option>)}
      </select>
      <input
        type="text"
        aria-label={words.statement}
        aria-invalid={problem !== undefined}
        placeholder={words.placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={code}
        onInput={({ currentTarget }) => {
          setCode(currentTarget.value);
          setProblem(undefined);
        }}
        onKeyDown={onKeys({ ArrowUp: () => recall(-1), ArrowDown: () => recall(1) })}
      />
      <button type="submit">{experimenter.isTryingLine.value ? STRINGS.bits.running : words.run}</button>
      {problem !== undefined && <p role="alert">{words.lineRefused({ reason: shortened(problem) })}</p>}
    </form>
  );
}
