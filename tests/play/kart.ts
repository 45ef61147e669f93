import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import type { Scenario } from "../../core/scenario/mod.ts";

/** A pawn that the server moves, as its owner's RPCs say. */
export const KART = `
UCLASS()
class AKart : public APawn
{
	GENERATED_BODY()
public:
	AKart() { RootComponent = CreateDefaultSubobject<USceneComponent>("Root"); }
	float Speed = 300;
	float Forward = 0;
	int32 Fuel = 1;
	void OnForward(float Value) { Forward = Value; }
	void OnCrash() { Forward = 1 / (Fuel - 1); }
	UFUNCTION(Server, Unreliable) void ServerDrive(float Distance);
	void ServerDrive_Implementation(float Distance) { AddActorWorldOffset(FVector(Distance, 0, 0)); }
	virtual void Tick(float Seconds) override
	{
		if (Forward != 0) ServerDrive(Forward * Speed * Seconds);
	}
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAxis("MoveForward", this, &AKart::OnForward);
		Input->BindAction("Crash", IE_Pressed, this, &AKart::OnCrash);
	}
};
`;

export function kartScenario(rest: string = "", code: string = KART): Scenario {
  const text = `sources: [Kart.h]\nclasses: { pawn: AKart }\n${rest}`;
  return parseScenario({ name: "kart.yaml", text }, (name) => ({ name, text: code }));
}
