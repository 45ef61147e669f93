import { expect, on } from "../../../scenarios.ts";
import { declare, near, runs, shows } from "../engine/actors/scenes.ts";

const TARGET = declare("UFire", "UDamageType", "") + declare(
  "ATarget",
  "AActor",
  `bReplicates = true; auto* Ball = CreateDefaultSubobject<USphereComponent>("Ball"); RootComponent = Ball;
  Ball->InitSphereRadius(50); Ball->SetCollisionProfileName("BlockAllDynamic");`,
  `FString Order; float Taken; const UDamageType* Type; FVector At;
  void BeginPlay() override { Super::BeginPlay(); OnTakeAnyDamage.AddDynamic(this, &ATarget::Any);
    OnTakePointDamage.AddDynamic(this, &ATarget::Point); OnTakeRadialDamage.AddDynamic(this, &ATarget::Radial); }
  UFUNCTION() void Any(AActor*, float Damage, const UDamageType* InType, AController*, AActor*) { Order += "any"; Taken += Damage; Type = InType; }
  UFUNCTION() void Point(AActor*, float, AController*, FVector Location, UPrimitiveComponent*, FName, FVector, const UDamageType*, AActor*) { Order += "point "; At = Location; }
  UFUNCTION() void Radial(AActor*, float, const UDamageType*, FVector, const FHitResult& Hit, AController*, AActor*) { Order += "radial "; At = Hit.ImpactPoint; }`,
);

Deno.test("point damage reaches its own delegate and then the general one, with the type's default object", () => {
  runs({
    code: TARGET,
    actors: [{ name: "It", class: "ATarget" }],
    steps: [
      shows(
        "server",
        `FHitResult Hit; Hit.ImpactPoint = FVector(1, 2, 3);
        const float Dealt = UGameplayStatics::ApplyPointDamage(It, 5, FVector(1, 0, 0), Hit, PC1, Pawn1, UFire::StaticClass());
        UGameplayStatics::ApplyDamage(It, 0, nullptr, nullptr, nullptr);`,
        'Dealt == 5 && It->Order == "point any" && It->Type == GetDefault<UFire>()',
        near("It->At", 1, 2, 3),
      ),
    ],
  });
});

Deno.test("a pawn takes damage only on the server and while it can, and a plain actor takes it wherever it is dealt", () => {
  const deal = (target: string) => `UGameplayStatics::ApplyDamage(${target}, 3, nullptr, nullptr, nullptr)`;
  runs({
    code: TARGET,
    actors: [{ name: "It", class: "ATarget" }],
    steps: [
      expect("client1", `${deal("Pawn1")} == 0 && ${deal("It")} == 3`),
      expect("server", `${deal("Pawn1")} == 3 && It->Taken == 0`),
      on("server", "Pawn1->SetCanBeDamaged(false);"),
      { waitMs: 400 },
      expect("server", `${deal("Pawn1")} == 0`),
      expect("client2", "!Pawn1->CanBeDamaged()"),
    ],
  });
});

Deno.test("an override of TakeDamage can tell the kinds of event apart", () => {
  runs({
    code: declare(
      "AArmoured",
      "AActor",
      "",
      `float TakeDamage(float Damage, struct FDamageEvent const& Event, class AController* By, AActor* With) override {
        if (Event.IsOfType(FPointDamageEvent::ClassID)) Damage *= ((FPointDamageEvent*)&Event)->ShotDirection.X;
        return Super::TakeDamage(Damage, Event, By, With); }`,
    ),
    actors: [{ name: "It", class: "AArmoured" }],
    steps: [
      expect("server", "It->TakeDamage(4, FDamageEvent(), nullptr, nullptr) == 4"),
      expect(
        "server",
        "It->TakeDamage(4, FPointDamageEvent(4, FHitResult(), FVector(0.5, 0, 0), nullptr), nullptr, nullptr) == 2",
      ),
    ],
  });
});

Deno.test("radial damage falls off with the distance to the surface, and spares what is behind cover or out of reach", () => {
  runs({
    code: TARGET,
    actors: [
      { name: "Near", class: "ATarget", location: [150, 0, 0] },
      { name: "Behind", class: "ATarget", location: [300, 0, 0] },
      { name: "Far", class: "ATarget", location: [0, 451, 0] },
      { name: "Spared", class: "ATarget", location: [-150, 0, 0] },
    ],
    steps: [
      shows(
        "server",
        "const bool bHurt = UGameplayStatics::ApplyRadialDamage(Near, 100, FVector(), 400, nullptr, {Spared});",
        'bHurt && Near->Taken == 75 && Near->Order == "radial any"',
        near("Near->At", 100, 0, 0),
        "Behind->Taken == 0 && Far->Taken == 0 && Spared->Taken == 0",
      ),
    ],
  });
});
