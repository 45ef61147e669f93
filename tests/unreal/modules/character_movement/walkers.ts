import { declare, runs } from "../engine/actors/scenes.ts";

const WALKER = `UCLASS() class UStepper : public UCharacterMovementComponent
{
  GENERATED_BODY()
public:
  void Step(const FVector& Input, float Seconds) { ControlledCharacterMove(Input, Seconds); }
};
UCLASS() class AWalker : public ACharacter
{
  GENERATED_BODY()
public:
  AWalker(const FObjectInitializer& Initializer)
    : Super(Initializer.SetDefaultSubobjectClass<UStepper>(CharacterMovementComponentName))
  {
    GetCharacterMovement()->NavAgentProps.bCanCrouch = true;
  }
  FString Events;
  double Highest = 0;
  void Run(int32 Steps, FVector Input = FVector::ZeroVector, int32 Rate = 60)
  {
    for (; Steps > 0; --Steps)
    {
      GetCharacterMovement<UStepper>()->Step(Input, 1.f / Rate);
      Highest = FMath::Max(Highest, GetActorLocation().Z);
    }
  }
  int32 StepsToLand(int32 Rate = 60)
  {
    int32 Steps = 0;
    do { Run(1, FVector::ZeroVector, Rate); ++Steps; } while (GetCharacterMovement()->IsFalling());
    return Steps;
  }
  void OnJumped_Implementation() override { Events += "jump "; }
  void NotifyJumpApex() override { Events += "apex "; }
  void Landed(const FHitResult& Hit) override { Events += "land "; }
  void OnStartCrouch(float Adjust, float Scaled) override { Super::OnStartCrouch(Adjust, Scaled); Events += "crouch "; }
  void OnEndCrouch(float Adjust, float Scaled) override { Super::OnEndCrouch(Adjust, Scaled); Events += "stand "; }
};
`;

export const BLOCK = declare(
  "ABlock",
  "AActor",
  'RootComponent = Box = CreateDefaultSubobject<UBoxComponent>("Box"); Box->SetCollisionProfileName("BlockAll");',
  "UBoxComponent* Box;",
);

/** C++ that makes a box between two corners. Heights are from the ground, which is at Z = -88. */
export const box = (from: readonly number[], to: readonly number[]) =>
  `{ ABlock* Block = GetWorld()->SpawnActor<ABlock>((FVector(${from}) + FVector(${to})) / 2 - FVector(0, 0, 88), FRotator());
  Block->Box->SetBoxExtent((FVector(${to}) - FVector(${from})) / 2); }`;

/**
 * Runs statements on a listen host's character `W`, with its component `M`. `AT` is its location, and `Run` moves it by
 * exact steps.
 */
export function walks(statements: string, ...codes: string[]) {
  const body = statements.replaceAll(/\bAT\b/g, "W->GetActorLocation()");
  return runs({
    code: WALKER + BLOCK,
    server: "listen",
    clients: 1,
    classes: { pawn: "AWalker" },
    steps: [{
      on: "server",
      do: `AWalker* W = Pawn0; auto* M = W->GetCharacterMovement(); const FVector X(1, 0, 0), Y(0, 1, 0);
      const auto Near = [](double Value, double Wanted, double Slack) {
        checkf(FMath::Abs(Value - Wanted) <= Slack, TEXT("%f is not %f"), Value, Wanted);
      };\n${body}`,
    }],
  }, ...codes);
}
