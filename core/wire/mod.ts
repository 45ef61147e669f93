/**
 * Bit streams with labelled spans, and Unreal's encodings of numbers, vectors, text and object references. Each
 * encoding is one function for both writing and reading, and nothing here imports from outside this folder.
 */
export * from "./bit_reader.ts";
export * from "./bit_stream.ts";
export * from "./bit_writer.ts";
export * from "./built_in_names.ts";
export * from "./hex.ts";
export * from "./integers.ts";
export * from "./names.ts";
export * from "./object_references.ts";
export * from "./rotators.ts";
export * from "./scalars.ts";
export * from "./spans.ts";
export * from "./strings.ts";
export * from "./vectors.ts";
