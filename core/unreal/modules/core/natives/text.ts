/**
 * The natives of `FString`, and of `UE_LOG`, `check` and `ensure`. Text is a JavaScript string, whose units are UTF-16
 * as those of a `TCHAR` are.
 */
import { type Slots, type Typed, unsupported } from "../../../../cpp/mod.ts";
import { WRAPPED_SLOT } from "../../../reflection/structs.ts";
import { type EngineForNatives, type NativeFactory, type NativeTable, textOf } from "../../native.ts";
import { formatText } from "./printf.ts";

/** The engine changes the case of ASCII letters only. */
export function lowerCase(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function lowerUnit(unit: number): number {
  return unit >= 0x41 && unit <= 0x5a ? unit + 0x20 : unit;
}

/** As comparing each one's `lowerCase`, but it makes no text. Every comparison of two names comes here. */
function compareIgnoringCase(first: string, second: string): number {
  for (let index = 0; index < first.length && index < second.length; index++) {
    const difference = lowerUnit(first.charCodeAt(index)) - lowerUnit(second.charCodeAt(index));
    if (difference !== 0) return Math.sign(difference);
  }
  return Math.sign(first.length - second.length);
}

function upperCase(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

function derived(derive: (text: string, frame: Slots) => string): NativeFactory {
  return (engine) => (frame) => {
    engine.runtime.allocate(textOf(frame[0]).length, 2);
    return engine.newString(derive(textOf(frame[0]), frame));
  };
}

/** The format in `slot`, with the values that follow it. */
function formatted(engine: EngineForNatives, frame: Slots, slot: number): string {
  return formatText(engine.runtime, frame[slot] as string, frame[slot + 1] as Typed[]);
}

const LOG_COST = 500;

export const TEXT_NATIVES: NativeTable = {
  __CompareText: ({ runtime }) => (frame) => {
    const first = frame[1] as string;
    const second = frame[2] as string;
    runtime.charge(first.length + second.length);
    if (first === second) return 0;
    return frame[3] ? compareIgnoringCase(first, second) : first < second ? -1 : 1;
  },
  "FString::Len": () => (frame) => textOf(frame[0]).length,
  "FString::ToLower": derived(lowerCase),
  "FString::ToUpper": derived(upperCase),
  "FString::Mid": derived((text, frame) => text.substr(Math.max(frame[1] as number, 0), frame[2] as number)),
  "FString::Find": ({ runtime }) => (frame) => {
    const [, , ignoresCase, isFromEnd, start] = frame as number[];
    const [text, part] = [frame[0], frame[1]].map(textOf).map((each) => ignoresCase ? lowerCase(each) : each);
    runtime.charge(text.length);
    if (isFromEnd) return text.slice(0, start < 0 ? undefined : start).lastIndexOf(part);
    return text.indexOf(part, Math.min(start, text.length - 1));
  },
  "FString::operator[]": ({ runtime }) => {
    let lastLength = 0;
    return (frame) => {
      const text = textOf(frame[0]);
      const index = frame[1] as number;
      // The first look into a string that has grown makes the JavaScript engine copy all of it.
      if (text.length !== lastLength) runtime.charge(text.length / 16);
      lastLength = text.length;
      if (index < 0 || index >= text.length) {
        throw runtime.fault(`Index ${index} is out of range for a string of ${text.length}.`);
      }
      return text.charCodeAt(index);
    };
  },
  "FString::operator+=": ({ runtime }) => (frame) => {
    const text = textOf(frame[0]);
    const added = textOf(frame[1]);
    runtime.requireRoom(text.length + added.length, 2);
    runtime.allocate(added.length, 2);
    (frame[0] as Slots)[WRAPPED_SLOT] = text + added;
    return frame[0];
  },
  "FString::Printf": (engine) => (frame) => engine.newString(formatted(engine, frame, 1)),

  __Log: (engine) => (frame) => {
    const category = frame[1] as string;
    const verbosity = frame[2] as string;
    const text = `${category}: ${verbosity === "Log" ? "" : `${verbosity}: `}${formatted(engine, frame, 3)}`;
    engine.runtime.charge(LOG_COST);
    if (verbosity === "Fatal") throw engine.runtime.fault(text);
    engine.log(verbosity === "Error" ? "error" : verbosity === "Warning" ? "warning" : "log", text);
  },
  __Fail: (engine) => (frame) => {
    throw engine.runtime.fault(`${frame[1]} ${formatted(engine, frame, 2)}`.trim());
  },
  __EnsureFailed: (engine) => (frame) => {
    const text = `Ensure condition failed: ${frame[1]}. ${formatted(engine, frame, 2)}`.trim();
    engine.runtime.charge(LOG_COST);
    engine.runtime.warn("ensure-failed", text);
    engine.world?.log("error", `LogOutputDevice: Error: ${text}`, engine.runtime.site);
    return false;
  },
  __Unsupported: ({ runtime }) => (frame) => {
    throw unsupported(frame[1] as string, runtime.site);
  },
};
