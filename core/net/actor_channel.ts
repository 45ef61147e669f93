import { ENGINE_FILE, Reference } from "../cpp/mod.ts";
import { Archive, type EngineObject, type NetRole, type Rpc } from "../unreal/mod.ts";
import { type Bits, BitWriter, serializeSpawnHeader } from "../wire/mod.ts";
import type { ReplicatedProperty } from "./class_layout.ts";
import { type Standing, withheldBecause } from "./conditions.ts";
import type { OutgoingBunch } from "./connection.ts";
import { writeContentBlock } from "./content_blocks.ts";
import type { Player } from "./player.ts";
import { serializeHandle, writeChanges } from "./property_format.ts";
import type { ReplicatedActor } from "./replicated_actor.ts";

/** `net.MaxRPCPerNetUpdate`. */
const MOST_QUEUED_CALLS = 2;

type BunchOptions = Pick<OutgoingBunch, "contents" | "isReliable" | "opens" | "closeReason" | "onLost">;

/** The server's state for one actor on one connection. */
export class ActorChannel {
  lastRelevantMs: number;
  isInitial = true;
  /** For each handle, the comparison up to which changes have been sent. A loss winds it back. */
  private readonly sentUpTo: number[];
  /** Each connection sees its own `RemoteRole`, so that one is tracked here and not in the shared shadow. */
  private sentRole: NetRole | undefined;
  private queued: { readonly rpc: Rpc; readonly field: Bits }[] = [];

  constructor(readonly index: number, readonly state: ReplicatedActor, private readonly player: Player) {
    this.sentUpTo = state.layout.handles.map(() => 0);
    this.sentRole = player.network.model.remoteRole(state.defaults.archetype);
    this.lastRelevantMs = player.network.nowMs;
    player.connection.channel(index).isOpen = true;
  }

  private get actor(): EngineObject {
    return this.state.actor;
  }

  get standing(): Standing {
    const isOwner = this.player.owns(this.actor);
    const isAutonomous = isOwner && this.player.network.model.remoteRole(this.actor) === "autonomous proxy";
    return { isInitial: this.isInitial, isOwner, isSimulated: !isAutonomous };
  }

  hasUnsentChanges(property: ReplicatedProperty): boolean {
    return this.state.layout.handles.some((handle, index) =>
      handle.property === property && this.state.shadows[index].changedAt > this.sentUpTo[index]
    );
  }

  /** Returns false if too many calls of this function are waiting already. */
  queueMulticast(rpc: Rpc, encode: () => Bits): boolean {
    if (this.queued.filter((call) => call.rpc === rpc).length >= MOST_QUEUED_CALLS) return false;
    this.queued.push({ rpc, field: encode() });
    return true;
  }

  sendRpc(rpc: Rpc, field: Bits): void {
    const writer = this.newWriter();
    writeContentBlock(writer, this.actor.name, undefined, [field]);
    this.send(writer, { isReliable: rpc.isReliable, contents: [`${this.actor.name}.${rpc.name}()`] });
  }

  /** Sends what has changed and may be sent, then any waiting multicasts. The first bunch opens the channel. */
  replicate(): void {
    const { name } = this.actor;
    const [writer, opens] = [this.newWriter(), this.isInitial];
    if (opens) this.writeSpawnHeader(writer);
    const { bits, names, onLost } = this.writeProperties();
    const calls = this.queued.splice(0);
    this.isInitial = false;
    if (bits || calls.length > 0) writeContentBlock(writer, name, bits, calls.map(({ field }) => field));
    if (writer.position === 0) return;
    const contents = [
      ...opens ? [`open ${name}`] : [],
      ...[...names, ...calls.map(({ rpc }) => `${rpc.name}()`)].map((part) => `${name}.${part}`),
    ];
    if (!this.send(writer, { opens, isReliable: opens, contents, onLost })) onLost();
  }

  /** A channel that never opened opens and closes at once, to tell of a placed actor that is gone. */
  close(closeReason: number): void {
    const writer = this.newWriter();
    if (this.isInitial) this.writeSpawnHeader(writer);
    this.send(writer, { opens: this.isInitial, closeReason, isReliable: true, contents: [`close ${this.actor.name}`] });
  }

  private newWriter(): BitWriter {
    return new BitWriter(this.player.network.recorder.labelling);
  }

  private send(writer: BitWriter, options: BunchOptions): boolean {
    const { connection, packageMap } = this.player;
    return connection.send({
      ...options,
      ...packageMap.withExports(writer.finish()),
      channel: this.index,
      title: this.actor.name,
    });
  }

  private writeSpawnHeader(writer: BitWriter): void {
    const { actor, player: { packageMap, directory, network } } = this;
    const location = network.model.location(actor);
    const header = actor.isPlaced ? { actor: packageMap.export(actor) } : {
      actor: packageMap.export(actor),
      archetype: packageMap.export(this.state.defaults.archetype),
      level: packageMap.export(directory.level),
      location: location.some((component) => component !== 0) ? location : undefined,
    };
    writer.within({ name: "Spawn", path: ["Spawn"], role: "header" }, () => serializeSpawnHeader(writer, header));
  }

  private writeProperties(): { bits?: Bits; names: string[]; onLost: () => void } {
    const { actor, state, standing, player: { network: { code, model }, packageMap } } = this;
    const [localRole, trueRole] = [model.role(actor), model.remoteRole(actor)];
    const seenRole = trueRole === "autonomous proxy" && standing.isSimulated ? "simulated proxy" : trueRole;
    const due = state.layout.handles.flatMap(({ property, command }, index) => {
      const isRole = property.field.slot === model.slots.remoteRole;
      if (isRole ? seenRole === this.sentRole : state.shadows[index].changedAt <= this.sentUpTo[index]) return [];
      const registration = state.defaults.registrations.get(property.field);
      if (!registration || withheldBecause(registration.condition, standing)) return [];
      return [{ property, command, index, isRole, since: this.sentUpTo[index], at: registration.at }];
    });
    const onLost = (): void => {
      for (const { index, since, isRole } of due) {
        this.sentUpTo[index] = Math.min(this.sentUpTo[index], since);
        if (isRole) this.sentRole = undefined;
      }
    };
    if (due.length === 0) return { names: [], onLost };

    const writer = this.newWriter();
    const archive = new Archive(code, writer, packageMap);
    const costs = new Map<ReplicatedProperty, number>();
    writer.context = { name: "Properties", path: [], role: "header" };
    writer.flag(false, "HasChecksums");
    model.setRoles(actor, localRole, seenRole);
    for (const { property, command, index, isRole, since, at } of due) {
      const start = writer.position;
      const source = at.file === ENGINE_FILE || property.field.owner.isEngine ? {} : { file: at.file, line: at.line };
      writer.within({ ...source, name: command.label, path: [property.field.name], role: "data" }, () => {
        serializeHandle(writer, index + 1);
        writeChanges(archive, command, new Reference([actor.slots], 0), state.shadows[index], since);
      });
      this.sentUpTo[index] = state.comparison;
      if (isRole) this.sentRole = seenRole;
      costs.set(property, (costs.get(property) ?? 0) + writer.position - start);
    }
    model.setRoles(actor, localRole, trueRole);
    serializeHandle(writer, 0, "End");
    if (writer.error) throw code.runtime.fault(`${actor.name} could not be sent: ${writer.error}.`);
    for (const [property, bits] of costs) state.noteSent(property, this.player.name, bits);
    return { bits: writer.finish(), names: [...costs.keys()].map(({ field }) => field.name), onLost };
  }
}
