/** Small engine value types. */
export const SMALL_VALUES: string = String.raw`
#define __DEFAULT_EQUALITY(T) bool operator==(const T&) const = default;

USTRUCT() struct FGuid {
  UPROPERTY() uint32 A; UPROPERTY() uint32 B; UPROPERTY() uint32 C; UPROPERTY() uint32 D;
  FGuid() {}
  FGuid(uint32 InA, uint32 InB, uint32 InC, uint32 InD) : A(InA), B(InB), C(InC), D(InD) {}
  bool IsValid() const { return (A | B | C | D) != 0; }
  void Invalidate() { *this = FGuid(); }
  FString ToString() const { return FString::Printf("%08X%08X%08X%08X", A, B, C, D); }
  __DEFAULT_EQUALITY(FGuid)
  friend FArchive& operator<<(FArchive& Ar, FGuid& Guid) { return Ar << Guid.A << Guid.B << Guid.C << Guid.D; }
};

#define __NAMED_COLOURS(T, Full) static inline const T White{Full, Full, Full}, Black{0, 0, 0}, Transparent{0, 0, 0, 0}, \
  Red{Full, 0, 0}, Green{0, Full, 0}, Blue{0, 0, Full}, Yellow{Full, Full, 0};
USTRUCT() struct FColor {
  UPROPERTY() uint8 B; UPROPERTY() uint8 G; UPROPERTY() uint8 R; UPROPERTY() uint8 A;
  FColor() {}
  explicit FColor(EForceInit) {}
  FColor(uint8 InR, uint8 InG, uint8 InB, uint8 InA = 255) : B(InB), G(InG), R(InR), A(InA) {}
  __NAMED_COLOURS(FColor, 255)
  FLinearColor ReinterpretAsLinear() const { return FLinearColor(R / 255.f, G / 255.f, B / 255.f, A / 255.f); }
  __DEFAULT_EQUALITY(FColor)
  friend FArchive& operator<<(FArchive& Ar, FColor& Colour) { Ar.__Recalled("a colour"); return Ar << Colour.B << Colour.G << Colour.R << Colour.A; }
};
USTRUCT() struct FLinearColor {
  UPROPERTY() float R; UPROPERTY() float G; UPROPERTY() float B; UPROPERTY() float A;
  FLinearColor() {}
  explicit FLinearColor(EForceInit) {}
  FLinearColor(float InR, float InG, float InB, float InA = 1) : R(InR), G(InG), B(InB), A(InA) {}
  __NAMED_COLOURS(FLinearColor, 1)
  static float __FromSrgb(uint8 Byte) { double Value = Byte / 255.0; return Value <= 0.04045 ? Value / 12.92 : FMath::Pow((Value + 0.055) / 1.055, 2.4); }
  FLinearColor(const FColor& Colour) : R(__FromSrgb(Colour.R)), G(__FromSrgb(Colour.G)), B(__FromSrgb(Colour.B)), A(Colour.A / 255.f) {}
  static uint8 __ToByte(float Value) { return uint8(FMath::Clamp(Value, 0.f, 1.f) * 255.f + 0.5f); }
  FColor QuantizeRound() const { return FColor(__ToByte(R), __ToByte(G), __ToByte(B), __ToByte(A)); }
  __DEFAULT_EQUALITY(FLinearColor)
  friend FArchive& operator<<(FArchive& Ar, FLinearColor& Colour) { Ar.__Recalled("a colour"); return Ar << Colour.R << Colour.G << Colour.B << Colour.A; }
};

USTRUCT() struct FIntPoint {
  UPROPERTY() int32 X; UPROPERTY() int32 Y;
  FIntPoint() {}
  FIntPoint(int32 All) : X(All), Y(All) {}
  FIntPoint(int32 InX, int32 InY) : X(InX), Y(InY) {}
  static inline const FIntPoint ZeroValue{0}, NoneValue{-1};
  __DEFAULT_EQUALITY(FIntPoint)
  friend FArchive& operator<<(FArchive& Ar, FIntPoint& Point) { Ar.__Recalled("an integer vector"); return Ar << Point.X << Point.Y; }
};
USTRUCT() struct FIntVector {
  UPROPERTY() int32 X; UPROPERTY() int32 Y; UPROPERTY() int32 Z;
  FIntVector() {}
  explicit FIntVector(int32 All) : X(All), Y(All), Z(All) {}
  FIntVector(int32 InX, int32 InY, int32 InZ) : X(InX), Y(InY), Z(InZ) {}
  static inline const FIntVector ZeroValue{0}, NoneValue{-1};
  __DEFAULT_EQUALITY(FIntVector)
  friend FArchive& operator<<(FArchive& Ar, FIntVector& V) { Ar.__Recalled("an integer vector"); return Ar << V.X << V.Y << V.Z; }
};

USTRUCT() struct FQuat {
  UPROPERTY() double X; UPROPERTY() double Y; UPROPERTY() double Z; UPROPERTY() double W = 1;
  FQuat() {}
  explicit FQuat(EForceInit Kind) : W(Kind == ForceInitToZero ? 0 : 1) {}
  FQuat(double InX, double InY, double InZ, double InW) : X(InX), Y(InY), Z(InZ), W(InW) {}
  explicit FQuat(const FRotator& R) : FQuat(R.Quaternion()) {}
  FQuat operator*(const FQuat& Q) const {
    FVector Own(X, Y, Z), Other(Q.X, Q.Y, Q.Z), Axis = Other * W + Own * Q.W + (Own ^ Other);
    return FQuat(Axis.X, Axis.Y, Axis.Z, W * Q.W - (Own | Other));
  }
  FQuat Inverse() const { return FQuat(-X, -Y, -Z, W); }
  FRotator Rotator() const {
    double SinPitch = 2 * (Z * X - W * Y);
    double Yaw = FMath::RadiansToDegrees(FMath::Atan2(2 * (W * Z + X * Y), 1 - 2 * (Y * Y + Z * Z)));
    double Roll = FMath::RadiansToDegrees(FMath::Atan2(-2 * (W * X + Y * Z), 1 - 2 * (X * X + Y * Y)));
    if (FMath::Abs(SinPitch) <= 0.999999) return FRotator(FMath::RadiansToDegrees(FMath::Asin(SinPitch)), Yaw, Roll);
    // Straight up or down, yaw and roll are one turn, and engine versions share it out differently.
    return FRotator(FMath::Sign(SinPitch) * 90, FRotator::NormalizeAxis(2 * FMath::RadiansToDegrees(FMath::Atan2(Z, W))), 0);
  }
  static inline const FQuat Identity{0, 0, 0, 1};
  double SizeSquared() const { return X * X + Y * Y + Z * Z + W * W; }
  bool IsNormalized() const { return FMath::Abs(1 - SizeSquared()) < 0.01f; }
  FQuat GetNormalized() const {
    if (SizeSquared() < UE_SMALL_NUMBER) return Identity;
    double Scale = FMath::InvSqrt(SizeSquared());
    return FQuat(X * Scale, Y * Scale, Z * Scale, W * Scale);
  }
  void Normalize() { *this = GetNormalized(); }
  bool Equals(const FQuat& Q, double Tolerance = UE_KINDA_SMALL_NUMBER) const {
    for (double Sign : {1.0, -1.0}) {
      if (FVector(X - Sign * Q.X, Y - Sign * Q.Y, Z - Sign * Q.Z).IsNearlyZero(Tolerance) && FMath::Abs(W - Sign * Q.W) <= Tolerance) return true;
    }
    return false;
  }
  bool IsIdentity(double Tolerance = UE_SMALL_NUMBER) const { return Equals(Identity, Tolerance); }
  __DEFAULT_EQUALITY(FQuat)
  friend FArchive& operator<<(FArchive& Ar, FQuat& Q) { Ar.__Recalled("<< on a quaternion"); return Ar << Q.X << Q.Y << Q.Z << Q.W; }
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) {
    Ar.__Recalled("a quaternion in UE5");
    FQuat __Unit = GetNormalized();
    if (__Unit.W < 0) __Unit = FQuat(-__Unit.X, -__Unit.Y, -__Unit.Z, -__Unit.W);
    Ar << __Unit.X << __Unit.Y << __Unit.Z;
    if (Ar.IsLoading()) {
      FVector Axis(__Unit.X, __Unit.Y, __Unit.Z);
      double Rest = 1 - Axis.SizeSquared();
      if (Rest < 0) Axis /= Axis.Size();
      *this = FQuat(Axis.X, Axis.Y, Axis.Z, Rest < 0 ? 0 : FMath::Sqrt(Rest));
    }
    bOutSuccess = true;
    return true;
  }
};
__NET_SERIALIZED(FQuat)

USTRUCT() struct FTransform {
  UPROPERTY() FQuat Rotation; UPROPERTY() FVector Translation; UPROPERTY() FVector Scale3D = FVector::OneVector;
  FTransform() {}
  explicit FTransform(const FVector& InTranslation) : Translation(InTranslation) {}
  FTransform(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale = FVector::OneVector)
    : Rotation(InRotation), Translation(InTranslation), Scale3D(InScale) {}
  FTransform(const FRotator& InRotation, const FVector& InTranslation, const FVector& InScale = FVector::OneVector)
    : FTransform(InRotation.Quaternion(), InTranslation, InScale) {}
  explicit FTransform(const FQuat& InRotation) : Rotation(InRotation) {}
  explicit FTransform(const FRotator& InRotation) : Rotation(InRotation) {}
  explicit FTransform(ENoInit) {}
  static inline const FTransform Identity{};
  FRotator Rotator() const { return Rotation.Rotator(); }
  void NormalizeRotation() { Rotation.Normalize(); }
  void SetComponents(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale) { *this = FTransform(InRotation, InTranslation, InScale); }
  FVector GetLocation() const { return Translation; }
  FVector GetTranslation() const { return Translation; }
  FQuat GetRotation() const { return Rotation; }
  FVector GetScale3D() const { return Scale3D; }
  void SetLocation(const FVector& Value) { Translation = Value; }
  void SetTranslation(const FVector& Value) { Translation = Value; }
  void SetRotation(const FQuat& Value) { Rotation = Value; }
  void SetScale3D(const FVector& Value) { Scale3D = Value; }
  void SetIdentity() { *this = Identity; }
  bool Equals(const FTransform& T, double Tolerance = UE_KINDA_SMALL_NUMBER) const {
    return Rotation.Equals(T.Rotation, Tolerance) && Translation.Equals(T.Translation, Tolerance) && Scale3D.Equals(T.Scale3D, Tolerance);
  }
  friend FArchive& operator<<(FArchive& Ar, FTransform& T) { Ar.__Recalled("a transform"); return Ar << T.Rotation << T.Translation << T.Scale3D; }
};

USTRUCT() struct FPrimaryAssetType {
  UPROPERTY() FName Name;
  FPrimaryAssetType() {}
  FPrimaryAssetType(FName InName) : Name(InName) {}
  FPrimaryAssetType(const TCHAR* InName) : Name(InName) {}
  operator FName() const { return Name; }
  FName GetName() const { return Name; }
  bool IsValid() const { return !Name.IsNone(); }
  __DEFAULT_EQUALITY(FPrimaryAssetType)
  friend FArchive& operator<<(FArchive& Ar, FPrimaryAssetType& Type) { return Ar << Type.Name; }
};
USTRUCT() struct FPrimaryAssetId {
  UPROPERTY() FPrimaryAssetType PrimaryAssetType; UPROPERTY() FName PrimaryAssetName;
  FPrimaryAssetId() {}
  FPrimaryAssetId(FPrimaryAssetType Type, FName Name) : PrimaryAssetType(Type), PrimaryAssetName(Name) {}
  bool IsValid() const { return PrimaryAssetType.IsValid() && !PrimaryAssetName.IsNone(); }
  __DEFAULT_EQUALITY(FPrimaryAssetId)
  friend FArchive& operator<<(FArchive& Ar, FPrimaryAssetId& Id) { Ar.__Recalled("a primary asset id"); return Ar << Id.PrimaryAssetType << Id.PrimaryAssetName; }
};

// A soft reference is held as its path: /Game/Package.Asset:SubPath.
#define __SOFT_MEMBERS(T) \
  const TCHAR* __Value; \
  T() {} \
  T(TYPE_OF_NULLPTR) {} \
  bool IsNull() const { return FString(__Value).IsEmpty(); } \
  void Reset() { __Value = ""; } \
  FString ToString() const { return __Value; } \
  bool operator==(const T& Other) const { return ToString() == Other.ToString(); } \
  friend FArchive& operator<<(FArchive& Ar, T& Soft) { __SerializeSoftPath(Ar, Soft.__Value); return Ar; }
inline FString __TakeAfter(FString& Text, const FString& Mark) {
  int32 Index = Text.Find(Mark);
  if (Index < 0) return "";
  FString Rest = Text.Mid(Index + 1);
  Text.LeftInline(Index);
  return Rest;
}
inline void __SerializeSoftPath(FArchive& Ar, const TCHAR*& Path) {
  Ar.__Recalled("a soft reference");
  FString Rest = Path, SubPath = __TakeAfter(Rest, ":");
  FName AssetName(__TakeAfter(Rest, ".")), PackageName(Rest);
  Ar << PackageName << AssetName << SubPath;
  FString Loaded = PackageName.IsNone() ? FString() : PackageName.ToString();
  if (!AssetName.IsNone()) Loaded += "." + AssetName.ToString();
  if (!SubPath.IsEmpty()) Loaded += ":" + SubPath;
  if (Ar.IsLoading()) Path = *Loaded;
}
struct FSoftObjectPath { __SOFT_MEMBERS(FSoftObjectPath) FSoftObjectPath(const FString& Path) : __Value(*Path) {} bool IsValid() const { return !IsNull(); } };
using FSoftClassPath = FSoftObjectPath;
#define __SOFT_POINTER(Pointer) template<class T = UObject> struct Pointer { __SOFT_MEMBERS(Pointer) \
  explicit Pointer(const FSoftObjectPath& Path) : __Value(Path.__Value) {} \
  Pointer& operator=(const FSoftObjectPath& Path) { __Value = Path.__Value; return *this; } \
  FSoftObjectPath ToSoftObjectPath() const { return ToString(); } \
  bool IsValid() const { if (!IsNull()) __Unsupported("asking whether an asset is loaded, as it has no assets"); return false; } };
__SOFT_POINTER(TSoftObjectPtr)
__SOFT_POINTER(TSoftClassPtr)

#define NSLOCTEXT(Namespace, Key, Source) FText::__Localized(Namespace, Key, Source)
#define LOCTEXT(Key, Source) NSLOCTEXT(LOCTEXT_NAMESPACE, Key, Source)
#define INVTEXT(Source) FText::FromString(Source)
class FText {
public:
  FString __Value;
  uint32 __Flags;
  uint8 __Kind = __Plain;
  FString __Namespace, __Key;
  FName __Table;
  enum : uint8 { __Keyed = 0, __InTable = 11, __Plain = 255 };
  static FText GetEmpty() { return FText(); }
  static FText FromString(const FString& Text) { FText Made; Made.__Value = Text; return Made; }
  static FText FromName(const FName& Name) { return FromString(Name.ToString()); }
  static FText __Localized(const FString& Namespace, const FString& Key, const FString& Source) {
    FText Made = FromString(Source); Made.__Kind = __Keyed; Made.__Namespace = Namespace; Made.__Key = Key; return Made;
  }
  FString ToString() const { if (__Kind == __InTable) __Unsupported("reading text from a string table"); return __Value; }
  bool IsEmpty() const { return ToString().IsEmpty(); }
  bool EqualTo(const FText& Other) const { return ToString().Equals(Other.ToString()); }
  friend FArchive& operator<<(FArchive& Ar, FText& Text) {
    const uint32 InvariantAndFromString = 18;
    bool HasSource = !Text.__Value.IsEmpty();
    uint32 Flags = Text.__Kind == __Plain && HasSource ? InvariantAndFromString : Text.__Flags;
    uint8 Kind = Text.__Kind;
    FString Namespace = Text.__Namespace, Key = Text.__Key, Source = Text.__Value;
    FName Table = Text.__Table;
    if (Ar.IsSaving() && Kind == __Plain) Ar.__Recalled("a text that is not localised");
    Ar << Flags << Kind;
    if (Kind == __Keyed) Ar << Namespace << Key << Source;
    else if (Kind == __InTable) Ar << Table << Key;
    else if (Kind == __Plain) { Ar.__Recalled("a text that is not localised"); Ar << HasSource; if (HasSource) Ar << Source; else Source.Empty(); }
    else __Unsupported("formatted and other generated kinds of FText");
    Text = __Localized(Namespace, Key, Source);
    Text.__Flags = Flags; Text.__Kind = Kind; Text.__Table = Table;
    return Ar;
  }
};

UENUM() enum EMovementMode : int32 { MOVE_None, MOVE_Walking, MOVE_NavWalking, MOVE_Falling, MOVE_Swimming, MOVE_Flying, MOVE_Custom, MOVE_MAX };
constexpr int32 EHandKeypointCount = 26;
USTRUCT() struct FTableRowBase { GENERATED_BODY() };
`;
