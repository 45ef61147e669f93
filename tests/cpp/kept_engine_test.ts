import assert from "node:assert/strict";
import { lessonRequest, runLesson } from "../../core/course/checking/run_lesson.ts";
import { dropKeptEngines } from "../../core/cpp/mod.ts";
import { Engine } from "../../core/unreal/mod.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { work } from "../game_code/bench.ts";

/** Each run gives the same after all the others as it does on an engine that is checked anew. */
function areIndependent(runs: (() => unknown)[]) {
  const fresh = runs.map((run) => {
    dropKeptEngines();
    return run();
  });
  for (const order of [[...runs.keys()], [...runs.keys()].reverse()]) {
    for (const index of order) assert.deepEqual(runs[index](), fresh[index], `run ${index}`);
  }
}

const program = (text: string) => new Engine([{ name: "Test.cpp", text }], () => {}).program;

Deno.test("a released program hands its checked engine to the next, and one in use does not", () => {
  const main = (text: string) => {
    const made = program(`${text} int32 Main() { return FVector(3, 4, 0).Size(); }`);
    assert.equal(made.expression("Main()", { file: "Step", line: 1, column: 1 }, []).run(), 5);
    const vector = made.findRecord("FVector")!;
    return { made, vector, body: made.methods(vector, "Size")[0].checked };
  };
  const first = main("");
  assert.notEqual(main("").vector, first.vector);
  first.made.release();
  const second = main("struct FEdited {};");
  assert.ok(first.body && second.vector === first.vector && second.body === first.body);
});

Deno.test("lessons give the same results on a kept engine", () => {
  const lessons = loadCourse().lessons.filter((_, index) => index % 4 === 0 && index < 25);
  areIndependent(
    lessons.flatMap((lesson) =>
      [lesson.files, lesson.solution].map((files) => () => runLesson({ ...lessonRequest(lesson, files), checks: [] }))
    ),
  );
});

Deno.test("nothing that one program declares, or gets wrong, reaches the next", () => {
  const find = "TArray<FOwn> List; List.Add({1}); N = List.Contains({2});";
  const compare = "TArray<FIntPoint> List; List.Add(FIntPoint(1, 2)); N = List.Contains(FIntPoint(1, 3));";
  const runs: [string, Record<string, unknown>?][] = [
    [find, { before: "struct FOwn { int32 A; }; bool operator==(FOwn L, FOwn R) { return true; }" }],
    [find, { before: "struct FOwn { int32 A; }; bool operator==(FOwn L, FOwn R) { return false; }" }],
    [find, { before: "struct FOwn { int32 A; };" }],
    [find, { before: "struct FOwn { int32 A; };", strict: true }],
    [compare],
    [compare, { before: "struct FIntPoint { int32 X, Y; bool operator==(FIntPoint O) const { return X == O.X; } };" }],
    ["N = FMath::Abs(Unknown()) + 1;"],
    ["N = FMath::Abs(Unknown()) + 1;", { assume: { Unknown: "-4" } }],
    ["static int32 Calls; N = ++Calls + GetUniqueID();"],
    ["\n\nTArray<int32> None; N = None[2];"],
    ["TArray<int32> None; N = None[2];"],
    ["N = Mesh->Weight();", { members: "UStaticMesh* Mesh;", strict: true }],
    ["\nN = Mesh->Weight();", { members: "UStaticMesh* Mesh;", before: "class UStaticMesh;" }],
    ["", { members: "void Destroyed() override { N = this; }" }],
  ];
  areIndependent(runs.map(([body, options]) => () => work(body, options)));
});

Deno.test("a call costs the same steps on kept instructions, whatever was inlined into them before", () => {
  const stepsOf = (isCheckedAhead: boolean) => () => {
    const made = program("double Main() { return FVector(3, 4, 0).GetSafeNormal().Rotation().Yaw; }");
    const main = made.expression("Main()", { file: "Step", line: 1, column: 1 }, []);
    if (isCheckedAhead) made.checkReached();
    const before = made.runtime.stepsLeft;
    main.run();
    const steps = before - made.runtime.stepsLeft;
    made.release();
    return steps;
  };
  assert.notEqual(stepsOf(true)(), stepsOf(false)());
  areIndependent([stepsOf(true), stepsOf(false)]);
});
