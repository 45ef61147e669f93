import type { JSX } from "preact";
import { STRINGS } from "../../client/strings/mod.ts";
import { asObject, fittedMembers, withChange, withDefaults } from "../../client/values/form_values.ts";
import type { SerializerResult } from "../../core/serializer/mod.ts";
import type { Json, JsonObject } from "../../core/unreal/values/value_shapes.ts";
import { shortened } from "../common/caps.tsx";
import { Notice } from "../common/notice.tsx";
import { ValueField } from "./value_field.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";

interface ValueFieldsProps {
  readonly struct: SerializerResult["struct"];
  readonly value: JsonObject | undefined;
  readonly onChange: (value: JsonObject) => void;
}

/** The inputs for every member of a struct. */
export function ValueFields({ struct, value, onChange }: ValueFieldsProps): JSX.Element {
  if (!struct) return <div class="value-fields" />;
  const { shape, defaults } = struct;
  const given = fittedMembers(shape, value);
  const shown = withDefaults(shape, defaults, given);
  // Values for members that only other code has, such as the solution, are kept for when it is back.
  const change = (changed: Json): void => onChange({ ...value, ...asObject(withChange(shape, given, shown, changed)) });
  return (
    <div class="value-fields">
      <ValueField shape={shape} path="" value={shown} onChange={change} />
    </div>
  );
}

interface ValueFormProps extends ValueFieldsProps {
  readonly examples: readonly { readonly name: string; readonly value: JsonObject }[];
  readonly into?: JsonObject;
}

export function ValueForm({ struct, examples, value, into, onChange }: ValueFormProps): JSX.Element {
  return (
    <section id="values" class="value-form" aria-label={STRINGS.values.form}>
      <div class="pane-bar">
        <h2>{STRINGS.values.form}</h2>
        <div class="actions" role="group" aria-label={STRINGS.values.examples}>
          {examples.map((example) => (
            <button
              key={example.name}
              type="button"
              aria-pressed={example.value === value}
              onClick={() => onChange(example.value)}
            >
              {example.name}
            </button>
          ))}
        </div>
        <MaximiseButton pane="values" />
      </div>
      {into && <Notice text={STRINGS.values.held({ members: shortened(JSON.stringify(into)) })} />}
      <ValueFields struct={struct} value={value} onChange={onChange} />
    </section>
  );
}
