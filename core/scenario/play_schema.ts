/** Parses a scenario's `play` key: whom the user plays, with which keys, and what goes on meanwhile. */
import * as z from "zod";
import { inputError } from "../input/mod.ts";
import type { YamlFile, YamlPath } from "../input/yaml_file.ts";
import { didYouMean } from "../cpp/mod.ts";
import { PLAY_KEYS } from "./input/play_keys.ts";
import type { PlaySetup } from "./scenario.ts";
import { buildSteps, inputName, inputValue, stepSchema } from "./step_schema.ts";
import { isCheck } from "./takes.ts";

export const playSchema = z.strictObject({
  on: z.string().regex(/^(server|client[1-9]\d*)$/, "it must be server, client1, client2 and so on"),
  keys: z.record(
    z.string(),
    z.union(
      [inputName, z.strictObject({ press: inputName, value: inputValue.optional(), label: z.string().optional() })],
      "it must name an input, or be like { press: MoveForward, value: -1 }",
    ),
  ),
  watch: z.array(z.string().regex(/^(\w+\.)+\w+$/, "it must name a member, as Pawn1.Ammo")).max(6),
  steps: z.array(stepSchema),
}).partial();

export function buildPlay(file: YamlFile, path: YamlPath, data: z.output<typeof playSchema>): PlaySetup {
  const keys = data.keys && Object.entries(data.keys).map(([key, given]) => {
    if (!Object.hasOwn(PLAY_KEYS, key)) {
      const advice = didYouMean(key, Object.keys(PLAY_KEYS)) || " Keys are named as in EKeys: W, SpaceBar, LeftShift.";
      throw inputError(`Play has no key named ${key}.${advice}`, file.locate([...path, "keys", key]));
    }
    if (typeof given === "string") return { key, input: given };
    const value = given.value === undefined ? undefined : [given.value].flat();
    return { key, input: given.press, value, label: given.label };
  });
  const steps = data.steps && buildSteps(file, [...path, "steps"], data.steps);
  const check = steps?.find(isCheck);
  if (check) throw inputError("Nothing is checked during play, so this step cannot be among its 'steps'.", check.at);
  return { on: data.on, keys, watch: data.watch, steps };
}
