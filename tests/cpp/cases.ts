/**
 * Each file in programs/ holds cases that start at `// case: name`. A case's `Test()` counts its `EXPECT`s, and
 * `Main()` gives 0 if all held, or else the number of the first that did not. `Note` appends a digit to a trail, which
 * `Trail()` takes, to show the order of events.
 */
export const SHARED = `
int32 Checked = 0, Failed = 0;
int64 Noted = 0;
void Expect(bool bHolds) { ++Checked; if (!bHolds && !Failed) Failed = Checked; }
int32 Note(int32 Digit) { Noted = Noted * 10 + Digit; return Digit; }
int64 Trail() { int64 Taken = Noted; Noted = 0; return Taken; }
#define EXPECT(...) Expect(__VA_ARGS__)
`;
const MAIN = "\nint32 Main() { Checked = Failed = Noted = 0; Test(); return Checked ? Failed : 999; }";

const directory = new URL("programs/", import.meta.url);
export const CASES = [...Deno.readDirSync(directory)].map(({ name }) => name).sort().flatMap((file) =>
  Deno.readTextFileSync(new URL(file, directory)).split(/^\/\/ case: /m).slice(1).map((text) => ({
    name: `${file}: ${text.slice(0, text.indexOf("\n"))}`,
    code: text.slice(text.indexOf("\n")) + MAIN,
  }))
);
