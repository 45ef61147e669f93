/**
 * Unreal's hard-coded names (`EName`), which an `FName` sends as an index instead of as text. They are matched without
 * regard to case, as all `FName`s are.
 */

/**
 * The names that travel as an index, in runs of consecutive indices. These are UE 4.26's, as listed by the Prospect
 * project (docs/fidelity.md). Later versions keep these indices and add a few names.
 */
const RUNS: readonly (readonly [first: number, names: string])[] = [
  [0, "None ByteProperty IntProperty BoolProperty FloatProperty ObjectProperty NameProperty DelegateProperty"],
  [8, "DoubleProperty ArrayProperty StructProperty VectorProperty RotatorProperty StrProperty TextProperty"],
  [15, "InterfaceProperty MulticastDelegateProperty"],
  [18, "LazyObjectProperty SoftObjectProperty UInt64Property UInt32Property UInt16Property Int64Property"],
  [25, "Int16Property Int8Property"],
  [28, "MapProperty SetProperty Core Engine Editor CoreUObject EnumProperty"],
  [50, "Cylinder BoxSphereBounds Sphere Box Vector2D IntRect IntPoint Vector4 Name Vector Rotator SHVector Color"],
  [63, "Plane Matrix LinearColor AdvanceFrame Pointer Double Quat Self Transform"],
  [100, "Object Camera Actor ObjectRedirector ObjectArchetype Class ScriptStruct Function Pawn"],
  [200, "State TRUE FALSE Enum Default Skip Input Package Groups Interface Components Global Super Outer Map Role"],
  [216, "RemoteRole PersistentLevel TheWorld PackageMetaData InitialState Game SelectionColor UI ExecuteUbergraph"],
  [225, "DeviceID RootStat MoveActor"],
  [230, "All MeshEmitterVertexColor TextureOffsetParameter TextureScaleParameter ImpactVel SlideVel"],
  [236, "TextureOffset1Parameter MeshEmitterDynamicParameter ExpressionInput Untitled Timer Team Low High NetworkGUID"],
  [245, "GameThread RenderThread OtherChildren Location Rotation BSP EditorSettings AudioThread ID UserDefinedEnum"],
  [255, "Control Voice Zlib Gzip LZ4 Mobile"],
  [280, "DGram Stream GameNetDriver PendingNetDriver BeaconNetDriver FlushNetDormancy DemoNetDriver GameSession"],
  [288, "PartySession GamePort BeaconPort MeshPort MeshNetDriver LiveStreamVoice LiveStreamAnimation"],
  [300, "Linear Point Aniso LightMapResolution"],
  [311, "UnGrouped VoiceChat"],
  [320, "Playing"],
  [322, "Spectating"],
  [325, "Inactive"],
  [350, "PerfWarning Info Init Exit Cmd Warning Error"],
  [400, "FontCharacter InitChild2StartBone SoundCueLocalized SoundCue RawDistributionFloat RawDistributionVector"],
  [406, "InterpCurveFloat InterpCurveVector2D InterpCurveVector InterpCurveTwoVectors InterpCurveQuat"],
];

export const BUILT_IN_NAMES: ReadonlyMap<number, string> = new Map(
  RUNS.flatMap(([first, names]) => names.split(" ").map((name, offset) => [first + offset, name] as const)),
);

const INDEX_BY_LOWER_CASE = new Map([...BUILT_IN_NAMES].map(([index, name]) => [name.toLowerCase(), index]));

export function builtInNameIndex(name: string): number | undefined {
  return INDEX_BY_LOWER_CASE.get(name.toLowerCase());
}
