/**
 * C++ that gives a value of any replicated type a sample value, and conditions that test for it. The values are small
 * and round, so that they survive quantisation and pass most validation.
 */
import { type EnumType, type Field, type RecordType, type Type, typeName } from "../cpp/mod.ts";
import { isSentMember, wrappedType } from "../unreal/mod.ts";
import { isA } from "../audit/mod.ts";

/** A condition on one innermost value. */
export interface Check {
  readonly holds: string;
  readonly fails: string;
  /** An expression that shows the value. */
  readonly shown: string;
  /** The class and the place of the subobject that it tests for. */
  readonly made?: readonly [className: string, place: string];
}

export interface Sample {
  readonly statements: readonly string[];
  readonly checks: readonly Check[];
}

export interface SampleSource {
  /** Which of a type's values to take, from 0 up to `VARIANTS`. */
  readonly variant: number;
  /** An expression for an object of that class in the scenario. */
  objectOf(record: RecordType): Literal | undefined;
  /** The name of a class that derives from that one. */
  classOf(record: RecordType): string | undefined;
}

export const VARIANTS = 4;
/** The most members of one struct that get a value. */
const MAX_MEMBERS = 12;
const MAX_DEPTH = 4;
const NOTHING: Sample = { statements: [], checks: [] };

const INTEGERS = ["7", "1", "0", "50"];
const FLOATS = ["7", "1", "0", "0.5"];
const WORDS = ["Alpha", "Bravo", "Charlie", "Delta"];

export interface Literal {
  readonly value: string;
  /** The test for it, where `==` will not do. */
  readonly test?: (place: string) => string;
  /** For a new subobject: its class, and the statement that it needs once it has been stored. */
  readonly makes?: string;
  readonly afterwards?: (place: string) => string;
}

/** A name with its namespaces and outer classes. */
export function spelling(type: RecordType | EnumType): string {
  const outer = [...type.scope.outwards()].slice(1).flatMap(({ name }) => name && !name.startsWith("(") ? [name] : []);
  return [...outer.toReversed(), type.name].join("::");
}

function enumLiteral(type: EnumType, variant: number): Literal | undefined {
  const names = [...type.enumerators.keys()].filter((name) => !/(^|_)(MAX|COUNT|NUM)$/i.test(name));
  const prefix = spelling(type).replace(
    type.declaration.isScoped ? /$/ : /[^:]*$/,
    type.declaration.isScoped ? "::" : "",
  );
  return names.length > 0 ? { value: prefix + names[(variant + 1) % names.length] } : undefined;
}

function engineLiteral(record: RecordType, source: SampleSource): Literal | undefined {
  const { variant } = source;
  const near = (value: string, tolerance: number): Literal => ({
    value,
    test: (place) => `${place}.Equals(${value}, ${tolerance})`,
  });
  const word = `TEXT("${WORDS[variant]}")`;
  const vector = `FVector(${["100, 200, 30", "1, 0, 0", "0, 0, 0", "0, 1, 0"][variant]})`;
  const rotator = `FRotator(0, ${[90, 45, 0, 135][variant]}, 0)`;
  const tag = `FGameplayTag::RequestGameplayTag(TEXT("Sample.${WORDS[variant]}"))`;
  const [argument] = record.templateArguments;
  const target = argument?.kind === "type" && argument.declared.type.kind === "record"
    ? argument.declared.type
    : undefined;
  switch (record.plainName) {
    case "FString":
      return { value: word };
    case "FName":
      return { value: `FName(${word})` };
    case "FText":
      return { value: `FText::FromString(${word})`, test: (place) => `${place}.ToString() == ${word}` };
    case "FVector_NetQuantizeNormal":
      return near(`FVector(${["0, 0, 1", "1, 0, 0", "0, 0, -1", "0, 1, 0"][variant]})`, 0.01);
    case "FVector2D":
      return near(`FVector2D(${FLOATS[variant]}, 1)`, 0.01);
    case "FRotator":
      return near(rotator, 0.1);
    case "FQuat":
      return near(`${rotator}.Quaternion()`, 0.01);
    case "FTransform":
      return { value: `FTransform(${vector})`, test: (place) => `${place}.GetLocation().Equals(${vector}, 0.1)` };
    case "FColor":
    case "FLinearColor":
      return { value: `${record.name}::${["Red", "Green", "Blue", "White"][variant]}` };
    case "FGuid":
      return { value: `FGuid(1, 2, 3, ${INTEGERS[variant]})` };
    case "FDateTime":
      return { value: `FDateTime(2020, 1, ${variant + 1})` };
    case "FTimespan":
      return { value: `FTimespan::FromSeconds(${INTEGERS[variant]})` };
    case "FGameplayTag":
      return { value: tag };
    case "FGameplayTagContainer":
      return { value: `FGameplayTagContainer(${tag})`, test: (place) => `${place}.HasTagExact(${tag})` };
    case "TSubclassOf":
    case "TSoftClassPtr": {
      const name = target && source.classOf(target);
      const value = `${name}::StaticClass()`;
      return name ? { value, test: (place) => `${place}.Get() == ${value}` } : undefined;
    }
    case "TObjectPtr":
    case "TWeakObjectPtr": {
      const object = target && source.objectOf(target);
      return object && { ...object, test: (place) => checkOf(`${place}.Get()`, object).holds };
    }
    case "TEnumAsByte":
      return literalOf(wrappedType(record)!, source);
    default:
      return isA(record, "FVector") ? near(vector, 0.1) : undefined;
  }
}

/** One expression for a whole value, if its type has one. */
export function literalOf(type: Type, source: SampleSource, bitWidth?: number): Literal | undefined {
  const { variant } = source;
  if (type.kind === "bool" || bitWidth === 1) return { value: `${variant % 2 === 0}` };
  switch (type.kind) {
    case "integer":
      return { value: bitWidth ? `${(variant + 1) % 2}` : INTEGERS[variant] };
    case "float":
      return { value: FLOATS[variant] };
    case "enum":
      return enumLiteral(type, variant);
    case "pointer": {
      if (type.target.kind !== "record") return undefined;
      return type.target.name === "UClass" ? { value: "AActor::StaticClass()" } : source.objectOf(type.target);
    }
    case "record":
      return type.isEngine ? engineLiteral(type, source) : undefined;
    default:
      return undefined;
  }
}

function checkOf(place: string, { value, test, makes }: Literal): Check {
  if (value === "true") return { holds: place, fails: `!${place}`, shown: place };
  if (value === "false") return { holds: `!${place}`, fails: place, shown: place };
  const holds = test ? test(place) : `${place} == ${value}`;
  const opposite = holds.replace(/ [=!]= /, (operator) => operator === " == " ? " != " : " == ");
  return {
    holds,
    fails: opposite === holds ? `!${holds}` : opposite,
    shown: place,
    made: makes ? [makes, place] : undefined,
  };
}

function joined(samples: readonly Sample[]): Sample {
  return {
    statements: samples.flatMap(({ statements }) => statements),
    checks: samples.flatMap(({ checks }) => checks),
  };
}

export function elementOf(type: Type): Type | undefined {
  const list = type.kind === "record" && type.plainName === "TArray" ? wrappedType(type) : undefined;
  return list?.kind === "list" ? list.element : undefined;
}

/** The member of a fast array that holds its items. */
export function itemsOf(type: Type): Field | undefined {
  if (type.kind !== "record" || !isA(type, "FFastArraySerializer")) return undefined;
  return type.fields.find(({ declared }) => {
    const element = elementOf(declared.type);
    return element?.kind === "record" && isA(element, "FFastArraySerializerItem");
  });
}

/** Adds one element. An array of pointers with nothing to point to gets none. */
function arraySample(element: Type, place: string, source: SampleSource, depth: number): Sample {
  const literal = literalOf(element, source);
  const last = sampleOf(element, `${place}.Last()`, source, undefined, depth + 1);
  if (last.checks.length === 0 && (element.kind !== "record" || wrappedType(element))) return NOTHING;
  const hasAny = { holds: `${place}.Num() > 0`, fails: `${place}.Num() == 0`, shown: place };
  return {
    statements: literal
      ? [`${place}.Add(${literal.value});`, ...last.statements.slice(1)]
      : [`${place}.AddDefaulted();`, ...last.statements],
    checks: last.checks.length === 0 ? [hasAny] : last.checks.map(({ holds, fails, made }) => ({
      made,
      holds: `${hasAny.holds} && ${holds}`,
      fails: `(${hasAny.fails} || ${fails})`,
      shown: place,
    })),
  };
}

/** A struct with its own serializer may send members that are not properties. */
function sentFields(record: RecordType): Field[] {
  const hasSerializer = !record.isEngine &&
    record.members.some((member) => member.kind === "function" && member.name.last.text === "NetSerialize");
  const fields = record.fields.filter(({ name, owner, declared }) =>
    !name.startsWith("__") && !owner.name.startsWith("FFastArraySerializer") && !declared.isConst
  );
  // The serializer of a hit sends or works out its other members by rules of its own.
  if (record.name === "FHitResult") {
    return fields.filter(({ name }) => /^(bBlockingHit|Location|ImpactPoint)$/.test(name));
  }
  const properties = fields.filter(isSentMember);
  return properties.length === 0 && hasSerializer ? fields : properties;
}

/** Changes the value at `place`. It has no checks if nothing in the type can be given a value. */
export function sampleOf(type: Type, place: string, source: SampleSource, bitWidth?: number, depth = 0): Sample {
  const literal = literalOf(type, source, bitWidth);
  if (literal) {
    const statements = [`${place} = ${literal.value};`, ...literal.afterwards ? [literal.afterwards(place)] : []];
    return { statements, checks: [checkOf(place, literal)] };
  }
  if (depth > MAX_DEPTH) return NOTHING;
  if (type.kind === "array") return sampleOf(type.element, `${place}[0]`, source, undefined, depth + 1);
  const element = elementOf(type);
  if (element) return arraySample(element, place, source, depth);
  if (type.kind !== "record" || wrappedType(type)) return NOTHING;
  const items = itemsOf(type);
  if (items) {
    const { statements, checks } = sampleOf(items.declared.type, `${place}.${items.name}`, source, undefined, depth);
    return { statements: [...statements, `${place}.MarkItemDirty(${place}.${items.name}.Last());`], checks };
  }
  const members = sentFields(type).map(({ name, declared, bitWidth }) =>
    sampleOf(declared.type, `${place}.${name}`, source, bitWidth, depth + 1)
  );
  return joined(members.filter(({ checks }) => checks.length > 0).slice(0, MAX_MEMBERS));
}

/** A type as a declaration spells it. */
function declaredAs(type: Type): string {
  const element = elementOf(type);
  if (element) return `TArray<${declaredAs(element)}>`;
  return type.kind === "enum" || (type.kind === "record" && !type.isEngine) ? spelling(type) : typeName(type);
}

/** One way to call a function. */
export interface Arguments {
  /** They declare the arguments that are structs or arrays. */
  readonly statements: readonly string[];
  readonly list: string;
}

/** A sample for each parameter, unless `given` has a value for it. */
export function argumentsOf(
  parameters: readonly { readonly name: string; readonly declared: { readonly type: Type } }[],
  source: SampleSource,
  given: (name: string, type: Type) => string | undefined = () => undefined,
): Arguments {
  const statements: string[] = [];
  const values = parameters.map(({ name, declared: { type } }, index) => {
    const value = given(name, type) ?? literalOf(type, source)?.value;
    if (value) return value;
    if (type.kind === "pointer" || wrappedType(type)?.kind === "pointer") return "nullptr";
    if (type.kind !== "record") return "{}";
    // The prefix keeps a parameter such as `GameState` from hiding the scenario's actor.
    const local = `The${name || `Argument${index + 1}`}`;
    // The last variant leaves a struct as its constructor makes it.
    const filling = source.variant === VARIANTS - 1 ? [] : sampleOf(type, local, source).statements;
    statements.push(`${declaredAs(type)} ${local}{};`, ...filling);
    return local;
  });
  return { statements, list: values.join(", ") };
}
