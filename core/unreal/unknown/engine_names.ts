/**
 * What Unreal's naming conventions tell about a name that nothing declares: a class's likely base, and whether the name
 * is the engine's. A declared name never gets here.
 */

/** An undeclared actor class whose name ends as one of these derives from it, as `AModularCharacter` does from `ACharacter`. */
const ACTOR_KINDS = [
  "ACharacter",
  "APawn",
  "APlayerController",
  "AController",
  "APlayerState",
  "AGameStateBase",
  "AGameState",
  "AGameModeBase",
  "AGameMode",
] as const;

/**
 * The base to assume for an undeclared class: "" for an interface, and `undefined` if the name is not a reflected class's.
 * The header tool enforces the prefixes, so an undeclared `UFoo*` is surely an object reference.
 */
export function assumedBase(className: string): string | undefined {
  if (!/^([UAI][A-Z]\w*[a-z]|A\w*HUD$)/.test(className)) return undefined;
  // A name such as `IOnlineSessionPtr` is a smart pointer's, and not a class's.
  if (/(Ptr|Ref)$/.test(className)) return undefined;
  if (className.startsWith("I")) return "";
  if (className.startsWith("A")) return ACTOR_KINDS.find((kind) => className.endsWith(kind.slice(1))) ?? "AActor";
  if (className.endsWith("MeshComponent")) return "UMeshComponent";
  if (/(Sphere|Box|Capsule|Decal|Widget|Arrow|TextRender|Spline)Component$/.test(className)) {
    return "UPrimitiveComponent";
  }
  if (/(Camera|SpringArm|Light|Audio|Niagara|ParticleSystem|RadialForce)Component$/.test(className)) {
    return "USceneComponent";
  }
  return className.endsWith("Component") ? "UActorComponent" : "UObject";
}

/** Names and families of names that no module declares, or that the modules declare only in part. */
const ENGINE_NAMES = new RegExp(
  "^(" + [
    "T(MultiMap|SortedMap|Variant|WeakPtr|BitArray|Static\\w+|Circular\\w+|EnableIf|Is\\w+|FieldIterator)",
    "T(Range|SparseArray|IndirectArray|LazyObjectPtr)",
    "F(Quat4[fd]|Transform3[fd]|Sphere|IntVector[24]|Vector4\\w+|Rotator3f|Float16|Crc)",
    "F(RepRootMotion\\w+|RootMotion\\w+|Gameplay\\w+|Mover\\w+|LayeredMoveBase|Mass\\w+)",
    "F(Memory\\w+|Bit(Reader|Writer)\\w+|Archive\\w+|StructuredArchive\\w*|Compression|EngineNetworkCustomVersion)",
    "F(PrimaryAsset\\w+|UniqueNetId\\w*|NetworkGUID|\\w*Property|Platform\\w+|CharacterNetwork\\w+|DataTable\\w+)",
    "F(ActiveGameplay\\w+|ScalableFloat|MinimalReplication\\w+)",
    "DOREP\\w+|DISABLE_\\w*REPLICATED\\w+|RESET_REPLIFETIME\\w+|MARK_PROPERTY\\w+|COMPARE_ASSIGN\\w+|GET_\\w+_CHECKED",
    "NAME_\\w+|G(World|FrameCounter)|GetTypeHash|StaticCast\\w+|DrawDebug\\w+|mem(cpy|set|cmp)",
  ].join("|") + ")$",
);

/** Names of the engine's that RepLab may lack, so that their use is "unsupported" and not "wrong". */
export function isEngineName(name: string): boolean {
  return ENGINE_NAMES.test(name);
}
