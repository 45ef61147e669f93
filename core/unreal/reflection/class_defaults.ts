/**
 * A scenario's `defaults`: the values that a Blueprint subclass would set in its class defaults. They are applied after
 * the constructor, to every object of the class.
 */
import {
  CppError,
  didYouMean,
  type Location,
  pointerTo,
  type RecordType,
  type Slots,
  type Snippet,
} from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";
import type { InlineCode } from "../unknown/unknown_code.ts";

export interface MemberDefault {
  readonly className: string;
  /** A member, or a path such as `Stats.Health` or `Movement->MaxSpeed`. */
  readonly member: string;
  readonly value: InlineCode;
  readonly at: Location;
}

const SELF = "__Self";

export class BlueprintDefaults {
  private readonly setters = new Map<RecordType, Snippet[]>();

  /** Checks them all, so that a misspelt one is an error even if no object of its class is made. */
  constructor(engine: EngineProgram, defaults: readonly MemberDefault[]) {
    for (const { className, member, value, at } of defaults) {
      const entity = engine.program.resolve(className, at);
      const record = entity.kind === "type" ? entity.declared.type : undefined;
      if (record?.kind !== "record" || !engine.isObjectClass(record)) {
        throw new CppError("type", `'defaults' are for UObject classes, and ${className} is not one.`, at);
      }
      const [name] = member.split(/\W/);
      if (!record.field(name)) {
        const hint = didYouMean(name, record.fields.map((field) => field.name));
        throw new CppError("type", `${className} has no member variable named '${name}'.${hint}`, at);
      }
      const target = `${SELF}->${member} = `;
      const start = { ...value.at, column: value.at.column - target.length };
      const variables = [[SELF, { type: pointerTo(record) }]] as const;
      const setter = engine.program.statements(`${target}${value.text}\n;`, start, variables);
      this.setters.set(record, [...this.setters.get(record) ?? [], setter]);
    }
  }

  /** Sets a base class's defaults first, so that a derived class's win. */
  apply(record: RecordType, object: Slots): void {
    if (this.setters.size === 0) return;
    for (const ancestor of record.lineage().toReversed()) {
      for (const { run } of this.setters.get(ancestor) ?? []) run([object]);
    }
  }
}
