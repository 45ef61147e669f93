/** One world's bodies, and which of them overlap. Each machine finds its own overlaps: nothing here is replicated. */
import type { Slots } from "../../../cpp/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../../../wire/mod.ts";
import type { EngineObject } from "../../world/objects.ts";
import { dot, lengthOf, subtract, times } from "../../world/transforms.ts";
import type { World } from "../../world/world.ts";
import { Body, isUncertain, OVERLAP, responseBetween } from "./bodies.ts";
import { BodyGrid } from "./body_grid.ts";
import { boundingRadius, contactOf, type Convex, isPenetrating } from "./geometry.ts";

/** In steps, for each body that is looked at. */
const CANDIDATE_COST = 10;

/** A cheap test, by bounding spheres, of whether `shape` can reach `other` as it moves by `delta`. */
function canReach(shape: Convex, delta: Triple, other: Convex): boolean {
  const offset = subtract(other.center, shape.center);
  const along = Math.min(Math.max(dot(offset, delta) / dot(delta, delta) || 0, 0), 1);
  return lengthOf(subtract(offset, times(delta, along))) <= boundingRadius(shape) + boundingRadius(other) + 1;
}

export class CollisionScene {
  private readonly bodies = new Map<EngineObject, Body>();
  /** The bodies that could overlap anything. Without one, a move needs no test. */
  private readonly sensors = new Set<Body>();
  private readonly grid = new BodyGrid();
  private bodyCount = 0;
  private groundBody: Body | undefined;

  constructor(readonly world: World) {}

  get ground(): Body {
    return this.groundBody ??= new Body(this.world, this.world.model.root(this.world.ground)!, -1);
  }

  bodyOf(component: EngineObject): Body | undefined {
    return this.bodies.get(component);
  }

  add(component: EngineObject): void {
    if (this.bodies.has(component)) return;
    const body = new Body(this.world, component, this.bodyCount++);
    this.bodies.set(component, body);
    this.classify(body);
  }

  remove(component: EngineObject): void {
    const body = this.bodies.get(component);
    if (!body) return;
    this.bodies.delete(component);
    this.sensors.delete(body);
    this.grid.remove(body);
    this.clearOverlaps(body);
  }

  clearOverlaps(body: Body): void {
    for (const other of [...body.overlapping]) this.endOverlap(body, other);
  }

  /** A component's collision settings or its size have changed. */
  changed(component: EngineObject, updatesOverlaps: boolean, notifies = true): void {
    const body = this.bodies.get(component);
    if (!body) return;
    this.classify(body);
    if (updatesOverlaps) this.updateOverlaps(body, notifies);
  }

  /** A scene component has moved, and with it everything that is attached to it. */
  moved(component: EngineObject): void {
    const family = new Set([component]);
    const moved: Body[] = [];
    for (const member of family) {
      for (const child of this.world.model.scene.childrenOf(member)) family.add(child);
      const body = this.bodies.get(member);
      if (body) moved.push(body);
    }
    for (const body of moved) this.grid.update(body);
    if (this.sensors.size === 0) return;
    for (const body of moved) this.updateOverlaps(body, true);
  }

  /** The bodies that answer queries and that `shape` might touch as it moves by `delta`, with their shapes. */
  near(shape: Convex, delta: Triple, isWanted: (body: Body) => boolean): [Body, Convex][] {
    const candidates = this.grid.near(shape, delta);
    this.world.engine.runtime.charge(CANDIDATE_COST * candidates.length);
    const found: [Body, Convex][] = [];
    for (const body of candidates) {
      const other = body.answersQueries && isWanted(body) && body.shape;
      if (other && canReach(shape, delta, other)) found.push([body, other]);
    }
    return found;
  }

  /** As `near`, for the map. It charges no steps, so recording a shot cannot change a run. */
  around(shape: Convex, delta: Triple, isWanted: (body: Body) => boolean): Body[] {
    return this.grid.near(shape, delta)
      .filter((body) => body.answersQueries && isWanted(body) && canReach(shape, delta, body.shape));
  }

  /** `sweepHit` is the `FHitResult` of the sweep that found the overlap, if one did. */
  beginOverlap(body: Body, other: Body, notifies: boolean, sweepHit: Slots | null = null): void {
    if (body.overlapping.has(other) || !body.generatesOverlaps || !other.generatesOverlaps) return;
    const isFirst = !this.actorsOverlap(body, other);
    body.overlapping.add(other);
    other.overlapping.add(body);
    if (notifies) this.notify("__BeginOverlap", body, other, isFirst, sweepHit);
  }

  private endOverlap(body: Body, other: Body): void {
    if (!body.overlapping.delete(other)) return;
    other.overlapping.delete(body);
    this.notify("__EndOverlap", body, other, !this.actorsOverlap(body, other));
  }

  private notify(method: string, body: Body, other: Body, ...values: readonly Slots[number][]): void {
    const { world } = this;
    world.callVirtual(
      body.component,
      world.engine.method("UPrimitiveComponent", method),
      other.component.slots,
      ...values,
    );
  }

  /** An actor's overlaps with itself do not count as the actor's, so they are taken to be there all along. */
  private actorsOverlap({ actor }: Body, other: Body): boolean {
    return actor === other.actor ||
      this.world.model.components(actor!).some((component) =>
        [...this.bodies.get(component)?.overlapping.values() ?? []].some((touched) => touched.actor === other.actor)
      );
  }

  private classify(body: Body): void {
    this.grid.update(body);
    // A body that has ever been a sensor stays one, so that its overlaps can end.
    if (body.filter.overlaps !== 0) this.sensors.add(body);
  }

  /** A root does not look at the other components of its own actor, but they look at it. */
  private updateOverlaps(body: Body, notifies: boolean): void {
    if (!body.generatesOverlaps) return this.clearOverlaps(body);
    if (this.sensors.size === 0) return;
    const isRoot = this.world.model.root(body.actor!) === body.component;
    const isOutOfSight = (other: Body): boolean => other === body || (isRoot && other.actor === body.actor);
    const found = this.findOverlaps(body, (other) => !isOutOfSight(other));
    for (const other of [...body.overlapping]) {
      if (!found.includes(other) && !isOutOfSight(other)) this.endOverlap(body, other);
    }
    for (const other of found) this.beginOverlap(body, other, notifies);
  }

  private findOverlaps(body: Body, isWanted: (other: Body) => boolean): Body[] {
    const { shape, filter } = body;
    const responds = (other: Body): boolean => responseBetween(filter, other.filter) === OVERLAP;
    const mayRespond = (other: Body): boolean =>
      isWanted(other) && other.generatesOverlaps && (responds(other) || isUncertain(filter, other.filter));
    return this.near(shape, ZERO_TRIPLE, mayRespond).flatMap(([other, solid]) => {
      if (!isPenetrating(contactOf(shape, solid))) return [];
      const mesh = [body, other].find(({ isMesh }) => isMesh);
      if (mesh && body.actor !== other.actor) mesh.warnOfMissingMesh();
      if (!mesh && isUncertain(filter, other.filter)) {
        (filter.unknown & 1 << other.filter.channel ? body : other).warnOfUnknownSettings();
      }
      return !mesh && responds(other) ? [other] : [];
    });
  }
}
