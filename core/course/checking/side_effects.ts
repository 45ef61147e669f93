/**
 * Finds where checked C++ changes something that outlives it, so that `lesson check` can warn of an `expect` that does.
 * It follows calls into the game's and the check's functions. The engine's are judged by their names.
 */
import {
  type CallExpr,
  type CheckedBody,
  ENGINE_FILE,
  type Expr,
  type FunctionEntity,
  functionName,
  hasModifier,
  isAssignment,
  nodesOf,
  type Program,
} from "../../cpp/mod.ts";

/** Where a value lives: in or behind a slot of the frame, elsewhere in the world, or in a temporary. */
type Home = number | "world" | undefined;

/** What a body changes, each with words for the first thing that does so. */
type Changes = Map<Home, string>;

const ENGINE_VERBS = "Set Add Remove Destroy Spawn Empty Reset Pop Push Insert Emplace Append Clear Sort Swap Mark " +
  "Flush Force Attach Detach Possess UnPossess Apply Take Give Try Cancel Teleport Launch Jump Broadcast Normalize " +
  "FindOrAdd Tear Activate Deactivate";
const CHANGING_NAME = new RegExp(`^(${ENGINE_VERBS.replaceAll(" ", "|")})(?!Get)([A-Z]|$)|^operator(\\+\\+|--)$`);

function homeOf(expr: Expr, parameterCount: number): Home {
  const of = (inner: Expr): Home => homeOf(inner, parameterCount);
  switch (expr.kind) {
    case "local":
      return expr.boundTo ? of(expr.boundTo) : expr.slot <= parameterCount ? expr.slot : undefined;
    case "global":
      return "world";
    case "field":
      return of(expr.object);
    case "element":
      return of(expr.array);
    case "convert":
      return of(expr.operand);
    case "dereference":
      return targetOf(expr.operand, parameterCount);
    case "call":
      return !expr.callee.result?.reference ? undefined : expr.self ? of(expr.self) : "world";
    default:
      return undefined;
  }
}

/** The home of what a pointer points to. */
function targetOf(pointer: Expr, parameterCount: number): Home {
  if (pointer.kind === "address") return homeOf(pointer.operand, parameterCount);
  if (pointer.kind === "convert") return targetOf(pointer.operand, parameterCount);
  const isReference = pointer.kind === "call"
    ? pointer.callee.result?.reference
    : "boundTo" in pointer && pointer.boundTo;
  if (isReference) return homeOf(pointer, parameterCount);
  return pointer.kind === "local" && pointer.slot <= parameterCount ? pointer.slot : "world";
}

export class SideEffects {
  private readonly known = new Map<FunctionEntity, Changes>();

  constructor(private readonly program: Program) {}

  /** Says what in a snippet changes state, such as "changes a value.". */
  findIn(body: CheckedBody, variableCount: number): string | undefined {
    return [...this.changesOf(body, variableCount).values()][0];
  }

  private changesOf(body: CheckedBody, parameterCount: number): Changes {
    const changes: Changes = new Map();
    const note = (home: Home, words: string): void => {
      if (home !== undefined && !changes.has(home)) changes.set(home, words);
    };
    for (const node of nodesOf(body.statement)) {
      if (node.kind === "delete") note("world", "deletes a value.");
      if (node.kind === "assign" || node.kind === "update") {
        const isOwnCopy = node.target.kind === "local" && node.target.type.kind !== "record";
        const words = node.kind === "assign" ? "assigns a value. Did you mean '=='?" : "changes a value.";
        if (!isOwnCopy) note(homeOf(node.target, parameterCount), words);
      }
      if (node.kind !== "call" && node.kind !== "construct") continue;
      const words = node.callee.name === "operator="
        ? "assigns a value. Did you mean '=='?"
        : `calls ${functionName(node.callee)}, which changes state.`;
      for (const home of this.changedBy(node)) {
        const given = typeof home === "number" ? [node.self, ...node.arguments][home] : undefined;
        if (home === "world") note(home, words);
        else if (given) note((given.type.kind === "pointer" ? targetOf : homeOf)(given, parameterCount), words);
      }
    }
    return changes;
  }

  private changedBy({ callee }: CallExpr): Home[] {
    if ((callee.definition ?? callee.declaration).at.file === ENGINE_FILE) {
      const changesSelf = !hasModifier(callee, "const") && (isAssignment(callee) || CHANGING_NAME.test(callee.name));
      return changesSelf ? [callee.owner ? 0 : 1] : [];
    }
    const specifiers = callee.declaration.annotation?.specifiers;
    if (["server", "client", "netmulticast"].some((kind) => specifiers?.has(kind))) return ["world"];
    if (!this.known.has(callee)) {
      // A function that calls itself meets this empty entry.
      this.known.set(callee, new Map());
      const body = this.program.bodyOf(callee);
      if (body) this.known.set(callee, this.changesOf(body, callee.parameters.length));
    }
    return [...this.known.get(callee)!.keys()];
  }
}
