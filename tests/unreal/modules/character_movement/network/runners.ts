/** Characters for the tests of prediction, and ways to read their runs. */
import assert from "node:assert/strict";
import type { Trace } from "../../../../../core/net/trace/trace.ts";
import { expect, holds } from "../../../../scenarios.ts";

/** A character with the stock movement component. `members` go in its class. */
export function stockRunner(members = "", setUp = ""): string {
  return `UCLASS() class ARunner : public ACharacter { GENERATED_BODY() public:
    ARunner() { GetCharacterMovement()->NavAgentProps.bCanCrouch = true; ${setUp} }
    UCharacterMovementComponent* Move() const { return GetCharacterMovement(); }
    FVector Drawn() const { return GetMesh()->GetComponentLocation(); }
    ${members} };`;
}

/** The parts of a sprint with stamina. A test makes a mistake by replacing one. */
const SPRINT = {
  allocate: "FSavedMovePtr AllocateNewMove() override { return FSavedMovePtr(new FSprintMove()); }",
  unpack: "bWantsToSprint = (Flags & FSavedMove_Character::FLAG_Custom_0) != 0;",
  restoreInput: "bWantsToSprint = bReal;",
  canSprint: "Stamina > 0",
  drain: "void OnMovementUpdated(float Seconds, const FVector&, const FVector&) override { Drain(Seconds); }",
  rewind: "MoveOf(Character)->Stamina = static_cast<const FSprintMove*>(Old)->StartStamina;",
  correct: "Stamina = Response.Stamina;",
  serializeMove: "Ar << Stamina;",
  members: "",
};

/** A character whose sprint is a saved-move flag, and whose stamina is in its moves and in its corrections. */
export function sprinter(changes: Partial<typeof SPRINT> = {}): string {
  const parts = { ...SPRINT, ...changes };
  return `
struct FSprintMoveData : FCharacterNetworkMoveData {
  float Stamina = 0;
  void ClientFillNetworkMoveData(const FSavedMove_Character& Move, ENetworkMoveType Type) override;
  bool Serialize(UCharacterMovementComponent& Movement, FArchive& Ar, UPackageMap* Map, ENetworkMoveType Type) override {
    FCharacterNetworkMoveData::Serialize(Movement, Ar, Map, Type);
    ${parts.serializeMove}
    return !Ar.IsError();
  }
};
struct FSprintMoves : FCharacterNetworkMoveDataContainer {
  FSprintMoveData Moves[3];
  FSprintMoves() { NewMoveData = &Moves[0]; PendingMoveData = &Moves[1]; OldMoveData = &Moves[2]; }
};
struct FSprintResponse : FCharacterMoveResponseDataContainer {
  float Stamina = 0;
  void ServerFillResponseData(const UCharacterMovementComponent& Movement, const FClientAdjustment& Answer) override;
  bool Serialize(UCharacterMovementComponent& Movement, FArchive& Ar, UPackageMap* Map) override {
    FCharacterMoveResponseDataContainer::Serialize(Movement, Ar, Map);
    if (IsCorrection()) Ar << Stamina;
    return !Ar.IsError();
  }
};
UCLASS() class USprintMovement : public UCharacterMovementComponent { GENERATED_BODY() public:
  bool bWantsToSprint = false;
  float Stamina = 100;
  FSprintMoves Moves;
  FSprintResponse Response;
  USprintMovement() { SetNetworkMoveDataContainer(Moves); SetMoveResponseDataContainer(Response); }
  float GetMaxSpeed() const override { return bWantsToSprint && ${parts.canSprint} ? 1200.f : Super::GetMaxSpeed(); }
  void Drain(float Seconds) { if (bWantsToSprint) Stamina = FMath::Max(0.f, Stamina - 10 * Seconds); }
  ${parts.drain}
  void UpdateFromCompressedFlags(uint8 Flags) override { Super::UpdateFromCompressedFlags(Flags); ${parts.unpack} }
  bool ClientUpdatePositionAfterServerUpdate() override {
    const bool bReal = bWantsToSprint, bResult = Super::ClientUpdatePositionAfterServerUpdate();
    ${parts.restoreInput}
    return bResult;
  }
  void OnClientCorrectionReceived(FNetworkPredictionData_Client_Character& Data, float TimeStamp, FVector Location,
    FVector NewVelocity, UPrimitiveComponent* Base, FName Bone, bool bHasBase, bool bRelative, uint8 Mode) override {
    ${parts.correct}
  }
  FNetworkPredictionData_Client* GetPredictionData_Client() const override;
  ${parts.members}
};
USprintMovement* MoveOf(const ACharacter* Character) { return Cast<USprintMovement>(Character->GetCharacterMovement()); }
class FSprintMove : public FSavedMove_Character { public:
  using Super = FSavedMove_Character;
  bool bSprint = false;
  float StartStamina = 0, EndStamina = 0;
  void Clear() override { Super::Clear(); bSprint = false; }
  uint8 GetCompressedFlags() const override { return Super::GetCompressedFlags() | (bSprint ? FLAG_Custom_0 : 0); }
  void SetInitialPosition(ACharacter* Character) override {
    Super::SetInitialPosition(Character);
    bSprint = MoveOf(Character)->bWantsToSprint;
    StartStamina = MoveOf(Character)->Stamina;
  }
  void PostUpdate(ACharacter* Character, EPostUpdateMode Mode) override {
    Super::PostUpdate(Character, Mode);
    EndStamina = MoveOf(Character)->Stamina;
  }
  void CombineWith(const FSavedMove_Character* Old, ACharacter* Character, APlayerController* PC, const FVector& At) override {
    Super::CombineWith(Old, Character, PC, At);
    ${parts.rewind}
  }
};
class FSprintData : public FNetworkPredictionData_Client_Character { public:
  FSprintData(const UCharacterMovementComponent& Movement) : FNetworkPredictionData_Client_Character(Movement) {}
  ${parts.allocate}
};
FNetworkPredictionData_Client* USprintMovement::GetPredictionData_Client() const {
  if (!ClientPredictionData) const_cast<USprintMovement*>(this)->ClientPredictionData = new FSprintData(*this);
  return ClientPredictionData;
}
void FSprintMoveData::ClientFillNetworkMoveData(const FSavedMove_Character& Move, ENetworkMoveType Type) {
  FCharacterNetworkMoveData::ClientFillNetworkMoveData(Move, Type);
  Stamina = MoveOf(Move.CharacterOwner)->Stamina;
}
void FSprintResponse::ServerFillResponseData(const UCharacterMovementComponent& Movement, const FClientAdjustment& Answer) {
  FCharacterMoveResponseDataContainer::ServerFillResponseData(Movement, Answer);
  Stamina = Cast<USprintMovement>(&Movement)->Stamina;
}
UCLASS() class ARunner : public ACharacter { GENERATED_BODY() public:
  ARunner(const FObjectInitializer& Initializer)
    : Super(Initializer.SetDefaultSubobjectClass<USprintMovement>(CharacterMovementComponentName)) {
    Move()->NavAgentProps.bCanCrouch = true;
  }
  USprintMovement* Move() const { return MoveOf(this); }
};`;
}

export function run(code: string, steps: readonly object[], settings: object = {}): Trace {
  return holds({ code, classes: { pawn: "ARunner" }, clients: 2, steps, ...settings });
}

export const ms = (waitMs: number): object => ({ waitMs });
export const walk = (forMs: number, machine = "client1", value = [1, 0]): object => ({
  on: machine,
  hold: "Pawn.Move",
  value,
  forMs,
});
export const between = (machine: string, code: string, least: number, most: number): object =>
  expect(machine, `${code} >= ${least} && ${code} <= ${most}`);
export const X = "Pawn1->GetActorLocation().X";

export function correctionCount({ movement }: Trace): number {
  return movement.corrections.length;
}

/** Every machine has each pawn where the server has, within the error that the server lets pass. */
export function assertAgreement({ machines: [server, ...clients] }: Trace, context = ""): void {
  const pawns = server.objects.filter(({ name }) => /^Pawn\d+$/.test(name));
  assert.ok(pawns.length > 0);
  for (const { name, location } of pawns) {
    for (const client of clients) {
      const theirs = client.objects.find((object) => object.name === name)!.location!;
      const distance = Math.hypot(...theirs.map((value, axis) => value - location![axis]));
      assert.ok(distance <= Math.sqrt(3) + 0.02, `${client.name} has ${name} ${distance} cm off. ${context}`);
    }
  }
}
