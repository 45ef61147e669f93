import { ENGLISH } from "./english.ts";
import { isTemplate, placeholdersOf, type Template, type TemplateTable, type Translation } from "./templates.ts";

export interface TranslationFault {
  /** The keys that lead to the entry. */
  readonly path: readonly string[];
  readonly message: string;
}

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function templateFault(given: unknown, english: Template): string | undefined {
  if (isMapping(given) && typeof english !== "string") {
    const stray = Object.keys(given).find((form) => !PLURAL_FORMS.includes(form));
    if (stray !== undefined) return `has the form "${stray}", which is not one of ${PLURAL_FORMS.join(", ")}`;
    if (!("other" in given)) return 'needs the form "other"';
    return Object.values(given).map((form) => templateFault(isMapping(form) ? null : form, english)).find(Boolean);
  }
  if (typeof given !== "string" || given.trim() === "") return "must be text. Quote it if it starts with a brace";
  const known = placeholdersOf(english);
  const unknown = placeholdersOf(given).find((name) => !known.includes(name));
  if (unknown === undefined) return undefined;
  return `has no placeholder {${unknown}}. It has ${known.map((name) => `{${name}}`).join(", ") || "none"}`;
}

/** `data` is a parsed `strings.LANGUAGE.yaml`, nested as the English table is. A faulty entry is left out. */
export function readTranslation(
  language: string,
  data: unknown,
): { translation: Translation; faults: TranslationFault[] } {
  const templates: Record<string, Template> = {};
  const faults: TranslationFault[] = [];
  const read = (given: unknown, english: Template | TemplateTable, path: readonly string[]): void => {
    const key = path.join(".");
    if (isTemplate(english)) {
      const fault = templateFault(given, english);
      if (fault === undefined) templates[key] = given as Template;
      else faults.push({ path, message: `"${key}" ${fault}.` });
    } else if (isMapping(given)) {
      for (const [name, entry] of Object.entries(given)) {
        if (Object.hasOwn(english, name)) read(entry, english[name], [...path, name]);
        else {
          const message = `The interface has no text "${[...path, name].join(".")}". ` +
            `The keys here are ${Object.keys(english).join(", ")}.`;
          faults.push({ path: [...path, name], message });
        }
      }
    } else faults.push({ path, message: `${key ? `"${key}"` : "The file"} must hold keys and their texts.` });
  };
  read(data ?? {}, ENGLISH, []);
  return { translation: { language, templates }, faults };
}

/** The whole English table by dotted key: what a complete translation has. */
export function englishTemplates(table: TemplateTable = ENGLISH, prefix = ""): [string, Template][] {
  return Object.entries(table).flatMap(([name, entry]): [string, Template][] =>
    isTemplate(entry) ? [[prefix + name, entry]] : englishTemplates(entry, `${prefix}${name}.`)
  );
}
