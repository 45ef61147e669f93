import assert from "node:assert/strict";
import { nameOfPacket } from "../../core/net/trace/packet_names.ts";
import { applyExperiment, type Experiment } from "../../core/scenario/experiment.ts";
import { experimentSchema } from "../../core/scenario/experiment_schema.ts";
import { runScenario } from "../../core/scenario/run_scenario.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";

const { lessons } = loadCourse();

function packetsOf(id: string, experiment: Experiment) {
  const { exercise, files } = lessons.find((lesson) => lesson.id === id)!;
  assert.ok(exercise.kind === "network");
  return runScenario(applyExperiment({ ...exercise.scenario, files }, experimentSchema.parse(experiment))).trace!
    .packets;
}

const lostIn = (packets: ReturnType<typeof packetsOf>) => packets.filter(({ arrivalMs }) => arrivalMs === undefined);

Deno.test("the name of any packet drops that packet and no other", () => {
  const packets = packetsOf("skipped-values", {});
  for (const packet of packets) {
    const interventions = [{ kind: "drop" as const, ...nameOfPacket(packets, packet) }];
    assert.deepEqual(lostIn(packetsOf("skipped-values", { interventions })).map(({ id }) => id), [packet.id]);
  }
});

Deno.test("at another latency a drop loses the same update, or nothing", () => {
  const cases = [["reliable-unreliable", 100, [150, 300], []], ["skipped-values", 333, [55], [100, 300]]] as const;
  for (const [id, sentMs, kept, lapsed] of cases) {
    const packets = packetsOf(id, {});
    const packet = packets.find((packet) => packet.to === "client1" && packet.sentMs === sentMs)!;
    const lostAt = (latencyMs: number) => {
      const interventions = [{ kind: "drop" as const, ...nameOfPacket(packets, packet) }];
      return lostIn(packetsOf(id, { network: { latencyMs }, interventions })).map((lost) =>
        `${lost.sentMs} ${lost.contents}`
      );
    };
    for (const ms of kept) assert.ok(lostAt(ms).includes(`${sentMs} ${packet.contents}`));
    for (const ms of lapsed) assert.deepEqual(lostAt(ms), []);
  }
});
