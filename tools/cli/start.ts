import { LiveSite } from "../site/live/live_site.ts";
import { countOption, printDiagnostics, refusePositionals, runCommand, usageError } from "./command.ts";
import { courseFolder, courseFromOption, LESSONS_HELP } from "./course_option.ts";

const USAGE = `Usage: deno task start [--port 8000] [--host 127.0.0.1] [--lessons DIR]

Serves the course. Saving a lesson's file updates its open page, and shows any mistake there.

  --port N        the port to listen on, or 0 for any free one (default: 8000)
  --host HOST     127.0.0.1 (the default) or ::1 for this machine alone, 0.0.0.0 or :: for its network too
  --lessons DIR   ${LESSONS_HELP}`;

/** The only hosts that the `start` task in deno.json has permission to listen on. */
const HOSTS = ["127.0.0.1", "localhost", "::1", "0.0.0.0", "::"];

function listen(site: LiveSite, hostname: string, port: number): Deno.NetAddr {
  try {
    return Deno.serve({ hostname, port, onListen: () => {} }, (request) => site.respond(request)).addr;
  } catch (error) {
    if (error instanceof Deno.errors.AddrNotAvailable) throw usageError(`This machine has no address ${hostname}.`);
    if (!(error instanceof Deno.errors.AddrInUse || error instanceof Deno.errors.PermissionDenied)) throw error;
    const cause = error instanceof Deno.errors.AddrInUse ? "is in use" : "is not open to this user";
    throw usageError(`Port ${port} ${cause}. Choose another with --port.`);
  }
}

await runCommand(USAGE, ["port", "host", "lessons"], async (given) => {
  refusePositionals(given);
  const port = countOption(given, "port", 0, 65535) ?? 8000;
  const host = given.option("host") ?? HOSTS[0];
  if (!HOSTS.includes(host)) throw usageError(`--host must be one of ${HOSTS.join(", ")}, not '${host}'.`);
  const site = await LiveSite.open(courseFolder(given), courseFromOption(given), printDiagnostics);
  // Only the bundler needs the `run` permission, and it has finished.
  await Deno.permissions.revoke({ name: "run" });
  const address = listen(site, host, port);
  site.watch();
  const isShared = host === "0.0.0.0" || host === "::";
  const shown = isShared ? "localhost" : host.includes(":") ? `[${host}]` : host;
  const reach = isShared ? ", and open to this machine's network" : "";
  return { text: `RepLab is at http://${shown}:${address.port}/${reach} (Ctrl+C stops it)`, diagnostics: [] };
}, []);
