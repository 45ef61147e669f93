/** The options and messages that `start`, `dev` and `fresh:start` share. */
import { type Arguments, countOption, usageError } from "./command.ts";
import { LESSONS_HELP } from "./course_option.ts";

export const SERVER_OPTIONS: readonly string[] = ["port", "host", "lessons"];

export const SERVER_HELP = `  --port N        the port to listen on, or 0 for any free one (default: 8000)
  --host HOST     127.0.0.1 (the default) or ::1 for this machine alone, 0.0.0.0 or :: for its network too
  --lessons DIR   ${LESSONS_HELP}`;

/** The only hosts that the `start` task in deno.json has permission to listen on. */
const HOSTS = ["127.0.0.1", "localhost", "::1", "0.0.0.0", "::"];

export interface Address {
  readonly hostname: string;
  readonly port: number;
}

export function addressFromOptions(given: Arguments): Address {
  const port = countOption(given, "port", 0, 65535) ?? 8000;
  const hostname = given.option("host") ?? HOSTS[0];
  if (!HOSTS.includes(hostname)) throw usageError(`--host must be one of ${HOSTS.join(", ")}, not '${hostname}'.`);
  return { hostname, port };
}

/** Runs `listen`, and turns the system's refusal of the address into a message for the user. */
export async function listening<Result>(
  { hostname, port }: Address,
  listen: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await listen();
  } catch (error) {
    if (error instanceof Deno.errors.AddrNotAvailable) throw usageError(`This machine has no address ${hostname}.`);
    if (!(error instanceof Deno.errors.AddrInUse || error instanceof Deno.errors.PermissionDenied)) throw error;
    const cause = error instanceof Deno.errors.AddrInUse ? "is in use" : "is not open to this user";
    throw usageError(`Port ${port} ${cause}. Choose another with --port.`);
  }
}

/** Starts a server, and returns the line that tells the user where it is. */
export async function serve(address: Address, handler: Deno.ServeHandler): Promise<string> {
  const { hostname } = address;
  const { addr } = await listening(address, () => Deno.serve({ ...address, onListen: () => {} }, handler));
  const isShared = hostname === "0.0.0.0" || hostname === "::";
  const shown = isShared ? "localhost" : hostname.includes(":") ? `[${hostname}]` : hostname;
  const reach = isShared ? ", and open to this machine's network" : "";
  return `RepLab is at http://${shown}:${addr.port}/${reach} (Ctrl+C stops it)`;
}
