/** The texts of each reference page. They are kept out of `STRINGS`, so that a lesson does not download them. */
import { currentTranslation } from "./mod.ts";
import { type Words, wordsOf } from "./templates.ts";

export const REFERENCE_ENGLISH = {
  conditionTable: {
    title: "Condition table",
    summary: "Which connections receive a property under each condition.",
    condition: "Condition",
    viewers: {
      ownPawn: "Your pawn",
      ownWeapon: "Your weapon",
      otherPlayer: "Another's pawn",
      replay: "A replay",
    },
    standings: {
      ownPawn: "owned, autonomous",
      ownWeapon: "owned, simulated",
      otherPlayer: "not owned, simulated",
      replay: "not owned, simulated",
    },
    results: { sent: "Sent", onArrival: "On arrival only", notSent: "Not sent", refused: "Assertion" },
    meanings: {
      COND_None: "Everyone",
      COND_InitialOnly: "When the actor first reaches a connection",
      COND_OwnerOnly: "The owning connection",
      COND_SkipOwner: "All but the owning connection",
      COND_SimulatedOnly: "Simulated proxies",
      COND_AutonomousOnly: "The autonomous proxy",
      COND_SimulatedOrPhysics: "Simulated proxies, or everyone if it replicates physics",
      COND_InitialOrOwner: "On arrival, and after that the owner",
      COND_ReplayOrOwner: "Replays and the owner",
      COND_ReplayOnly: "Replays",
      COND_SimulatedOnlyNoReplay: "Simulated proxies, but not replays",
      COND_SimulatedOrPhysicsNoReplay: "As SimulatedOrPhysics, but not replays",
      COND_SkipReplay: "All but replays",
      COND_Never: "Nobody",
      COND_NetGroup: "For subobjects, and not allowed on a property",
    },
    settings: {
      switchedOn: "With its switch on",
      switchedOff: "With its switch off",
      notSet: "Until it is given a condition",
      setToOwnerOnly: "Given COND_OwnerOnly at run time",
    },
    notes: {
      filter: "A condition only filters: a value that has not changed is not sent under any of them.",
      arrival: "An actor also arrives for a late joiner, and for a player to whom it becomes relevant again.",
      host: "A listen server's host holds the server's own objects, so no condition hides anything from it.",
      physics: "No actor here simulates physics, so the physics conditions show only their other half.",
      formulas: "Epic documents what each condition means. The exact formulas behind every cell are recalled.",
    },
  },
  routingTable: {
    title: "RPC routing table",
    summary: "Where an RPC runs, by who calls it and who owns the actor.",
    setting: "Clients 1 and 2 stand beside the actor. Client 3 is too far away for it to be relevant.",
    owner: "The actor",
    callers: { server: "The server calls", client1: "Client 1 calls" },
    owners: {
      client1: "Owned by client 1",
      client2: "Owned by client 2",
      host: "Owned by the listen host",
      nobody: "Owned by nobody",
      spawnedByCaller: "Spawned by client 1 itself",
    },
    machines: { server: "Server", client1: "Client 1", client2: "Client 2", client3: "Client 3" },
    dropped: "Dropped",
    droppedWithWarning: "Dropped, with a warning",
    runsOn: "RPC runs on",
    warning: "The warning is in the caller's log:",
    notes: {
      shading: "A call that is shaded green crosses the network. One with no shading runs only on its caller.",
      owning: "A client owns an actor when the actor's chain of owners ends at that client's PlayerController.",
      spawned: "A client has authority over an actor that it spawned, and no other machine has a copy.",
      remote: "Later engine versions add a fourth kind, Remote, which RepLab does not model.",
    },
  },
  symptomIndex: {
    title: "Symptoms and log lines",
    summary: "From what you see in your game or its log to the lesson that explains it.",
    search: "Describe the problem, or paste a line of your log",
    placeholder: "OnRep never runs",
    found: { one: "{count} match", other: "{count} matches, the closest first" },
    nothingFound: "Nothing matches: no lesson seems to cover this. Try fewer words, or the name of an engine function.",
    empty: "No lesson in this course lists a symptom or a log line.",
    logLines: "Log lines",
    wording: "The wording of most log lines is recalled, and can differ between engine versions.",
  },
} as const;

export const REFERENCE_STRINGS: Words<typeof REFERENCE_ENGLISH> = wordsOf(REFERENCE_ENGLISH, currentTranslation);
