import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asObject, parseField } from "../../client/values/form_values.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import type { Json, ValueShape } from "../../core/unreal/values/value_shapes.ts";
import { joinLabel } from "../../core/wire/spans.ts";
import { CapNotice, capped } from "../common/caps.tsx";
import { Identifier } from "../common/identifier.tsx";
import { singleClick } from "../common/single_click.ts";

interface FieldProps<Kind extends ValueShape["kind"] = ValueShape["kind"]> {
  readonly shape: ValueShape & { readonly kind: Kind };
  /** Such as `Point.X`. It is the field's accessible name. */
  readonly path: string;
  readonly value: Json;
  readonly onChange: (value: Json) => void;
}

function TypedField({ shape, path, value, onChange }: FieldProps): JSX.Element {
  // The typed text is kept while it parses to the current value. Otherwise "1." would turn into "1".
  const [typed, setTyped] = useState<string>();
  const text = typed !== undefined && parseField(shape.kind, typed) === value ? typed : String(value ?? "");
  const input = (
    <input
      type="text"
      class={shape.kind === "text" || (shape.kind === "integer" && shape.max.length > 10) ? "wide" : undefined}
      aria-label={path}
      title={shape.kind === "integer" ? `${shape.typeName}: ${shape.min} … ${shape.max}` : shape.typeName}
      placeholder={shape.kind === "object" ? STRINGS.values.nullObject : undefined}
      autocomplete="off"
      spellcheck={false}
      value={text}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(parseField(shape.kind, currentTarget.value));
      }}
    />
  );
  return <>{input}{shape.kind === "object" && <span class="muted">{STRINGS.values.networkId}</span>}</>;
}

function EnumField({ shape, path, value, onChange }: FieldProps<"enum">): JSX.Element {
  const chosen = shape.enumerators.find((entry) => entry.value === value || entry.name === value);
  return (
    <select
      aria-label={path}
      value={chosen?.value ?? ""}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    >
      {chosen === undefined && <option value="" disabled>{String(value)}</option>}
      {shape.enumerators.map(({ name, value }) => <option key={name} value={value}>{name}</option>)}
    </select>
  );
}

function StructField({ shape, path, value, onChange }: FieldProps<"struct">): JSX.Element {
  const members = asObject(value);
  // A vector or a rotator fits on one line.
  const isInline = path !== "" && shape.members.length <= 4 &&
    shape.members.every(({ shape }) => shape.kind === "float");
  return (
    <div class={isInline ? "members inline" : "members"}>
      {capped(shape.members).map(({ name, shape }) => (
        <div class="member" key={name}>
          <span class="member-name" title={shape.typeName}>
            <Identifier name={name} />
          </span>
          <div class="member-value">
            <ValueField
              shape={shape}
              path={joinLabel(path, name)}
              value={members[name] ?? null}
              onChange={(member) => onChange({ ...members, [name]: member })}
            />
          </div>
        </div>
      ))}
      <CapNotice items={shape.members} />
    </div>
  );
}

function ArrayField({ shape, path, value, onChange }: FieldProps<"array">): JSX.Element {
  const items: readonly Json[] = Array.isArray(value) ? value : [];
  const canResize = shape.length === undefined;
  return (
    <div class="members">
      {capped(items).map((item, index) => (
        <div class="member" key={index}>
          <span class="member-name">[{index}]</span>
          <div class="member-value">
            <ValueField
              shape={shape.element}
              path={`${path}[${index}]`}
              value={item}
              onChange={(changed) => onChange(items.with(index, changed))}
            />
            {canResize && (
              <button
                type="button"
                aria-label={STRINGS.values.remove({ path: `${path}[${index}]` })}
                onClick={singleClick(() => onChange(items.toSpliced(index, 1)))}
              >
                ✕
              </button>
            )}
          </div>
        </div>
      ))}
      <CapNotice items={items} />
      {canResize && (
        <button type="button" onClick={() => onChange([...items, shape.blank])}>{STRINGS.values.add}</button>
      )}
    </div>
  );
}

function OptionalField({ shape, path, value, onChange }: FieldProps<"optional">): JSX.Element {
  return (
    <>
      <label class="toggle">
        <input
          type="checkbox"
          aria-label={`${path} ${STRINGS.values.isSet}`}
          checked={value !== null}
          onChange={() => onChange(value === null ? shape.blank : null)}
        />
        {STRINGS.values.isSet}
      </label>
      {value !== null && <ValueField shape={shape.inner} path={path} value={value} onChange={onChange} />}
    </>
  );
}

/** The inputs for a value of any shape. */
export function ValueField(props: FieldProps): JSX.Element {
  const { shape, path, value, onChange } = props;
  switch (shape.kind) {
    case "bool":
      return <input type="checkbox" aria-label={path} checked={Boolean(value)} onChange={() => onChange(!value)} />;
    case "integer":
    case "float":
    case "text":
    case "object":
      return <TypedField {...props} />;
    case "enum":
      return <EnumField {...props} shape={shape} />;
    case "struct":
      return <StructField {...props} shape={shape} />;
    case "array":
      return <ArrayField {...props} shape={shape} />;
    case "optional":
      return <OptionalField {...props} shape={shape} />;
  }
}
