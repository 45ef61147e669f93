/** What can be told about undeclared names from Unreal's naming conventions. */

/** A plugin's `AModularCharacter` is a character. */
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

/** The header tool enforces the prefixes, so an undeclared `UFoo*` is surely an object reference. */
export function assumedBase(className: string): string | undefined {
  if (!/^([UAI][A-Z]\w*[a-z]|A\w*HUD$)/.test(className)) return undefined;
  // Such as `IOnlineSessionPtr`, which is a smart pointer.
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

const ENGINE_NAMES = new RegExp(
  "^(" + [
    "T(MultiMap|SortedMap|Variant|UniquePtr|Shared\\w+|WeakPtr|Soft\\w+|BitArray)",
    "T(Static\\w+|Queue|Circular\\w+|EnableIf|Is\\w+|FieldIterator|ScriptInterface)",
    "T(InstancedStruct|AutoConsoleVariable|Checked\\w+|Range|Interval|SparseArray|IndirectArray|LazyObjectPtr)",
    "F(Quat4[fd]|Transform3[fd]|Matrix|Plane|Box|Sphere|IntVector[24]|Vector4\\w*|Rotator3f)",
    "F(RepRootMotion\\w+|RootMotion\\w+|Gameplay\\w+|PredictionKey|InstancedStruct|Mover\\w+|LayeredMoveBase)",
    "F(Memory\\w*|Bit(Reader|Writer)\\w*|NetBit\\w+|Archive\\w+|StructuredArchive\\w*|Mass\\w+)",
    "F(DateTime|Timespan|RandomStream|Soft\\w+Path|PrimaryAsset\\w+|UniqueNetId\\w*|NetworkGUID|\\w*Property|Float16|Crc)",
    "F(CString|Platform\\w+|CharacterNetwork\\w+|Compression|EngineNetworkCustomVersion|Key|DataTable\\w+)",
    "F(ActiveGameplay\\w+|ScalableFloat|TableRowBase|MinimalReplication\\w+|ActorInstanceHandle)",
    "E(CollisionChannel|PhysicalSurface)|NAME_\\w+",
    "DOREP\\w+|DISABLE_\\w*REPLICATED\\w+|RESET_REPLIFETIME\\w+|MARK_PROPERTY\\w+|COMPARE_ASSIGN\\w+|GET_\\w+_CHECKED",
    "G(World|FrameCounter)|Make(Unique|ArrayView)|GetTypeHash|Static(Enum|Cast\\w+)",
    "DrawDebug\\w+|Algo|mem(cpy|set|cmp)|ConstructorHelpers",
  ].join("|") + ")$",
);

/** Names of the engine's that RepLab may lack, so that their use is "unsupported" and not "wrong". */
export function isEngineName(name: string): boolean {
  return ENGINE_NAMES.test(name);
}
