/** The members of actors and components that hand over to `ActorLifecycle` and `Ticker`. */
import type { Slots } from "../../../../cpp/mod.ts";
import { WRAPPED_SLOT } from "../../../reflection/structs.ts";
import { engineObject } from "../../../world/objects.ts";
import { currentWorld, type NativeTable, objectOrNone, worldMethod } from "../../native.ts";

export const LIFECYCLE_NATIVES: NativeTable = {
  "AActor::__FinishConstruction": worldMethod((world, actor) => {
    const { engine, model } = world;
    if (model.root(actor)) return;
    const root = model.components(actor).find((part) =>
      model.isA(part, "USceneComponent") && !model.scene.parentOf(part)
    );
    if (root) return model.setPointee(actor, model.slots.root, root);
    // A class that no file declares may have a root or be one. A pawn's relevancy asks for none.
    const isKnown = [actor, ...actor.subobjects].every(({ record }) =>
      !record.lineage().some(({ missing }) => missing)
    );
    world.callVirtual(actor, engine.method("AActor", "__AddDefaultRoot"));
    if (isKnown && !actor.record.isEngine && !model.isA(actor, "APawn")) actor.lentRoot = model.root(actor);
  }),
  "AActor::DispatchBeginPlay": worldMethod(({ lifecycle }, actor) => lifecycle.dispatchBeginPlay(actor)),
  "AActor::BeginPlay": worldMethod(({ lifecycle }, actor) => lifecycle.beginPlay(actor)),
  "AActor::RouteEndPlay": worldMethod(({ lifecycle }, actor) => lifecycle.routeEndPlay(actor)),
  "AActor::__EndComponents": worldMethod(({ lifecycle }, actor) => lifecycle.endComponents(actor)),
  "AActor::Destroy": worldMethod((world, actor, [, isForced]) => {
    const { model } = world;
    const { slots } = actor;
    if (slots[model.slots.beingDestroyed]) return true;
    if (model.role(actor) !== "authority" && !isForced) return false;
    if (!world.lifecycle.putsOffDestruction(actor)) world.destroy(actor);
    return true;
  }),

  "UActorComponent::__FindOwner": worldMethod(({ model }, component) => model.actorOf(component)?.slots ?? null),
  "UActorComponent::__JoinOwner": worldMethod(({ model }, component) => {
    const components = model.actorOf(component)?.slots[model.slots.components] as Slots | undefined;
    // `push` would leave room for 16 more in every actor.
    if (components) components[WRAPPED_SLOT] = (components[WRAPPED_SLOT] as Slots).concat([component.slots]);
  }),
  "UActorComponent::RegisterComponent": worldMethod(({ lifecycle }, self) => lifecycle.registerComponent(self)),
  "UActorComponent::UnregisterComponent": worldMethod(({ lifecycle }, self) => lifecycle.unregisterComponent(self)),
  "UActorComponent::__Destroy": worldMethod(({ lifecycle }, self) => lifecycle.destroyComponent(self, false)),

  __SetTickPrerequisite: (engine) => ([, object, earlier, isRequired]) => {
    const other = objectOrNone(earlier);
    if (other) currentWorld(engine).ticker.setPrerequisite(engineObject(object as Slots), other, isRequired === true);
  },
};
