/** A whole project in the playground: its folders, and what a run of it assumes. */
export const PROJECT = {
  project: {
    openFolder: "Open folder…",
    reading: "Reading the files…",
    readingCount: "Reading the files: {done} of {total}…",
    notLoaded: "The script that reads folders could not be loaded. Reload the page to try again.",
    noCode: "{name} has no C++: no .h, .hpp, .inl or .cpp files outside Intermediate and Binaries.",
    tooLarge:
      "Nothing was opened: the source files are over the limit of 32 MB, which they pass at {name}. Open only the modules that you need.",
    tooMany: "Nothing was opened: there are more than {count} source files. Open only the modules that you need.",
    leftOut: "{name} could not be read: {reason}.",
    reasons: {
      denied: "the browser was refused, or it has changed since it was picked",
      damaged: "the zip is damaged, or is not a zip",
      encrypted: "it needs a password. Unpack the zip, and open the folder",
      method: "only Deflate compression is supported. Unpack the zip, and open the folder",
      crowded: "the zip lists too many files. Zip the Source folder alone",
      deep: "its folders nest too deeply",
      badName: "its name has < or >",
    },
    tree: "All files",
    filter: "Filter the files",
    filterHelp: { one: "Filter {count} file", other: "Filter {count} files" },
    noMatch: "No file's path has these words.",
  },
  assumptions: {
    heading: "Assumptions",
    none: "This run assumed nothing.",
    value: "Value of {name}",
    placeholder: "a value, in C++",
    set: "Set",
    setName: "Set {name}",
    given: "The scenario gives this value. Set it empty to take it back.",
    failed: "The scenario could not be changed. Mend its YAML, or edit its 'assume' yourself.",
  },
} as const;
