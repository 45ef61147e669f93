import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Halt, PlaySession } from "../../../client/play/play_session.ts";
import { downloadText } from "../../../client/storage/download.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import { PLAY_STRINGS as words } from "../../../client/strings/play.ts";
import { MAX_PLAY_MS, MAX_TAKE_EVENTS } from "../../../core/play/recording.ts";
import { classes } from "../../common/pointing.ts";

const SLIDERS = [
  { name: "latencyMs", label: "lag", max: 500, step: 10 },
  { name: "loss", label: "loss", max: 0.5, step: 0.01 },
] as const;

export function secondsOf(ms: number): string {
  return (ms / 1000).toFixed(1);
}

function haltText(halt: Halt): string {
  switch (halt.kind) {
    case "fault":
      return words.halts.fault(halt.diagnostic);
    case "timeLimit":
      return words.halts.timeLimit({ minutes: MAX_PLAY_MS / 60_000 });
    case "eventLimit":
      return words.halts.eventLimit({ count: MAX_TAKE_EVENTS });
    default:
      return words.halts[halt.kind];
  }
}

interface PlayBarProps {
  readonly session: PlaySession;
  /** Gives the keyboard back to the game. */
  readonly focusGame: () => void;
}

function Sliders({ session, focusGame }: PlayBarProps): JSX.Element {
  const values = { latencyMs: session.latencyMs.value, loss: session.loss.value };
  return (
    <>
      {SLIDERS.map(({ name, label, max, step }) => {
        const value = values[name];
        const text = name === "loss"
          ? STRINGS.experiment.percent({ percent: value * 100 })
          : STRINGS.network.time({ ms: value });
        return (
          <label key={name} class="play-slider" title={words.sliderHints[label]}>
            <span>{words[label]}</span>
            <input
              type="range"
              max={Math.max(max, value)}
              step={step}
              value={value}
              aria-label={words[label]}
              aria-valuetext={text}
              onInput={({ currentTarget }) => session.setNetwork({ [name]: currentTarget.valueAsNumber })}
              onPointerUp={focusGame}
            />
            <span>{text}</span>
          </label>
        );
      })}
    </>
  );
}

/** Starting and stopping, whom to play, and the network. */
export function PlayBar({ session, focusGame }: PlayBarProps): JSX.Element {
  const [isUnsaved, setUnsaved] = useState(false);
  const status = session.status.value;
  const isStopped = status === "stopped";
  const fromMs = session.fromMs.value;
  const players = session.players.value;
  const halt = session.halt.value;
  const start = (ms: number): void => {
    focusGame();
    setUnsaved(false);
    session.start(ms);
  };
  const save = async (): Promise<void> => {
    const text = await session.scenarioText();
    setUnsaved(text === undefined);
    if (text !== undefined) downloadText("played.yaml", text, "application/yaml");
  };
  const offer = fromMs > 0 ? words.goOn({ seconds: secondsOf(fromMs) }) : words.start;
  return (
    <>
      <div class="play-bar">
        <button
          type="button"
          class="button primary"
          title={isStopped ? undefined : words.stopHint}
          onClick={() => isStopped ? start(fromMs) : session.stop()}
        >
          {isStopped ? offer : status === "starting" ? words.starting : words.stop}
        </button>
        {players.length > 1 && (
          <select
            aria-label={words.player}
            value={session.player.value}
            onChange={({ currentTarget }) => session.chosenPlayer.value = currentTarget.value}
          >
            {players.map((name) => <option key={name} value={name}>{name}</option>)}
          </select>
        )}
        {isStopped && fromMs > 0 && <button type="button" onClick={() => start(0)}>{words.again}</button>}
        {isStopped && session.hasRecording.value && (
          <button type="button" title={words.saveHint} onClick={save}>{words.save}</button>
        )}
        <Sliders session={session} focusGame={focusGame} />
      </div>
      <p class={classes("play-halt", halt?.kind !== "paused" && "is-alarming")} role="status">
        {isUnsaved ? words.notSaved : halt && haltText(halt)}
      </p>
    </>
  );
}
