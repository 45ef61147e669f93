/**
 * The natives behind the macros of UnrealNetwork.h and PushModel.h, subobject lists and fast arrays. They only record
 * what game code asks for, in a list or in the object's `NetState`, and core/net acts on it.
 */
import type { Field, FunctionEntity, Slots, Value } from "../../../../cpp/mod.ts";
import type { FastArrayTransfer } from "../../../reflection/fast_arrays.ts";
import { type Condition, CONDITIONS, isMarkedReplicated, register } from "../../../reflection/registrations.ts";
import { WRAPPED_SLOT } from "../../../reflection/structs.ts";
import { type EngineObject, engineObject } from "../../../world/objects.ts";
import {
  classArgument,
  currentWorld,
  type EngineForNatives,
  type NativeFactory,
  type NativeTable,
  textOf,
  typeArgument,
} from "../../native.ts";

function conditionAt(engine: EngineForNatives, index: Value): Condition {
  const condition = CONDITIONS[index as number];
  if (!condition) throw engine.runtime.fault(`${index} is not a condition.`);
  return condition;
}

function objectAt(engine: EngineForNatives, slots: Value): EngineObject {
  if (slots === null) throw engine.runtime.fault("This object is null.");
  return engineObject(slots as Slots);
}

/** For a macro that names a class and its property. The name is argument 2. */
function onProperty(
  act: (engine: EngineForNatives, field: Field, frame: Slots, entity: FunctionEntity) => void,
): NativeFactory {
  return (engine, entity) => {
    const owner = classArgument(entity);
    // Raises the error for a property that does not exist.
    typeArgument(entity, 1);
    return (frame) => {
      const field = owner.field(frame[2] as string);
      if (!field) throw engine.runtime.fault(`'${frame[2]}' is not a member variable.`);
      if (entity.name !== "__Register" && !isMarkedReplicated(field)) {
        throw engine.runtime.fault(`${field.name} is not marked Replicated.`);
      }
      act(engine, field, frame, entity);
    };
  };
}

function transferIn(info: Value): FastArrayTransfer {
  return (info as Slots)[1] as FastArrayTransfer;
}

export const REPLICATION_NATIVES: NativeTable = {
  __Register: onProperty((engine, field, [, array, , params, replaces, replacesAll], entity) => {
    const caller = classArgument(entity, 2);
    if (!caller.derivesFrom(field.owner)) {
      throw engine.runtime.fault(
        `${caller.name} cannot register ${field.owner.name}::${field.name}, which it does not have. Register it in ${field.owner.name}.`,
      );
    }
    const [, condition, notify, isPushBased] = params as Slots;
    const added = {
      field,
      condition: conditionAt(engine, condition),
      notifiesAlways: notify === 1,
      isPushBased: isPushBased === true,
      at: engine.runtime.site,
    };
    register(
      engine,
      array as Slots,
      engine.record("FLifetimeProperty"),
      added,
      replacesAll ? "all" : replaces ? "condition" : "nothing",
    );
  }),
  __DisableAll: (engine, entity) => ([, array, includesSuper]) => {
    const owner = classArgument(entity);
    for (const field of owner.fields.filter(isMarkedReplicated)) {
      if (field.owner !== owner && !includesSuper) continue;
      const added = { field, notifiesAlways: false, isPushBased: false, at: engine.runtime.site };
      register(
        engine,
        array as Slots,
        engine.record("FLifetimeProperty"),
        { ...added, condition: "COND_Never" },
        "condition",
      );
    }
  },
  __MarkDirty: onProperty((engine, field, [, object]) => {
    objectAt(engine, object).net.dirty.add(field);
  }),
  __SetActive: onProperty((engine, field, [, slots, , isActive]) => {
    const object = objectAt(engine, slots);
    if (currentWorld(engine).driver.registeredCondition(object, field) === "COND_None") {
      engine.runtime.warn(
        "unused-condition",
        `RepLab ignores this, as ${field.name} is not registered with COND_Custom.`,
      );
    }
    if (isActive) object.net.inactive.delete(field);
    else object.net.inactive.add(field);
  }),
  __SetCondition: onProperty((engine, field, [, object, , index]) => {
    const condition = conditionAt(engine, index);
    if (condition === "COND_NetGroup") {
      throw engine.runtime.fault("COND_NetGroup can only be used with registered subobjects.");
    }
    if (
      (currentWorld(engine).driver.registeredCondition(objectAt(engine, object), field) ?? "COND_Dynamic") !==
        "COND_Dynamic"
    ) {
      engine.runtime.warn(
        "unused-condition",
        `RepLab ignores this, as ${field.name} is not registered with COND_Dynamic.`,
      );
    }
    objectAt(engine, object).net.dynamicConditions.set(field, condition);
  }),

  __ListSubobject: (engine) => ([, holderSlots, object, index]) => {
    const holder = objectAt(engine, holderSlots);
    const condition = conditionAt(engine, index);
    if (condition === "COND_Custom" || condition === "COND_Dynamic") {
      throw engine.runtime.fault(`A subobject cannot use ${condition}.`);
    }
    if (!currentWorld(engine).model.usesSubobjectList(holder)) {
      engine.runtime.warn(
        "unused-subobject-list",
        `This has no effect, as bReplicateUsingRegisteredSubObjectList is false in ${holder.record.name}.`,
      );
    }
    holder.net.registeredSubobjects.set(objectAt(engine, object), condition);
  },
  __UnlistSubobject: (engine) => ([, holder, object, destroys]) => {
    objectAt(engine, object).net.isDestroyedOnClients ||= destroys === true;
    objectAt(engine, holder).net.registeredSubobjects.delete(objectAt(engine, object));
  },
  __SetInGroup: (engine) => ([, object, group, isMember]) => {
    const name = textOf(group).toLowerCase();
    if (isMember && name === "none") {
      throw engine.runtime.fault("A net condition group needs a name, and this one is None.");
    }
    const { groups } = objectAt(engine, object).net;
    if (isMember) groups.add(name);
    else groups.delete(name);
  },
  __LeaveAllGroups: (engine) => ([, object]) => {
    objectAt(engine, object).net.groups.clear();
  },
  __IsInGroup: (engine) => ([, object, group]) => objectAt(engine, object).net.groups.has(textOf(group).toLowerCase()),

  __IsReceiving: () => (frame) => transferIn(frame[1]).isReceiving,
  __MoveFastArray: (_, entity) => {
    const itemType = classArgument(entity);
    return ([, info, items, array, ...lists]) => {
      const [removed, added, changed] = lists.slice(0, 3).map((list) => (list as Slots)[WRAPPED_SLOT] as number[]);
      return transferIn(info).move({
        itemType,
        items: (items as Slots)[WRAPPED_SLOT] as Slots[],
        array: array as Slots,
        removed,
        added,
        changed,
      });
    };
  },
};
