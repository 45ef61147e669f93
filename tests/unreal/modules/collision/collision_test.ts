import assert from "node:assert/strict";
import { expect, on, said, say, wait } from "../../../scenarios.ts";
import { declare, near, runs, shows } from "../engine/actors/scenes.ts";

/** An actor whose root is a shape called `Shape`. */
const shaped = (name: string, kind: string, setUp: string, members = "") =>
  declare(
    name,
    "AActor",
    `RootComponent = Shape = CreateDefaultSubobject<U${kind}Component>("Shape"); ${setUp}`,
    `U${kind}Component* Shape; ${members}`,
  );

const BLOCKS = 'Shape->SetCollisionProfileName("BlockAll");';
const WALL = shaped("AWall", "Box", `Shape->SetBoxExtent(FVector(100)); ${BLOCKS}`);
const ZONE = shaped(
  "AZone",
  "Sphere",
  "Shape->SetSphereRadius(100);",
  `void BeginPlay() override { Super::BeginPlay(); Shape->OnComponentBeginOverlap.AddDynamic(this, &AZone::Enter);
    Shape->OnComponentEndOverlap.AddDynamic(this, &AZone::Leave); }
  UFUNCTION() void Enter(UPrimitiveComponent*, AActor* Other, UPrimitiveComponent*, int32, bool bSwept, const FHitResult&) {
    ${say("enter %s %d", "*Other->GetName()", "bSwept")} }
  UFUNCTION() void Leave(UPrimitiveComponent*, AActor* Other, UPrimitiveComponent*, int32) { ${
    say("leave %s", "*Other->GetName()")
  } }
  void NotifyActorBeginOverlap(AActor*) override { ${say("actor enters")} }
  void NotifyActorEndOverlap(AActor*) override { ${say("actor leaves")} }`,
);
const WALKER = declare("AWalker", "ACharacter", "");
const WORLD = {
  code: WALL + ZONE + WALKER,
  classes: { pawn: "AWalker" },
  actors: [
    { name: "Zone", class: "AZone", placed: true, location: [500, 0, 0] },
    { name: "Wall", class: "AWall", placed: true, location: [1000, 0, 0] },
  ],
};
const move = (x: number, sweeps = false) => on("server", `Pawn1->SetActorLocation(FVector(${x}, 0, 0), ${sweeps});`);
const visit = (
  swept: number,
  name = "Pawn1",
) => [`enter ${name} ${swept}`, "actor enters", `leave ${name}`, "actor leaves"];

Deno.test("each machine finds its own overlaps, from the exact distance on, and a teleport across finds none", () => {
  const trace = runs({
    ...WORLD,
    steps: [
      move(365),
      expect("server", "!Zone->IsOverlappingActor(Pawn1)"),
      move(367),
      shows(
        "server",
        "TArray<AActor*> In; Zone->GetOverlappingActors(In, APawn::StaticClass());",
        "In.Num() == 1 && Pawn1->IsOverlappingActor(Zone)",
      ),
      wait,
      move(0),
      move(700),
      wait,
    ],
  });
  assert.deepEqual(said(trace, "server"), visit(0));
  assert.deepEqual(said(trace, "client2"), visit(0, "Walker_Copy1"));
});

Deno.test("an overlap ends when collision is switched off or an actor is destroyed, and needs events on both sides", () => {
  const trace = runs({
    ...WORLD,
    steps: [
      move(500),
      on("server", "Pawn1->SetActorEnableCollision(false); Pawn1->SetActorEnableCollision(true);"),
      on("server", "Zone->Shape->SetCollisionResponseToChannel(ECC_Pawn, ECR_Ignore);"),
      on("server", 'Zone->Shape->SetCollisionProfileName("OverlapOnlyPawn"); Pawn1->Destroy();'),
      on(
        "server",
        "Pawn2->GetCapsuleComponent()->SetGenerateOverlapEvents(false); Pawn2->SetActorLocation(FVector(500, 0, 0));",
      ),
    ],
  });
  assert.deepEqual(said(trace, "server"), [...visit(0), ...visit(0), ...visit(0)]);
});

Deno.test("a sweeping move passes through a trigger and stops just short of a wall", () => {
  const trace = runs({
    ...WORLD,
    clients: 1,
    steps: [
      shows(
        "server",
        "FHitResult Hit; Pawn1->SetActorLocation(FVector(2000, 0, 0), true, &Hit);",
        "Hit.GetActor() == Wall && Hit.Location.X == 866 && Hit.ImpactPoint.X == 900",
        "Pawn1->GetActorLocation().X > 862 && Pawn1->GetActorLocation().X < 866",
      ),
    ],
  });
  assert.deepEqual(said(trace, "server"), visit(1));
});

Deno.test("traces and sweeps find what responds to them, in order, and the ground", () => {
  const line = "FVector(200, 0, 0), FVector(2200, 0, 0)";
  const query = (call: string, ...facts: string[]) =>
    shows(
      "server",
      `FHitResult Hit; TArray<FHitResult> Hits; TArray<FOverlapResult> Found;
      FCollisionQueryParams NoWall(SCENE_QUERY_STAT(Test), false, Wall); const bool bHit = GetWorld()->${call};`,
      ...facts,
    );
  runs({
    ...WORLD,
    steps: [
      query(
        `LineTraceSingleByChannel(Hit, ${line}, ECC_Visibility)`,
        "bHit && Hit.GetComponent() == Wall->Shape && Hit.Distance == 700 && Hit.Time == 0.35f",
        near("Hit.ImpactNormal", -1, 0, 0),
      ),
      query(
        `LineTraceMultiByChannel(Hits, ${line}, ECC_Visibility)`,
        "bHit && Hits.Num() == 2 && !Hits[0].bBlockingHit && Hits[0].ImpactPoint.X == 400",
      ),
      query(`LineTraceMultiByChannel(Hits, ${line}, ECC_Visibility, NoWall)`, "!bHit && Hits.Num() == 1"),
      query(
        `LineTraceSingleByChannel(Hit, ${line}, ECC_Camera, NoWall)`,
        "!bHit && Hit.TraceEnd.X == 2200 && !Hit.GetActor()",
      ),
      query(
        `LineTraceSingleByObjectType(Hit, ${line}, FCollisionObjectQueryParams(ECC_WorldDynamic))`,
        "Hit.GetActor() == Zone",
      ),
      query(`LineTraceTestByProfile(${line}, "OverlapAll")`, "!bHit"),
      query("LineTraceTestByChannel(FVector(300, 0, 0), FVector(-300, 0, 0), ECC_Pawn)", "bHit"),
      query(
        `SweepSingleByChannel(Hit, ${line}, FQuat::Identity, ECC_Pawn, FCollisionShape::MakeSphere(30))`,
        "Hit.Location.X == 870",
      ),
      query(
        `SweepSingleByChannel(Hit, ${line}, FQuat(FRotator(0, 45, 0)), ECC_Pawn, FCollisionShape::MakeBox(FVector(10)))`,
        near("Hit.Location", 900 - 10 * Math.SQRT2, 0, 0),
      ),
      query(
        "OverlapMultiByChannel(Found, FVector(750, 0, 200), FQuat::Identity, ECC_Pawn, FCollisionShape::MakeSphere(250))",
        "bHit && Found.Num() == 2 && Found[0].GetActor() == Zone && Found[1].bBlockingHit",
      ),
      query(
        "LineTraceSingleByChannel(Hit, FVector(0, 900, 0), FVector(0, 900, -500), ECC_Visibility)",
        'Hit.ImpactPoint.Z == -88 && Hit.Normal.Z == 1 && Hit.GetActor()->GetName() == "LevelGround"',
      ),
    ],
  });
});

Deno.test("a hit on the ground can be sent to the server", () => {
  runs({
    code: declare(
      "AShooter",
      "APawn",
      "",
      "bool bGround; UFUNCTION(Server, Reliable) void Report(FHitResult Hit); void Report_Implementation(FHitResult Hit) { bGround = Cast<AStaticMeshActor>(Hit.GetActor()) && Hit.GetComponent(); }",
    ),
    classes: { pawn: "AShooter" },
    steps: [
      on(
        "client1",
        "FHitResult Hit; GetWorld()->LineTraceSingleByChannel(Hit, FVector(), FVector(0, 0, -500), ECC_Visibility); Pawn1->Report(Hit);",
      ),
      wait,
      expect("server", "Pawn1->bGround"),
    ],
  });
});

Deno.test("a projectile hits a wall and stops, or bounces off it", () => {
  runs({
    code: WALL + shaped(
      "AShot",
      "Sphere",
      `Shape->InitSphereRadius(10); Shape->SetCollisionProfileName("BlockAllDynamic");
      Move = CreateDefaultSubobject<UProjectileMovementComponent>("Move"); Move->InitialSpeed = 1000; Move->ProjectileGravityScale = 0;
      Shape->OnComponentHit.AddDynamic(this, &AShot::Hit);`,
      `UProjectileMovementComponent* Move; AActor* Struck; int32 Hits;
      UFUNCTION() void Hit(UPrimitiveComponent*, AActor* Other, UPrimitiveComponent*, FVector, const FHitResult&) { Struck = Other; ++Hits; }`,
    ) + declare("ABall", "AShot", "Move->bShouldBounce = true;"),
    actors: [WORLD.actors[1], { name: "Shot", class: "AShot" }, { name: "Ball", class: "ABall", location: [0, 50, 0] }],
    steps: [
      { waitMs: 1500 },
      shows(
        "server",
        "",
        "Shot->Struck == Wall && Shot->Hits == 1 && Shot->GetVelocity().IsZero()",
        near("Shot->GetActorLocation()", 889.5, 0, 0, 0.6),
      ),
      shows(
        "server",
        "",
        "Ball->Hits == 1 && Ball->GetActorLocation().X < 600",
        near("Ball->GetVelocity()", -600, 0, 0),
      ),
    ],
  });
});

Deno.test("a spawn that must not collide fails inside a wall", () => {
  const spawn = (x: number) =>
    `GetWorld()->SpawnActorDeferred<AWall>(AWall::StaticClass(), FTransform(FVector(${x}, 0, 20)), nullptr, nullptr, ESpawnActorCollisionHandlingMethod::DontSpawnIfColliding)`;
  runs({ code: WALL, actors: [WORLD.actors[1]], steps: [expect("server", `!${spawn(1100)} && ${spawn(1300)}`)] });
});

Deno.test("a result that a mesh or the project's settings might change is pointed out, and no other", () => {
  const trace = (y: number, channel: string) =>
    `GetWorld()->LineTraceTestByChannel(FVector(0, ${y}, 0), FVector(2000, ${y}, 0), ${channel})`;
  const prop = {
    code: shaped("AProp", "StaticMesh", ""),
    actors: [{ name: "It", class: "AProp", location: [500, 0, 0] }],
  };
  runs({ ...prop, steps: [expect("server", `!${trace(0, "ECC_Visibility")}`)] }, "no-collision");
  runs({ ...prop, steps: [expect("server", `!${trace(500, "ECC_Visibility")}`)] });
  const wall = { code: WALL, actors: [WORLD.actors[1]] };
  const custom = expect("server", trace(0, "ECC_GameTraceChannel1"));
  runs({ ...wall, steps: [custom] }, "no-collision");
  runs({
    ...wall,
    steps: [on("server", "Wall->Shape->SetCollisionResponseToChannel(ECC_GameTraceChannel1, ECR_Block);"), custom],
  });
  runs({
    ...wall,
    steps: [on("server", 'Wall->Shape->SetCollisionProfileName("Glass");'), expect("server", trace(0, "ECC_Camera"))],
  }, "no-collision");
});

Deno.test("a crowd of triggers stays within the step budget", () => {
  runs({
    code: shaped("ACoin", "Sphere", "") + WALKER,
    classes: { pawn: "AWalker" },
    clients: 1,
    actors: [{ name: "Coin", class: "ACoin", count: 2500, location: [200, 0, 0], spacing: 100 }],
    steps: [move(200), expect("server", "Pawn1->IsOverlappingActor(Coin1) && !Pawn1->IsOverlappingActor(Coin2)")],
  });
});

Deno.test("Kismet's traces and overlaps name the same channels, and bounds follow a shape's rotation", () => {
  const line = "FVector(), FVector(2000, 0, 0)";
  runs({
    ...WORLD,
    clients: 1,
    steps: [
      shows(
        "server",
        `FHitResult Hit, Ball; TArray<FHitResult> Hits; TArray<AActor*> Found; TArray<TEnumAsByte<EObjectTypeQuery>> Types;
        Types.Add(UEngineTypes::ConvertToObjectType(ECC_WorldDynamic)); Types.Add(ObjectTypeQuery3);
        UKismetSystemLibrary::LineTraceSingle(Pawn1, ${line}, UEngineTypes::ConvertToTraceType(ECC_Camera), false, {}, EDrawDebugTrace::None, Hit, true);
        UKismetSystemLibrary::SphereTraceSingleForObjects(Pawn1, ${line}, 20, Types, false, {Pawn1}, EDrawDebugTrace::None, Ball, false);
        UKismetSystemLibrary::BoxTraceMulti(Pawn1, ${line}, FVector(5), FRotator(), TraceTypeQuery1, false, {}, EDrawDebugTrace::None, Hits, true);
        UKismetSystemLibrary::SphereOverlapActors(Pawn1, FVector(), 3000, Types, APawn::StaticClass(), {}, Found);
        FVector Origin, Extent; Wall->SetActorRotation(FRotator(0, 45, 0)); Wall->GetActorBounds(true, Origin, Extent);`,
        "Hit.GetActor() == Wall && Ball.Location.X == 380 && Hits.Num() == 2 && Found.Num() == 1 && Found[0] == Pawn1",
        near("Extent", 100 * Math.SQRT2, 100 * Math.SQRT2, 100),
        "Origin.X == 1000 && Pawn1->GetSimpleCollisionRadius() == 34 && Pawn1->GetSimpleCollisionHalfHeight() == 88",
      ),
    ],
  });
});

Deno.test("UE4's Hit.Actor is the actor of UE5's handle, to read and to write, and a component has its bounds", () => {
  runs({
    ...WORLD,
    steps: [
      shows(
        "server",
        `FHitResult Hit; GetWorld()->LineTraceSingleByChannel(Hit, FVector(200, 0, 0), FVector(2000, 0, 0), ECC_Visibility);
        const FHitResult Before = Hit; Hit.Actor = Zone;`,
        "Before.Actor.Get() == Wall && Before.Actor->IsA<AWall>() && Hit.GetActor() == Zone",
        "Zone->Shape->Bounds.SphereRadius == 100 && Wall->Shape->Bounds.Origin.X == 1000",
      ),
    ],
  });
});
