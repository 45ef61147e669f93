import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { reviewChecks } from "../../../core/course/checking/check_review.ts";
import { scratchCourse, task } from "../../cli/tasks.ts";
import { purseLesson, vaultLesson } from "./scratch_lesson.ts";

const HELPERS = `int32 Seen = 0;
bool Counts() { return ++Seen > 0; }
bool Bumps(int32& N) { return ++N > 0; }
int32 Total(AVault* V) { TArray<int32> All; All.Add(V->Gold); int32 Sum = 0; for (int32& N : All) Bumps(Sum), N++; return Sum; }`;

Deno.test("a condition that changes state, or that cannot vary, gets a warning", async (t) => {
  const cases = {
    "check-changes-state": [
      "Vault->Carrier = Pawn1",
      "Vault->Gold > 0 && (Vault->Opened += 1)",
      "Vault->Opened++ == 0",
      '(Vault->Code = TEXT("A")).Len() == 1',
      "Vault->Spend() == 1",
      "Vault->Destroy()",
      "Vault->Tags.Add(FTag()) == 0",
      "(Vault->ServerOpen(), Vault->Gold == 0)",
      "Counts()",
      "Bumps(Vault->Gold)",
    ],
    "empty-check": [
      "true",
      "1 + 1 == 2",
      "FMath::Abs(-1.f) > 0",
      "Vault->Gold == Vault->Gold",
      "Vault->Gold == 1 || true",
    ],
    "": [
      "Vault->Twice() == 0",
      "Total(Vault) == 1",
      "Vault->Tags[0].Id == 0",
      "Vault",
      "GetWorld() != nullptr",
      "Seen == 0",
    ],
  };
  for (const [code, conditions] of Object.entries(cases)) {
    for (const expect of conditions) {
      await t.step(expect, () => {
        const warnings = reviewChecks(vaultLesson({ code: HELPERS, steps: [{ on: "server", expect }] }));
        assert.equal(warnings.map((warning) => warning.code).join(), code);
      });
    }
  }
});

Deno.test("a check that asserts nothing gets a warning", () => {
  const lessons = [
    vaultLesson({ steps: [{ waitMs: 100 }, { on: "server", read: "Vault->Gold" }] }),
    purseLesson([{ value: { Gold: 1 } }]),
    purseLesson([{ expect: "2 > 1" }]),
  ];
  for (const lesson of lessons) assert.deepEqual(reviewChecks(lesson).map(({ code }) => code), ["empty-check"]);
  assert.deepEqual(reviewChecks(purseLesson([{ expect: "Received.Gold == 0" }])), []);
});

function checked(id: string, edits: Record<string, (text: string) => string>) {
  using folder = scratchCourse();
  for (const [name, edit] of Object.entries(edits)) {
    const path = `course/${id}/${name}`;
    folder.write({ [path]: edit(readFileSync(folder.at(path), "utf8")) });
  }
  const { code, errors } = task(folder.path, "lesson", "check", id, "--lessons", "course");
  return { code, lines: errors.split("\n").filter((line) => /: (error|warning) /.test(line)) };
}

Deno.test("lesson check warns of a stage that the starting code passes, and still succeeds", () => {
  const stage = `  - id: shut
    title: Shut
    stage: 2
    scenario: { steps: [{ on: server, expect: "!Door->bOpen" }] }\n`;
  const { code, lines } = checked("door", {
    "checks.yaml": (text) => text.replace("\n# Each answer", `${stage}$&`),
    "lesson.md": (text) =>
      `${text.slice(0, text.indexOf("\n---\n") + 5)}Text.\n\n## Stage: A\n\nA.\n\n## Stage: B\n\nB.\n`,
  });
  assert.equal(lines.length, 1, lines.join("\n"));
  assert.match(lines[0], /checks.yaml:27:5: warning \[solved-stage\].*stage 2/);
  assert.equal(code, 0);
});

Deno.test("a mistake in a check's C++ is printed once, at its step", () => {
  const shared = (text: string) =>
    text.replace('client1, expect: "Door->bOpen"', 'client1, expect: &open "Door->bOpn"').replace(
      'client3, expect: "Door->bOpen"',
      "client3, expect: *open",
    );
  const cases: [id: string, edit: (text: string) => string, message: RegExp][] = [
    ["door", shared, /checks.yaml:12:47: .*bOpn/],
    ["magazine", (text) => text.replace("Received.Rounds", "Received.Round"), /checks.yaml:11:26: .*Round/],
  ];
  for (const [id, edit, message] of cases) {
    const { code, lines } = checked(id, { "checks.yaml": edit });
    assert.equal(lines.length, 1, lines.join("\n"));
    assert.match(lines[0], message);
    assert.equal(code, 1);
  }
});
