import { Builder } from "fresh/dev";
import { bundleLooseScripts } from "./tools/site/bundles.ts";
import { writeFiles } from "./tools/site/output_folder.ts";

// Fresh's builder bundles only islands, so the worker and the page script go into a second static folder.
// Its production build leaves out any path with a part that starts with a dot.
const WORKER_FOLDER = "_worker";
writeFiles(WORKER_FOLDER, await bundleLooseScripts());

const builder = new Builder({ staticDir: ["static", WORKER_FOLDER], target: "es2022" });

if (Deno.args.includes("build")) await builder.build();
else await builder.listen(() => import("./main.ts"), { hostname: "127.0.0.1" });
