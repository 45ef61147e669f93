import { ENGINE_FILE, Reference, type Slots } from "../cpp/mod.ts";
import { Archive, type NetRole, qualifiedName, type Rpc } from "../unreal/mod.ts";
import { type Bits, BitWriter, type SpanContext } from "../wire/mod.ts";
import type { ReplicatedProperty } from "./class_layout.ts";
import { type Standing, withheldBecause } from "./conditions.ts";
import { FastArraySender } from "./fast_array_sender.ts";
import { callDeltaSerializer, writeField } from "./fields.ts";
import type { Player } from "./player.ts";
import { serializeHandle, writeChanges } from "./property_format.ts";
import type { ReplicatedObject } from "./replicated_object.ts";

/** `net.MaxRPCPerNetUpdate`. */
const MOST_QUEUED_CALLS = 2;

/** What one object adds to its actor's bunch. */
export interface ObjectUpdate {
  properties?: Bits;
  readonly fields: Bits[];
  readonly contents: string[];
  readonly sent: ReplicatedProperty[];
  /** What to do if the bunch is lost. */
  readonly undo: (() => void)[];
}

/** The server's state for one object on one connection. It outlives a channel that closes for dormancy. */
export class ObjectReplicator {
  /** Whether the client has been told of the object, as far as the server knows. */
  isKnown = false;
  /** The fast arrays that were changed while the actor slept, and so missed that change. */
  readonly missedWhileDormant: Set<ReplicatedProperty> = new Set();
  readonly lastSentMs: Map<ReplicatedProperty, number> = new Map();
  /** The properties whose last update the link dropped. Only the observer knows this so soon. */
  readonly dropped: Set<ReplicatedProperty> = new Set();
  /** For each handle, the comparison up to which changes have been sent. A loss winds it back. */
  private readonly sentUpTo: number[];
  /** Each connection sees its own `RemoteRole`, so that one is tracked here and not in the shared shadow. */
  private sentRole: NetRole | undefined;
  private readonly fastArrays = new Map<ReplicatedProperty, FastArraySender>();
  private queued: { readonly rpc: Rpc; readonly field: Bits }[] = [];

  constructor(readonly state: ReplicatedObject, private readonly player: Player) {
    const { model } = player.network;
    this.sentUpTo = state.layout.handles.map(() => 0);
    this.sentRole = model.isActor(state.object) ? model.remoteRole(state.defaults.archetype) : undefined;
    for (const property of state.layout.properties) {
      if (property.deltaSerializer) this.fastArrays.set(property, new FastArraySender());
    }
  }

  hasUnsentChanges(property: ReplicatedProperty): boolean {
    const { shadows, object } = this.state;
    return this.fastArrays.get(property)?.isBehind(object.slots[property.field.slot] as Slots) ??
      property.handles.some((index) => shadows[index].changedAt > this.sentUpTo[index]);
  }

  /** Waking takes each fast array as it now stands for what the client has, so an earlier change is never sent. */
  wake(): void {
    for (const [property, sender] of this.fastArrays) {
      if (this.hasUnsentChanges(property)) this.missedWhileDormant.add(property);
      callDeltaSerializer(this.player.network.code, this.state.object, property, {
        isReceiving: false,
        move: (call) => {
          sender.assumeSent(call);
          return false;
        },
      });
    }
  }

  /** Returns false if too many calls of this function are waiting already. */
  queueMulticast(rpc: Rpc, encode: () => Bits): boolean {
    if (this.queued.filter((call) => call.rpc === rpc).length >= MOST_QUEUED_CALLS) return false;
    this.queued.push({ rpc, field: encode() });
    return true;
  }

  /** What has changed and may be sent, then any waiting multicasts. */
  collect(standing: Standing): ObjectUpdate {
    const { state, player: { network: { model, recorder, nowMs } } } = this;
    const { object } = state;
    const update: ObjectUpdate = { fields: [], contents: [], sent: [], undo: [] };
    const trueRole = model.isActor(object) ? model.remoteRole(object) : undefined;
    const seenRole = trueRole === "autonomous proxy" && standing.isSimulated ? "simulated proxy" : trueRole;
    const isRole = ({ field }: ReplicatedProperty): boolean =>
      trueRole !== undefined && field.slot === model.slots.remoteRole;
    const due = state.layout.properties.filter((property) => {
      if (
        !(isRole(property) ? seenRole !== this.sentRole : property.deltaSerializer || this.hasUnsentChanges(property))
      ) return false;
      const condition = state.conditionOf(property);
      return condition && !state.isSwitchedOff(property) && !withheldBecause(condition, standing);
    });
    const account = (property: ReplicatedProperty, bits: number): void => {
      recorder.usage.add(qualifiedName(object), property.field.name, this.player.name, bits);
      this.lastSentMs.set(property, nowMs);
      this.dropped.delete(property);
      this.missedWhileDormant.delete(property);
      update.sent.push(property);
      update.contents.push(property.field.name);
    };

    const plain = due.filter(({ deltaSerializer }) => !deltaSerializer);
    if (plain.length > 0) {
      if (trueRole) model.setRoles(object, model.role(object), seenRole!);
      update.properties = this.writeProperties(plain, update, isRole, account);
      if (trueRole) model.setRoles(object, model.role(object), trueRole);
    }
    if (plain.some(isRole)) {
      this.sentRole = seenRole;
      update.undo.push(() => this.sentRole = undefined);
    }
    for (const property of due.filter(({ deltaSerializer }) => deltaSerializer)) {
      this.writeFastArray(property, update, account);
    }
    for (const { rpc, field } of this.queued.splice(0)) {
      update.fields.push(field);
      update.contents.push(`${rpc.name}()`);
    }
    return update;
  }

  private contextOf({ field }: ReplicatedProperty): SpanContext {
    const { file, line } = this.state.defaults.registrations.get(field)!.at;
    return {
      ...file === ENGINE_FILE || field.owner.isEngine ? {} : { file, line },
      name: field.name,
      path: [field.name],
      role: "data",
    };
  }

  private writeProperties(
    due: readonly ReplicatedProperty[],
    update: ObjectUpdate,
    isForced: (property: ReplicatedProperty) => boolean,
    account: (property: ReplicatedProperty, bits: number) => void,
  ): Bits {
    const { state, sentUpTo, player: { network: { code, recorder }, packageMap } } = this;
    const writer = new BitWriter(recorder.labelling);
    const archive = new Archive(code, writer, packageMap);
    writer.context = { name: "Properties", path: [], role: "header" };
    writer.flag(false, "HasChecksums");
    for (const property of due) {
      const start = writer.position;
      for (const index of property.handles) {
        const [{ command }, shadow, since] = [state.layout.handles[index], state.shadows[index], sentUpTo[index]];
        if (shadow.changedAt <= since && !isForced(property)) continue;
        writer.within(writer.spans ? { ...this.contextOf(property), name: command.label } : {}, () => {
          serializeHandle(writer, index + 1);
          writeChanges(archive, command, new Reference([state.object.slots], 0), shadow, since);
        });
        sentUpTo[index] = state.comparison;
        update.undo.push(() => sentUpTo[index] = Math.min(sentUpTo[index], since));
      }
      account(property, writer.position - start);
    }
    serializeHandle(writer, 0, "End");
    if (writer.error) throw code.runtime.fault(`${state.object.name} could not be sent: ${writer.error}.`);
    return writer.finish();
  }

  private writeFastArray(
    property: ReplicatedProperty,
    update: ObjectUpdate,
    account: (property: ReplicatedProperty, bits: number) => void,
  ): void {
    const { state, player: { network: { code, layouts, recorder }, packageMap } } = this;
    const writer = new BitWriter(recorder.labelling);
    writer.context = this.contextOf(property);
    callDeltaSerializer(code, state.object, property, {
      isReceiving: false,
      move: (call) => {
        const undo = this.fastArrays.get(property)!.write(new Archive(code, writer, packageMap), layouts, call);
        return undo !== undefined && update.undo.push(undo) > 0;
      },
    });
    if (writer.position === 0) return;
    const field = writeField(state.layout, state.layout.properties.indexOf(property), writer.context, writer.finish());
    update.fields.push(field);
    account(property, field.bitCount);
  }
}
