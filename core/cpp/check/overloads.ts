/**
 * Overload resolution: ranks the candidates of a call, picks the best, and explains why none fits. A mismatch with an
 * engine function is reported as possibly valid, since the real engine may have more overloads.
 */
import { type CppError, ENGINE_FILE, type Location, mismatch } from "../diagnostics.ts";
import { CONSTRUCTOR } from "../syntax/tree.ts";
import { type Conversion, describeArgument, explainMismatch, findConversion, RANK, TIE } from "./conversions.ts";
import { patternDetail } from "./deduction.ts";
import {
  type FunctionEntity,
  functionName,
  hasModifier,
  isMethod,
  type Overload,
  type TemplateArgument,
} from "./entities.ts";
import { instantiateFunction } from "./function_templates.ts";
import { type Argument, type Expr, isPersistent } from "./ir.ts";
import { isOpaque } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import { isCompilerDeclared } from "./special_members.ts";
import { isOpenEnded, requireKnown } from "./types.ts";
import { describeSignature } from "./virtuals.ts";

export interface Candidate {
  readonly overload: Overload;
  readonly self?: Expr;
  readonly arguments: readonly Argument[];
}

export interface Match {
  readonly callee: FunctionEntity;
  readonly self?: Expr;
  readonly conversions: readonly Conversion[];
}

export interface RankedMatch extends Match {
  /** The object's rank, if there is one, then each argument's. */
  readonly ranks: readonly number[];
}

export interface CallOptions {
  readonly at: Location;
  readonly templateArguments?: readonly TemplateArgument[];
  readonly forbidUserConversions?: boolean;
}

function instantiate({ overload, arguments: values }: Candidate, options: CallOptions): FunctionEntity | undefined {
  if (overload.kind === "function") return options.templateArguments ? undefined : overload;
  return instantiateFunction(overload, options.templateArguments ?? [], values, options.at);
}

function takesCount({ parameters, declaration }: FunctionEntity, count: number): boolean {
  if (count > parameters.length) return declaration.isVariadic;
  for (let index = count; index < parameters.length; index++) if (!parameters[index].fallback) return false;
  return true;
}

/** C++ never makes `S(S)` of a constructor template, as passing its argument would call it again. */
function copiesByValue({ name, owner, parameters }: FunctionEntity): boolean {
  if (name !== CONSTRUCTOR || parameters.length === 0) return false;
  const { type, reference } = parameters[0].declared;
  return type === owner && !reference && parameters.every(({ fallback }, index) => index === 0 || fallback);
}

function tryCandidate(scope: Scope, candidate: Candidate, options: CallOptions): RankedMatch | undefined {
  scope.checker.budget.step(options.at);
  const callee = instantiate(candidate, options);
  if (!callee || copiesByValue(callee) || !takesCount(callee, candidate.arguments.length)) return undefined;
  const { self } = candidate;
  const ranks: number[] = [];
  if (self) {
    const isConst = hasModifier(callee, "const");
    if (isMethod(callee) && self.isConst && !isConst) return undefined;
    if (hasModifier(callee, isPersistent(self) ? "&&" : "&") && !(isConst && !isPersistent(self))) return undefined;
    ranks.push(isConst && !self.isConst ? TIE : RANK.exact);
  }
  const conversions: Conversion[] = [];
  for (let index = 0; index < candidate.arguments.length; index++) {
    const value = candidate.arguments[index];
    const parameter = callee.parameters.at(index);
    const conversion = parameter
      ? findConversion(scope, value, parameter.declared, !options.forbidUserConversions)
      : value.kind !== "braced" && { rank: RANK.ellipsis, apply: (): Expr => value };
    if (!conversion) return undefined;
    conversions.push(conversion);
    ranks.push(conversion.rank);
  }
  return { callee, self, conversions, ranks };
}

/**
 * A score that approximates partial ordering: a plain function beats a template, and a detailed pattern beats a vaguer
 * one.
 */
function specificity({ templateArguments, declaration }: FunctionEntity): number {
  if (!templateArguments) return Infinity;
  const detail = declaration.parameters.map(({ type, isPack }) => {
    const inner = type.kind === "reference" ? type.target : type;
    const isConstReference = type.kind === "reference" && inner.isConst;
    return patternDetail({ kind: "type", type: { ...inner, isConst: false } }, declaration.template!) - Number(isPack) +
      (type.kind === "reference" && !type.rvalue ? 0.1 : 0) + (isConstReference ? 0.01 : 0);
  });
  return detail.reduce((sum, part) => sum + part, 0);
}

function beats(first: RankedMatch, second: RankedMatch, byRanksAlone = false): boolean {
  // By value and by const reference are equally good, so a tie-break counts only between two references.
  const differences = first.ranks.map((rank, index) => {
    const difference = rank - second.ranks[index];
    const byValue = [first, second].some((match) => {
      const declared = match.callee.parameters[index - (match.self ? 1 : 0)]?.declared;
      return declared && !declared.reference && declared.type.kind !== "pointer";
    });
    return byValue && rank < RANK.promotion && Math.abs(difference) <= TIE * 1.5 ? 0 : difference;
  });
  if (differences.some((difference) => difference > 0)) return false;
  if (differences.some((difference) => difference < 0)) return true;
  return !byRanksAlone && specificity(first.callee) > specificity(second.callee);
}

/** The best candidate, or `undefined` if none fits. Throws if two fit equally well. */
export function resolveOverload(
  scope: Scope,
  candidates: readonly Candidate[],
  options: CallOptions,
): RankedMatch | undefined {
  const viable: RankedMatch[] = [];
  for (const candidate of candidates) {
    const match = tryCandidate(scope, candidate, options);
    if (match) viable.push(match);
  }
  if (viable.length <= 1) return viable[0];
  // An opaque value fits any parameter, so the first overload is taken. The warning names the type that it became.
  if (candidates[0].arguments.some(isOpaque)) {
    return viable.find((match) => !viable.some((other) => beats(other, match, true)));
  }
  const best = viable.find((match) => viable.every((other) => other.callee === match.callee || beats(match, other)));
  if (best || options.forbidUserConversions) return best;
  const rivals = viable.filter((match) => !viable.some((other) => beats(other, match))).slice(0, 2);
  const names = rivals.map(({ callee }) => describeSignature(callee)).join(" and ");
  const isUncertain = ({ callee }: Match): boolean =>
    callee.declaration.at.file === ENGINE_FILE ||
    callee.parameters.some(({ declared }) => declared.type.kind === "unknown" || isOpenEnded(declared.type));
  throw mismatch(
    rivals.some(isUncertain),
    `This call is ambiguous between ${names}. Cast an argument to choose one.`,
    options.at,
  );
}

/** Says why nothing fits, as exactly as the candidates allow. */
export function noMatchError(scope: Scope, candidates: readonly Candidate[], options: CallOptions): CppError {
  const declared = candidates.filter(({ overload }) => !isCompilerDeclared(overload));
  const name = functionName(candidates[0].overload);
  const values = candidates[0].arguments;
  const instances = declared.flatMap((candidate) => instantiate(candidate, options) ?? []);
  const plausible = instances.filter((callee) => takesCount(callee, values.length));
  for (const callee of plausible) {
    if (callee.declaration.at.file !== ENGINE_FILE) {
      callee.parameters.forEach(({ declared }) => requireKnown(declared.type));
    }
  }
  const isEngine = candidates[0].overload.owner?.isEngine ||
    declared.some(({ overload }) => overload.declaration.at.file === ENGINE_FILE);
  if (plausible.length === 1) {
    const [{ parameters }] = plausible;
    const index = values.findIndex((value, at) =>
      parameters[at] && !findConversion(scope, value, parameters[at].declared)
    );
    if (index < 0) {
      return mismatch(isEngine, `${name} is not const, so it cannot be called on a const object.`, options.at);
    }
    const reason = explainMismatch(values[index], parameters[index].declared);
    const message = `Argument ${index + 1} of ${name} does not fit: ${reason}.`;
    return mismatch(isEngine || isOpenEnded(parameters[index].declared.type), message, values[index].at);
  }
  const forms = instances.slice(0, 4).map(describeSignature).join("; ");
  const known = forms ? ` ${isEngine ? "RepLab knows" : "It is declared as"} ${forms}.` : "";
  return mismatch(
    isEngine || values.some(isOpaque),
    `${name} cannot be called with (${values.map(describeArgument).join(", ")}).${known}`,
    options.at,
  );
}
