/** The paths of classes, such as `/Script/Game.Door`. No asset has a path that resolves, as RepLab loads none. */
import { reflectedName } from "../../world/objects.ts";
import { describedBy, type NativeTable } from "../native.ts";

export const SOFT_OBJECT_NATIVES: NativeTable = {
  __ClassPath: (engine) => (frame) => {
    const record = describedBy(engine, frame[1]);
    return `${engine.classObjects.packageOf(record)}.${reflectedName(record)}`;
  },
  __ClassAt: (engine) => (frame) => {
    const path = /^(\/Script\/\w+)\.(\w+)$/.exec(frame[1] as string);
    const record = path && engine.classObjects.find(path[1], path[2]);
    return record && engine.isObjectClass(record) ? engine.classObjects.of(record).slots : null;
  },
};
