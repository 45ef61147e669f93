/** Random class hierarchies and templates. Each program folds the order of its events into one number. */
import { Random } from "./random.ts";

export const SHARED = "uint64 Trail = 0;\nint32 Note(int32 N) { Trail = Trail * 1000003u + uint32(N); return N; }\n";

const SCALARS = ["int8", "uint8", "int16", "int32", "uint32", "int64", "bool"];

export function main(statements: string[]) {
  return `uint64 Main() { Trail = 0; {\n${statements.join("\n")}\n} return Trail; }`;
}

/** Classes C0, C1 and so on. Each may derive from an earlier one, and hold one. */
export function randomClasses(seed: number) {
  const random = new Random(seed);
  let events = 0;
  const note = () => `Note(${++events})`;
  const maybe = (text: string) => random.below(2) ? text : "";
  const roots: number[] = [];
  const classes = random.several(2, 5, (index) => {
    const name = `C${index}`;
    const base = index > 0 && random.below(4) ? random.below(index) : undefined;
    roots.push(base === undefined ? index : roots[base]);
    const inherited = (method: string) => base === undefined ? "0" : `C${base}::${method}()`;
    const method = (called: string, first: string) => {
      const body = `const int32 First = ${first}; return First + ${inherited(called)} + int32(V${index});`;
      const text = `virtual int32 ${called}() const { ${body} }`;
      return base === undefined ? text : maybe(text);
    };
    const startsBase = (value: string) => base === undefined ? "" : maybe(`C${base}(${value}), `);
    return `struct ${name}${base === undefined ? "" : ` : C${base}`} {
      ${index > 0 ? maybe(`C${random.below(index)} Part;`) : ""} ${random.pick(SCALARS)} V${index} = ${note()} * 37;
      ${name}() { ${maybe("Note(F());")} }
      explicit ${name}(int32 N) : ${startsBase("N + 1")} V${index}(N) { ${note()}; }
      ${maybe(`${name}(const ${name}& O) : ${startsBase("O")} V${index}(O.V${index} + 1) { ${note()}; }`)}
      ${maybe(`${name}& operator=(const ${name}& O) { V${index} = O.V${index} + ${note()}; return *this; }`)}
      virtual ~${name}() { ${maybe("Note(F());")} }
      ${method("F", note())} ${method("G", "F()")} };`;
  });
  const statements = random.several(3, 8, () => {
    const index = random.below(classes.length);
    const [name, root, number] = [`C${index}`, `C${roots[index]}`, random.below(300)];
    return random.pick([
      `{ ${name} A(${number}); const ${root}& R = A; Note(R.G()); }`,
      `{ ${name} A(${number}); ${root} Sliced = A; Note(Sliced.G()); }`,
      `{ ${name} A(${number}), B; B = A; Note(B.G()); }`,
      `{ ${root}* P = new ${name}(${number}); Note(P->G()); delete P; }`,
      `{ ${name} A[2]; Note(A[1].F()); }`,
      `{ ${name} A; auto L = [A] { return A.G(); }; Note(L()); }`,
      `Note(${name}(${number}).G());`,
    ]);
  });
  return classes.join("\n") + main(statements);
}

/** Specialisations and overloads of which some are left out, tried with random types. */
export function randomTemplates(seed: number) {
  const random = new Random(seed);
  const some = (items: string[]) => items.filter(() => random.below(3) > 0);
  const type = (depth: number): string =>
    depth === 0
      ? random.pick(SCALARS)
      : random.oneOf(() => type(0), () => `${type(depth - 1)}*`, () => `Box<${type(depth - 1)}>`);
  const qualified = () => type(2) + random.pick(["", "", " const", "&", " const&", "&&"]);
  const declarations = [
    "template<class T> struct Box { T Held{}; };",
    "template<class T> struct Kind { static constexpr int32 V = 0; };",
    ...some(["T*", "const T", "T&", "const T&", "T&&", "Box<T>", "Box<T*>", "T**", "Box<Box<T>>"]).map((
      pattern,
      index,
    ) => `template<class T> struct Kind<${pattern}> { static constexpr int32 V = ${index + 1} + 16 * Kind<T>::V; };`),
    "template<class T> int32 Pick(T) { return Kind<T>::V; }",
    ...some(["T*", "Box<T>", "Box<T*>", "T**"]).map((pattern, index) =>
      `template<class T> int32 Pick(${pattern}) { return ${index + 1} + 16 * Kind<T>::V; }`
    ),
    "template<class T> int32 Pass(T&&) { return Kind<T>::V; }",
    `template<class... T> int32 Fold() { return (${random.pick(["Kind<T>::V - ... - 1", "1 - ... - Kind<T>::V"])}); }`,
  ];
  const statements = random.several(6, 12, () =>
    random.oneOf(
      () => `Note(Kind<${qualified()}>::V);`,
      () => `Note(Fold<${random.several(1, 3, qualified).join(", ")}>());`,
      () =>
        `{ ${type(2)} ${random.pick(["", "const"])} X{}; Note(Pick(X)); Note(Pass(X)); Note(Kind<decltype(X)>::V); }`,
    ));
  return declarations.join("\n") + main(statements);
}
