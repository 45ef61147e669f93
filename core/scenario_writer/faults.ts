/**
 * Tells a fault that is a mistake in game code from one that the scenario may have caused, as it has no Blueprint, no
 * level, and calls things in an order that the game never would.
 */
import type { Project } from "./project.ts";
import { type Fault, TRIAL_FILE } from "./trial.ts";

/** The fault's message and place, for a comment. */
export function describeFault({ message, file, line }: Fault): string {
  return file === TRIAL_FILE ? message : `${message} (${file.split(/[\\/]/).at(-1)}:${line})`;
}

/** The text of the function that faulted, from its first line to that of the fault. */
export function textBefore(project: Project, fault: Fault): string {
  const lines = project.linesUpTo(fault);
  const start = lines.findLastIndex((line) => /^\w.*::~?\w+\s*\(|^\s*(virtual\s+)?(void|bool)\s+\w+\s*\(/.test(line));
  return lines.slice(Math.max(start, 0)).join("\n");
}

export function isSurelyMistake(project: Project, fault: Fault): boolean {
  if (fault.code !== "runtime" || fault.file === TRIAL_FILE || / follows? from /.test(fault.message)) return false;
  const isOnClient = fault.machine !== undefined && fault.machine !== "server";
  return isOnClient && / is null/.test(fault.message) && /Get(Auth)?GameMode\b/.test(textBefore(project, fault));
}
