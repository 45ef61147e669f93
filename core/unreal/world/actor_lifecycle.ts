/**
 * The hooks that an actor and its components get between construction and destruction, in Unreal's order. A hook whose
 * own body is empty is called only if the class overrides it, so a plain actor runs little C++.
 */
import type { Slots } from "../../cpp/mod.ts";
import type { ActorModel } from "./actor_model.ts";
import type { EngineObject } from "./objects.ts";
import { transformValue } from "./transform_values.ts";
import type { World } from "./world.ts";

/** `EEndPlayReason::Destroyed`. There is one level, which never ends. */
const DESTROYED = 0;

export class ActorLifecycle {
  private readonly model: ActorModel;
  /** The actors whose `BeginPlay` is running, and whether each is to be destroyed after it. */
  private readonly beginning: { readonly actor: EngineObject; wantsDestruction: boolean }[] = [];

  constructor(private readonly world: World) {
    this.model = world.model;
  }

  /** The end of the first half of spawning. */
  register(actor: EngineObject): void {
    const { world, model: { methods } } = this;
    for (const component of this.model.components(actor)) this.announce(component);
    world.callIfOverridden(actor, methods.preRegisterAllComponents);
    this.registerAll(actor);
    world.callIfOverridden(actor, methods.postRegisterAllComponents);
    if (!actor.isPlaced) world.callIfOverridden(actor, methods.postActorCreated);
  }

  /** The second half of spawning, up to `BeginPlay`. It stops if a hook destroys the actor. */
  initialize(actor: EngineObject): void {
    const { world, model } = this;
    const { methods } = model;
    if (model.overrides(actor, methods.onConstruction)) {
      world.callVirtual(actor, methods.onConstruction, transformValue(world.engine, model.transform(actor)));
    }
    if (actor.isDestroyed) return;
    world.callVirtual(actor, methods.preInitializeComponents);
    for (const component of model.components(actor)) {
      if (component.slots[model.componentSlots.registered]) this.initializeComponent(component);
    }
    if (actor.isDestroyed) return;
    actor.slots[model.slots.initialized] = true;
    world.callIfOverridden(actor, methods.postInitializeComponents);
  }

  /** `DispatchBeginPlay`. The first overlaps are found after `BeginPlay`, so a handler that is bound there gets them. */
  dispatchBeginPlay(actor: EngineObject): void {
    const { world, model } = this;
    const { slots } = actor;
    if (actor.isDestroyed || !model.isInitialized(actor) || slots[model.slots.beginningPlay]) return;
    slots[model.slots.beginningPlay] = true;
    this.beginning.push({ actor, wantsDestruction: false });
    if (model.overrides(actor, model.methods.beginPlay)) world.callVirtual(actor, model.methods.beginPlay);
    else this.beginPlay(actor);
    const { wantsDestruction } = this.beginning.pop()!;
    if (!slots[model.slots.begunPlay] && !actor.isDestroyed && !wantsDestruction) {
      world.log(
        "error",
        `LogActor: Error: ${actor.name} failed to route BeginPlay. Call Super::BeginPlay(), or it never ticks and its components never begin play.`,
      );
    }
    if (wantsDestruction) return world.destroy(actor);
    for (const component of model.components(actor)) world.callIfOverridden(component, model.componentMethods.arrive);
  }

  /**
   * Whether destroying the actor must wait. One that is destroyed in `BeginPlay`, before the call of
   * `Super::BeginPlay`, goes once `BeginPlay` has returned.
   */
  putsOffDestruction(actor: EngineObject): boolean {
    const begun = this.beginning.find((entry) => entry.actor === actor);
    if (!begun || actor.slots[this.model.slots.begunPlay]) return false;
    begun.wantsDestruction = true;
    return true;
  }

  /** The body of `AActor::BeginPlay`. */
  beginPlay(actor: EngineObject): void {
    const { world, model } = this;
    const lifeSpan = actor.slots[model.slots.lifeSpan] as number;
    if (lifeSpan > 0) world.callVirtual(actor, world.engine.method("AActor", "SetLifeSpan"), lifeSpan);
    world.ticker.register(actor.slots[model.slots.tickFunction] as Slots);
    for (const component of model.components(actor)) this.beginComponent(component);
    actor.slots[model.slots.begunPlay] = true;
  }

  /** `RegisterComponent`. A component that comes late catches up with its actor. */
  registerComponent(component: EngineObject): void {
    const { world, model } = this;
    if (component.isDestroyed || component.slots[model.componentSlots.registered]) return;
    this.announce(component);
    component.slots[model.componentSlots.registered] = true;
    world.callIfOverridden(component, model.componentMethods.onRegister);
    const actor = model.actorOf(component);
    if (actor && !model.isInitialized(actor)) return;
    this.initializeComponent(component);
    if (!actor?.slots[model.slots.beginningPlay]) return;
    this.beginComponent(component);
    world.callIfOverridden(component, model.componentMethods.arrive);
  }

  unregisterComponent(component: EngineObject): void {
    const { world, model } = this;
    if (!component.slots[model.componentSlots.registered]) return;
    component.slots[model.componentSlots.registered] = false;
    world.callIfOverridden(component, model.componentMethods.onUnregister);
  }

  /** Ends play for one component, and leaves it unregistered. */
  destroyComponent(component: EngineObject, isWholeActor: boolean): void {
    const { world, model } = this;
    if (!isWholeActor) {
      this.endComponent(component);
      this.uninitializeComponent(component);
    }
    this.unregisterComponent(component);
    const { onDestroyed } = model.componentMethods;
    if (model.overrides(component, onDestroyed)) world.callVirtual(component, onDestroyed, isWholeActor);
  }

  /** The part of `AActor::EndPlay` that concerns components. */
  endComponents(actor: EngineObject): void {
    for (const component of this.model.components(actor)) this.endComponent(component);
  }

  /** `RouteEndPlay`, which `AActor::Destroyed` calls. */
  routeEndPlay(actor: EngineObject): void {
    const { world, model } = this;
    if (actor.slots[model.slots.begunPlay]) world.callVirtual(actor, model.methods.endPlay, DESTROYED);
    for (const component of model.components(actor)) this.uninitializeComponent(component);
  }

  /** Everything that game code sees of `DestroyActor`. */
  destroy(actor: EngineObject): void {
    const { world, model } = this;
    actor.slots[model.slots.beingDestroyed] = true;
    world.callVirtual(actor, world.engine.method("AActor", "__Leave"));
    for (const component of model.components(actor)) this.destroyComponent(component, true);
  }

  /** A parent is registered before its children. */
  private registerAll(actor: EngineObject): void {
    const { model } = this;
    const register = (component: EngineObject): void => {
      const parent = model.isA(component, "USceneComponent") ? model.scene.parentOf(component) : undefined;
      if (parent?.outer === actor) register(parent);
      if (component.slots[model.componentSlots.autoRegisters]) this.registerComponent(component);
    };
    const root = model.root(actor);
    if (root) register(root);
    for (const component of model.components(actor)) if (component !== root) register(component);
  }

  private announce(component: EngineObject): void {
    const { world, model } = this;
    if (component.slots[model.componentSlots.created]) return;
    component.slots[model.componentSlots.created] = true;
    world.callIfOverridden(component, model.componentMethods.onCreated);
  }

  private initializeComponent(component: EngineObject): void {
    const { world, model: { componentSlots, componentMethods } } = this;
    const { slots } = component;
    if (slots[componentSlots.autoActivates] && !slots[componentSlots.active]) {
      world.callVirtual(component, world.engine.method("UActorComponent", "Activate"), true);
    }
    if (!slots[componentSlots.wantsInitialize] || slots[componentSlots.initialized]) return;
    slots[componentSlots.initialized] = true;
    world.callIfOverridden(component, componentMethods.initialize);
  }

  private uninitializeComponent(component: EngineObject): void {
    const { world, model } = this;
    if (!component.slots[model.componentSlots.initialized]) return;
    component.slots[model.componentSlots.initialized] = false;
    world.callIfOverridden(component, model.componentMethods.uninitialize);
  }

  private beginComponent(component: EngineObject): void {
    const { world, model: { componentSlots, componentMethods } } = this;
    const { slots } = component;
    if (!slots[componentSlots.registered] || slots[componentSlots.begunPlay]) return;
    if (slots[componentSlots.replicates] && !slots[componentSlots.ready]) {
      slots[componentSlots.ready] = true;
      world.callIfOverridden(component, componentMethods.readyForReplication);
    }
    world.ticker.register(slots[componentSlots.tickFunction] as Slots | null);
    slots[componentSlots.begunPlay] = true;
    world.callIfOverridden(component, componentMethods.beginPlay);
  }

  private endComponent(component: EngineObject): void {
    const { world, model } = this;
    if (!component.slots[model.componentSlots.begunPlay]) return;
    component.slots[model.componentSlots.begunPlay] = false;
    const { endPlay } = model.componentMethods;
    if (model.overrides(component, endPlay)) world.callVirtual(component, endPlay, DESTROYED);
  }
}
