// deno-lint-ignore-file no-explicit-any
import assert from "node:assert/strict";
import { SerializerBench } from "../../../../core/serializer/bench/serializer_bench.ts";
import { Archive, callNetSerialize } from "../../../../core/unreal/mod.ts";
import * as wire from "../../../../core/wire/mod.ts";
import { assertIncludes } from "../../../assertions.ts";
import { structFile } from "../../../serializers.ts";
import { sharedTest, wireVectors } from "../../../shared_cases.ts";

const vector = (v: any) => v && { X: v[0], Y: v[1], Z: v[2] };
const name = (n: any) => wire.BUILT_IN_NAMES.get(n.index) ?? n.text + (n.number ? `_${n.number - 1}` : "");
const level = (scale: number) => Math.log10(scale);
const TEXT_PARTS = "FText V; FString Key; FString Namespace; FName Table;";
const TEXT_BODY = "Ar << V; Key = V.__Key; Namespace = V.__Namespace; Table = V.__Table;";

/** For each operation: the members, the body, the expected value, and the settings that are not sent. */
const OPERATIONS: Record<string, [string, string, (value: any) => object, ((args: any) => object)?]> = {
  fguid: ["FGuid V;", "Ar << V;", ([A, B, C, D]) => ({ V: { A, B, C, D } })],
  vector2Float: ["FVector2f V;", "Ar << V;", ([X, Y]) => ({ V: { X, Y } })],
  ftextBase: [TEXT_PARTS, TEXT_BODY, (v) => ({ V: v.source, Key: v.key, Namespace: v.namespace })],
  ftextStringTable: [TEXT_PARTS, TEXT_BODY, (v) => ({ Key: v.key, Table: name(v.table) })],
  hitResult: ["FHitResult V;", "V.NetSerialize(Ar, Map, bOutSuccess);", (v) => ({
    V: {
      bBlockingHit: v.blockingHit,
      bStartPenetrating: v.startPenetrating,
      Time: wire.shortestFloat(v.time),
      Location: vector(v.location),
      ImpactPoint: vector(v.impactPoint ?? v.location),
      Normal: vector(v.normal),
      TraceStart: vector(v.traceStart),
      TraceEnd: vector(v.traceEnd),
      Item: v.item ?? -1,
      PhysMaterial: v.physMaterial || null,
      HitObjectHandle: { Actor: v.actor || null },
      Component: v.component || null,
      BoneName: name(v.boneName),
    },
  })],
  repMovement: ["FRepMovement V;", "V.NetSerialize(Ar, Map, bOutSuccess);", (v) => ({
    V: {
      bSimulatedPhysicSleep: v.sleep,
      bRepPhysics: v.repPhysics,
      Location: vector(v.location),
      Rotation: { Pitch: v.rotation[0], Yaw: v.rotation[1], Roll: v.rotation[2] },
      LinearVelocity: vector(v.linearVelocity),
      AngularVelocity: vector(v.angularVelocity ?? [0, 0, 0]),
      ServerFrame: v.serverFrame ?? 0,
      ServerPhysicsHandle: v.serverHandle ?? -1,
    },
  }), (args) => ({
    V: {
      LocationQuantizationLevel: level(args.locationScale),
      VelocityQuantizationLevel: level(args.velocityScale),
      RotationQuantizationLevel: Number(args.rotation === "short"),
    },
  })],
};

for (const [op, [members, body, expected, settings]] of Object.entries(OPERATIONS)) {
  sharedTest(`captured vectors, through C++: ${op}`, () => {
    const bench = new SerializerBench([structFile(members, body)], "FTest", () => {});
    const entries = wireVectors().filter((entry: any) => entry.op === op);
    assert.ok(entries.length > 0);
    for (const entry of entries) {
      const value = bench.build(settings?.(entry.args) as any);
      const serialize = (stream: wire.BitStream) => {
        const archive = new Archive(bench.engine, stream, bench.objects);
        archive.netVersion = entry.args.netVersion ?? archive.netVersion;
        callNetSerialize(bench.engine, bench.serializer, value, archive);
      };
      const [reader, writer] = [new wire.BitReader(wire.fromHex(entry.hex, entry.bitCount)), new wire.BitWriter(false)];
      serialize(reader);
      assert.deepEqual([reader.error, reader.bitsLeft], [undefined, 0], entry.id);
      assertIncludes(bench.read(value), expected(entry.value), entry.id);
      serialize(writer);
      if (entry.reencodes) {
        assert.deepEqual([wire.toHex(writer.finish().bytes), writer.position], [entry.hex, entry.bitCount], entry.id);
      }
    }
  });
}
