/**
 * Reads the content blocks of an actor's bunch, and runs the RPCs in them: Unreal's `UActorChannel::ProcessBunch`.
 * A bunch that cannot be read, or an RPC that fails validation, closes the connection and never throws.
 */
import { Archive, type Engine, type EngineObject, type Rpc, type World } from "../../unreal/mod.ts";
import { BitReader } from "../../wire/mod.ts";
import { type BlockHeader, readContentBlock } from "../layout/content_blocks.ts";
import { readField, serializeParameters } from "../layout/fields.ts";
import type { RepLayouts, ReplicatedProperty } from "../layout/rep_layout.ts";
import type { Connection } from "../transport/connection.ts";
import { NO_BITS } from "../transport/packet_format.ts";
import type { PackageMap } from "./package_map.ts";
import { RPC_COST, type RpcCall, type RpcRunner } from "./rpc_runner.ts";
import type { CallStop } from "../trace/reasons.ts";

/** The object that a block is about. On the server it has neither function, as a server takes no properties. */
export interface BlockTarget {
  readonly object: EngineObject;
  readProperties?(archive: Archive): void;
  readFastArray?(property: ReplicatedProperty, reader: BitReader): void;
}

/** What a `BunchReader` asks of its end of the connection. */
export interface BlockFinder {
  /** A block that has no target is passed over. */
  findTarget(actor: EngineObject, header: BlockHeader): BlockTarget | undefined;
  /** Why an RPC from this connection is ignored, if it is. */
  refusalOf(actor: EngineObject, rpc: Rpc): CallStop | undefined;
}

/** What a `BunchReader` needs of its machine. */
export interface ReceivingMachine {
  readonly engine: Engine;
  readonly world: World;
  readonly layouts: RepLayouts;
  readonly rpcs: RpcRunner;
}

/** One for each end of a connection. */
export class BunchReader {
  /** Both are used again for each block. */
  private readonly block = new BitReader(NO_BITS);
  private readonly archive: Archive;

  constructor(
    private readonly machine: ReceivingMachine,
    private readonly connection: Connection,
    private readonly packageMap: PackageMap,
    private readonly finder: BlockFinder,
  ) {
    this.archive = new Archive(machine.engine, this.block, packageMap);
  }

  /** Reads to the end of the bunch. */
  readBlocks(reader: BitReader, actor: EngineObject): void {
    const { connection, block, machine: { engine, world } } = this;
    while (reader.bitsLeft > 0 && !reader.error && !connection.isClosed && !actor.isDestroyed) {
      const header = readContentBlock(reader, world.netMode === "client", block);
      const target = reader.error ? undefined : this.finder.findTarget(actor, header);
      if (!target) continue;
      engine.enter(world);
      if (header.hasProperties && !target.readProperties) block.fail("a client sent properties");
      else if (header.hasProperties) target.readProperties!(this.archive.reopen(block));
      while (block.bitsLeft > 0 && !block.error && !connection.isClosed && !target.object.isDestroyed) {
        this.receiveField(block, actor, target);
      }
      if (block.error) reader.fail(block.error);
    }
    if (reader.error) this.reject(`LogRep: Error: The bunch for ${actor.name} could not be read: ${reader.error}.`);
  }

  /** Logs `reason` and what Unreal logs after it, and closes the connection. */
  reject(reason: string): void {
    const { connection, machine: { world } } = this;
    world.log("error", reason);
    world.log(
      "error",
      "LogNet: Error: UActorChannel::ProcessBunch: Replicator.ReceivedBunch failed.  Closing connection.",
    );
    world.log(
      "log",
      `LogNet: UNetConnection::Close: RemoteAddr: ${connection.peerName}, Result=ObjectReplicatorReceivedBunchFail`,
    );
    connection.close();
  }

  private receiveField(block: BitReader, actor: EngineObject, receiver: BlockTarget): void {
    const { object } = receiver;
    const { engine, layouts } = this.machine;
    const field = readField(block, layouts.of(object.record));
    if (!field) return;
    const { target, payload } = field;
    if ("rpc" in target) {
      const values = serializeParameters(new Archive(engine, payload, this.packageMap), target);
      if (requireWhollyRead(block, payload, target.rpc.name)) {
        this.receiveRpc({ object, rpc: target.rpc, values }, actor);
      }
    } else {
      receiver.readFastArray?.(target, payload);
      requireWhollyRead(block, payload, target.field.name);
    }
  }

  private receiveRpc(call: RpcCall, actor: EngineObject): void {
    const { connection: { peerName, heldMs }, machine: { engine: { runtime }, rpcs } } = this;
    runtime.site = call.rpc.stub.declaration.at;
    runtime.charge(RPC_COST);
    const refusal = this.finder.refusalOf(actor, call.rpc);
    if (refusal) return rpcs.drop(call, refusal, peerName);
    const wait = heldMs > 0 ? `, and then waited ${Math.round(heldMs)} ms for an earlier reliable bunch` : "";
    const failed = rpcs.runReceived(call, `It arrived from ${peerName}${wait}.`, peerName);
    if (failed === undefined) return;
    const why: CallStop = { kind: "callClosed", values: { validate: failed, peer: peerName } };
    rpcs.note(call, "closed connection", why, peerName);
    this.reject(`LogRep: Error: ReceivedRPC: RPC_GetLastFailedReason: ${failed}`);
  }
}

/** Fails `block`, and returns false, unless the `payload` of the field `name` was read exactly to its end. */
function requireWhollyRead(block: BitReader, payload: BitReader, name: string): boolean {
  if (!payload.error && payload.bitsLeft <= 0) return true;
  block.fail(`${name} was misread: ${payload.error ?? `${payload.bitsLeft} bits were left over`}`);
  return false;
}
