import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TEMPLATES } from "../../tools/lessons/new_lesson.ts";
import { CHECKOUT } from "../../tools/site/checkout.ts";

export type Files = Record<string, string | Uint8Array>;

/** A program as a user would start it, standing in `cwd`. */
export function command(program: string, cwd: string, args: string[], more: Record<string, string> = {}) {
  const { INIT_CWD: _, ...inherited } = Deno.env.toObject();
  const env = { ...inherited, NO_COLOR: "1", ...more };
  return new Deno.Command(program, { args, cwd, env, clearEnv: true, stdout: "piped", stderr: "piped" });
}

/** Whether a command shows progress depends on how busy the machine is, so `finish` leaves those lines out. */
const PROGRESS = /^(Setting up|Simulated|Written|Tried|Comparing|Measured|Made|Proving|Reading|Auditing)\b.*\.\.\.\n/gm;

export function finish(started: Deno.Command) {
  const { code, stdout, stderr } = started.outputSync();
  const [text, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, text, errors: errors.replace(PROGRESS, "") };
}

export function deno(cwd: string, ...args: string[]) {
  return finish(command(Deno.execPath(), cwd, args));
}

export function taskCommand(cwd: string, ...args: string[]) {
  return command(Deno.execPath(), cwd, ["task", "-q", "--config", join(CHECKOUT, "deno.json"), ...args]);
}

/** Runs a task with the permissions that deno.json gives it. */
export function task(cwd: string, ...args: string[]) {
  const result = finish(taskCommand(cwd, ...args));
  return { ...result, json: args.includes("--json") ? JSON.parse(result.text) : undefined };
}

export function succeeded<Result extends { code: number; text: string; errors: string }>(result: Result) {
  assert.equal(result.code, 0, result.text + result.errors);
  return result;
}

export function refused({ code, errors }: { code: number; errors: string }, message: RegExp) {
  assert.match(errors, message);
  assert.equal(code, 2);
}

/** Starts a program that runs until it is disposed of. `printed` waits for its next output that matches. */
export function running(started: Deno.Command) {
  const child = started.spawn();
  let [unread, isOpen, wake] = ["", true, () => {}];
  const closed = Promise.all([child.stdout, child.stderr].map(async (stream) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      unread += text;
      wake();
    }
  })).then(() => {
    isOpen = false;
    wake();
  });
  return {
    async printed(pattern: RegExp) {
      while (!pattern.test(unread)) {
        assert.ok(isOpen, `It ended without printing ${pattern}:\n${unread}`);
        await new Promise<void>((resolve) => wake = resolve);
      }
      const match = pattern.exec(unread)!;
      unread = unread.slice(match.index + match[0].length);
      return match[0];
    },
    async [Symbol.asyncDispose]() {
      if (isOpen) child.kill();
      await Promise.all([closed, child.status]);
    },
  };
}

export const SERVER_URL = /http:\/\/127\.0\.0\.1:\d+\//;

/** A temporary folder, with a space and letters beyond ASCII in its path. */
export function scratch(files: Files = {}) {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "replab 수업 é " }));
  const folder = {
    path,
    at: (name: string) => join(path, name),
    read: (name: string) => readFileSync(join(path, name), "utf8"),
    write(more: Files) {
      for (const [name, contents] of Object.entries(more)) {
        mkdirSync(dirname(join(path, name)), { recursive: true });
        writeFileSync(join(path, name), contents);
      }
    },
    edit(name: string, from: string | RegExp, to: string) {
      const edited = folder.read(name).replace(from, to);
      assert.notEqual(edited, folder.read(name), `${name} has no ${from}`);
      writeFileSync(join(path, name), edited);
    },
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
  folder.write(files);
  return folder;
}

/** A scratch folder whose `course/` has the two lessons that `lesson new` writes, as `door` and `magazine`. */
export function scratchCourse(files: Files = {}) {
  const folder = scratch();
  cpSync(join(TEMPLATES, "network"), folder.at("course/door"), { recursive: true });
  cpSync(join(TEMPLATES, "serializer"), folder.at("course/magazine"), { recursive: true });
  folder.write(files);
  return folder;
}

export function inFolder(files: Files, test: (folder: string) => void) {
  using folder = scratch(files);
  test(folder.path);
}

export function utf16(text: string) {
  return new Uint8Array(Uint16Array.from(`\uFEFF${text}`, (character) => character.charCodeAt(0)).buffer);
}

export const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40"><rect width="120" height="40" fill="teal"/></svg>';
