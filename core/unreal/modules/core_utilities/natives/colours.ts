/** `FColor::FromHex`. It takes 3, 6 or 8 digits, and text of any other length gives transparent black. */
import { type NativeTable, textOf } from "../../native.ts";

export const COLOUR_NATIVES: NativeTable = {
  "FColor::FromHex": (engine) => ([, text]) => {
    const given = textOf(text).replace(/^#/, "");
    const digits = given.length === 3 ? given.replace(/./g, "$&$&") : given;
    const complete = digits.length === 6 ? `${digits}ff` : digits.length === 8 ? digits : "00000000";
    const [red, green, blue, alpha] = complete.replace(/[^\da-f]/gi, "0").match(/../g)!.map((pair) =>
      parseInt(pair, 16)
    );
    return [engine.record("FColor"), blue, green, red, alpha];
  },
};
