import assert from "node:assert/strict";
import { lessonRequest, runLesson } from "../../core/course/checking/run_lesson.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { SerializerBench } from "../../core/serializer/bench/serializer_bench.ts";
import { makeRoundTrip } from "../../core/serializer/round_trip.ts";
import { enginePrelude } from "../../core/unreal/modules/mod.ts";
import { figure, median, type Row, run, sample, timesFaster } from "./benchmark.ts";

const SHAPE_FIELD = "Ar.SerializeBits(&Shape, 2);";

const MAIN = `int main() {
  FHomingState Sent, Received;
  Sent.bIsHoming = true;
  Sent.Acceleration = 2;
  FArchive Ar;
  bool bSuccess;
  Sent.NetSerialize(Ar, nullptr, bSuccess);
  Ar.bLoading = true;
  Ar.Position = 0;
  Received.NetSerialize(Ar, nullptr, bSuccess);
  printf("%g", Received.Acceleration);
}`;

function gccMs(sources: readonly string[]) {
  const standIn = Deno.readTextFileSync(new URL("homing_stand_in.h", import.meta.url));
  const text = [standIn, ...sources.map((source) => source.replace(/^#.*/gm, "")), MAIN].join("\n");
  const directory = Deno.makeTempDirSync();
  try {
    return median(sample(11, 2, () => {
      run("g++", ["-O0", "-x", "c++", "-", "-o", `${directory}/program`], text);
      assert.equal(run(`${directory}/program`, []), "2");
    }));
  } finally {
    Deno.removeSync(directory, { recursive: true });
  }
}

/** Compiles the files, and saves and loads one value. */
function bitCountOf(files: readonly SourceFile[]) {
  const bench = new SerializerBench(files, "FHomingState", () => {});
  const { trip } = makeRoundTrip(bench, { bIsHoming: true, Acceleration: 2 });
  bench.release();
  assert.equal(trip.received.Acceleration, 2);
  return trip.bitCount;
}

export default async function (): Promise<Row[]> {
  const [preludeMs] = sample(1, 0, enginePrelude);
  const { loadCourse } = await import("../../tools/lessons/load_course.ts");
  const lesson = loadCourse().lessons.find(({ id }) => id === "net-serialize")!;
  const edited = (edit: number) => lesson.solution.map(({ name, text }) => ({ name, text: `${text}// ${edit}\n` }));
  const tripMs = median(sample(500, 500, (edit) => bitCountOf(edited(edit))));
  const solutionBits = bitCountOf(lesson.solution);
  const codeMs = median(sample(500, 500, (edit) => {
    const added = edit % 6;
    const code = `const int32 Width${edit} = ${2 + added}; Ar.SerializeBits(&Shape, Width${edit});`;
    const files = lesson.solution.map(({ name, text }) => ({ name, text: text.replace(SHAPE_FIELD, code) }));
    assert.equal(bitCountOf(files), solutionBits + added);
  }));
  const lessonMs = median(sample(200, 200, (edit) => {
    const checks = runLesson(lessonRequest(lesson, edited(edit))).checks.flat();
    assert.ok(checks.length > 0 && checks.every(({ passed }) => passed));
  }));
  const headersFirst = lesson.solution.toSorted((a, b) =>
    Number(b.name.endsWith(".h")) - Number(a.name.endsWith(".h"))
  );
  const theirs = gccMs(headersFirst.map(({ text }) => text));
  return [
    {
      what: "Edit to result, net-serialize: compile, save and load",
      measured: figure(tripMs, "ms"),
      beside: `g++ -O0 doing the same: ${figure(theirs, "ms")}`,
      target: timesFaster(tripMs, theirs, 150),
    },
    {
      what: "The same for an edit that declares a name and changes the bits",
      measured: figure(codeMs, "ms"),
      target: timesFaster(codeMs, theirs, 150),
    },
    { what: "The same with the lesson's checks and the search for serializer bugs", measured: figure(lessonMs, "ms") },
    { what: "Parsing the engine's declarations, once a page", measured: figure(preludeMs, "ms") },
  ];
}
