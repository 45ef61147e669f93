/** Reads the names that Moodle and Canvas give to the entries of a download. */
import { CPP_NAME, type Entry } from "./entries.ts";

export interface PlatformName {
  readonly platform: "Moodle" | "Canvas";
  readonly name: string;
  readonly id: string;
  /** Absent if the platform's names do not say. */
  readonly isLate?: boolean;
  /** The start of the entry's name, which says whose it is. */
  readonly prefix: string;
  /** The name that the learner gave the file. Empty for a folder of their files. */
  readonly fileName: string;
  /** Set for what was typed into the platform's page, and not uploaded. */
  readonly typed?: "text" | "link";
  /** Canvas's id of the upload, which is higher for a later one. */
  readonly upload?: number;
}

/** `NAME_ID_assignsubmission_file`, as a folder with or without a last `_`, or followed by a file's name. */
const MOODLE = /^(?<prefix>(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_)(?<plugin>[a-z]+)_?(?<file>.*)$/;
/** `NAME_LATE_ID_UPLOAD_FILE`, `NAME_ID_text.html` or `NAME_ID_link.html`. Anonymous grading has `anon_ID` and no name. */
const CANVAS =
  /^(?:(?<name>.+?)_)??(?:(?<late>LATE|late)_)?(?<id>anon_[A-Za-z\d]{5}|\d+)_(?:(?<typed>text|link)\.html|(?<upload>\d+)_(?<file>.+))$/;

function moodleName({ name: whole }: Entry): PlatformName | undefined {
  const groups = MOODLE.exec(whole)?.groups;
  if (!groups) return undefined;
  const { prefix, name, id = "", plugin, file } = groups;
  return { platform: "Moodle", name, id, prefix, fileName: file, ...plugin === "onlinetext" && { typed: "text" } };
}

function canvasName({ name: whole, isFolder }: Entry): PlatformName | undefined {
  const groups = CANVAS.exec(whole)?.groups;
  if (!groups) return undefined;
  const { name = "", late, id, typed, upload, file = `${typed}.html` } = groups;
  // A learner's own name for a folder or an archive, such as lab_1_2_kim.zip, may have two numbers as well.
  const isUnmistakable = typed || (!isFolder && CPP_NAME.test(file)) ||
    /^(anon_\w+|[1-9]\d+) [1-9]\d\d/.test(`${id} ${upload}`);
  if (!isUnmistakable || (name === "" && !id.startsWith("anon_"))) return undefined;
  return {
    platform: "Canvas",
    // Older versions of Canvas end the name with `-late`.
    name: name.replace(/-late$/, "") || id,
    id,
    isLate: late !== undefined || name.endsWith("-late"),
    prefix: whole.slice(0, -file.length),
    fileName: file,
    ...typed ? { typed: typed as "text" | "link" } : { upload: Number(upload) },
  };
}

export function platformName(entry: Entry): PlatformName | undefined {
  return moodleName(entry) ?? canvasName(entry);
}

/** What all of one learner's entries share. */
export function learnerKey({ platform, id, name }: PlatformName): string {
  return `${platform} ${id} ${name}`;
}
