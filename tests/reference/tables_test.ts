import assert from "node:assert/strict";
import { runFiles } from "../../core/reference/example.ts";
import { conditionTable, routingTable } from "../../core/reference/mod.ts";

const conditions = conditionTable();
const routes = routingTable();
const nameOf = ({ condition, setting }: (typeof conditions)[0]) => [condition.slice(5), setting].join(" ").trim();

// Whether a change after the first update reaches: your pawn, your weapon, another player's pawn, a replay.
const LATER_UPDATES = {
  "None": "yes yes yes yes",
  "InitialOnly": "no no no no",
  "OwnerOnly": "yes yes no no",
  "SkipOwner": "no no yes yes",
  "SimulatedOnly": "no yes yes yes",
  "AutonomousOnly": "yes no no no",
  "SimulatedOrPhysics": "no yes yes yes",
  "InitialOrOwner": "yes yes no no",
  "Custom switchedOn": "yes yes yes yes",
  "Custom switchedOff": "no no no no",
  "ReplayOrOwner": "yes yes no yes",
  "ReplayOnly": "no no no yes",
  "SimulatedOnlyNoReplay": "no yes yes no",
  "SimulatedOrPhysicsNoReplay": "no yes yes no",
  "SkipReplay": "yes yes yes no",
  "Dynamic notSet": "yes yes yes yes",
  "Dynamic setToOwnerOnly": "yes yes no no",
  "Never": "no no no no",
  "NetGroup": "refused refused refused refused",
};

// Where a Server, a Client and a NetMulticast RPC run. The last row is recalled, and the others are Epic's table.
const EVERYONE = "server client1 client2";
const ROUTES = {
  "server client1": ["server", "client1", EVERYONE],
  "server host": ["server", "server", EVERYONE],
  "server nobody": ["server", "server", EVERYONE],
  "client1 client1": ["server", "client1", "client1"],
  "client1 client2": ["", "client1", "client1"],
  "client1 host": ["", "client1", "client1"],
  "client1 nobody": ["", "client1", "client1"],
  "client1 spawnedByCaller": ["client1", "client1", "client1"],
};

function conditionCells(wanted: (cell: (typeof conditions)[0]["cells"][0]) => boolean) {
  return conditions.flatMap((row) => row.cells.filter(wanted).map(({ viewer }) => `${nameOf(row)} ${viewer}`));
}

Deno.test("the condition table agrees with the engine's rules", () => {
  const words = { sent: "yes", onArrival: "no", notSent: "no", refused: "refused" };
  const found = conditions.map((row) => [nameOf(row), row.cells.map(({ result }) => words[result]).join(" ")]);
  assert.deepEqual(found, Object.entries(LATER_UPDATES));
  assert.deepEqual(conditionCells(({ result }) => result === "onArrival"), [
    "InitialOnly ownPawn",
    "InitialOnly ownWeapon",
    "InitialOnly otherPlayer",
    "InitialOnly replay",
    "InitialOrOwner otherPlayer",
    "InitialOrOwner replay",
  ]);
});

Deno.test("the routing table agrees with the engine's rules, and only a dropped call warns", () => {
  const found = routes.map((
    { caller, owner, cells },
  ) => [`${caller} ${owner}`, cells.map(({ ranOn }) => ranOn.join(" "))]);
  assert.deepEqual(found, Object.entries(ROUTES));
  for (const { ranOn, warning } of routes.flatMap(({ cells }) => cells)) {
    if (ranOn.length > 0) assert.equal(warning, undefined);
    else assert.match(warning!, /No owning connection for actor Bell\. Function ServerRing will not be processed/);
  }
});

Deno.test("cells that rest on recalled behaviour are marked, and documented ones are not", () => {
  const recalled = conditionCells(({ isRecalled }) => isRecalled);
  for (const cell of ["AutonomousOnly ownWeapon", "SimulatedOnly replay", "Dynamic setToOwnerOnly ownPawn"]) {
    assert.ok(recalled.includes(cell), cell);
  }
  for (const cell of ["OwnerOnly ownWeapon", "AutonomousOnly ownPawn", "ReplayOrOwner replay"]) {
    assert.ok(!recalled.includes(cell), cell);
  }
  const recalledRoutes = routes.filter(({ cells }) => cells.some(({ isRecalled }) => isRecalled));
  assert.deepEqual(recalledRoutes.map(({ owner }) => owner), ["spawnedByCaller"]);
});

Deno.test("each condition cell's own example shows what the cell says", () => {
  const held = { sent: [1, 2], onArrival: [1, 1], notSent: [0, 0] };
  for (const row of conditions) {
    for (const { viewer, result, files } of row.cells) {
      const { diagnostics, outcomes } = runFiles(files);
      const cell = `${nameOf(row)} ${viewer}`;
      assert.ok(files[0].text.includes(`Value, ${row.condition});`), cell);
      if (result === "refused") {
        assert.match(diagnostics[0].message, /COND_NetGroup can only be used with registered subobjects/, cell);
        continue;
      }
      assert.deepEqual(diagnostics, [], cell);
      assert.deepEqual(outcomes.map(({ message }) => Number(message.split("== ")[1])), held[result], cell);
    }
  }
});

Deno.test("each routing cell's own example runs the body where the cell says", () => {
  for (const { caller, owner, cells } of routes) {
    for (const { kind, ranOn, files } of cells) {
      const { diagnostics, outcomes, trace } = runFiles(files);
      const cell = `${caller} ${owner} ${kind}`;
      assert.deepEqual(diagnostics.filter(({ severity }) => severity === "error"), [], cell);
      assert.equal(outcomes.length, 4, cell);
      const rang = trace!.log.filter(({ text }) => text.includes("rings here")).map(({ machine }) => machine);
      assert.deepEqual(rang, ranOn, cell);
    }
  }
});
