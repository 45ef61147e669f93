/**
 * Labels the bits that a serializer moves with the member and the line that moved them, by watching each call that is
 * handed an archive. Unreal has no such labels, so working one out never runs game code or changes a bit.
 */
import {
  type CallExpr,
  type CallObserver,
  ENGINE_FILE,
  type Expr,
  hasModifier,
  type Slots,
  type Type,
} from "../../cpp/mod.ts";
import { joinLabel } from "../../wire/mod.ts";
import type { EngineProgram } from "../engine_program.ts";
import { archiveIn } from "./archive.ts";

/** What the values in one call's frame are called from the outside, so that `Ar << V.X` deep inside reads `Point.X`. */
export interface CallNames {
  readonly frame: Slots;
  readonly bySlot: readonly (string | undefined)[];
  /** The value that the call is about. Its locals are labelled as parts of it. */
  readonly subject: string;
}

type Labeller = (frame: Slots, names: Omit<CallNames, "frame">) => string | undefined;

const NO_LABEL: Labeller = () => undefined;

/** Only a plain variable or a constant is read, as anything else might have side effects. */
function indexText(index: Expr): (frame: Slots) => string {
  if (index.kind === "convert") return indexText(index.operand);
  if (index.kind === "local") return (frame) => `[${frame[index.slot]}]`;
  return () => index.kind === "constant" ? `[${index.value}]` : "[]";
}

function extended(holder: Expr, part: (frame: Slots) => string): Labeller {
  const outer = labeller(holder);
  return (frame, names) => joinLabel(outer(frame, names) ?? "", part(frame));
}

function visible(name: string): string {
  return name.startsWith("__") || name.startsWith("(") ? "" : name;
}

function labeller(expr: Expr): Labeller {
  switch (expr.kind) {
    case "local": {
      const bound = expr.boundTo && labeller(expr.boundTo);
      const name = expr.slot === 0 ? "" : visible(expr.name);
      return (frame, names) => names.bySlot[expr.slot] ?? bound?.(frame, names) ?? joinLabel(names.subject, name);
    }
    case "global":
      return () => expr.variable.name;
    case "field":
      return extended(expr.object, () => visible(expr.field.name));
    case "element":
      return extended(expr.array, indexText(expr.index));
    case "address":
    case "dereference":
    case "convert":
    case "reinterpret":
    case "copy":
      return labeller(expr.operand);
    case "construct":
      return expr.arguments.length === 1 ? labeller(expr.arguments[0]) : NO_LABEL;
    case "call":
      if (expr.self && expr.callee.name === "operator[]") return extended(expr.self, indexText(expr.arguments[0]));
      return expr.self && /^(Get|GetData|GetValue|operator->|operator\*|\(conversion\)|__Items)$/.test(expr.callee.name)
        ? labeller(expr.self)
        : NO_LABEL;
    default:
      return NO_LABEL;
  }
}

/** The frame slots that may hold what a call is about, likeliest first. */
function subjectSlots(engine: EngineProgram, call: CallExpr): number[] {
  const plumbing: readonly Type[] = [engine.record("FArchive"), engine.record("UPackageMap")];
  const isPlumbing = ({ type }: Expr): boolean => plumbing.includes(type.kind === "pointer" ? type.target : type);
  if (call.self && !isPlumbing(call.self) && (call.self.kind !== "local" || call.self.slot !== 0)) return [0];
  const scored = call.callee.parameters.flatMap(({ declared, name }, index) => {
    if (isPlumbing(call.arguments[index]) || /Success$|^bIsSaving$/.test(name)) return [];
    if (call.callee.name === "NetSerialize" && declared.type.kind === "bool") return [];
    const isOutput = (declared.reference && !declared.isConst) || declared.type.kind === "pointer";
    return [{ slot: index + 1, score: isOutput ? 0 : 1 }];
  });
  return scored.sort((first, second) => first.score - second.score).map(({ slot }) => slot);
}

/** Gives the bits that a call moves their label and their line, for any call that is handed an archive. */
export function observeArchiveCall(engine: EngineProgram, call: CallExpr): CallObserver | undefined {
  const operands = [call.self, ...call.arguments];
  const archiveType = engine.record("FArchive");
  const archiveSlot = operands.findIndex((operand) => operand?.type === archiveType);
  if (archiveSlot < 0 || (archiveSlot === 0 && hasModifier(call.callee, "const"))) return undefined;
  const labellers = operands.map((operand) => operand ? labeller(operand) : NO_LABEL);
  const candidates = subjectSlots(engine, call);
  const source = call.at.file === ENGINE_FILE
    ? undefined
    : { file: call.at.file, line: call.at.line, column: call.at.column };

  return (outer, inner, run) => {
    const archive = archiveIn(inner, archiveSlot);
    const { stream, names: earlier } = archive;
    if (!stream.spans) return run(inner);
    const { context } = stream;
    const names = earlier?.frame === outer ? earlier : { bySlot: [], subject: context.name };
    const bySlot = labellers.map((label) => label(outer, names));
    const subject = candidates.map((slot) => bySlot[slot]).find(Boolean) ?? names.subject;
    archive.names = { frame: inner, bySlot, subject };
    stream.context = { ...context, ...source, name: subject };
    const result = run(inner);
    archive.names = earlier;
    stream.context = context;
    return result;
  };
}
