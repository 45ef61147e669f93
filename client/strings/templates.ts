/** The forms of a text that depends on `count`, named as `Intl.PluralRules` names them. */
export type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string };

/** Text with `{placeholders}`. */
export type TextTemplate = string | Plural;

export interface TemplateTable {
  readonly [key: string]: TextTemplate | TemplateTable;
}

/** The interface in one language. A key that it lacks is shown in English. */
export interface InterfaceTranslation {
  readonly language: string;
  /** By dotted key, such as `checks.score`. */
  readonly templates: Readonly<Record<string, TextTemplate>>;
}

type PlaceholderValue = string | number;
type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type Values<Text> = Readonly<Record<Placeholders<Text>, PlaceholderValue>>;

/** A text without placeholders is a string. Any other is a function of its values. */
export type Words<Entry> = Entry extends string
  ? [Placeholders<Entry>] extends [never] ? string : (values: Values<Entry>) => string
  : Entry extends Plural ? (values: Values<Entry["other"]> & { readonly count: number }) => string
  : { readonly [Key in keyof Entry]: Words<Entry[Key]> };

const PLACEHOLDER = /\{(\w+)\}/g;

/**
 * Tells a text from a group of texts. A plural is known by its `other` form, so no group may have a key named `other`.
 */
export function isTemplate(entry: TextTemplate | TemplateTable): entry is TextTemplate {
  return typeof entry === "string" || "other" in entry;
}

/** The values that a template is given. */
export function placeholdersOf(template: TextTemplate): string[] {
  const forms = typeof template === "string" ? [template] : ["{count}", ...Object.values(template)];
  return [...new Set(forms.flatMap((form) => [...form.matchAll(PLACEHOLDER)].map(([, name]) => name)))];
}

const formats = new Map<string, { numbers: Intl.NumberFormat; plurals: Intl.PluralRules }>();

function fill(template: TextTemplate, values: Readonly<Record<string, PlaceholderValue>>, language: string): string {
  const format = formats.get(language) ??
    { numbers: new Intl.NumberFormat(language), plurals: new Intl.PluralRules(language) };
  formats.set(language, format);
  const text = typeof template === "string"
    ? template
    : template[format.plurals.select(Number(values.count))] ?? template.other;
  return text.replace(PLACEHOLDER, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" ? format.numbers.format(value) : value;
  });
}

/** Each text is looked up when it is read, so that one server can render pages in several languages. */
export function wordsOf<Table extends TemplateTable>(
  english: Table,
  current: () => InterfaceTranslation,
  prefix = "",
): Words<Table> {
  const words: Record<string, unknown> = {};
  for (const [name, entry] of Object.entries(english)) {
    const key = prefix + name;
    if (!isTemplate(entry)) words[name] = wordsOf(entry, current, `${key}.`);
    else if (placeholdersOf(entry).length === 0) {
      Object.defineProperty(words, name, { enumerable: true, get: () => current().templates[key] ?? entry });
    } else {
      words[name] = (values: Record<string, PlaceholderValue>): string => {
        const { templates, language } = current();
        return key in templates ? fill(templates[key], values, language) : fill(entry, values, "en");
      };
    }
  }
  return words as Words<Table>;
}
