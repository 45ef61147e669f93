import JSCPP from "JSCPP";
import { median, sample } from "../benchmark.ts";

const source: string = JSON.parse(Deno.args[0]);
let result: unknown;
const ms = median(sample(3, 1, () => result = JSCPP.run(source, "", { unsigned_overflow: "ignore" })));
console.log(JSON.stringify({ ms, result }));
