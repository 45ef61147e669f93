/** What the reader's code can call, and the means to inspect what it declares. */
export * from "./actor_model.ts";
export * from "./archive.ts";
export * from "./engine.ts";
export * from "./class_checks.ts";
export type * from "./fast_arrays.ts";
export { type ModuleName, ModulesMissing, modulesNamedIn } from "./modules/mod.ts";
export * from "./number_encoding.ts";
export * from "./objects.ts";
export * from "./registrations.ts";
export * from "./rpcs.ts";
export * from "./stand_in_objects.ts";
export * from "./structs.ts";
export * from "./value_codecs.ts";
export * from "./value_shapes.ts";
export * from "./value_text.ts";
export * from "./world.ts";
export type { MemberDefault } from "./class_defaults.ts";
export type { InlineCode } from "./unknown_code.ts";
