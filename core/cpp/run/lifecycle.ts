import { type FunctionEntity, functionName, hasModifier } from "../check/entities.ts";
import { ownOverloads, takesOwnClass } from "../check/functions.ts";
import type { RecordType } from "../check/record_type.ts";
import { destructorOf, needsDestruction } from "../check/temporaries.ts";
import { isAggregate, type Type, zeroValue } from "../check/types.ts";
import { CppError } from "../diagnostics.ts";
import { CONSTRUCTOR } from "../syntax/tree.ts";
import { type Convert, identity } from "./arithmetic.ts";
import type { Compiler } from "./compiler.ts";
import type { Slots, Value } from "./values.ts";

export type Transfer = (target: Slots, source: Slots) => void;

/** Making, copying, assigning and destroying aggregates, with the reader's own special members where there are any. */
export class Lifecycle {
  private readonly blanks = new Map<RecordType, Slots>();
  private readonly copiers = new Map<Type, Convert>();
  private readonly assigners = new Map<Type, Transfer>();

  constructor(private readonly compiler: Compiler) {}

  /** An object that no constructor has run on. Its numbers are zero, and its structs and arrays are `null`. */
  blank(record: RecordType): Slots {
    let blank = this.blanks.get(record);
    if (!blank) {
      this.blanks.set(
        record,
        blank = [record, ...record.fields.map(({ declared }) => declared.reference ? null : zeroValue(declared.type))],
      );
    }
    this.compiler.runtime.stepsLeft -= 2 * blank.length;
    return blank.slice();
  }

  /** Built at first use, as a struct may hold a list of itself. */
  copier(type: Type): Convert {
    if (!isAggregate(type)) return identity;
    let copier = this.copiers.get(type);
    let built: Convert | undefined;
    if (!copier) this.copiers.set(type, copier = (value) => (built ??= this.buildCopier(type))(value));
    return copier;
  }

  assigner(type: Type): Transfer {
    let assigner = this.assigners.get(type);
    let built: Transfer | undefined;
    if (!assigner) {
      this.assigners.set(
        type,
        assigner = (target, source) => (built ??= this.buildAssigner(type))(target, source),
      );
    }
    return assigner;
  }

  destroy(type: Type, value: Value): void {
    if (!needsDestruction(type)) return;
    const object = value as Slots;
    if (type.kind === "array") return object.toReversed().forEach((element) => this.destroy(type.element, element));
    const record = type as RecordType;
    const destructor = destructorOf(record);
    object[0] = record;
    if (destructor) this.compiler.invoke(destructor, object, []);
    for (const { declared, slot } of record.ownFields.toReversed()) {
      if (!declared.reference) this.destroy(declared.type, object[slot]);
    }
    for (const base of record.bases.toReversed()) this.destroy(base, object);
  }

  /** The reader's copy constructor or copy assignment, if the class has one. */
  private handWritten(record: RecordType, name: string): FunctionEntity | undefined {
    const entity = ownOverloads(record, name).find(takesOwnClass);
    if (entity && hasModifier(entity, "delete")) {
      throw new CppError(
        "type",
        `${functionName(entity)} is deleted, so it cannot be copied.`,
        this.compiler.runtime.site,
      );
    }
    return entity && !hasModifier(entity, "default") ? entity : undefined;
  }

  private buildCopier(type: Type): Convert {
    const { runtime } = this.compiler;
    if (type.kind === "array" || type.kind === "list") {
      const copyElement = this.copier(type.element);
      return (value) => {
        runtime.allocate((value as Slots).length);
        return copyElement === identity ? (value as Slots).slice() : (value as Slots).map(copyElement);
      };
    }
    const record = type as RecordType;
    const transfer = this.transferRecord(record, CONSTRUCTOR);
    return (value) => {
      const copy = this.blank(record);
      transfer(copy, value as Slots);
      copy[0] = record;
      return copy;
    };
  }

  private buildAssigner(type: Type): Transfer {
    if (type.kind === "record") return this.transferRecord(type, "operator=");
    if (type.kind === "array" && isAggregate(type.element)) {
      const assignElement = this.assigner(type.element);
      return (target, source) =>
        target.forEach((element, index) => assignElement(element as Slots, source[index] as Slots));
    }
    const copy = this.copier(type);
    return (target, source) => {
      const elements = copy(source) as Slots;
      target.length = elements.length;
      for (let index = 0; index < elements.length; index++) target[index] = elements[index];
    };
  }

  private transferRecord(record: RecordType, special: string): Transfer {
    const own = this.handWritten(record, special);
    if (own) {
      const pass = own.parameters[0].declared.reference ? identity : this.copier(record);
      return (target, source) => void this.compiler.invoke(own, target, [pass(source)]);
    }
    const bases = record.bases.filter((base) => base.fields.length > 0 || !base.isEngine)
      .map((base) => this.transferRecord(base, special));
    const isDeep = (field: RecordType["fields"][number]): boolean =>
      !field.declared.reference && isAggregate(field.declared.type);
    const flat = record.ownFields.filter((field) => !isDeep(field)).map(({ slot }) => slot);
    const deep = record.ownFields.filter(isDeep).map(({ slot, declared: { type } }): Transfer => {
      const [copy, assign] = [this.copier(type), this.assigner(type)];
      if (special === CONSTRUCTOR) return (target, source) => void (target[slot] = copy(source[slot]));
      return (target, source) => assign(target[slot] as Slots, source[slot] as Slots);
    });
    const { runtime } = this.compiler;
    return (target, source) => {
      runtime.charge(flat.length + 1);
      for (const transfer of bases) transfer(target, source);
      for (const slot of flat) target[slot] = source[slot];
      for (const transfer of deep) transfer(target, source);
    };
  }
}
