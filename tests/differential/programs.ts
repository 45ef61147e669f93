import { common, Expressions, INTEGERS, type Scalar, SCALARS, type Term } from "./expressions.ts";
import { Random } from "./random.ts";

/** Every bit of each value that a program observes goes into `Hash`, except for the sign and payload of a NaN. */
export const SHARED = `
uint64 Hash = 0;
void Mix(uint64 Value) { Hash = (Hash ^ Value) * 0x9e3779b97f4a7c15ull; Hash ^= Hash >> 29; }
template<class T> void See(T Value) {
  Mix(sizeof(T) * 2 + (T(-1) < T(0)));
  if constexpr (T(0.5) != 0.5) Mix(uint64(Value));
  else if constexpr (sizeof(T) == 8) Mix(Value == Value ? *(uint64*)&Value : 1);
  else Mix(Value == Value ? *(uint32*)&Value : 2);
}
template<class T> T Within(T Value, double Least, double Most) { return Value > Least && Value < Most ? Value : T(0); }
template<class T, class U> void Store(T& Target, U Value) { Target = Value; }
`;

class Generator {
  private readonly expressions: Expressions;
  private fields: Term[] = [];
  private structs: string[] = [];
  private lastName = 0;
  /** Functions that expressions call may not touch `Hash`, as the order of operands is unspecified. */
  private isPure = true;

  constructor(private readonly random: Random) {
    this.expressions = new Expressions(random);
  }

  program() {
    const { random } = this;
    this.fields = random.several(2, 5, (index) => ({ text: `M${index}`, type: this.fieldType() }));
    const members = this.fields.map(({ text, type }) =>
      `${type.name} ${text}${type.isBitfield ? ` : ${type.bits}` : ""};`
    );
    const functions = random.several(1, 2, () => this.pureFunction());
    this.isPure = false;
    const body = [
      this.declareStruct(),
      ...random.several(3, 5, () => this.declare()),
      // A deep expression often hides a wrong bit behind a comparison or a mask, so shallow ones are seen too.
      ...random.several(20, 20, () => `See(${this.expressions.any(1 + random.below(2)).text});`),
      ...random.several(5, 9, () => this.statement(2, false)),
      ...this.expressions.variables.map(({ text }) => `See(${text});`),
    ];
    return [
      `struct FData { ${members.join(" ")} };`,
      "FData Echo(FData Value) { return Value; }",
      ...functions,
      `uint64 Main() {\nHash = 0;\n${body.join("\n")}\nreturn Hash;\n}`,
    ].join("\n");
  }

  private name(prefix: string) {
    return `${prefix}${++this.lastName}`;
  }

  private fieldType(): Scalar {
    const { random } = this;
    const type = random.pick(INTEGERS);
    return random.below(2) ? random.pick(SCALARS) : { ...type, bits: 1 + random.below(type.bits), isBitfield: true };
  }

  private value(type: Scalar) {
    return this.expressions.fitted(this.expressions.any(3), type);
  }

  /** What `make` declares is forgotten after it. */
  private scoped(make: () => string) {
    const variables = [...this.expressions.variables];
    const structs = [...this.structs];
    const text = make();
    this.expressions.variables = variables;
    this.structs = structs;
    return text;
  }

  private pureFunction() {
    return this.scoped(() => {
      const { random, expressions } = this;
      const name = this.name("Function");
      const result = random.pick(SCALARS);
      const parameters = random.several(1, 3, () => ({ text: this.name("P"), type: random.pick(SCALARS) }));
      expressions.variables.push(...parameters);
      const body = [...random.several(0, 2, () => this.statement(1, false)), `return ${this.value(result)};`];
      expressions.functions.push({ name, parameterCount: parameters.length, result });
      const list = parameters.map(({ text, type }) => `${type.name} ${text}`).join(", ");
      return `${result.name} ${name}(${list}) {\n${body.join("\n")}\n}`;
    });
  }

  private declareStruct() {
    const name = this.name("S");
    const values = this.fields.map(({ type }) => `${type.name}(${this.value(type)})`);
    const initial = this.structs.length > 0 ? this.random.pick(this.structs) : `{ ${values.join(", ")} }`;
    const reference = this.structs.length > 0 ? this.random.pick(["", "&"]) : "";
    this.structs.push(name);
    this.expressions.variables.push(...this.fields.map(({ text, type }) => ({ text: `${name}.${text}`, type })));
    return `FData${reference} ${name} = ${initial};`;
  }

  private declare() {
    const { random, expressions: { variables } } = this;
    const name = this.name("V");
    const type = random.pick(SCALARS);
    const other = random.pick(variables);
    const declared = (code: string, text: string, type: Scalar) => (variables.push({ text, type }), code);
    const plain = () => declared(`${type.name} ${name} = ${this.value(type)};`, name, type);
    const array = () => {
      const items = random.several(1, 4, () => `${type.name}(${this.value(type)})`);
      return declared(`${type.name} ${name}[4] = { ${items.join(", ")} };`, `${name}[${random.below(4)}]`, type);
    };
    if (other.type.isBitfield) return random.oneOf(plain, array);
    return random.oneOf(
      plain,
      array,
      () => declared(`auto& ${name} = ${other.text};`, name, other.type),
      () => declared(`${other.type.name}* ${name} = &${other.text};`, `(*${name})`, other.type),
    );
  }

  private write() {
    const { random, expressions } = this;
    const { text, type } = random.pick(expressions.variables);
    const assign = () => `${text} = ${this.value(type)}`;
    if (type.isFloat) {
      return random.oneOf(assign, () => `${text} ${random.pick(["+", "-", "*", "/"])}= ${expressions.any(2).text}`);
    }
    const mayOverflow = type.name === "bool" || (type.signed ? type.bits >= 31 : type.bits === 31);
    return random.oneOf(
      assign,
      () => `${text} ${random.pick(["&", "|", "^"])}= ${expressions.integer(2).text}`,
      () => `${text} ${random.pick(["/", "%"])}= ${expressions.divisor(2).text}`,
      () => `${text} ${random.pick(["<<", ">>"])}= ${expressions.shiftCount(type, 2)}`,
      () => mayOverflow ? assign() : random.pick([`++${text}`, `--${text}`, `${text}++`, `${text}--`]),
      () => {
        const right = expressions.integer(2);
        const computed = common(type, right.type);
        const isSafe = !computed.signed || type.bits + right.type.bits < computed.bits;
        return `${text} ${random.pick(["+", "-", "*"])}= ${isSafe ? right.text : `uint64(${right.text})`}`;
      },
    );
  }

  private block(depth: number, inLoop: boolean) {
    return this.scoped(() => `{\n${this.random.several(1, 3, () => this.statement(depth, inLoop)).join("\n")}\n}`);
  }

  private loop(depth: number) {
    const counter = this.name("I");
    const turns = 1 + this.random.below(5);
    const body = this.block(depth, true);
    return this.random.pick([
      `for (int32 ${counter} = 0; ${counter} < ${turns}; ++${counter}) ${body}`,
      `{ uint8 ${counter} = ${turns}; while (${counter}--) ${body} }`,
      `{ int16 ${counter} = ${turns}; do ${body} while (--${counter} > 0); }`,
    ]);
  }

  private switchStatement(depth: number, inLoop: boolean) {
    const { random } = this;
    const labels = ["case 0", "case 1", "default", "case 3"].filter(() => random.below(4));
    const cases = labels.map((label) => `${label}: ${this.block(depth, inLoop)} ${random.pick(["break;", ""])}`);
    return `switch (${this.expressions.integer(2).text} & 3) {\n${cases.join("\n")}\n}`;
  }

  private statement(depth: number, inLoop: boolean): string {
    const { random, expressions } = this;
    const condition = () => expressions.any(2).text;
    const choices = [
      () => `${this.write()};`,
      () => this.declare(),
      () => {
        const { text, type } = random.pick(expressions.variables);
        return type.isBitfield ? `${this.write()};` : `Store(${text}, ${this.value(type)});`;
      },
    ];
    if (!this.isPure) {
      choices.push(
        () => `See(${expressions.any(4).text});`,
        () => `See(${this.write()});`,
        () => this.declareStruct(),
        () => `${random.pick(this.structs)} = ${random.pick(["Echo", ""])}(${random.pick(this.structs)});`,
      );
    }
    if (inLoop) choices.push(() => `if (${condition()}) ${random.pick(["break", "continue"])};`);
    if (depth > 0) {
      choices.push(
        () => `if (${condition()}) ${this.block(depth - 1, inLoop)} else ${this.block(depth - 1, inLoop)}`,
        () => this.loop(depth - 1),
        () => this.switchStatement(depth - 1, inLoop),
      );
    }
    return random.oneOf(...choices);
  }
}

/** A program whose `Main()` returns a hash of all that it computed. It needs `SHARED` before it. */
export function randomProgram(seed: number) {
  return new Generator(new Random(seed)).program();
}
