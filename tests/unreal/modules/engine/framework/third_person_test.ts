import assert from "node:assert/strict";
import { expect, on, wait } from "../../../../scenarios.ts";
import { holdsStrictly } from "./strictly.ts";

const ENHANCED = ["h", "cpp"]
  .map((ending) =>
    Deno.readTextFileSync(new URL(`../../../../../examples/ThirdPersonCharacter.${ending}`, import.meta.url))
  )
  .join("\n").replaceAll(/^#.*/gm, "");

/** The same character as UE4 would have it, with the game mode that looks for a Blueprint. */
const LEGACY = `
UCLASS(config = Game)
class AThirdPersonCharacter : public ACharacter
{
  GENERATED_BODY()
  UPROPERTY(VisibleAnywhere) class USpringArmComponent* CameraBoom;
  UPROPERTY(VisibleAnywhere) class UCameraComponent* FollowCamera;
public:
  UPROPERTY(VisibleAnywhere) float BaseTurnRate = 45.f;
  UPROPERTY(Replicated) int32 Ammo = 6;
  UFUNCTION(Server, Reliable, WithValidation) void ServerFire();
  AThirdPersonCharacter()
  {
    GetCapsuleComponent()->InitCapsuleSize(42.f, 96.0f);
    bUseControllerRotationYaw = false;
    GetCharacterMovement()->bOrientRotationToMovement = true;
    GetCharacterMovement()->RotationRate = FRotator(0.0f, 540.0f, 0.0f);
    CameraBoom = CreateDefaultSubobject<USpringArmComponent>(TEXT("CameraBoom"));
    CameraBoom->SetupAttachment(RootComponent);
    CameraBoom->TargetArmLength = 400.0f;
    CameraBoom->bUsePawnControlRotation = true;
    FollowCamera = CreateDefaultSubobject<UCameraComponent>(TEXT("FollowCamera"));
    FollowCamera->SetupAttachment(CameraBoom, USpringArmComponent::SocketName);
  }
protected:
  void ResetHeadset() { UHeadMountedDisplayFunctionLibrary::ResetOrientationAndPosition(); }
  void Touched(ETouchIndex::Type Finger, FVector Where) { Jump(); }
  void TurnAtRate(float Rate) { AddControllerYawInput(Rate * BaseTurnRate * GetWorld()->GetDeltaSeconds()); }
  void MoveForward(float Value)
  {
    if (Controller == NULL || Value == 0.0f) return;
    AddMovementInput(FRotationMatrix(FRotator(0, GetControlRotation().Yaw, 0)).GetUnitAxis(EAxis::X), Value);
  }
  virtual void SetupPlayerInputComponent(class UInputComponent* PlayerInputComponent) override
  {
    check(PlayerInputComponent);
    PlayerInputComponent->BindAction("Jump", IE_Pressed, this, &ACharacter::Jump);
    PlayerInputComponent->BindAction("Jump", IE_Released, this, &ACharacter::StopJumping);
    PlayerInputComponent->BindAction("Fire", IE_Pressed, this, &AThirdPersonCharacter::ServerFire);
    PlayerInputComponent->BindAxis("MoveForward", this, &AThirdPersonCharacter::MoveForward);
    PlayerInputComponent->BindAxis("Turn", this, &APawn::AddControllerYawInput);
    PlayerInputComponent->BindAxis("TurnRate", this, &AThirdPersonCharacter::TurnAtRate);
    PlayerInputComponent->BindAxis("LookUp", this, &APawn::AddControllerPitchInput);
    PlayerInputComponent->BindTouch(IE_Pressed, this, &AThirdPersonCharacter::Touched);
    PlayerInputComponent->BindAction("ResetVR", IE_Pressed, this, &AThirdPersonCharacter::ResetHeadset);
  }
};
bool AThirdPersonCharacter::ServerFire_Validate() { return true; }
void AThirdPersonCharacter::ServerFire_Implementation() { --Ammo; }
void AThirdPersonCharacter::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
  Super::GetLifetimeReplicatedProps(OutLifetimeProps);
  DOREPLIFETIME(AThirdPersonCharacter, Ammo);
}
UCLASS(minimalapi)
class AThirdPersonMode : public AGameModeBase
{
  GENERATED_BODY()
public:
  AThirdPersonMode()
  {
    static ConstructorHelpers::FClassFinder<APawn> Blueprint(TEXT("/Game/Blueprints/ThirdPersonCharacter"));
    if (Blueprint.Class != NULL) DefaultPawnClass = Blueprint.Class;
  }
};`;

const pawn = "AThirdPersonCharacter";
const FORMS = [
  { name: "UE5", game: { code: ENHANCED, classes: { pawn } }, turn: { press: "Look", value: [30, 0] } },
  {
    name: "UE4",
    game: { code: LEGACY, classes: { pawn, gameMode: "AThirdPersonMode" }, strict: false },
    turn: { press: "Turn", value: 30 },
  },
];

for (const { name, game, turn } of FORMS) {
  Deno.test(`a ${name} third-person character fires by a pressed input, for a client and for the host`, () => {
    const trace = holdsStrictly({
      ...game,
      server: "listen",
      steps: [
        ...["client1", "client1", "server"].map((machine) => ({ on: machine, press: "Fire" })),
        wait,
        ...["server", "client1", "client2"].map((machine) =>
          expect(machine, "Pawn0->Ammo == 5 && Pawn1->Ammo == 4 && Pawn2->Ammo == 6")
        ),
      ],
    });
    assert.deepEqual(
      trace.rpcs.filter(({ outcome }) => outcome === "sent").map(({ machine, name }) => `${machine} ${name}`),
      ["client1 ServerFire", "client1 ServerFire"],
    );
    assert.equal(
      trace.log.find(({ machine }) => machine === "client1")!.text.replace("Action", ""),
      "Input: Fire pressed",
    );
  });

  Deno.test(`a ${name} third-person character turns its camera, and jumps`, () => {
    holdsStrictly({
      ...game,
      server: "listen",
      steps: [
        { on: "server", ...turn },
        { waitMs: 100 },
        expect("server", "PC0->GetControlRotation().Yaw == 90 && Pawn0->GetActorRotation().Yaw == 0"),
        expect("server", "Pawn0->FollowCamera->GetComponentLocation().Equals(FVector(0, -400, 0), 0.01)"),
        on(
          "server",
          "FVector At; FRotator Aim; PC0->GetPlayerViewPoint(At, Aim); check(At.Y < -399 && FMath::Abs(Aim.Yaw - 90) < 0.01);",
        ),
      ],
    });
    holdsStrictly({
      ...game,
      steps: [{ on: "client1", press: "Jump" }, wait, expect("client1", "Pawn1->GetActorLocation().Z > 80")],
    });
  });
}
