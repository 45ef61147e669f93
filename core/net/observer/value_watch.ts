/**
 * Follows the replicated values of the watched actors on every machine, and notes who changed each part: a statement of
 * game code, or a bunch. It also keeps what each replicator last wrote. It runs no game code and charges no steps.
 */
import type { Field, Location } from "../../cpp/mod.ts";
import type { EngineObject, Json, World } from "../../unreal/mod.ts";
import type { Server } from "../server/server.ts";
import { entryOf } from "../trace/entry_of.ts";
import type { Witness } from "../trace/witness.ts";
import { partsOf } from "./snapshots.ts";
import { differingPaths, itemIdIn, PartReader, type Parts } from "./value_parts.ts";

/**
 * Finding a write's line means reading the values around every statement. That stops after so many characters have been
 * read, first for all actors and then for those that were asked about. A later write is still seen, but has no line.
 */
const MAX_READ_FOR_ALL = 400_000;
const MAX_READ_FOR_ASKED = 8_000_000;

/** One property of one machine's copy. */
export class ValueLog {
  /** The parts that this machine's own code changed last, each with the statement that did it, if that is known. */
  readonly writes: Map<string, Location | undefined> = new Map();
  /** The value when it was last looked at: a scalar itself, and anything else as text. */
  seen: Json | undefined;

  constructor(readonly object: EngineObject, readonly field: Field, public parts: Parts) {}
}

/** Which actors are watched. It may become fewer during a run, and never more. */
export interface WatchList {
  readonly watchesAll: boolean;
  readonly asked: ReadonlySet<string>;
}

export class ValueWatch implements Witness {
  readonly reader: PartReader;
  private readonly logs = new WeakMap<EngineObject, Map<Field, ValueLog>>();
  private readonly written = new WeakMap<object, Map<Field, Map<string, string>>>();
  /** What is looked at around each statement. A list lasts until its world's actors or `refresh` say otherwise. */
  private readonly followed = new Map<World, { actors: readonly EngineObject[]; logs: ValueLog[] }>();
  private readonly askedActors = new WeakMap<readonly EngineObject[], EngineObject[]>();
  private charactersRead = 0;
  private isReading = false;

  constructor(private readonly server: Server, private readonly list: WatchList) {
    this.reader = new PartReader(server.engine);
  }

  watches(object: EngineObject): boolean {
    const { watchesAll, asked } = this.list;
    return watchesAll || (asked.size > 0 && asked.has(this.server.model.actorOf(object)?.name ?? ""));
  }

  /** Called between ticks and steps, since actors may have gained components and subobjects. */
  refresh(): void {
    this.followed.clear();
  }

  readonly watchStatement = (ended?: Location): void => {
    const { world } = this.server.engine;
    if (!world || this.isReading || this.charactersRead > MAX_READ_FOR_ASKED) return;
    for (const log of this.followedIn(world)) this.charactersRead += this.look(log, ended);
  };

  /** The log of a watched object's property, brought up to date. */
  logOf(object: EngineObject, field: Field): ValueLog {
    const logs = entryOf(this.logs, object, () => new Map<Field, ValueLog>());
    const log = entryOf(logs, field, () => new ValueLog(object, field, this.defaultParts(object, field)));
    this.look(log, undefined);
    return log;
  }

  /** What a replicator has told its client of the server's `object`, or else left at the default. */
  partsWritten(sender: object | undefined, object: EngineObject, field: Field): Parts {
    return (sender && this.written.get(sender)?.get(field)) ?? this.defaultParts(object, field);
  }

  wrote(sender: object, object: EngineObject, field: Field, part: string | readonly number[]): void {
    if (field.owner.isEngine || !this.watches(object)) return;
    const byField = entryOf(this.written, sender, () => new Map<Field, Map<string, string>>());
    const written = entryOf(byField, field, () => new Map(this.defaultParts(object, field)));
    const { parts } = this.logOf(object, field);
    const ids = new Set<number | undefined>(typeof part === "string" ? [] : part);
    const isInside = (path: string): boolean =>
      typeof part === "string" ? path.startsWith(part) && !/\w/.test(path[part.length] ?? "") : ids.has(itemIdIn(path));
    for (const path of differingPaths(parts, written).filter(isInside)) {
      if (parts.has(path)) written.set(path, parts.get(path)!);
      else written.delete(path);
    }
  }

  willRead(object: EngineObject, field: Field): void {
    if (field.owner.isEngine || !this.watches(object)) return;
    if (!this.logs.has(object)) this.refresh();
    this.logOf(object, field);
    this.isReading = true;
  }

  hasRead(object: EngineObject, field: Field): void {
    if (!this.isReading) return;
    this.isReading = false;
    this.look(this.logs.get(object)!.get(field)!, "received");
  }

  /** Puts whatever has changed down to `origin`. Returns how many characters it read. */
  private look(log: ValueLog, origin: Location | "received" | undefined): number {
    const json = this.reader.read(log.object, log.field);
    const seen = typeof json === "object" ? JSON.stringify(json) : json;
    const size = typeof seen === "string" ? seen.length + 1 : 1;
    if (seen === log.seen) return size;
    const parts = this.reader.partsOf(log.field, json);
    for (const path of differingPaths(parts, log.parts)) {
      if (origin === "received") log.writes.delete(path);
      else log.writes.set(path, origin);
    }
    log.parts = parts;
    log.seen = seen;
    return 4 * size;
  }

  /** The server's default, which it takes every client to start with. */
  private defaultParts(object: EngineObject, field: Field): Parts {
    const { reader, server: { guidCache } } = this;
    return reader.partsOf(field, reader.read(guidCache.defaultsOf(object).archetype, field));
  }

  /** Whether `defaultParts` would find the default objects made. Making one would run game code. */
  private hasDefaults({ record, outer, isMadeAtRunTime }: EngineObject): boolean {
    return this.server.guidCache.knownDefaults(record) !== undefined &&
      (!outer || isMadeAtRunTime || this.hasDefaults(outer));
  }

  private followedIn(world: World): readonly ValueLog[] {
    const { asked, watchesAll } = this.list;
    const followsAll = watchesAll && this.charactersRead <= MAX_READ_FOR_ALL;
    if (!followsAll && asked.size === 0) return [];
    const known = this.followed.get(world);
    // In a large world, listing the actors again after every spawn would cost too much.
    if (known && (!followsAll || known.actors === world.actors)) return known.logs;
    const { model, layouts } = this.server;
    const { actors } = world;
    const chosen = followsAll
      ? actors
      : entryOf(this.askedActors, actors, () => actors.filter(({ name }) => asked.has(name)));
    // Listing counts as reading, or a loop that spawns would list every actor at each turn.
    this.charactersRead += chosen.length;
    const logs = chosen.filter((actor) => model.isInitialized(actor)).flatMap((actor) => partsOf(model, actor))
      .filter((object) => !object.record.isEngine && this.hasDefaults(object))
      .flatMap((object) =>
        layouts.of(object.record).properties.filter(({ field }) => !field.owner.isEngine).map(({ field }) =>
          this.logs.get(object)?.get(field) ?? this.logOf(object, field)
        )
      );
    this.followed.set(world, { actors, logs });
    return logs;
  }
}
