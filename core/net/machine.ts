import type { Location, Value } from "../cpp/mod.ts";
import {
  Archive,
  type EngineObject,
  type LogLevel,
  type NetMode,
  type Rpc,
  World,
  type WorldDriver,
} from "../unreal/mod.ts";
import { BitReader, type Bits, BitWriter } from "../wire/mod.ts";
import type { Connection, Endpoint } from "./connection.ts";
import { readContentBlock, readRpcField, writeRpcField } from "./content_blocks.ts";
import type { Network } from "./network.ts";
import { ObjectDirectory } from "./object_directory.ts";
import type { PackageMap } from "./package_map.ts";
import type { Bunch } from "./packet_format.ts";
import type { RpcEvent } from "./trace.ts";

/** What an RPC costs in steps, so that RPCs that breed run out of budget. */
const RPC_COST = 2000;

/** What a server and a client share: a world, and running RPCs in it. */
export abstract class Machine implements WorldDriver, Endpoint {
  readonly world: World;
  readonly directory: ObjectDirectory;
  /** The engine's one marker for a failed validation. Only receiving an RPC clears and reads it. */
  private lastFailedValidation: string | undefined;
  private rpcDepth = 0;
  private readonly startedMs: number;

  constructor(readonly network: Network, readonly name: string, netMode: NetMode) {
    this.world = new World(network.code, network.model, netMode, this);
    this.directory = new ObjectDirectory(network, this.world);
    this.startedMs = network.nowMs;
  }

  abstract forceNetUpdate(actor: EngineObject): void;
  abstract actorDestroyed(actor: EngineObject): void;
  abstract previewBunch(connection: Connection, bunch: Bunch): void;
  abstract receiveBunch(connection: Connection, bunch: Bunch): void;
  abstract connectionClosed(connection: Connection, byPeer: boolean): void;
  abstract tick(deltaSeconds: number): void;
  protected abstract routeRpc(actor: EngineObject, rpc: Rpc, values: readonly Value[]): void;
  /** Why an RPC from this connection is ignored, if it is. */
  protected abstract refusalOf(connection: Connection, actor: EngineObject, rpc: Rpc): string | undefined;

  get gameTimeMs(): number {
    return this.network.nowMs - this.startedMs;
  }

  log(level: LogLevel, text: string, at?: Location): void {
    this.network.recorder.log(this.name, level, text, at);
  }

  callRpc(object: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    const { code } = this.network;
    code.runtime.charge(RPC_COST);
    if (!object.record.derivesFrom(code.record("AActor"))) {
      throw code.unsupportedHere("RPCs on components and other subobjects");
    }
    if (object.isDestroyed) this.noteRpc(object, rpc, "dropped", "The actor has been destroyed.");
    else this.routeRpc(object, rpc, values);
  }

  protected noteRpc(
    actor: EngineObject,
    rpc: Rpc,
    outcome: RpcEvent["outcome"],
    detail: string,
    at = this.network.code.runtime.site,
  ): void {
    this.network.recorder.rpc({
      machine: this.name,
      object: actor.name,
      name: rpc.name,
      outcome,
      detail,
      depth: this.rpcDepth,
    }, at);
  }

  /** Validation runs wherever the body would, and a failure does no more than skip the body and set the marker. */
  protected runRpc(actor: EngineObject, rpc: Rpc, values: readonly Value[], detail: string): void {
    const { program } = this.network.code;
    const [validate, implementation] = [rpc.validate, rpc.implementation].map((entity) =>
      entity && program.override(entity, actor.record)
    );
    const copies = (): Value[] =>
      rpc.stub.parameters.map(({ declared }, index) =>
        declared.reference ? values[index] : program.compiler.lifecycle.copier(declared.type)(values[index])
      );
    if (validate && !program.call(validate, actor.slots, ...copies())) {
      this.lastFailedValidation = validate.name;
      return this.noteRpc(
        actor,
        rpc,
        "failed validation",
        `${validate.name} returned false, so the body is skipped.`,
        validate.definition?.at,
      );
    }
    this.noteRpc(actor, rpc, "ran", detail, implementation!.definition?.at);
    this.rpcDepth++;
    program.call(implementation!, actor.slots, ...copies());
    this.rpcDepth--;
  }

  protected encodeRpc(packageMap: PackageMap, actor: EngineObject, rpc: Rpc, values: readonly Value[]): Bits {
    const { code, layouts, recorder } = this.network;
    const layout = layouts.of(actor.record);
    const archive = new Archive(code, new BitWriter(recorder.labelling), packageMap);
    return writeRpcField(code, archive, layout, layout.rpcs.find((call) => call.rpc === rpc)!, values);
  }

  /** Reads the rest of an actor's bunch. `readProperties` is absent on the server, which takes none. */
  protected receiveBlocks(
    connection: Connection,
    packageMap: PackageMap,
    reader: BitReader,
    actor: EngineObject,
    readProperties?: (archive: Archive) => void,
  ): void {
    const { code, layouts } = this.network;
    code.enter(this.world);
    while (reader.bitsLeft > 0 && !reader.error && !connection.isClosed) {
      const { hasProperties, payload } = readContentBlock(reader);
      const block = new BitReader(payload);
      const archive = new Archive(code, block, packageMap);
      if (hasProperties && !readProperties) block.fail("a client sent properties");
      else if (hasProperties && !reader.error) readProperties!(archive);
      while (block.bitsLeft > 0 && !block.error && !connection.isClosed && !actor.isDestroyed) {
        const field = readRpcField(code, archive, layouts.of(actor.record));
        if (field) this.receiveRpc(connection, actor, field.call.rpc, field.values);
      }
      if (block.error) reader.fail(block.error);
    }
    if (reader.error) {
      this.rejectBunch(connection, `LogRep: Error: The bunch for ${actor.name} could not be read: ${reader.error}.`);
    }
  }

  protected rejectBunch(connection: Connection, reason: string, at?: Location): void {
    this.log("error", reason, at);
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

  private receiveRpc(connection: Connection, actor: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    const { runtime } = this.network.code;
    runtime.site = rpc.stub.declaration.at;
    runtime.charge(RPC_COST);
    const refusal = this.refusalOf(connection, actor, rpc);
    if (refusal) return this.noteRpc(actor, rpc, "dropped", refusal);
    this.lastFailedValidation = undefined;
    this.runRpc(actor, rpc, values, `It arrived from ${connection.peerName}.`);
    const failed: string | undefined = this.lastFailedValidation;
    if (failed === undefined) return;
    this.noteRpc(
      actor,
      rpc,
      "closed connection",
      `${failed} failed while this call was being received, so the connection to ${connection.peerName} is closed.`,
    );
    this.rejectBunch(connection, `LogRep: Error: ReceivedRPC: RPC_GetLastFailedReason: ${failed}`);
  }
}
