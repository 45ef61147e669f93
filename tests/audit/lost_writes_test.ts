import { auditCases, game } from "./auditing.ts";

const U = "unmarked-write";
const MARK = "MARK_PROPERTY_DIRTY_FROM_NAME(AWall, Hp, this);";
const pushed = (members: string) =>
  game("AWall", "AActor", `UPROPERTY(Replicated) int32 Hp; UPROPERTY(Replicated) int32 Paint; ${members}`, {
    registers: `FDoRepLifetimeParams P; P.bIsPushBased = true; DOREPLIFETIME_WITH_PARAMS_FAST(AWall, Hp, P);
      P.bIsPushBased = false; DOREPLIFETIME_WITH_PARAMS_FAST(AWall, Paint, P);`,
  });
const dormant = (members: string, constructs = "NetDormancy = DORM_Initial;") =>
  game("AWall", "AActor", `UPROPERTY(Replicated) int32 Hp; ${members}`, { constructs });
const fast = (inList: string, inActor = "") =>
  `USTRUCT() struct FItem : public FFastArraySerializerItem { GENERATED_BODY() UPROPERTY() int32 N; UPROPERTY(NotReplicated) int32 Seen; };
  USTRUCT() struct FList : public FFastArraySerializer { GENERATED_BODY() UPROPERTY() TArray<FItem> Items; ${inList} };` +
  game("ABag", "AActor", `UPROPERTY(Replicated) FList List; ${inActor}`);

auditCases(U, {
  "push: no mark": [U, pushed("void Hit() { --Hp; }")],
  "push: a mark in the other branch": [U, pushed(`void Hit(bool bHard) { if (bHard) { Hp = 0; ${MARK} } else --Hp; }`)],
  "push: another property's mark": [
    U,
    pushed("void Hit() { --Hp; MARK_PROPERTY_DIRTY_FROM_NAME(AWall, Paint, this); }"),
  ],
  "push: one caller forgets": [U, pushed(`void Set() { --Hp; } void A() { Set(); ${MARK} } void B() { Set(); }`)],
  "push: marked": ["", pushed(`void Hit() { ${MARK} --Hp; }`)],
  "push: marked by a helper": ["", pushed(`void Hit() { --Hp; Mark(); } void Mark() { ${MARK} }`)],
  "push: marked by its only caller": ["", pushed(`void Set() { --Hp; } void Hit() { Set(); ${MARK} }`)],
  "push: compare and assign": [
    "",
    pushed("void Hit() { COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(AWall, Hp, 3, this); }"),
  ],
  "push: not push-based": ["", pushed("void Hit() { --Paint; }")],
  "push: while it is torn down": ["", pushed("void BeginDestroy() override { Hp = 0; }")],
  "push: in a multicast": [
    "",
    pushed("UFUNCTION(NetMulticast, Reliable) void Set(); void Set_Implementation() { Hp = 0; }"),
  ],
  "push: before the first update": ["", pushed("void BeginPlay() override { Super::BeginPlay(); Hp = 9; }")],
  "dormant: no flush": [U, dormant("void Hit() { --Hp; }")],
  "dormant: put to sleep in BeginPlay": [
    U,
    dormant(
      "void BeginPlay() override { Super::BeginPlay(); SetNetDormancy(DORM_DormantAll); } void Hit() { --Hp; }",
      "",
    ),
  ],
  "dormant: flushed": ["", dormant("void Hit() { FlushNetDormancy(); --Hp; }")],
  "dormant: woken elsewhere": ["", dormant("void Wake() { SetNetDormancy(DORM_Awake); } void Hit() { --Hp; }")],
  "fast array: an addition": [U, fast("void Put() { Items.Add(FItem()); }")],
  "fast array: a removal": [U, fast("", "void Drop() { List.Items.RemoveAtSwap(0); }")],
  "fast array: a change": [U, fast("void Bump() { for (FItem& Item : Items) ++Item.N; }")],
  "fast array: a change to a found item": [
    U,
    fast("void Bump() { if (FItem* It = Items.FindByPredicate([](const FItem& I) { return I.N > 0; })) It->N = 0; }"),
  ],
  "fast array: a change with the array's mark": [U, fast("void Bump() { Items[0].N = 1; MarkArrayDirty(); }")],
  "fast array: marked": [
    "",
    fast(
      "void Put() { FItem& It = Items.AddDefaulted_GetRef(); It.N = 1; MarkItemDirty(It); } void Drop() { Items.Empty(); MarkArrayDirty(); }",
    ),
  ],
  "fast array: a member that is not sent": ["", fast("void See() { Items[0].Seen = 1; }")],
});

const D = "write-then-destroy";
const barrel = (members: string) =>
  game("ABarrel", "AActor", `UPROPERTY(Replicated) bool bBlown; UPROPERTY(Replicated) int32 Hp; ${members}`);

auditCases(D, {
  "plainly": [D, barrel("void Blow() { bBlown = true; Destroy(); }")],
  "with ForceNetUpdate": [
    D,
    barrel("void Blow() { if (!HasAuthority()) return; bBlown = true; ForceNetUpdate(); Destroy(); }"),
  ],
  "through calls": [
    D,
    barrel("void Set() { bBlown = true; } void Go() { if (HasAuthority()) Destroy(); } void Blow() { Set(); Go(); }"),
  ],
  "another actor": [D, barrel("void Blow(ABarrel* Other) { Other->bBlown = true; Other->Destroy(); }")],
  "different actors": ["", barrel("void Blow(ABarrel* Other) { bBlown = true; Other->Destroy(); }")],
  "different branches": ["", barrel("void Hit() { if (Hp > 0) { --Hp; return; } Destroy(); }")],
  "a change that is usually sent": ["", barrel("void Hit() { --Hp; if (Hp <= 0) Destroy(); }")],
  "a life span": ["", barrel("void Blow() { bBlown = true; SetLifeSpan(1.f); }")],
});
