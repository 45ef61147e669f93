/**
 * Runs, encodes and records one machine's RPCs. In Unreal, generated code runs `_Validate` before `_Implementation`.
 * Where a call goes is decided by `Server` and `Client`. Every outcome is noted here, for the trace.
 */
import type { FunctionEntity, Value } from "../../cpp/mod.ts";
import { type Engine, type EngineObject, qualifiedName, type Rpc } from "../../unreal/mod.ts";
import type { Bits } from "../../wire/mod.ts";
import { writeRpcField } from "../layout/fields.ts";
import type { RepLayouts } from "../layout/rep_layout.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { RpcEvent } from "../trace/trace.ts";
import type { PackageMap } from "./package_map.ts";
import { type CallStop, sentenceOf } from "../trace/reasons.ts";

/** What calling or receiving an RPC costs in steps, so that RPCs that call each other without end run out of budget. */
export const RPC_COST = 2000;

export interface RpcCall {
  /** An actor, or something inside one. */
  readonly object: EngineObject;
  readonly rpc: Rpc;
  readonly values: readonly Value[];
}

export class RpcRunner {
  /** `RPC_GetLastFailedReason`: one for the machine. Only `runReceived` clears and reads it. */
  private lastFailedValidation: string | undefined;
  private depth = 0;

  constructor(
    private readonly machineName: string,
    private readonly engine: Engine,
    private readonly layouts: RepLayouts,
    private readonly recorder: Recorder,
  ) {}

  /** Adds an event to the trace, and returns its number. `peer` is the machine that the call is for, or came from. */
  note(
    { object, rpc }: RpcCall,
    outcome: RpcEvent["outcome"],
    detail: string | CallStop,
    peer?: string,
    at = this.engine.runtime.site,
  ): number {
    return this.recorder.rpc({
      machine: this.machineName,
      object: qualifiedName(object),
      name: rpc.name,
      isReliable: rpc.isReliable,
      outcome,
      ...typeof detail === "string" ? { detail } : { detail: sentenceOf(detail), why: detail },
      peer,
      depth: this.depth,
    }, at);
  }

  drop(call: RpcCall, why: CallStop, peer?: string): void {
    this.note(call, "dropped", why, peer);
  }

  /** Runs a call here. Validation runs wherever the body would, and a failure only skips the body. */
  run(call: RpcCall, detail: string, peer?: string): void {
    const { program } = this.engine;
    const { object: { record }, rpc } = call;
    const validate = rpc.validate && program.override(rpc.validate, record);
    const implementation = program.override(rpc.implementation, record);
    if (validate && !this.invoke(validate, call)) {
      this.lastFailedValidation = validate.name;
      const failure: CallStop = { kind: "callInvalid", values: { validate: validate.name } };
      this.note(call, "failed validation", failure, peer, validate.definition?.at);
      return;
    }
    this.note(call, "ran", detail, peer, implementation.definition?.at);
    this.depth++;
    this.invoke(implementation, call);
    this.depth--;
  }

  /** Runs a call from `peer`. Returns the name of a validation that failed meanwhile, even one of a nested call. */
  runReceived(call: RpcCall, detail: string, peer: string): string | undefined {
    this.lastFailedValidation = undefined;
    this.run(call, detail, peer);
    return this.lastFailedValidation;
  }

  /** The call as a field of a content block. `event` is the number of its `sent` event. */
  encode({ object, rpc, values }: RpcCall, packageMap: PackageMap, event: number): Bits {
    const { engine, layouts, recorder } = this;
    const layout = layouts.of(object.record);
    const rpcLayout = layout.rpcs.find((candidate) => candidate.rpc === rpc)!;
    const field = writeRpcField(engine, packageMap, recorder.labelling, layout, rpcLayout, values);
    recorder.callWritten(event, field.bitCount);
    return field;
  }

  /** Arguments that are passed by value are copied, so that neither function can change what the other gets. */
  private invoke(entity: FunctionEntity, { object, rpc, values }: RpcCall): Value {
    const { program } = this.engine;
    const copies = rpc.stub.parameters.map(({ declared }, index) =>
      declared.reference ? values[index] : program.copier(declared.type)(values[index])
    );
    return program.call(entity, object.pointer, ...copies);
  }
}
