import assert from "node:assert/strict";
import { expect, on, wait } from "../../../../scenarios.ts";
import { declare, near, REPLICATES, runs, shows } from "./scenes.ts";

const CRANE = declare(
  "ACrane",
  "AActor",
  `bReplicates = true; RootComponent = CreateDefaultSubobject<USceneComponent>("Base");
  Arm = CreateDefaultSubobject<USceneComponent>("Arm"); Arm->SetupAttachment(RootComponent);
  Arm->SetRelativeLocation(FVector(100, 0, 0));
  Hook = CreateDefaultSubobject<USceneComponent>("Hook"); Hook->SetupAttachment(Arm);
  Hook->SetRelativeLocation(FVector(10, 0, 0));`,
  "USceneComponent *Arm, *Hook;",
);
const CRANES = [{ name: "A", class: "ACrane" }, { name: "B", class: "ACrane", location: [0, 500, 0] }];

Deno.test("a component's world transform is its own, scaled, turned and moved by its parents", () => {
  runs({
    code: CRANE,
    actors: CRANES,
    steps: [
      shows(
        "server",
        "B->SetActorRotation(FRotator(0, 90, 0)); B->SetActorScale3D(FVector(2)); B->Arm->AddLocalRotation(FRotator(90, 0, 0));",
        near("B->Arm->GetComponentLocation()", 0, 700, 0),
        near("B->Hook->GetComponentLocation()", 0, 700, 20),
        near("B->Hook->GetForwardVector()", 0, 0, 1),
        near("B->Hook->GetComponentScale()", 2, 2, 2),
        "B->Hook->GetComponentTransform().Equals(B->Hook->GetRelativeTransform() * B->Arm->GetComponentTransform())",
      ),
      shows(
        "server",
        "B->Arm->SetWorldLocationAndRotation(FVector(40, 500, 0), FRotator(10, 20, 30));",
        near("B->Arm->GetRelativeLocation()", 0, -20, 0),
        "B->Arm->GetComponentRotation().Equals(FRotator(10, 20, 30))",
      ),
      shows("server", "B->Hook->SetUsingAbsoluteLocation(true);", near("B->Hook->GetComponentLocation()", 10, 0, 0)),
      shows(
        "server",
        "A->SetActorRotation(FRotator(0, 270, 0)); A->AddActorLocalOffset(FVector(5, 0, 0));",
        "A->GetActorRotation().Yaw == -90",
        near("A->GetActorLocation()", 0, -5, 0),
      ),
    ],
  });
});

Deno.test("each attachment rule keeps what it names, and a loop is refused", () => {
  const attach = (rules: string) =>
    `A->DetachFromActor(FDetachmentTransformRules::KeepWorldTransform); A->SetActorTransform(FTransform(FVector(1, 0, 0)));
    A->AttachToComponent(B->Arm, FAttachmentTransformRules::${rules});`;
  const at = (x: number, y: number, scale: number) =>
    `${near("A->GetActorLocation()", x, y, 0)} && A->GetActorScale3D().X == ${scale}`;
  runs({
    code: CRANE,
    actors: CRANES,
    steps: [
      on("server", "B->SetActorScale3D(FVector(2));"),
      shows("server", attach("KeepWorldTransform"), at(1, 0, 1)),
      shows("server", attach("KeepRelativeTransform"), at(202, 500, 2)),
      shows("server", attach("SnapToTargetNotIncludingScale"), at(200, 500, 1)),
      shows("server", attach("SnapToTargetIncludingScale"), at(200, 500, 2)),
      shows(
        "server",
        "TArray<AActor*> Held; B->GetAttachedActors(Held);",
        "Held.Num() == 1 && A->IsAttachedTo(B)",
        "!B->AttachToActor(A, FAttachmentTransformRules::KeepWorldTransform)",
      ),
      shows("server", "B->Destroy();", "!A->GetAttachParentActor()", at(200, 500, 2)),
    ],
  });
});

Deno.test("attachment replicates with its component, socket, rotation and scale, to late joiners too", () => {
  const held = `A->GetRootComponent()->GetAttachParent() == B->Hook && A->GetAttachParentSocketName() == "Grip" &&
    ${near("A->Arm->GetComponentLocation()", 110, 800, 0)}`;
  runs({
    code: CRANE +
      declare(
        "ALoad",
        "ACrane",
        "",
        "int32 N; void OnRep_AttachmentReplication() override { ++N; Super::OnRep_AttachmentReplication(); }",
      ),
    actors: [{ name: "A", class: "ALoad" }, CRANES[1]],
    steps: [
      on(
        "server",
        `A->AttachToComponent(B->Hook, FAttachmentTransformRules::SnapToTargetIncludingScale, "Grip");
        A->SetActorRelativeRotation(FRotator(0, 90, 0)); A->SetActorRelativeScale3D(FVector(3));`,
      ),
      { join: "client3" },
      wait,
      expect("client1", `${held} && A->N == 1`),
      expect("client3", held),
      on(
        "server",
        "A->DetachFromActor(FDetachmentTransformRules::KeepWorldTransform); A->SetActorLocation(FVector(9));",
      ),
      wait,
      expect("client1", `!A->GetAttachParentActor() && ${near("A->GetActorLocation()", 110, 500, 0)}`),
    ],
  });
});

Deno.test("scale goes with the spawn and never after, and only a component that replicates sends its transform", () => {
  runs({
    code: CRANE,
    steps: [
      on(
        "server",
        `FActorSpawnParameters Params; Params.Name = "It";
        GetWorld()->SpawnActor<ACrane>(ACrane::StaticClass(), FTransform(FQuat::Identity, FVector(), FVector(2)), Params)
          ->Arm->SetIsReplicated(true);`,
      ),
      wait,
      on(
        "server",
        `ACrane* It = *TActorIterator<ACrane>(GetWorld()); It->SetActorScale3D(FVector(5));
        It->Arm->SetRelativeLocation(FVector(0, 0, 7)); It->Arm->SetVisibility(false, true); It->Hook->SetRelativeLocation(FVector(1));`,
      ),
      wait,
      shows(
        "client1",
        "ACrane* It = *TActorIterator<ACrane>(GetWorld());",
        "It->GetActorScale3D().X == 2 && !It->Arm->IsVisible() && It->Hook->IsVisible()",
        "It->GetRootComponent()->GetNumChildrenComponents() == 1",
        near("It->Hook->GetComponentLocation()", 20, 0, 14),
      ),
    ],
  });
});

Deno.test("a static component does not move once play has begun", () => {
  const trace = runs({
    code: declare("AWall", "AStaticMeshActor", ""),
    actors: [{ name: "It", class: "AWall", location: [5, 0, 0] }],
    steps: [expect("server", "!It->SetActorLocation(FVector(9)) && It->GetActorLocation().X == 5")],
  });
  assert.ok(trace.log.some(({ text }) => text.includes("has to be 'Movable'")));
});

const HERO = declare(
  "AHero",
  "ACharacter",
  `GetCapsuleComponent()->InitCapsuleSize(42, 96); bUseControllerRotationYaw = false;
  GetCharacterMovement()->NavAgentProps.bCanCrouch = true;
  Boom = CreateDefaultSubobject<USpringArmComponent>("Boom"); Boom->SetupAttachment(RootComponent);
  Boom->TargetArmLength = 400; Boom->bUsePawnControlRotation = true;
  Camera = CreateDefaultSubobject<UCameraComponent>("Camera"); Camera->SetupAttachment(Boom, USpringArmComponent::SocketName);`,
  "USpringArmComponent* Boom; UCameraComponent* Camera;",
);

Deno.test("a character stands on the ground with Unreal's settings, and its camera follows the view round obstacles", () => {
  runs({
    code: HERO,
    classes: { pawn: "AHero" },
    steps: [
      shows(
        "client1",
        "auto* Move = Pawn1->GetCharacterMovement();",
        "Move->GetMaxSpeed() == 600 && Move->JumpZVelocity == 420 && Move->GetGravityZ() == -980",
        "Move->IsMovingOnGround() && !Move->IsFalling() && Pawn1->CanJump() && Move->GetCharacterOwner() == Pawn1",
        "Pawn1->GetMesh()->GetAttachParent() == Pawn1->GetCapsuleComponent()",
        near("Pawn1->Camera->GetComponentLocation()", -400, 0, 0),
      ),
      on("client1", "PC1->SetControlRotation(FRotator(30, 90, 0));"),
      { waitMs: 100 },
      // The probe's radius is 12, and the ground is 96 below.
      shows(
        "client1",
        "",
        near("Pawn1->Camera->GetComponentLocation()", 0, -84 * Math.sqrt(3), -84),
        "Pawn1->Camera->GetComponentRotation().Equals(FRotator(30, 90, 0))",
      ),
    ],
  });
});

for (
  const call of [
    "Pawn1->GetMesh()->SetSimulatePhysics(true)",
    'Pawn1->GetMesh()->GetSocketLocation("Hand")',
  ]
) {
  Deno.test(`${call} says that it is not simulated, and the run goes on`, () => {
    runs({
      code: HERO,
      classes: { pawn: "AHero" },
      steps: [on("client1", `${call};`), wait, expect("client1", "Pawn1->GetActorLocation().IsZero()")],
    }, "simplified");
  });
}

Deno.test("a character's movement mode reaches simulated proxies, and its speed setting reaches nobody", () => {
  runs({
    code: HERO,
    classes: { pawn: "AHero" },
    steps: [
      on(
        "server",
        "Pawn1->GetCharacterMovement()->DisableMovement(); Pawn1->GetCharacterMovement()->MaxWalkSpeed = 1;",
      ),
      wait,
      expect(
        "client2",
        "Pawn1->GetCharacterMovement()->MovementMode == MOVE_None && Pawn1->GetCharacterMovement()->MaxWalkSpeed == 600",
      ),
    ],
  });
});

Deno.test("a floating pawn moves only on the machine that gives it input", () => {
  runs({
    code: declare(
      "ADrone",
      "APawn",
      'CreateDefaultSubobject<UFloatingPawnMovement>("Move");',
      "bool bGo; void Tick(float) override { if (bGo) AddMovementInput(FVector(1, 0, 0)); }",
    ),
    classes: { pawn: "ADrone" },
    steps: [
      on("client1", "Pawn1->bGo = true;"),
      { waitMs: 1000 },
      shows(
        "client1",
        "Pawn1->bGo = false;",
        near("Pawn1->GetVelocity()", 1200, 0, 0),
        near("Pawn1->GetActorLocation()", 1040, 0, 0, 1),
      ),
      wait,
      expect("client1", "Pawn1->GetVelocity().IsZero()"),
      expect("server", "Pawn1->GetActorLocation().IsZero()"),
    ],
  });
});

Deno.test("a child actor is spawned by each machine, or by the server alone if it replicates, and goes with its parent", () => {
  const holder = (name: string, child: string) =>
    declare(
      name,
      "ACrane",
      `Part = CreateDefaultSubobject<UChildActorComponent>("Part"); Part->SetupAttachment(Arm); Part->SetChildActorClass(${child}::StaticClass());`,
      "UChildActorComponent* Part;",
    );
  const lamps = "TArray<AActor*> Lamps; UGameplayStatics::GetAllActorsOfClass(PC1, ALamp::StaticClass(), Lamps);";
  runs({
    code: CRANE + declare("ALamp", "AActor", "") + declare("ANetLamp", "ALamp", "bReplicates = true;") +
      holder("ALocal", "ALamp") + holder("AShared", "ANetLamp"),
    actors: [{ name: "A", class: "ALocal" }, { name: "B", class: "AShared" }],
    steps: [
      shows(
        "client1",
        `${lamps} AActor *Mine = A->Part->GetChildActor(), *Sent = B->Part->GetChildActor();`,
        "Lamps.Num() == 2 && Mine->HasAuthority() && !Sent->HasAuthority() && Sent->GetParentActor() == B",
        near("Mine->GetActorLocation()", 100, 0, 0),
      ),
      on("server", "A->Destroy(); B->Destroy();"),
      wait,
      shows("client1", lamps, "Lamps.IsEmpty()"),
    ],
  });
});

Deno.test("an actor that is dropped, and only then replicates movement, lands where the server put it", () => {
  runs({
    code: CRANE,
    actors: CRANES,
    steps: [
      on("server", "A->AttachToActor(B, FAttachmentTransformRules::SnapToTargetIncludingScale);"),
      wait,
      on("server", "A->K2_DetachFromActor(); A->SetReplicateMovement(true); A->SetActorLocation(FVector(9));"),
      wait,
      shows("client1", "", "A->IsReplicatingMovement()", near("A->GetActorLocation()", 9, 9, 9)),
    ],
  });
});

Deno.test("a socket that is fetched by name attaches an actor for everyone, with a warning that it is a guess", () => {
  runs({
    code: declare("AHero", "ACharacter", "") + declare("AGun", "AActor", REPLICATES),
    classes: { pawn: "AHero" },
    actors: [{ name: "B", class: "AGun" }],
    steps: [
      on("server", 'Pawn1->GetMesh()->GetSocketByName("Hand")->AttachActor(B, Pawn1->GetMesh());'),
      wait,
      expect(
        "client2",
        'B->GetRootComponent()->GetAttachParent() == Pawn1->GetMesh() && B->GetAttachParentSocketName() == "Hand"',
      ),
    ],
  }, "simplified");
});
