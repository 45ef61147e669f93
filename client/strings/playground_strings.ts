/** The texts of the playground's own panes. They are kept out of `STRINGS`, so that a lesson does not download them. */
import { currentTranslation } from "./mod.ts";
import { type Words, wordsOf } from "./templates.ts";

export const PLAYGROUND_ENGLISH = {
  expectations: {
    heading: "Expectations",
    score: "{passed} of {total} hold",
    holds: "✓ holds",
    fails: "✕ fails",
    played: "The script's checks do not apply to what you played. Remove it from your changes to run them again.",
    none: "This scenario expects nothing. Add an expect, logged, connected or budget step.",
  },
  files: {
    add: "New file",
    rename: "Rename",
    remove: "Remove",
    name: "File name",
    namePlaceholder: "MyStruct.cpp",
    create: "Create",
    saveName: "Save name",
    cancel: "Cancel",
    dismiss: "Dismiss",
    badName: "Give the file a name, without < or >.",
    projectFile: "{name} was not added: it holds no code. Drop the folder that it is in.",
    badPath: "Each part of a path needs a name, and not only dots.",
    nameTaken: "There is already a file named {name}.",
    removed: "Removed {name}.",
    replaced: "Replaced {names}.",
    tooLarge: "{name} was not added: it is over the limit of 2 MB.",
    binary: "{name} was not added: it is binary, not C++ source.",
    unreadable: "{name} was not added: it could not be read.",
    repeated: "A second {name} was not added: each file needs its own name.",
  },
  fuzz: {
    heading: "Try many values",
    run: "Fuzz",
    stop: "Stop",
    runs: "Number of values",
    help:
      "Sends {runs} values, boundary cases among them, to fresh and to used receivers, and looks for one that fails.",
    outOfDate: "Out of date",
    sizes: { least: "Least", mean: "Mean", greatest: "Greatest" },
    passed: { one: "None of {count} value failed.", other: "None of {count} values failed." },
    compared:
      "Compared: the bits written and read, each member sent and received, fresh and used receivers, and the sender before and after.",
    otherFindings: "Also under Findings: {findings}.",
    nothingMore: "{count} values showed nothing more.",
    notRun: "Another {others} were refused or could not be run.",
    noneCompleted: {
      one: "None of {count} value made the trip, so nothing was tested.",
      other: "None of {count} values made the trip, so nothing was tested.",
    },
    smallest: "Smallest failing value:",
    defaults: "the defaults",
    into: ", when the receiver holds ",
    use: "Put it in the form",
    member: "Member",
    arrives: "Arrives",
    arrivals: {
      exact: "exactly",
      wrong: "wrong",
      changed: "changed at times, not judged",
      unsent: "not seen on the wire",
      untested: "not tested",
    },
    survives: "{least} to {greatest} survives",
    anyAngle: "any angle survives",
    roundedBy: "rounded by up to {error}",
    dependsOnOthers: "depending on other members",
    arrivesAs: "{sent} arrives as {received}",
    greatestError: "Greatest error",
    found: "With a fuzzed value: {message}",
    didNotRun: "The code did not run, so it could not be fuzzed.",
    stuck: "Fuzzing took too long, and was stopped.",
  },
  plain: {
    heading: "As a property update, handles included",
    costs: {
      withSerializer: "With this serializer",
      changedMembers: "Without: the members that changed",
      everyMember: "Without: every member",
    },
    unknown: "No comparison with the engine's default: {reason}",
  },
} as const;

export const PLAYGROUND_STRINGS: Words<typeof PLAYGROUND_ENGLISH> = wordsOf(PLAYGROUND_ENGLISH, currentTranslation);
