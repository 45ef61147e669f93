/** The JSON form of C++ values, and the shapes that describe it. Both are plain data, so they can leave the worker. */

export type Json = null | boolean | number | string | readonly Json[] | { readonly [name: string]: Json };
export type JsonObject = { readonly [name: string]: Json };

/** What JSON a C++ type takes and gives, which is enough to build a form for it. */
export type ValueShape =
  & { readonly typeName: string }
  & (
    | { readonly kind: "bool" }
    /** A number, or a decimal string where a number would lose digits. The bounds are decimal strings. */
    | { readonly kind: "integer"; readonly min: string; readonly max: string }
    /** A number, or the string "NaN", "Infinity" or "-Infinity". */
    | { readonly kind: "float"; readonly bits: 32 | 64 }
    /** A string: `FString`, `FName` and the like. */
    | { readonly kind: "text" }
    /** Given by number or name, and reported by number. */
    | { readonly kind: "enum"; readonly enumerators: readonly { readonly name: string; readonly value: number }[] }
    /** `null`, or a network id. */
    | { readonly kind: "object" }
    | { readonly kind: "struct"; readonly members: readonly { readonly name: string; readonly shape: ValueShape }[] }
    /** `length` is set for a C array. `blank` is a new element. */
    | { readonly kind: "array"; readonly element: ValueShape; readonly length?: number; readonly blank: Json }
    /** `null`, or the value: `TOptional` and `TSharedPtr`. */
    | { readonly kind: "optional"; readonly inner: ValueShape; readonly blank: Json }
  );
