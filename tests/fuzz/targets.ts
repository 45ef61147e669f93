import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "fflate";
import { decodeShare, encodeShare } from "../../client/share/share_link.ts";
import { lessonRequest, runLesson } from "../../core/course/checking/run_lesson.ts";
import { CONSTRUCTOR, CppError, type SourceFile } from "../../core/cpp/mod.ts";
import { Preprocessor } from "../../core/cpp/preprocess/preprocessor.ts";
import { rangeOf } from "../../core/cpp/syntax/cursor.ts";
import { parseDeclarations } from "../../core/cpp/syntax/declaration_parser.ts";
import { invalidTokenError, tokenize } from "../../core/cpp/syntax/lexer.ts";
import { parseStatements } from "../../core/cpp/syntax/statement_parser.ts";
import type { Declaration } from "../../core/cpp/syntax/tree.ts";
import { readPacket } from "../../core/net/transport/packet_format.ts";
import { runScenario } from "../../core/scenario/run_scenario.ts";
import type { Step } from "../../core/scenario/scenario.ts";
import { Engine } from "../../core/unreal/mod.ts";
import { enginePrelude } from "../../core/unreal/modules/mod.ts";
import { CALL_SITE } from "../cpp/interpreter.ts";
import type { Random } from "../differential/random.ts";
import { allSpecimens, smallLessons, theCourse } from "./corpus.ts";
import { mutateBytes, mutateText } from "./mutations.ts";
import { auditTarget, gradingTarget } from "./project_targets.ts";
import { assumptionTarget, movementTarget, scenarioTarget } from "./scenario_targets.ts";
import { ranWell, type Trial } from "./trial.ts";

/** Enough for any language test, and little enough that a loop made endless costs milliseconds. */
const STEPS = 300_000;
const HANDSHAKE_BITS = 6;

/** Only a `CppError` is a refusal. The product also makes a diagnostic of a full stack, but here that is a finding. */
export function survives(action: () => unknown) {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof CppError)) throw error;
    assert.ok(error.at.line >= 1 && error.at.column >= 1, `No place for: ${error.message}`);
    assert.match(error.message, /\w/);
    assert.doesNotMatch(error.message, /(?<!is )\bundefined\b|\[object /);
    return false;
  }
}

const preprocess = (files: SourceFile[]) =>
  new Preprocessor(files, enginePrelude().macros, () => {}).run().map(({ tokens }) => tokens);

/** Bodies are parsed only when they are reached, so this asks for each. */
function parseBodies(declarations: readonly Declaration[]) {
  for (const declaration of declarations) {
    if (declaration.kind === "unreadable") throw declaration.error;
    if (declaration.kind === "function" && declaration.body) parseStatements(declaration.body);
    if ("members" in declaration) parseBodies(declaration.members ?? []);
  }
}

/** Checks every method of every class, and runs `Main()` where a language test has one. */
export function checkEverything(files: readonly SourceFile[]) {
  const { program } = new Engine(files, () => {});
  program.runtime.stepsLeft = STEPS;
  for (const declaration of program.declarations) {
    const record = declaration.kind === "record" && program.findRecord(declaration.name.last.text);
    if (!record) continue;
    const names = record.members.flatMap((member) => member.kind === "function" ? member.name.last.text : []);
    for (const method of [CONSTRUCTOR, ...names].flatMap((name) => program.methods(record, name))) {
      if (method.definition?.body) program.reach(method);
    }
  }
  const main = files.some(({ name }) => name === "Test.cpp") ? program.expression("Main()", CALL_SITE, []) : undefined;
  program.checkReached();
  main?.run();
}

function sourceTarget(phase: (files: SourceFile[]) => unknown) {
  return () => {
    const specimens = allSpecimens();
    // Lessons far outnumber the language tests, which use much more of C++.
    const pools = [specimens, specimens.filter(({ file }) => file.name === "Test.cpp")];
    return (random: Random): Trial => {
      const { file, others } = random.pick(random.pick(pools));
      const text = mutateText(random, file.text, random.pick(specimens).file.text);
      return { shown: text, accepts: () => survives(() => phase([...others, { ...file, text }])) };
    };
  };
}

function packetTarget() {
  const packets = theCourse().lessons.flatMap(({ exercise, solution }) =>
    exercise.kind === "network" ? [() => runScenario(exercise.scenario, solution).trace!.packets] : []
  ).slice(0, 3).flatMap((run) => run()).map(({ hex }) => Uint8Array.fromHex(hex));
  assert.ok(packets.every((bytes) => typeof readPacket(bytes, HANDSHAKE_BITS) !== "string"));
  return (random: Random): Trial => {
    const bytes = mutateBytes(random, random.pick(packets));
    return { shown: bytes.toHex(), accepts: () => typeof readPacket(bytes, HANDSHAKE_BITS) !== "string" };
  };
}

/** A damaged solution, run as the page runs it. */
function lessonTarget() {
  const lessons = smallLessons();
  return (random: Random): Trial => {
    const lesson = random.pick(lessons);
    const file = random.pick(lesson.solution);
    const text = mutateText(random, file.text, random.pick(random.pick(lessons).solution).text);
    const files = lesson.solution.map((other) => other === file ? { ...file, text } : other);
    return {
      shown: `${lesson.id}\n${text}`,
      accepts: () => ranWell(runLesson({ ...lessonRequest(lesson, files), checks: [] })),
    };
  };
}

/** A solution's run with bits flipped on the way, which takes damage past the headers to every decoder. */
function receiverTarget() {
  const runs = smallLessons().flatMap(({ id, exercise, solution }) =>
    exercise.kind === "network" && exercise.scenario.clients > 0 ? [{ id, scenario: exercise.scenario, solution }] : []
  );
  return (random: Random): Trial => {
    const { id, scenario, solution } = random.pick(runs);
    const flips = random.several(1, 4, (): Step => ({
      kind: "mishap",
      client: `client${1 + random.below(scenario.clients)}`,
      isToServer: random.below(4) === 0,
      mishap: 80 + random.below(random.pick([100, 600])),
      at: scenario.at,
    }));
    const accepts = () => {
      const result = runScenario({ ...scenario, steps: [...flips, ...scenario.steps] }, solution);
      return ranWell(result) && !result.trace!.log.some(({ level }) => level === "error");
    };
    return { shown: `${id} ${JSON.stringify(flips)}`, accepts };
  };
}

function shareLinkTarget() {
  const links = allSpecimens().map(({ file }) =>
    encodeShare({
      files: [{ ...file, text: file.text.slice(0, 200) }],
      value: { Location: { X: 1 }, Items: [1, "2", null] },
      experiment: { network: { loss: 0.5 }, interventions: [{ kind: "console", atMs: 5, on: "server", code: ";" }] },
    })!
  );
  const base64 = { alphabet: "base64url", omitPadding: true } as const;
  return (random: Random): Trial => {
    const original = random.pick(links);
    const [head, payload] = original.split(".");
    const packed = Uint8Array.fromBase64(payload, base64);
    const json = new TextDecoder().decode(inflateSync(packed));
    const link = random.oneOf(
      () => new TextDecoder().decode(mutateBytes(random, new TextEncoder().encode(original))),
      () => `${head}.${mutateBytes(random, packed).toBase64(base64)}`,
      () => `${head}.${deflateSync(new TextEncoder().encode(mutateText(random, json, json))).toBase64(base64)}`,
    );
    return { shown: link, accepts: () => "shared" in decodeShare(link) };
  };
}

/** Each prepares its corpus, and then makes an input from a generator. */
export const TARGETS: Record<string, () => (random: Random) => Trial> = {
  lexer: sourceTarget((files) => {
    const invalid = tokenize(files.at(-1)!).find(({ kind }) => kind === "invalid");
    if (invalid) throw invalidTokenError(invalid);
  }),
  preprocessor: sourceTarget(preprocess),
  parser: sourceTarget((files) => {
    for (const tokens of preprocess(files)) {
      parseBodies(parseDeclarations(rangeOf(tokens, CALL_SITE), { kind: "namespace", access: "public" }));
    }
  }),
  checker: sourceTarget(checkEverything),
  packets: packetTarget,
  links: shareLinkTarget,
  lessons: lessonTarget,
  receiver: receiverTarget,
  scenarios: scenarioTarget,
  assumptions: assumptionTarget,
  movement: movementTarget,
  audit: auditTarget,
  grading: gradingTarget,
};
