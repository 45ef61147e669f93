/**
 * Makes, copies, moves, assigns and destroys structs and arrays. A class's own special members are called where it has
 * them; otherwise the work is done member by member.
 */
import { type Convert, identity } from "../check/arithmetic.ts";
import { type Field, functionName, hasModifier } from "../check/entities.ts";
import type { RecordType } from "../check/record_type.ts";
import { transferOf } from "../check/special_members.ts";
import { destructorOf, needsDestruction } from "../check/temporaries.ts";
import { isAggregate, type Type, zeroValue } from "../check/types.ts";
import { CppError } from "../diagnostics.ts";
import { CONSTRUCTOR } from "../syntax/tree.ts";
import type { Slots, Value } from "../values.ts";
import type { Compiler } from "./compiler.ts";

export type Transfer = (target: Slots, source: Slots) => void;

function isDeep({ declared }: Field): boolean {
  return !declared.reference && isAggregate(declared.type);
}

/** An engine class that declares this name, such as `FString`, is empty once it has been moved from. */
function isEmptiedByMove(record: RecordType): boolean {
  return record.scope.indexes[0].byName.has("__emptiedByMove");
}

export class Lifecycle {
  private readonly blanks = new Map<RecordType, Slots>();
  /** Caches by type. Index 0 holds the functions that copy, and index 1 those that move. */
  private readonly copiers = [new Map<Type, Convert>(), new Map<Type, Convert>()];
  private readonly assigners = [new Map<Type, Transfer>(), new Map<Type, Transfer>()];

  constructor(private readonly compiler: Compiler) {}

  /** Forgets the types of one program. What was handed out for the engine's types goes on working. */
  reset(): void {
    for (const cache of [this.blanks, ...this.copiers, ...this.assigners]) cache.clear();
  }

  /** An object that no constructor has run on. Its numbers are zero, and its structs and arrays are `null`. */
  blank(record: RecordType): Slots {
    let blank = this.blanks.get(record);
    if (!blank) {
      this.blanks.set(record, blank = [record]);
      for (const { slot, declared } of record.fields) {
        while (blank.length < slot) blank.push(null);
        blank[slot] = declared.reference ? null : zeroValue(declared.type);
      }
    }
    this.compiler.runtime.stepsLeft -= 2 * blank.length;
    return blank.slice();
  }

  /**
   * A function that copies a `type`; one that `moves` may leave its source empty. It is built at its first call, as a
   * struct may hold a list of itself.
   */
  copier(type: Type, moves = false): Convert {
    if (!isAggregate(type)) return identity;
    const known = this.copiers[Number(moves)];
    let copier = known.get(type);
    let built: Convert | undefined;
    if (!copier) known.set(type, copier = (value) => (built ??= this.buildCopier(type, moves))(value));
    return copier;
  }

  assigner(type: Type, moves = false): Transfer {
    const known = this.assigners[Number(moves)];
    let assigner = known.get(type);
    let built: Transfer | undefined;
    if (!assigner) {
      known.set(
        type,
        assigner = (target, source) => (built ??= this.buildAssigner(type, moves))(target, source),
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
    if (destructor) this.compiler.invoke(this.compiler.code(destructor), object);
    for (const { declared, slot } of record.ownFields.toReversed()) {
      if (!declared.reference) this.destroy(declared.type, object[slot]);
    }
    for (const base of record.bases.toReversed()) this.destroy(base, object);
  }

  /** Destroys what a slot of a frame holds, unless it was never made or has been returned. */
  destroyLocal(type: Type, frame: Slots, slot: number): void {
    if (frame[slot]) this.destroy(type, frame[slot]);
    frame[slot] = undefined;
  }

  /** Whether a copy is no more than the numbers and pointers in the slots. */
  isFlat(record: RecordType, special: string, moves: boolean): boolean {
    return !record.fields.some(isDeep) &&
      record.lineage().every((part) => !transferOf(part, special, moves).entity && !(moves && isEmptiedByMove(part)));
  }

  private buildCopier(type: Type, moves: boolean): Convert {
    const { runtime } = this.compiler;
    if (type.kind === "list" && moves) return (value) => (value as Slots).splice(0);
    if (type.kind === "array" || type.kind === "list") {
      const copyElement = this.copier(type.element, moves);
      return (value) => {
        runtime.allocate((value as Slots).length);
        return copyElement === identity ? (value as Slots).slice() : (value as Slots).map(copyElement);
      };
    }
    const record = type as RecordType;
    if (this.isFlat(record, CONSTRUCTOR, moves)) {
      const length = record.fields.length + 1;
      return (value) => {
        const source = value as Slots;
        runtime.charge(2 * length);
        const copy = length === 4 ? [record, source[1], source[2], source[3]] : source.slice(0, length);
        copy[0] = record;
        return copy;
      };
    }
    const transfer = this.transferRecord(record, CONSTRUCTOR, moves);
    return (value) => {
      const copy = this.blank(record);
      transfer(copy, value as Slots);
      copy[0] = record;
      return copy;
    };
  }

  private buildAssigner(type: Type, moves: boolean): Transfer {
    const { runtime } = this.compiler;
    if (type.kind === "record" && this.isFlat(type, "operator=", moves)) {
      const length = type.fields.length + 1;
      return (target, source) => {
        runtime.charge(length);
        for (let slot = 1; slot < length; slot++) target[slot] = source[slot];
      };
    }
    if (type.kind === "record") return this.transferRecord(type, "operator=", moves);
    if (type.kind === "array" && isAggregate(type.element)) {
      const assignElement = this.assigner(type.element, moves);
      return (target, source) =>
        target.forEach((element, index) => assignElement(element as Slots, source[index] as Slots));
    }
    const copy = this.copier(type, moves);
    return (target, source) => {
      const elements = copy(source) as Slots;
      runtime.charge(elements.length / 2);
      target.length = elements.length;
      for (let index = 0; index < elements.length; index++) target[index] = elements[index];
    };
  }

  private transferRecord(record: RecordType, special: string, mayMove: boolean): Transfer {
    const { runtime } = this.compiler;
    const { entity, moves } = transferOf(record, special, mayMove);
    if (entity) {
      if (hasModifier(entity, "delete")) {
        throw new CppError("type", `${functionName(entity)} is deleted, so it cannot be copied.`, runtime.site);
      }
      const pass = entity.parameters[0].declared.reference ? identity : this.copier(record, mayMove);
      return (target, source) => {
        this.compiler.invoke(this.compiler.code(entity), target, pass(source));
      };
    }
    const bases = record.bases.filter((base) => base.fields.length > 0 || !base.isEngine)
      .map((base) => this.transferRecord(base, special, moves));
    const flat = record.ownFields.filter((field) => !isDeep(field));
    const flatSlots = flat.map(({ slot }) => slot);
    const emptied = moves && isEmptiedByMove(record) ? flat : [];
    const deep = record.ownFields.filter(isDeep).map(({ slot, declared: { type, isConst } }): Transfer => {
      const fieldMoves = moves && !(isConst && special === CONSTRUCTOR);
      // Only a field that is not flat can lead back to `record`, so only it needs to be built later.
      const isFlat = type.kind === "record" && this.isFlat(type, special, fieldMoves);
      if (special === CONSTRUCTOR) {
        const copy = isFlat ? this.buildCopier(type, fieldMoves) : this.copier(type, fieldMoves);
        return (target, source) => {
          target[slot] = copy(source[slot]);
        };
      }
      const assign = isFlat ? this.buildAssigner(type, fieldMoves) : this.assigner(type, fieldMoves);
      return (target, source) => assign(target[slot] as Slots, source[slot] as Slots);
    });
    return (target, source) => {
      runtime.charge(flat.length + 1);
      for (const transfer of bases) transfer(target, source);
      for (const slot of flatSlots) target[slot] = source[slot];
      for (const transfer of deep) transfer(target, source);
      if (target !== source) {
        for (const { slot, declared } of emptied) source[slot] = zeroValue(declared.type);
      }
    };
  }
}
