/** Tells a game's classes apart by the engine's classes that they derive from. */
import { CppError, type RecordType } from "../../cpp/mod.ts";
import type { ClassKind } from "../audit_result.ts";

/** The first row with a base of the class decides its kind. */
const KINDS: readonly (readonly [ClassKind, ...string[]])[] = [
  ["gameMode", "AGameModeBase"],
  ["state", "AGameStateBase", "APlayerState"],
  ["controller", "AController"],
  ["pawn", "APawn"],
  ["actor", "AActor"],
  ["component", "UActorComponent"],
  ["object", "UObject"],
];

/** Whether a class is or derives from one of these. One whose bases cannot be worked out is none of them. */
export function isA(record: RecordType | undefined, ...names: readonly string[]): boolean {
  try {
    return record?.lineage().some(({ plainName }) => names.includes(plainName)) === true;
  } catch (error) {
    if (error instanceof CppError) return false;
    throw error;
  }
}

/** `undefined` for what is no `UObject`. */
export function kindOf(record: RecordType): ClassKind | undefined {
  return KINDS.find(([, ...bases]) => isA(record, ...bases))?.[0];
}
