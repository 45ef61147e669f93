/**
 * The members that Unreal's header tool declares through `GENERATED_BODY`: constructors, and an interface's `Execute_`
 * functions. None replaces one that game code wrote. `generated_functions.ts` has the bodies that are not here.
 */
import {
  CONSTRUCTOR,
  type Declaration,
  type FunctionDeclaration,
  parseMembers,
  type RecordDeclaration,
  simpleName,
} from "../../cpp/mod.ts";

export const EXECUTE_PREFIX = "Execute_";

/** The declarations that are copied into classes. `T` stands for the class. */
const TEXTS = {
  plain: "T() = default;",
  plainFromInitializer: "T() : __self(FObjectInitializer::Get()) {}",
  initializerFromPlain: "T(const FObjectInitializer&) : __self() {}",
  staticClass: "static UClass* StaticClass();",
  execute: "static void Execute(const UObject* Object);",
} as const;
const parsed = new Map<string, FunctionDeclaration>();

function member(key: keyof typeof TEXTS): FunctionDeclaration {
  if (!parsed.has(key)) parsed.set(key, parseMembers(TEXTS[key])[0]);
  return parsed.get(key)!;
}

function functionsAmong(declarations: readonly Declaration[], name?: string): FunctionDeclaration[] {
  return declarations.filter((declaration): declaration is FunctionDeclaration =>
    declaration.kind === "function" && (name === undefined || declaration.name.last.text === name)
  );
}

function takesInitializer({ parameters: [first] }: FunctionDeclaration): boolean {
  const target = first?.type.kind === "reference" ? first.type.target : undefined;
  return target?.kind === "named" &&
    /^F(ObjectInitializer|PostConstructInitializeProperties)$/.test(target.name.last.text);
}

/** Every `UCLASS` can be constructed both with an `FObjectInitializer` and without. */
function missingConstructors(constructors: readonly FunctionDeclaration[]): FunctionDeclaration[] {
  if (constructors.length === 0) return [member("plain"), member("initializerFromPlain")];
  const hasPlain = constructors.some(({ parameters }) => parameters.every(({ fallback }) => fallback));
  if (hasPlain === constructors.some(takesInitializer)) return [];
  return [member(hasPlain ? "initializerFromPlain" : "plainFromInitializer")];
}

/** `Execute_Name` for each Blueprint event of an interface, and a native one's `Name_Implementation`. */
function interfaceMembers(members: readonly Declaration[]): FunctionDeclaration[] {
  return functionsAmong(members).flatMap((event) => {
    const isNative = event.annotation?.specifiers.has("blueprintnativeevent");
    if (!isNative && !event.annotation?.specifiers.has("blueprintimplementableevent")) return [];
    const { text } = event.name.last;
    const common = { ...event, annotation: undefined, access: "public" as const };
    const execute: FunctionDeclaration = {
      ...common,
      name: simpleName(event.at, EXECUTE_PREFIX + text),
      modifiers: new Set(["static"]),
      parameters: [...member("execute").parameters, ...event.parameters],
    };
    const implementation = `${text}_Implementation`;
    if (!isNative || functionsAmong(members, implementation).length > 0) return [execute];
    const modifiers = new Set([...event.modifiers, "virtual"]);
    return [execute, { ...common, name: simpleName(event.at, implementation), modifiers }];
  });
}

/** `outsideConstructors` are those defined outside the class, which `GENERATED_UCLASS_BODY` leaves undeclared in it. */
export function generatedMembers(
  { annotation, members = [] }: RecordDeclaration,
  outsideConstructors: readonly Declaration[],
): Declaration[] {
  if (!/^U(CLASS|INTERFACE)$/.test(annotation?.at.text ?? "")) return interfaceMembers(members);
  // An undeclared class has no members at all, and still needs a UClass of its own.
  if (members.length === 0) return [...missingConstructors([]), member("staticClass")];
  return missingConstructors(functionsAmong([...members, ...outsideConstructors], CONSTRUCTOR));
}
