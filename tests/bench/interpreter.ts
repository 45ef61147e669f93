import assert from "node:assert/strict";
import { lessonRequest, runLesson } from "../../core/course/checking/run_lesson.ts";
import { Engine } from "../../core/unreal/mod.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { CALL_SITE } from "../cpp/interpreter.ts";
import { figure, median, type Row, runPeer, sample, timesFaster } from "./benchmark.ts";
import { steeringTick } from "./steering.ts";

const TURNS = 1_000_000;
/** JSCPP would take minutes over the full count. */
const PEER_TURNS = 10_000;

const integerLoop = (name: string, turns: number) =>
  `int ${name}() {
    int Sum = 0;
    for (int Index = 0; Index < ${turns}; ++Index) Sum = (Sum * 31 + Index) % 65521;
    return Sum;
  }`;

function plainLoop(turns: number) {
  let sum = 0;
  for (let index = 0; index < turns; ++index) sum = (Math.imul(sum, 31) + index | 0) % 65521;
  return sum;
}

/** The hardest case: compiled, a turn of this takes about one cycle. */
const BARE_LOOP = `int Main() {
  int Sum = 0;
  for (int Index = 0; Index < ${TURNS}; ++Index) Sum ^= Index + (Index >> 3);
  return Sum;
}`;

function plainBareLoop(turns: number) {
  let sum = 0;
  for (let index = 0; index < turns; ++index) sum ^= index + (index >> 3);
  return sum;
}

/** The milliseconds that `Main()` takes, and its result. */
function interpret(text: string) {
  const { program } = new Engine([{ name: "Bench.cpp", text }], () => {});
  const main = program.expression("Main()", CALL_SITE, []);
  let result: unknown;
  const ms = median(sample(21, 5, () => {
    program.runtime.restart(CALL_SITE);
    result = main.run();
  }));
  return { ms, result };
}

export default function (): Row[] {
  // In a process that has run nothing else, V8 would fit the interpreter to this one loop.
  for (const lesson of loadCourse().lessons.slice(0, 12)) runLesson(lessonRequest(lesson, lesson.solution));
  const loop = interpret(integerLoop("Main", TURNS));
  const peer = runPeer("jscpp.ts", integerLoop("main", PEER_TURNS));
  const plainMs = median(sample(21, 5, () => assert.equal(plainLoop(TURNS), loop.result)));
  assert.equal(peer.result, plainLoop(PEER_TURNS));
  const [ours, plain, jscpp] = [loop.ms / TURNS, plainMs / TURNS, peer.ms / PEER_TURNS].map((ms) => ms * 1e6);
  const bare = interpret(BARE_LOOP);
  const plainBareMs = median(sample(21, 5, () => assert.equal(plainBareLoop(TURNS), bare.result)));
  const turn = { what: "One turn of an integer loop", measured: figure(ours, "ns") };
  return [
    { ...turn, beside: `JSCPP 2.0.9: ${figure(jscpp, "ns")}`, target: timesFaster(ours, jscpp, 500) },
    {
      ...turn,
      beside: `plain JavaScript: ${figure(plain, "ns")}`,
      target: { text: `${figure(ours / plain)} times as long; at most 15 wanted`, met: ours / plain <= 15 },
    },
    {
      what: "One turn of a loop that only shifts, adds and xors",
      measured: figure(bare.ms / TURNS * 1e6, "ns"),
      beside: `plain JavaScript: ${figure(plainBareMs / TURNS * 1e6, "ns")}; ${
        figure(bare.ms / plainBareMs)
      } times as long`,
    },
    steeringTick(),
  ];
}
