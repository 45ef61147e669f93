/**
 * Checks a whole function: its parameters, a constructor's member initialisers, and its statements. A function that
 * ends without returning its value faults when run, where C++ would leave the result undefined.
 */
import { CppError, ENGINE_FILE, joinErrors, MayBeValidError, mismatch } from "../diagnostics.ts";
import { didYouMean } from "../suggestions.ts";
import { unsupported } from "../syntax/cursor.ts";
import { statementsIn } from "../syntax/deferred_parsing.ts";
import { CONSTRUCTOR, type FunctionDeclaration, type Initializer } from "../syntax/tree.ts";
import { type Body, bodyOf, enterBody } from "./body.ts";
import { compareMembers } from "./defaulted_equality.ts";
import {
  type Entity,
  type FunctionEntity,
  functionName,
  hasModifier,
  isLazy,
  isMethod,
  type Local,
} from "./entities.ts";
import { checkInitializer, initialize, initializeMember } from "./initialization.ts";
import type { CheckedBody, Expr, Statement } from "./ir.ts";
import { CAPTURED_THIS } from "./lambdas.ts";
import { fieldValue, frameObject } from "./members.ts";
import { tryResolve } from "./name_resolution.ts";
import { requireUsable } from "./opaque.ts";
import type { RecordType } from "./record_type.ts";
import { namedResult } from "./returns.ts";
import type { Scope } from "./scope.ts";
import { checkStatements } from "./statements.ts";
import { TEXT, VOID } from "./types.ts";

function selfOf(entity: FunctionEntity): Expr | undefined {
  if (!isMethod(entity)) return undefined;
  const { at } = entity.declaration;
  const object = frameObject(entity.owner!, hasModifier(entity, "const"), at);
  if (entity.owner!.plainName !== "(lambda)") return object;
  const captured = entity.owner!.field(CAPTURED_THIS);
  return captured && fieldValue(object, captured, at);
}

function declareParameters(scope: Scope, body: Body, entity: FunctionEntity, definition: FunctionDeclaration): void {
  const packs = new Map<string, Entity[]>(
    definition.parameters.filter(({ isPack }) => isPack).map(({ name }) => [name, []]),
  );
  for (const { name, declared, isPack } of entity.parameters) {
    const local: Local = { kind: "local", name, declared, slot: body.newSlot(), body };
    if (isPack) packs.get(name)!.push(local);
    else scope.entities.set(name, local);
  }
  for (const [name, items] of packs) scope.entities.set(name, { kind: "pack", items });
  if (definition.isVariadic) throw unsupported("functions with a C-style '...'", definition.at);
}

/** Runs a constructor of `record` on the object that is being built. */
function constructInPlace(
  scope: Scope,
  record: RecordType,
  initializer: Initializer | undefined,
  self: Expr,
): Statement {
  const value = initialize(scope, { type: record }, initializer && checkInitializer(scope, initializer), self.at);
  if (value.kind !== "construct") return { kind: "initializeBase", value };
  return { kind: "evaluate", value: { ...value, kind: "call", self, type: VOID } };
}

function checkMemberInitializers(
  scope: Scope,
  record: RecordType,
  definition: FunctionDeclaration,
  self: Expr,
): Statement[] {
  const listed = new Map<string | RecordType, Initializer>();
  for (const { name, initializer } of definition.memberInitializers) {
    const isField = record.ownFields.some((field) => field.name === name.last.text);
    const entity = isField ? undefined : tryResolve(record.scope, name);
    const type = entity?.kind === "type" ? entity.declared.type : undefined;
    if (type === record) return [constructInPlace(scope, record, initializer, self)];
    const base = record.bases.find((candidate) =>
      candidate === type || (candidate.missing && candidate.name === name.last.text)
    );
    if (!isField && !base) {
      const hint = didYouMean(name.last.text, record.ownFields.map((field) => field.name));
      throw mismatch(
        record.members.some(({ kind }) => kind === "macro"),
        `'${name.last.text}' is not a member or a direct base of ${record.name}.${hint}`,
        name.last.at,
      );
    }
    listed.set(base ?? name.last.text, initializer);
  }
  // An interface or a struct that RepLab has no declaration of has nothing to run.
  const statements = record.bases.filter((base) => !base.missing || (base === record.base && base.knownClass))
    .map((base) => constructInPlace(scope, base, listed.get(base), self));
  statements.push({ kind: "becomeClass", record });
  for (const field of record.ownFields) {
    // The host sets a handle before the constructor runs.
    if (field.declared.type.kind === "handle" || isLazy(field)) continue;
    const value = initializeMember(scope, field, listed.get(field.name));
    const target: Expr = { kind: "field", object: self, field, type: field.declared.type, lvalue: true, at: value.at };
    statements.push(
      field.bitWidth === undefined
        ? { kind: "initializeField", slot: field.slot, value }
        : { kind: "evaluate", value: { kind: "assign", target, value, type: target.type, at: value.at } },
    );
  }
  return statements;
}

function missingDefinition(entity: FunctionEntity): CppError {
  const { declaration, scope } = entity;
  const unreadable = scope.checker.unreadableWith(declaration.at.text);
  if (unreadable) return unreadable.error;
  if (declaration.at.file === ENGINE_FILE) return unsupported(`the engine's ${functionName(entity)}`, declaration.at);
  const message = `${
    functionName(entity)
  } is declared but has no body here. Write one, or add the file that defines it.`;
  return new MayBeValidError(message, declaration.at, "");
}

export function checkFunctionBody(entity: FunctionEntity): CheckedBody {
  const { definition } = entity;
  if (!definition) throw missingDefinition(entity);
  const scope = enterBody(entity.scope, entity);
  const body = bodyOf(scope);
  const self = body.self = selfOf(entity);
  scope.entities.set("__FUNCTION__", { kind: "constant", type: TEXT, value: functionName(entity) });
  scope.entities.set("__func__", { kind: "constant", type: TEXT, value: definition.at.text });
  declareParameters(scope, body, entity, definition);
  if (entity.result) requireUsable(scope, entity.result.type);

  if (entity.name === CONSTRUCTOR && !self) {
    throw new CppError("type", "A constructor cannot be static or a friend.", definition.at);
  }
  let statements = entity.name === CONSTRUCTOR ? checkMemberInitializers(scope, entity.owner!, definition, self!) : [];
  if (definition.body) {
    const syntax = statementsIn(definition.body);
    if ((entity.result?.type.kind ?? "record") === "record") body.namedResult = namedResult(syntax);
    try {
      statements = statements.concat(checkStatements(scope, syntax));
    } catch (error) {
      // A mistake that comes after a refusal may only follow from it.
      if (body.refusals.length === 0 || !(error instanceof CppError)) throw error;
    }
    if (body.refusals.length > 0) throw joinErrors(body.refusals);
  } else if (entity.name !== CONSTRUCTOR) statements = compareMembers(scope, entity, self);
  entity.result ??= { type: VOID };
  if (entity.result.type.kind !== "void" && statements.at(-1)?.kind !== "return") {
    const message = `${functionName(entity)} ended without returning a value. Add a return statement.`;
    statements.push({ kind: "fault", message, at: definition.body?.at ?? definition.at });
  }
  return body.finish({ kind: "block", statements });
}
