/**
 * The type of a struct or a class: its bases, its fields and their slots. Both are worked out when first asked for, and
 * an inherited field has the same slot in every derived class.
 */
import { CppError, ENGINE_FILE, type Location, UnknownNameError } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { unsupported } from "../syntax/cursor.ts";
import type { Annotation, Declaration, RecordDeclaration, TypeSyntax, VariableDeclaration } from "../syntax/tree.ts";
import { evaluateInteger } from "./constants.ts";
import { indexDeclarations } from "./declaration_index.ts";
import { requireDefinedBefore } from "./declaration_order.ts";
import { type Field, type TemplateArgument, typeEntity } from "./entities.ts";
import { checkBases, findDependentBases } from "./inheritance.ts";
import { missingClass } from "./missing_classes.ts";
import type { Scope } from "./scope.ts";
import { resolveDeclared } from "./type_resolver.ts";
import { byteCostOf, byteSize, type Declared, OBJECT_BYTES, requireKnown, type Type, typeName } from "./types.ts";

/** An interface's fields are in the same slots of every class that implements it, past those of the class's own. */
export const FIRST_INTERFACE_SLOT = 1024;

/** A struct or a class. Compare two by identity. */
export class RecordType {
  readonly kind = "record";
  readonly id: number;
  readonly scope: Scope;
  /** The name without template arguments. */
  readonly plainName: string;
  readonly isEngine: boolean;
  templateArguments: readonly TemplateArgument[] = [];
  /** Set for a class that no file declares. It is the error for a use that needs its members. */
  missing: CppError | undefined;
  /** What `missing` is until a program names the class. */
  missingInEngine: CppError | undefined;
  /** Cache for `needsDestruction()`. */
  needsDestruction: boolean | undefined;
  /** Roughly how many bytes one value takes in RepLab. Valid once the fields are known. */
  byteCost: number = OBJECT_BYTES;
  private own: readonly Field[] | undefined;
  private byName: ReadonlyMap<string, Field> | undefined;
  private ancestry: readonly RecordType[] | undefined;
  private dependent: readonly RecordType[] | undefined;
  private isResolvingBases = false;
  private resolvedBases: readonly RecordType[] | undefined;
  private resolvedFields: readonly Field[] | "in progress" | undefined;

  constructor(readonly name: string, readonly declaration: RecordDeclaration, outer: Scope) {
    this.id = outer.checker.newId();
    this.plainName = declaration.name.last.text;
    this.isEngine = declaration.at.file === ENGINE_FILE;
    this.scope = outer.child();
    this.scope.entities.set(this.plainName, typeEntity(this)).set("__self", typeEntity(this));
    this.scope.body = undefined;
    this.scope.record = this;
    this.scope.name = this.plainName;
    this.scope.indexes = [indexDeclarations(this.members)];
    const generated = outer.checker.host.generatedMembers(declaration, outer.checker.qualified.get(this.plainName));
    if (generated.length > 0) this.scope.indexes = [...this.scope.indexes, indexDeclarations(generated)];
  }

  get members(): readonly Declaration[] {
    return this.declaration.members ?? [];
  }

  get annotation(): Annotation | undefined {
    return this.declaration.annotation;
  }

  get bases(): readonly RecordType[] {
    if (this.resolvedBases) return this.resolvedBases;
    if (this.isResolvingBases) return [];
    this.isResolvingBases = true;
    try {
      return this.resolvedBases = this.defining(
        () =>
          this.declaration.bases.map((syntax) => {
            const base = this.resolveBase(syntax);
            if (base.kind === "record" && !base.derivesFrom(this)) return base;
            throw new CppError("type", `${this.name} cannot derive from this type.`, syntax.at);
          }),
      );
    } finally {
      this.isResolvingBases = false;
    }
  }

  get dependentBases(): readonly RecordType[] {
    return this.isResolvingBases ? [] : this.dependent ??= findDependentBases(this);
  }

  /** Unless code is strict, an undeclared struct is taken to be an empty one. */
  private resolveBase(syntax: TypeSyntax): Type {
    const { type } = resolveDeclared(this.scope.parent!, syntax);
    const isAssumed = type.kind === "unknown" && type.error instanceof UnknownNameError && syntax.kind === "named" &&
      this.scope.checker.host.leniencyOf(undefined) !== "refuse";
    return isAssumed ? missingClass(this.scope, syntax.name.last, "", () => type.error) : requireKnown(type);
  }

  /** This class, or for an undeclared one the base that it was given. */
  get knownClass(): RecordType | null {
    return this.missing ? this.base?.knownClass ?? null : this;
  }

  /** If this class may derive from `other` through an undeclared class, the error for that undeclared class. */
  mayDeriveFrom(other: RecordType): CppError | undefined {
    if (!other.isEngine && !other.missing) return undefined;
    return this.lineage().find(({ missing, knownClass }) =>
      missing && (other.base && knownClass ? other.derivesFrom(knownClass) : !other.base)
    )?.missing;
  }

  /** Whether this is the `I` class of a `UINTERFACE`. */
  get isInterface(): boolean {
    return !this.annotation && /^I[A-Z]/.test(this.plainName) && this.scope.indexes[0].byName.has("ThisClass");
  }

  /** The first base. Any others have no fields, unless they are interfaces. */
  get base(): RecordType | undefined {
    return this.bases[0];
  }

  /** All fields, inherited ones first. */
  get fields(): readonly Field[] {
    return this.requireLayout();
  }

  /** Works out the fields, unless that is done. Throws if the class cannot be laid out. */
  requireLayout(): readonly Field[] {
    if (this.resolvedFields === "in progress") {
      throw new CppError("type", `${this.name} contains itself. Hold a pointer to it instead.`, this.declaration.at);
    }
    if (this.resolvedFields) return this.resolvedFields;
    this.resolvedFields = "in progress";
    try {
      return this.resolvedFields = this.defining(() => this.layOut());
    } catch (error) {
      this.resolvedFields = undefined;
      throw error;
    }
  }

  get ownFields(): readonly Field[] {
    return this.own ??= this.fields.filter((field) => field.owner === this);
  }

  field(name: string): Field | undefined {
    return (this.byName ??= new Map(this.fields.map((field) => [field.name, field]))).get(name);
  }

  /** How many levels up `ancestor` is, or `undefined` if it is no ancestor. */
  distanceTo(ancestor: RecordType): number | undefined {
    if (ancestor === this) return 0;
    for (const base of this.bases) {
      if (base.derivesFrom(ancestor)) return base.distanceTo(ancestor)! + 1;
    }
    return undefined;
  }

  derivesFrom(ancestor: RecordType): boolean {
    return ancestor === this || this.lineage().includes(ancestor);
  }

  /** This class and all its ancestors, nearest first. */
  lineage(): readonly RecordType[] {
    if (this.ancestry) return this.ancestry;
    const lineage = new Set<RecordType>([this]);
    for (const base of this.bases) for (const ancestor of base.lineage()) lineage.add(ancestor);
    if (lineage.size > LIMITS.nesting) {
      throw new CppError(
        "limit",
        `${this.plainName} has more than ${LIMITS.nesting} base classes.`,
        this.declaration.at,
      );
    }
    const isComplete = this.resolvedBases?.every((base) => base.ancestry);
    return isComplete ? this.ancestry = [...lineage] : [...lineage];
  }

  /** Sets the fields of a lambda, which are its captures. */
  defineFields(captures: readonly { name: string; declared: Declared; declaration: VariableDeclaration }[]): void {
    this.byName = undefined;
    this.resolvedFields = captures.map((capture, index) => ({
      ...capture,
      kind: "field",
      slot: index + 1,
      owner: this,
    }));
  }

  private defining<Result>(define: () => Result): Result {
    const { scope } = this;
    return scope.checker.budget.defining(this.declaration.at, () => scope.layer.definingIn(scope, define));
  }

  private layOut(): Field[] {
    this.rejectUnreadableParts();
    if (this.declaration.isUnion) throw unsupported("unions", this.declaration.at);
    if (!this.isEngine) checkBases(this);
    const added = this.bases.slice(1).flatMap((base) => base.fields);
    if (added.some(({ owner }) => !owner.isInterface)) {
      throw unsupported("a second base class that has data members", this.declaration.bases[1].at);
    }
    const fields = [...new Set([...this.base?.fields ?? [], ...added])];
    let lastSlot = fields.filter(({ owner }) => !owner.isInterface).length;
    const names = new Set<string>();
    for (const declaration of this.members) {
      if (declaration.kind === "record" && declaration.name.last.text.startsWith("(") && declaration.isUnion) {
        throw unsupported("unions", declaration.at);
      }
      if (
        declaration.kind === "record" && declaration.name.last.text.startsWith("(") &&
        !this.members.some((other) => other.kind === "variable" && other.type.at === declaration.at)
      ) {
        throw unsupported("anonymous structs", declaration.at);
      }
      if (declaration.kind !== "variable" || declaration.modifiers.has("static")) continue;
      const name = declaration.name.last.text;
      if (names.has(name)) {
        throw new CppError("type", `${this.name} already has a member named '${name}'.`, declaration.at);
      }
      const declared = withLaidOutContents(resolveDeclared(this.scope, declaration.type));
      if (declared.type.kind === "void") throw new CppError("type", "A member cannot be void.", declaration.at);
      if (!declared.reference) requireDefinedBefore(this.scope, declared.type, declaration.type.at);
      const bitWidth = declaration.bitWidth && evaluateInteger(this.scope, declaration.bitWidth);
      if (bitWidth !== undefined) checkBitWidth(declared.type, bitWidth, declaration.at);
      const slot = this.isInterface ? this.scope.checker.newInterfaceSlot() : ++lastSlot;
      const wrapper = this.isEngine && fields[0]?.declared.type.kind === "handle" ? unboxable(declared) : undefined;
      const held = wrapper ? { ...declared, type: wrapper.fields[0].declared.type } : declared;
      fields.push({ kind: "field", name, declared: held, slot, bitWidth, wrapper, owner: this, declaration });
      names.add(name);
    }
    if (lastSlot >= FIRST_INTERFACE_SLOT && lastSlot < fields.length) {
      throw unsupported(`an interface's data in a class of over ${FIRST_INTERFACE_SLOT} members`, this.declaration.at);
    }
    this.byteCost = fields.reduce(
      (sum, { declared }) => sum + (declared.reference ? 8 : byteCostOf(declared.type)),
      OBJECT_BYTES,
    );
    if (this.byteCost > LIMITS.valueBytes) {
      throw new CppError("limit", `One ${this.plainName} is over the limit of 256 MB of values.`, this.declaration.at);
    }
    return fields;
  }

  /**
   * Throws if a declaration that could not be parsed may hide a member or a trait of this class. Templates, friends and
   * operators inside the class cannot.
   */
  private rejectUnreadableParts(): void {
    const inside = this.scope.indexes[0].unreadable
      .find(({ words }) => !["template", "friend", "operator"].some((word) => words.has(word)));
    // A template that only mentions a plain class, and is not its traits, cannot change it.
    const isUnrelated = (words: ReadonlySet<string>): boolean =>
      words.has("operator") ||
      (words.has("template") && !words.has("TStructOpsTypeTraits") && !this.declaration.template);
    const outside = this.isEngine
      ? undefined
      : this.scope.checker.unreadable.find(({ words }) => words.has(this.plainName) && !isUnrelated(words));
    if (inside) throw inside.error;
    if (outside) throw outside.error;
  }
}

/** Lays out the structs inside `type`, which finds a struct that contains itself. */
function layOutContents(type: Type): void {
  if (type.kind === "array") layOutContents(type.element);
  else if (type.kind === "record") type.requireLayout();
}

/** A member whose struct RepLab cannot lay out is refused where it is used, and its class still works. */
function withLaidOutContents(declared: Declared): Declared {
  try {
    if (!declared.reference) layOutContents(declared.type);
    return declared;
  } catch (error) {
    if (!(error instanceof CppError) || error.code !== "unsupported") throw error;
    return { ...declared, type: { kind: "unknown", name: typeName(declared.type), error } };
  }
}

/**
 * The type, if it is a wrapper of one scalar that declares `__unboxedInObjects`. An engine class that the host makes holds
 * such a member as the scalar itself, which saves an array in every actor.
 */
function unboxable({ type, reference }: Declared): RecordType | undefined {
  return !reference && type.kind === "record" && type.scope.indexes[0].byName.has("__unboxedInObjects")
    ? type
    : undefined;
}

function checkBitWidth(type: Type, bitWidth: number, at: Location): void {
  if (type.kind === "unknown") return;
  const isInteger = type.kind === "integer" || type.kind === "enum" || type.kind === "bool";
  if (!isInteger) throw new CppError("type", "Only an integer, an enum or a bool can be a bitfield.", at);
  const most = byteSize(type)! * 8;
  if (bitWidth < 1 || bitWidth > most) throw new CppError("type", `This bitfield's width must be 1 to ${most}.`, at);
}
