import type { Random } from "./random.ts";

export interface Scalar {
  name: string;
  /** Of the values it holds, so a bitfield has its own width. */
  bits: number;
  signed: boolean;
  isFloat?: boolean;
  isBitfield?: boolean;
}

export interface Term {
  text: string;
  type: Scalar;
}

export interface Callable {
  name: string;
  parameterCount: number;
  result: Scalar;
}

export const INTEGERS: Scalar[] = [8, 16, 32, 64].flatMap((bits) => [
  { name: `int${bits}`, bits, signed: true },
  { name: `uint${bits}`, bits, signed: false },
]);
const [, , , , INT32, UINT32, INT64, UINT64] = INTEGERS;
export const BOOL: Scalar = { name: "bool", bits: 1, signed: false };
export const FLOAT: Scalar = { name: "float", bits: 32, signed: true, isFloat: true };
export const DOUBLE: Scalar = { name: "double", bits: 64, signed: true, isFloat: true };
export const SCALARS = [...INTEGERS, BOOL, FLOAT, DOUBLE];

export function promoted(type: Scalar) {
  if (type.isFloat) return type;
  if (type.bits < 32) return INT32;
  return type.bits === 32 ? (type.signed ? INT32 : UINT32) : type.signed ? INT64 : UINT64;
}

export function common(left: Scalar, right: Scalar) {
  const first = promoted(left);
  const second = promoted(right);
  if (first.isFloat || second.isFloat) return first === DOUBLE || second === DOUBLE ? DOUBLE : FLOAT;
  if (first.bits !== second.bits) return first.bits > second.bits ? first : second;
  return first.signed ? second : first;
}

/** Random expressions with no side effects, guarded against everything that C++20 leaves undefined. */
export class Expressions {
  variables: Term[] = [];
  functions: Callable[] = [];

  constructor(private readonly random: Random) {}

  literal(): Term {
    const { random } = this;
    const digits = () => random.several(1, 9, () => random.below(10)).join("");
    const hex = (count: number) => "0x" + random.several(count, count, () => random.below(16).toString(16)).join("");
    return random.oneOf<Term>(
      () => ({ text: `${random.below(300)}`, type: INT32 }),
      () => ({ text: random.pick(["0", "1", "(-1)", "127", "32768", "2147483647", "(-2147483647 - 1)"]), type: INT32 }),
      () => ({ text: random.pick([`${hex(8)}u`, "0xffffffff", "0x80000000", "1u"]), type: UINT32 }),
      () => ({ text: random.pick([`${hex(15)}ll`, `(-${hex(12)}ll)`, "2147483648", "(~0ll << 63)"]), type: INT64 }),
      () => ({ text: random.pick([`${hex(16)}ull`, "0xffffffffffffffff", "0x8000008000000001"]), type: UINT64 }),
      () => ({ text: `${random.below(999)}.${digits()}e${random.below(16) - 8}f`, type: FLOAT }),
      () => ({ text: `${random.below(999)}.${digits()}e${random.below(24) - 12}`, type: DOUBLE }),
    );
  }

  /** `term`, made safe to convert to `type`. */
  fitted(term: Term, type: Scalar) {
    if (!term.type.isFloat || type.isFloat || type.name === "bool") return term.text;
    const most = 2 ** (type.bits - Number(type.signed));
    return `Within(${term.text}, ${type.signed ? -most : 0}.0, ${most}.0)`;
  }

  integer(depth: number): Term {
    const term = this.any(depth);
    if (!term.type.isFloat) return term;
    const type = this.random.pick(INTEGERS);
    return { text: `${type.name}(${this.fitted(term, type)})`, type };
  }

  /** Neither 0 nor -1. */
  divisor(depth: number): Term {
    const { text, type } = this.integer(depth);
    const form = this.random.pick([`((${text} | 2) & ~1)`, `((${text} & 255) + 1)`]);
    return { text: form, type: promoted(type) };
  }

  shiftCount(shifted: Scalar, depth: number) {
    return `(${this.integer(depth).text} & ${promoted(shifted).bits - 1})`;
  }

  any(depth: number): Term {
    const { random } = this;
    if (depth <= 0) return this.variables.length > 0 && random.below(4) ? random.pick(this.variables) : this.literal();
    const inner = depth - 1 - random.below(2);
    return random.oneOf<Term>(
      () => this.arithmetic(inner),
      () => this.arithmetic(inner),
      () => this.division(inner),
      () => this.binary(this.integer(inner), random.pick(["&", "|", "^"]), this.integer(inner)),
      () => {
        const { text, type } = this.integer(inner);
        return { text: `(${text} ${random.pick(["<<", ">>"])} ${this.shiftCount(type, inner)})`, type: promoted(type) };
      },
      () => {
        const operator = random.pick(["<", ">", "<=", ">=", "==", "!=", "&&", "||"]);
        return { ...this.binary(this.any(inner), operator, this.any(inner)), type: BOOL };
      },
      () => this.unary(inner),
      () => {
        const type = random.pick(SCALARS);
        const { name } = type;
        const value = this.fitted(this.any(inner), type);
        // In brackets of its own, `bool(double(V))` would name a function type.
        const casts = [`((${name})${value})`, `static_cast<${name}>(${value})`, `${name}(${value})`];
        return { text: random.pick(casts), type };
      },
      () => {
        // Compilers disagree on how a choice between bitfields promotes, so those are promoted first.
        const [first, second] = [this.any(inner), this.any(inner)]
          .map((term) => term.type.isBitfield ? { text: `+${term.text}`, type: promoted(term.type) } : term);
        const type = first.type === second.type ? first.type : common(first.type, second.type);
        return { text: `(${this.any(inner).text} ? ${first.text} : ${second.text})`, type };
      },
      () => {
        if (this.functions.length === 0) return this.any(0);
        const { name, parameterCount, result } = random.pick(this.functions);
        const values = random.several(parameterCount, parameterCount, () => this.integer(inner).text);
        return { text: `${name}(${values.join(", ")})`, type: result };
      },
    );
  }

  private binary(left: Term, operator: string, right: Term): Term {
    return { text: `(${left.text} ${operator} ${right.text})`, type: common(left.type, right.type) };
  }

  private arithmetic(depth: number) {
    const operands = [this.any(depth), this.any(depth)];
    const type = common(operands[0].type, operands[1].type);
    const [left, right] = operands.map((term) =>
      type.signed && !type.isFloat && term.type.bits >= type.bits / 2
        ? { text: `(${term.text} % ${type.bits === 32 ? 46337 : "3037000493ll"})`, type }
        : term
    );
    return this.binary(left, this.random.pick(["+", "-", "*"]), right);
  }

  private division(depth: number) {
    const left = this.any(depth);
    if (!left.type.isFloat) return this.binary(left, this.random.pick(["/", "%"]), this.divisor(depth));
    return this.binary(left, "/", this.any(depth));
  }

  private unary(depth: number): Term {
    const { text, type } = this.any(depth);
    const mayOverflow = !type.isFloat && type.signed && type.bits >= 32;
    const operator = this.random.pick(type.isFloat ? ["-", "+", "!"] : mayOverflow ? ["~", "!"] : ["-", "~", "+", "!"]);
    return { text: `(${operator}${text})`, type: operator === "!" ? BOOL : promoted(type) };
  }
}
