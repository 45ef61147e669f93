/**
 * The types of a lesson, and of a request to run one. All of them are plain JSON, so they can go to a page or a worker.
 */
import type { Authored, Diagnostic, SourceFile } from "../../cpp/mod.ts";
import type { Phrase } from "../../net/trace/phrases.ts";
import type { Detail, Trace } from "../../net/trace/trace.ts";
import type { Action, Experiment, Figures, Scenario } from "../../scenario/mod.ts";
import type { SerializerCase, SerializerResult } from "../../serializer/mod.ts";
import type { JsonObject } from "../../unreal/values/value_shapes.ts";

/** The language of `lesson.md`, which stands in wherever a translation is missing. */
export const DEFAULT_LANGUAGE = "en";

/** A lesson as plain JSON, read from its folder. All prose is Markdown. */
export interface Lesson {
  readonly id: string;
  /** What its text is written in, such as `en` or `pt-BR`. */
  readonly language: string;
  /** Who made the translation. `model` stands for a language model. */
  readonly translatedBy?: string;
  /** Whether the English text has changed since this translation was made from it. */
  readonly isOutdated?: boolean;
  readonly title: string;
  readonly summary: string;
  readonly chapter: string;
  /** Its place in the whole course. Chapters come in the order of their first lessons. */
  readonly order: number;
  /** Epic's page on the subject. */
  readonly docsUrl?: string;
  readonly prose: string;
  /** Asked before the result is shown. */
  readonly prediction?: Prediction;
  /** At least one. A lesson with no stages of its own has one, with no title and no prose. */
  readonly stages: readonly Stage[];
  readonly takeaway: string;
  /** Where RepLab differs from the engine in this lesson. It may be empty. */
  readonly simplified: string;
  /** Troubles that the lesson explains, in a developer's words. */
  readonly symptoms: readonly string[];
  /** Parts of the engine's log lines that it explains. */
  readonly logLines: readonly string[];
  readonly files: readonly SourceFile[];
  /** The same files, solved. */
  readonly solution: readonly SourceFile[];
  /** What the editor shows first. */
  readonly opensAt: { readonly file: string; readonly line: number };
  readonly exercise: Exercise;
}

export interface Prediction {
  readonly question: string;
  readonly choices: readonly { readonly text: string; readonly isRight: boolean }[];
  readonly explanation: string;
}

export interface Stage {
  readonly title: string;
  readonly prose: string;
  readonly hints: readonly string[];
  readonly checks: readonly Check[];
}

export const PANES = [
  "properties",
  "rpcs",
  "machines",
  "log",
  "timeline",
  "map",
  "movement",
  "bandwidth",
  "work",
  "console",
  "play",
] as const;
export type Pane = typeof PANES[number];

/** What the page runs and shows. */
export type Exercise =
  & {
    /** Keeps a learner's macros, operators and names from changing what the checks mean. */
    readonly authored?: Authored;
  }
  & (
    | {
      readonly kind: "serializer";
      readonly struct: string;
      /** Values for the form. The page starts with the first. */
      readonly examples: readonly { readonly name: string; readonly value: JsonObject }[];
    }
    | {
      readonly kind: "network";
      readonly scenario: Scenario;
      /** The views that the lesson needs. The first is the one that it is about. */
      readonly panes: readonly Pane[];
      readonly actions: readonly Action[];
      /** Says what the scenario does. */
      readonly caption: string;
    }
  );

export type Check =
  & {
    readonly id: string;
    readonly title: string;
    /** Whether an `unreal-build` warning fails it. */
    readonly mustBuild?: boolean;
  }
  & (
    | { readonly kind: "serializer"; readonly cases: readonly SerializerCase[] }
    | { readonly kind: "scenario"; readonly scenario: Scenario; readonly seeds?: readonly number[] }
  );

export interface CheckResult {
  readonly id: string;
  readonly title: string;
  readonly passed: boolean;
  /** Plain text that says why it failed. Empty if it passed. */
  readonly message: string;
  /** The message as data, for a page to translate. */
  readonly phrase?: Phrase;
  /** The bits of its first case, or of its whole scenario. */
  readonly bitCount?: number;
  readonly figures?: Figures;
  readonly failedAt?: FailurePlace;
  /** The error, if it was in the check's own C++. Either the check is wrong, or the code lacks what it names. */
  readonly checkError?: Diagnostic;
}

/** Where a check failed, so that the page can go there. */
export interface FailurePlace {
  /** For a serializer check, the index of the case. */
  readonly case?: number;
  /** The value that failed, and what the receiver held, since one case can stand for many. */
  readonly value?: JsonObject;
  readonly into?: JsonObject;
  /** For a scenario check. `experiment: { network: { seed } }` on the check's scenario gives the same run. */
  readonly seed?: number;
  readonly machine?: string;
  readonly timeMs?: number;
  /** Set if the learner's code faulted. */
  readonly file?: string;
  readonly line?: number;
}

/** Everything the core needs to run a lesson. It is plain JSON, so it can go to a worker. */
export interface LessonRequest {
  readonly exercise: Exercise;
  /** The checks of each stage. */
  readonly checks: readonly (readonly Check[])[];
  readonly files: readonly SourceFile[];
  /** The struct's value, in a serializer lesson. */
  readonly value?: JsonObject;
  /** What the receiver held before. */
  readonly into?: JsonObject;
  /** Draws other values for the checks than the page and the exercises do. It changes no network seed. */
  readonly seed?: number;
  readonly experiment?: Experiment;
  readonly detail?: Detail;
}

export interface LessonResult {
  /** More is to come: the trace may stop short, and `checks` is empty until they have all run. */
  readonly isPartial?: boolean;
  /** Errors first. Those with the code `input` are about the value, and point at no line of the learner's files. */
  readonly diagnostics: readonly Diagnostic[];
  /** The struct's bits, or all the bits sent in the run. Absent if the code could not run to the end. */
  readonly bitCount?: number;
  readonly serializer?: SerializerResult;
  readonly trace?: Trace;
  /** By stage. Empty if the code does not compile. */
  readonly checks: readonly (readonly CheckResult[])[];
}
