/** An earlier path, which programs outside RepLab may import. `core/mod.ts` lists them all. */
export * from "../serializer/cases/check_schema.ts";
