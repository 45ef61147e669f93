/** Reads a list of the class: GitHub Classroom's roster or grades, Moodle's grading worksheet, or Canvas's gradebook. */
import { CsvError, parse } from "csv-parse/sync";
import { topOf } from "../../core/course/format/lesson_files.ts";
import { inputError } from "../../core/input/mod.ts";
import type { Entry } from "./entries.ts";

export interface Enrolled {
  readonly name: string;
  /** As the names of the platform's downloads have it. Empty for a learner with no GitHub account yet. */
  readonly id: string;
  readonly repository?: string;
  readonly isLate?: boolean;
  /** As GitHub Classroom writes it, such as `2026-03-01 17:04:05 UTC`. */
  readonly submittedAt?: string;
}

type Row = (heading: string) => string;

interface Format {
  readonly headings: readonly string[];
  /** Gives `undefined` for a row that is not a learner. */
  read(cell: Row): Enrolled | undefined;
}

const FORMATS: readonly Format[] = [
  {
    headings: ["roster_identifier", "github_username"],
    read: (cell) => ({
      name: cell("roster_identifier"),
      id: cell("github_username"),
      repository: cell("student_repository_name"),
      submittedAt: cell("submission_timestamp"),
    }),
  },
  {
    headings: ["identifier", "github_username"],
    read: (cell) => ({ name: cell("identifier") || cell("name"), id: cell("github_username") }),
  },
  {
    headings: ["identifier", "status"],
    read: (cell) => ({
      name: cell("full_name") || cell("identifier"),
      id: /\d+$/.exec(cell("identifier"))?.[0] ?? "",
      isLate: /^Submitted/.test(cell("status")) ? /\blate\b/.test(cell("status")) : undefined,
    }),
  },
  // The rows under Canvas's headings, such as "Points Possible", have no id.
  { headings: ["student", "id"], read: (cell) => cell("id") ? { name: cell("student"), id: cell("id") } : undefined },
];

export const ROSTER_KINDS = "GitHub Classroom's roster or grades, Moodle's grading worksheet, or Canvas's gradebook";

function rowsOf(entry: Entry, text: string, delimiter: string): string[][] {
  try {
    return parse(text, { delimiter, relax_column_count: true, relax_quotes: true, trim: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw inputError(`Cannot read this list of the class: ${error.message}.`, topOf(entry.path));
  }
}

/** Gives `undefined` if the file has none of the known headings. Throws an `InputError`. */
export function readRoster(entry: Entry): Enrolled[] | undefined {
  const lines = entry.text().normalize().split("\n");
  for (const [index, line] of lines.slice(0, 10).entries()) {
    const delimiter = /[,;\t]/.exec(line)?.[0] ?? ",";
    const headings = line.toLowerCase().split(delimiter).map((heading) =>
      heading.replaceAll('"', "").trim().replaceAll(" ", "_")
    );
    const format = FORMATS.find((known) => known.headings.every((heading) => headings.includes(heading)));
    if (!format) continue;
    const garbled = lines.findIndex((text) => text.includes("\uFFFD"));
    if (garbled >= 0) {
      const message = "This file is in an older encoding, so this name cannot be known. Save it as UTF-8.";
      throw inputError(message, { ...topOf(entry.path), line: garbled + 1 });
    }
    return rowsOf(entry, lines.slice(index + 1).join("\n"), delimiter)
      .flatMap((row) => format.read((heading) => row[headings.indexOf(heading)]?.trim() ?? "") ?? [])
      .filter(({ name, id }) => name !== "" || id !== "");
  }
  return undefined;
}

/** A time with its zone, as ISO 8601 or GitHub Classroom writes it. Gives `undefined` for any other text. */
export function parseTime(text: string): number | undefined {
  const [, day, time, zone] = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?) ?(Z|UTC|[+-]\d\d:?\d\d)$/.exec(text) ?? [];
  const parsed = Date.parse(`${day}T${time}${zone === "UTC" ? "Z" : zone}`);
  return Number.isNaN(parsed) ? undefined : parsed;
}
