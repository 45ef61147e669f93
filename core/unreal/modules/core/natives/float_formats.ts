/**
 * C's `%f`, `%e` and `%g`. They round the exact binary value, and a tie goes to the even digit, where JavaScript's
 * `toFixed` rounds a tie up and writes large numbers with an exponent.
 */

/** The whole number nearest to `magnitude` times ten to the `power`. */
function scaled(magnitude: number, power: number): bigint {
  let denominator = 10n ** BigInt(Math.max(-power, 0));
  for (; !Number.isInteger(magnitude); magnitude *= 2) denominator *= 2n;
  const numerator = BigInt(magnitude) * 10n ** BigInt(Math.max(power, 0));
  const quotient = numerator / denominator;
  return 2n * (numerator % denominator) + quotient % 2n > denominator ? quotient + 1n : quotient;
}

function fixed(magnitude: number, decimals: number): string {
  const digits = `${scaled(magnitude, decimals)}`.padStart(decimals + 1, "0");
  return `${digits.slice(0, digits.length - decimals)}.${digits.slice(digits.length - decimals)}`;
}

function scientific(magnitude: number, decimals: number): { mantissa: string; exponent: number } {
  let exponent = Number(magnitude.toExponential(100).split("e")[1]);
  if (`${scaled(magnitude, decimals - exponent)}`.length > decimals + 1) exponent++;
  const digits = `${scaled(magnitude, decimals - exponent)}`.padEnd(decimals + 1, "0");
  return { mantissa: `${digits[0]}.${digits.slice(1)}`, exponent };
}

/** A finite number that is not negative. `letter` is f, e or g, and `keepsPoint` is the flag `#`. */
export function formatFloat(magnitude: number, letter: string, precision: number, keepsPoint: boolean): string {
  const trim = (text: string): string => keepsPoint ? text : text.replace(letter === "g" ? /\.?0*$/ : /\.$/, "");
  if (letter === "f") return trim(fixed(magnitude, precision));
  const decimals = letter === "g" ? Math.max(precision - 1, 0) : precision;
  const { mantissa, exponent } = scientific(magnitude, decimals);
  if (letter === "g" && exponent >= -4 && exponent <= decimals) return trim(fixed(magnitude, decimals - exponent));
  return `${trim(mantissa)}e${exponent < 0 ? "-" : "+"}${`${Math.abs(exponent)}`.padStart(2, "0")}`;
}
