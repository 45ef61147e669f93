/**
 * Writes what one connection has not yet had of one object: the sending half of Unreal's `FObjectReplicator`. After a
 * loss it sends the present value, and not the lost one. It outlives a channel that closes for dormancy.
 */
import { ENGINE_FILE, type Location } from "../../cpp/mod.ts";
import {
  type ActorModel,
  Archive,
  callNetDeltaSerialize,
  type Engine,
  type FastArrayTransfer,
  type NetRole,
  type ReplicationFlags,
  type Rpc,
  type World,
} from "../../unreal/mod.ts";
import { type BitRange, type Bits, BitWriter, type SpanContext } from "../../wire/mod.ts";
import { writeField } from "../layout/fields.ts";
import { serializeHandle, writeChanges } from "../layout/property_format.ts";
import type { RepLayouts, ReplicatedProperty } from "../layout/rep_layout.ts";
import type { PackageMap } from "../machine/package_map.ts";
import type { Clock } from "../trace/clock.ts";
import { entryOf } from "../trace/entry_of.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { Tally } from "../trace/usage.ts";
import { FastArraySender } from "./fast_array_sender.ts";
import type { HeldBack } from "./held_back.ts";
import type { ReplicatedObject } from "./replicated_object.ts";
import type { SharedBits } from "./shared_bits.ts";
import type { PropertySender, UpdateBunch } from "./update_bunch.ts";

const PROPERTY_LIST: SpanContext = { name: "Properties", path: [], role: "header" };
/** `net.MaxRPCPerNetUpdate`. */
const MAX_QUEUED_CALLS = 2;

/** What an `ObjectReplicator` needs of the server. */
export interface SendingMachine {
  readonly engine: Engine;
  readonly model: ActorModel;
  readonly world: World;
  readonly layouts: RepLayouts;
  readonly clock: Clock;
  readonly recorder: Recorder;
  readonly sharedBits: SharedBits;
}

/** The client that an `ObjectReplicator` writes for. */
export interface Recipient {
  readonly name: string;
  readonly packageMap: PackageMap;
  readonly heldBack: HeldBack;
  /** The archive of the last property list, to be used again. A serializer can cause another list while it is in use. */
  spareArchive: Archive | undefined;
}

export interface EncodedCall {
  readonly rpc: Rpc;
  readonly field: Bits;
  /** The number of its event in the trace. */
  readonly call: number;
}

/** What one object adds to its actor's bunch: the property list, if it has one, and then the fields. */
export interface Block {
  readonly hasProperties: boolean;
  readonly parts: readonly BitRange[];
}

/** What has gone wrong with one property on one connection. */
interface Setbacks {
  /** An update that was found lost, until the property goes again. */
  lostIn?: UpdateBunch;
  /** The ids of a fast array's items whose changes a flush passed over, each with that flush's place. */
  missed?: Map<number, Location>;
}

/** What the observer knows of one property on one connection. */
export interface PropertyRecord extends Readonly<Setbacks> {
  readonly lastSentMs: number | undefined;
}

export class ObjectReplicator implements PropertySender {
  /** Whether the client has been told of the object, as far as the server knows. */
  isKnown = false;
  /** The comparison up to which changes have been sent, for every handle that is not in `behind`. */
  private sentUpTo = 0;
  /**
   * By handle, an earlier comparison for those that were lost, or that changed while a condition withheld them. They are
   * sent once the condition holds.
   */
  private behind: (number | undefined)[] | undefined;
  /** Each connection sees its own `RemoteRole`, so that one is tracked here and not in the shared shadow. */
  private sentRole: NetRole | undefined;
  private readonly fastArrays: ReadonlyMap<ReplicatedProperty, FastArraySender> | undefined;
  private queued: EncodedCall[] | undefined;
  /** By the index of each property that has been sent. */
  private readonly tallies: (Tally | undefined)[];
  /** For the observer, by the property's index. */
  private setbacks: Map<number, Setbacks> | undefined;
  /** For the observer: the update that last told the client of this component or subobject. */
  announcedIn: UpdateBunch | undefined;

  constructor(
    readonly state: ReplicatedObject,
    private readonly server: SendingMachine,
    private readonly client: Recipient,
  ) {
    const arrays = state.layout.fastArrays;
    this.tallies = new Array(state.layout.properties.length);
    this.sentRole = state.remoteRole && server.model.remoteRole(state.defaults.archetype);
    this.fastArrays = arrays.length > 0 ? new Map(arrays.map((array) => [array, new FastArraySender()])) : undefined;
  }

  /** A quick test that there is surely nothing to send. */
  isIdle(flags: ReplicationFlags): boolean {
    return this.state.lastChange <= this.sentUpTo && !this.behind && !this.fastArrays && !this.queued &&
      this.roleSeenWith(flags) === this.sentRole;
  }

  /** `update` tells the client of this component or subobject. */
  noteAnnounced(update: UpdateBunch): void {
    this.announcedIn = update;
    update.onLoss(() => this.isKnown = false);
  }

  nameOf(property: ReplicatedProperty): string {
    return this.state.nameOf(property);
  }

  noteLost(property: ReplicatedProperty, update: UpdateBunch): void {
    this.setbacksOf(property).lostIn = update;
  }

  /** `undefined` for a property that has never been sent or missed. */
  recordOf({ index }: ReplicatedProperty): PropertyRecord | undefined {
    const tally = this.tallies[index];
    const setbacks = this.setbacks?.get(index);
    if (tally === undefined && !setbacks) return undefined;
    return { ...setbacks, lastSentMs: tally === undefined ? undefined : this.server.recorder.usage.writtenMs[tally] };
  }

  /** For the observer: the updates that were lost, and whose properties have not gone again. */
  get lostUpdates(): UpdateBunch[] {
    return [...this.setbacks?.values() ?? []].flatMap(({ lostIn }) => lostIn ?? []);
  }

  sendsWhole(handle: number): boolean {
    return this.state.layout.commands[handle].kind === "value";
  }

  hasUnsentChanges(property: ReplicatedProperty): boolean {
    const { shadow, changedAt, object } = this.state;
    if (property.deltaSerializer) {
      return this.fastArrays!.get(property)!.isBehind(object.read(property.field));
    }
    if (!this.behind) return changedAt[property.index] > this.sentUpTo;
    for (const handle of property.handles) if (shadow.changedAt(handle) > this.sinceOf(handle)) return true;
    return false;
  }

  /**
   * Takes each fast array as it now stands for what the client has, so a change made before the flush is never sent.
   */
  flushDormancy(): void {
    const { site } = this.server.engine.runtime;
    for (const [property, sender] of this.fastArrays ?? []) {
      this.serializeFastArray(property, (call) => {
        for (const id of sender.assumeSent(call)) (this.setbacksOf(property).missed ??= new Map()).set(id, site);
        return false;
      });
    }
  }

  hasRoomFor(rpc: Rpc): boolean {
    return (this.queued ?? []).filter((waiting) => waiting.rpc === rpc).length < MAX_QUEUED_CALLS;
  }

  queueMulticast(encoded: EncodedCall): void {
    (this.queued ??= []).push(encoded);
  }

  /** Writes the properties and fast arrays that have changed and may be sent, and then any waiting multicasts. */
  collect(flags: ReplicationFlags, update: UpdateBunch): Block {
    const { state } = this;
    const { comparison, changedAt, remoteRole, layout: { properties } } = state;
    const role = this.roleSeenWith(flags);
    let archive: Archive | undefined;
    let withheld: number[] | undefined;
    for (let index = 0; index < properties.length; index++) {
      const property = properties[index];
      const mayHaveChanged = changedAt[index] > this.sentUpTo || (this.behind && !property.deltaSerializer);
      if (property === remoteRole ? role === this.sentRole : !mayHaveChanged || !this.hasUnsentChanges(property)) {
        continue;
      }
      if (this.maySend(property, flags)) {
        this.writeProperty(archive ??= this.startProperties(), property, role, update);
      } else for (const handle of property.handles) (withheld ??= [])[handle] = this.sinceOf(handle);
    }
    this.sentUpTo = comparison;
    this.behind = withheld;
    const parts = archive ? [this.endProperties(archive)] : [];
    if (this.fastArrays) {
      for (const [property, sender] of this.fastArrays) {
        if (this.maySend(property, flags)) parts.push(...this.writeFastArray(property, sender, update));
      }
    }
    if (this.queued) {
      for (const { rpc, field, call } of this.queued) {
        parts.push(field);
        update.addCall(call, `${state.name}.${rpc.name}()`);
      }
      this.queued = undefined;
    }
    return { hasProperties: archive !== undefined, parts };
  }

  /** Called when what was sent of `handle` after the comparison `since` is found lost, so that it is sent again. */
  rewind(handle: number, since: number): void {
    (this.behind ??= [])[handle] = Math.min(this.sinceOf(handle), since);
  }

  /** The comparison up to which the changes of `handle` have been sent. */
  private sinceOf(handle: number): number {
    return this.behind?.[handle] ?? this.sentUpTo;
  }

  /** An object's first values are never held back, as no loss can part them from it. */
  private maySend(property: ReplicatedProperty, flags: ReplicationFlags): boolean {
    const { state, client: { heldBack } } = this;
    if (state.refusalOf(property, flags)) return false;
    if (flags.isInitial || heldBack.isEmpty) return true;
    const name = state.nameOf(property);
    if (!heldBack.has(name)) return true;
    if (this.hasUnsentChanges(property)) heldBack.delays(name);
    return false;
  }

  private roleSeenWith({ isSimulated }: ReplicationFlags): NetRole | undefined {
    const role = this.state.remoteRole && this.state.facts.remoteRole;
    return role === "autonomous proxy" && isSimulated ? "simulated proxy" : role;
  }

  private setbacksOf({ index }: ReplicatedProperty): Setbacks {
    return entryOf(this.setbacks ??= new Map<number, Setbacks>(), index, () => ({}));
  }

  private noteSent({ field, index }: ReplicatedProperty, bits: number, update: UpdateBunch): void {
    const { clock, recorder: { usage } } = this.server;
    const tally = this.tallies[index] ??= usage.tallyOf(this.state.name, field.name, this.client.name);
    update.charge(tally, bits);
    usage.writtenMs[tally] = clock.nowMs;
    const setbacks = this.setbacks?.get(index);
    if (setbacks) setbacks.lostIn = undefined;
  }

  private contextOf({ field, index }: ReplicatedProperty): SpanContext {
    const { file, line } = this.state.defaults.registrations[index]!.at;
    return {
      ...file === ENGINE_FILE || field.owner.isEngine ? {} : { file, line },
      name: field.name,
      path: [field.name],
      role: "data",
    };
  }

  private startProperties(): Archive {
    const { server: { engine, recorder }, client } = this;
    const archive = client.spareArchive ?? new Archive(engine, new BitWriter(false), client.packageMap);
    const writer = (archive.stream as BitWriter).reopen(recorder.labelling);
    client.spareArchive = undefined;
    writer.context = PROPERTY_LIST;
    writer.flag(false, "HasChecksums");
    return archive.reopen(writer);
  }

  private endProperties(archive: Archive): BitRange {
    const { stream } = this.client.spareArchive = archive;
    serializeHandle(stream, 0, "End");
    if (stream.error) {
      throw this.server.engine.runtime.fault(`${this.state.object.name} could not be sent: ${stream.error}.`);
    }
    return (stream as BitWriter).written();
  }

  private writeProperty(
    archive: Archive,
    property: ReplicatedProperty,
    role: NetRole | undefined,
    update: UpdateBunch,
  ): void {
    const start = archive.stream.position;
    if (property === this.state.remoteRole) this.writeRole(archive, property, role!, update);
    else {
      for (const handle of property.handles) {
        if (this.state.shadow.changedAt(handle) > this.sinceOf(handle)) this.writeHandle(archive, handle, update);
      }
    }
    this.noteSent(property, archive.stream.position - start, update);
  }

  /** Writes `RemoteRole` as this connection sees it, by setting it on the actor for the moment. */
  private writeRole(archive: Archive, { handles }: ReplicatedProperty, role: NetRole, update: UpdateBunch): void {
    const { state: { object }, server: { model } } = this;
    const local = model.role(object);
    const remote = model.remoteRole(object);
    model.setRoles(object, local, role);
    this.writeHandle(archive, handles[0], update);
    model.setRoles(object, local, remote);
    this.sentRole = role;
    update.onLoss(() => this.sentRole = undefined);
  }

  private writeHandle(archive: Archive, handle: number, update: UpdateBunch): void {
    const { state } = this;
    const { stream } = archive;
    const { command, property } = state.layout.handles[handle];
    const since = this.sinceOf(handle);
    if (stream.spans) stream.context = { ...this.contextOf(property), name: command.label };
    serializeHandle(stream, handle + 1);
    if (command.kind === "value" && command.isShareable && !stream.spans) {
      this.server.sharedBits.write(archive, state.shadow, handle, state.object.pointer);
    } else writeChanges(archive, state.shadow, handle, state.object.pointer, since);
    stream.context = PROPERTY_LIST;
    update.add(this, property, handle, since);
    this.server.recorder.witness?.wrote(this, state.object, property.field, command.label);
  }

  private serializeFastArray({ field, deltaSerializer }: ReplicatedProperty, move: FastArrayTransfer["move"]): void {
    callNetDeltaSerialize(this.server.world, this.state.object, field, deltaSerializer!, { isReceiving: false, move });
  }

  private writeFastArray(property: ReplicatedProperty, sender: FastArraySender, update: UpdateBunch): Bits[] {
    const { state, server: { engine, layouts, recorder }, client: { packageMap } } = this;
    const writer = new BitWriter(recorder.labelling);
    writer.context = this.contextOf(property);
    const archive = new Archive(engine, writer, packageMap);
    this.serializeFastArray(property, (call) => sender.write(archive, layouts, call, update));
    if (writer.position === 0) return [];
    const field = writeField(state.layout, property.index, writer.context, writer.finish());
    update.add(this, property);
    this.noteSent(property, field.bitCount, update);
    for (const id of sender.touched) this.setbacks?.get(property.index)?.missed?.delete(id);
    recorder.witness?.wrote(this, state.object, property.field, sender.touched);
    return [field];
  }
}
