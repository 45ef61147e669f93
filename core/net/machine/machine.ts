import type { Field, Location, RecordType, Value } from "../../cpp/mod.ts";
import {
  Archive,
  type Condition,
  type ConnectionView,
  type EngineObject,
  Game,
  type LogLevel,
  type NetMode,
  type NetView,
  qualifiedName,
  type Rpc,
  World,
  type WorldDriver,
} from "../../unreal/mod.ts";
import { BitReader, type Bits } from "../../wire/mod.ts";
import type { PropertyReceiver } from "../client/property_receiver.ts";
import { type BlockHeader, readContentBlock } from "../layout/content_blocks.ts";
import { readField, serializeParameters, writeRpcField } from "../layout/fields.ts";
import { NetViewer, RelevancyFacts } from "../server/relevancy.ts";
import type { RpcEvent } from "../trace/trace.ts";
import type { Connection, Endpoint } from "../transport/connection.ts";
import { seededRandom } from "../transport/link.ts";
import type { Bunch } from "../transport/packet_format.ts";
import { NetGuidCache } from "./net_guid_cache.ts";
import type { Network } from "./network.ts";
import type { PackageMap } from "./package_map.ts";

/** What an RPC costs in steps, so that RPCs that breed run out of budget. */
const RPC_COST = 2000;

/** The object that a block is about. The server has no `receiver`, as it takes no properties. */
export interface BlockTarget {
  readonly object: EngineObject;
  readonly receiver?: PropertyReceiver;
}

/** What a server and a client share: a world, and running RPCs in it. */
export abstract class Machine implements WorldDriver, Endpoint {
  readonly world: World;
  readonly guidCache: NetGuidCache;
  readonly game: Game;
  hasLeft = false;
  /** The engine's one marker for a failed validation. Only receiving an RPC clears and reads it. */
  private lastFailedValidation: string | undefined;
  private rpcDepth = 0;
  private readonly startedMs: number;

  constructor(readonly network: Network, readonly name: string, netMode: NetMode) {
    this.world = new World(network.engine, network.model, netMode, this);
    this.guidCache = new NetGuidCache(network, this.world);
    this.game = new Game(this.world, network.classes);
    this.startedMs = network.nowMs;
  }

  abstract forceNetUpdate(actor: EngineObject, wakes: boolean): void;
  abstract objectDestroyed(object: EngineObject): void;
  abstract owningConnection(actor: EngineObject): ConnectionView | undefined;
  abstract previewBunch(connection: Connection, bunch: Bunch): void;
  abstract receiveBunch(connection: Connection, bunch: Bunch): void;
  abstract connectionClosed(connection: Connection, byPeer: boolean): void;
  abstract tick(deltaSeconds: number): void;
  /** `object` is `actor` or one of its components. */
  protected abstract routeRpc(object: EngineObject, actor: EngineObject, rpc: Rpc, values: readonly Value[]): void;
  /** Why an RPC from this connection is ignored, if it is. */
  protected abstract refusalOf(connection: Connection, actor: EngineObject, rpc: Rpc): string | undefined;

  get gameTimeMs(): number {
    return this.network.nowMs - this.startedMs;
  }

  get scenarioTimeMs(): number {
    return this.network.nowMs;
  }

  get randomSeed(): number {
    const identity = [...`${this.name} ${this.startedMs}`];
    const seed = identity.reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), this.network.link.seed);
    return seededRandom(seed)() * 2 ** 32 | 0;
  }

  get groundHeight(): number {
    return this.network.groundHeight;
  }

  registeredCondition({ record }: EngineObject, field: Field): Condition | undefined {
    return this.guidCache.knownDefaults(record)?.registrations.find((entry) => entry?.field === field)?.condition;
  }

  defaultObject(record: RecordType): EngineObject {
    return this.guidCache.classDefaults(record).archetype;
  }

  isNetRelevantFor(actor: EngineObject, view: NetView): boolean {
    return new NetViewer(this.world, view).byEngineRules(new RelevancyFacts(this.network.model, actor)) === undefined;
  }

  netPriority(actor: EngineObject, view: NetView, waitedSeconds: number): number {
    return new NetViewer(this.world, view).enginePriority(new RelevancyFacts(this.network.model, actor), waitedSeconds);
  }

  log(level: LogLevel, text: string, at?: Location): void {
    this.network.recorder.log(this.name, level, text, at);
  }

  callRpc(object: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    const { engine, model, layouts } = this.network;
    if (!layouts.optional.includes(rpc.stub.declaration.annotation)) return;
    engine.runtime.charge(RPC_COST);
    this.network.limits.addCall();
    const actor = model.actorOf(object);
    if (object.isDestroyed) this.noteRpc(object, rpc, "dropped", "The object has been destroyed.");
    else if (actor && (actor === object || model.isA(object, "UActorComponent"))) {
      this.routeRpc(object, actor, rpc, values);
    } else this.runRpc(object, rpc, values, "Only actors and their components route RPCs, so it runs here.");
  }

  protected noteRpc(
    object: EngineObject,
    rpc: Rpc,
    outcome: RpcEvent["outcome"],
    detail: string,
    peer?: string,
    at = this.network.engine.runtime.site,
  ): number {
    return this.network.recorder.rpc({
      machine: this.name,
      object: qualifiedName(object),
      name: rpc.name,
      isReliable: rpc.isReliable,
      outcome,
      detail,
      peer,
      depth: this.rpcDepth,
    }, at);
  }

  /** Validation runs wherever the body would, and a failure does no more than skip the body and set the marker. */
  protected runRpc(object: EngineObject, rpc: Rpc, values: readonly Value[], detail: string, peer?: string): void {
    const { program } = this.network.engine;
    const [validate, implementation] = [rpc.validate, rpc.implementation].map((entity) =>
      entity && program.override(entity, object.record)
    );
    const copies = (): Value[] =>
      rpc.stub.parameters.map(({ declared }, index) =>
        declared.reference ? values[index] : program.copier(declared.type)(values[index])
      );
    if (validate && !program.call(validate, object.slots, ...copies())) {
      this.lastFailedValidation = validate.name;
      return void this.noteRpc(
        object,
        rpc,
        "failed validation",
        `${validate.name} returned false, so the body is skipped.`,
        peer,
        validate.definition?.at,
      );
    }
    this.noteRpc(object, rpc, "ran", detail, peer, implementation!.definition?.at);
    this.rpcDepth++;
    program.call(implementation!, object.slots, ...copies());
    this.rpcDepth--;
  }

  protected encodeRpc(
    packageMap: PackageMap,
    to: string,
    object: EngineObject,
    rpc: Rpc,
    values: readonly Value[],
  ): Bits {
    const { engine, layouts, recorder } = this.network;
    const layout = layouts.of(object.record);
    const field = writeRpcField(
      engine,
      packageMap,
      recorder.labelling,
      layout,
      layout.rpcs.find((call) => call.rpc === rpc)!,
      values,
    );
    recorder.usage.add(recorder.usage.tallyOf(qualifiedName(object), `${rpc.name}()`, to), field.bitCount);
    return field;
  }

  /** Reads the rest of an actor's bunch. A block for which `findTarget` has nothing is passed over. */
  protected receiveBlocks(
    connection: Connection,
    packageMap: PackageMap,
    reader: BitReader,
    actor: EngineObject,
    findTarget: (header: BlockHeader) => BlockTarget | undefined,
  ): void {
    while (reader.bitsLeft > 0 && !reader.error && !connection.isClosed && !actor.isDestroyed) {
      const { header, payload } = readContentBlock(reader, this.world.netMode === "client");
      const target = reader.error ? undefined : findTarget(header);
      if (!target) continue;
      const block = new BitReader(payload);
      this.network.engine.enter(this.world);
      if (header.hasProperties && !target.receiver) block.fail("a client sent properties");
      else if (header.hasProperties) target.receiver!.read(block);
      while (block.bitsLeft > 0 && !block.error && !connection.isClosed && !target.object.isDestroyed) {
        this.receiveField(connection, packageMap, block, actor, target);
      }
      if (block.error) reader.fail(block.error);
    }
    if (reader.error) {
      this.rejectBunch(connection, `LogRep: Error: The bunch for ${actor.name} could not be read: ${reader.error}.`);
    }
  }

  protected rejectBunch(connection: Connection, reason: string): void {
    this.log("error", reason);
    this.log(
      "error",
      "LogNet: Error: UActorChannel::ProcessBunch: Replicator.ReceivedBunch failed.  Closing connection.",
    );
    this.log(
      "log",
      `LogNet: UNetConnection::Close: RemoteAddr: ${connection.peerName}, Result=ObjectReplicatorReceivedBunchFail`,
    );
    connection.close();
  }

  private receiveField(
    connection: Connection,
    packageMap: PackageMap,
    block: BitReader,
    actor: EngineObject,
    { object, receiver }: BlockTarget,
  ): void {
    const { engine, layouts } = this.network;
    const { target, payload } = readField(block, layouts.of(object.record)) ?? {};
    if (!target || !payload) return;
    const values = "rpc" in target ? serializeParameters(new Archive(engine, payload, packageMap), target) : [];
    if (!("rpc" in target)) receiver?.readFastArray(target, payload);
    if (payload.error || payload.bitsLeft > 0) {
      return block.fail(
        `${"rpc" in target ? target.rpc.name : target.field.name} was misread: ${
          payload.error ?? `${payload.bitsLeft} bits were left over`
        }`,
      );
    }
    if ("rpc" in target) this.receiveRpc(connection, object, actor, target.rpc, values);
  }

  private receiveRpc(
    connection: Connection,
    object: EngineObject,
    actor: EngineObject,
    rpc: Rpc,
    values: readonly Value[],
  ): void {
    const { runtime } = this.network.engine;
    runtime.site = rpc.stub.declaration.at;
    runtime.charge(RPC_COST);
    const refusal = this.refusalOf(connection, actor, rpc);
    if (refusal) return void this.noteRpc(object, rpc, "dropped", refusal, connection.peerName);
    this.lastFailedValidation = undefined;
    const { peerName, heldMs } = connection;
    const wait = heldMs > 0 ? `, and then waited ${Math.round(heldMs)} ms for an earlier reliable bunch` : "";
    this.runRpc(object, rpc, values, `It arrived from ${peerName}${wait}.`, peerName);
    const failed: string | undefined = this.lastFailedValidation;
    if (failed === undefined) return;
    this.noteRpc(
      object,
      rpc,
      "closed connection",
      `${failed} failed while this call was being received, so the connection to ${connection.peerName} is closed.`,
      connection.peerName,
    );
    this.rejectBunch(connection, `LogRep: Error: ReceivedRPC: RPC_GetLastFailedReason: ${failed}`);
  }
}
