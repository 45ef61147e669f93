/** Reads a character's movement component as text, so that a correction can show what its two sides disagreed on. */
import { type EngineObject, movementSettings } from "../../unreal/mod.ts";
import { shortestFloat } from "../../wire/mod.ts";
import type { Machine } from "../machine/machine.ts";
import type { MemberReader } from "../trace/move_log.ts";
import { Inspector } from "./snapshots.ts";

export class MovementMembers implements MemberReader {
  private readonly inspector: Inspector;
  /** Found at first use, as most programs have no movement. */
  private settings: ReturnType<typeof movementSettings> | undefined;

  constructor({ engine, model }: Machine) {
    this.inspector = new Inspector(engine, model);
  }

  read(movement: EngineObject): Record<string, string> {
    const { model, engine, driver } = movement.world!;
    this.settings ??= movementSettings(model, driver.defaultObject(engine.record("ACharacter")));
    const members: Record<string, string> = {};
    for (const { name, stock, read } of this.settings) {
      if (read(movement) !== stock) members[name] = `${shortestFloat(read(movement))}`;
    }
    for (const { name, value } of this.inspector.members(movement)) members[name] = value;
    return members;
  }

  stockValue(wanted: string): string | undefined {
    const setting = this.settings?.find(({ name }) => name === wanted);
    return setting && `${shortestFloat(setting.stock)}`;
  }
}
