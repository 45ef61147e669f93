import assert from "node:assert/strict";
import { expect, holds, on, said, say, simulate } from "../../../scenarios.ts";
import { facts } from "../facts.ts";

facts(
  "numbers of mixed types take their common type",
  `
  std::is_same_v<decltype(FMath::Max(0, 1.5f)), float> && std::is_same_v<decltype(FMath::Min(1.f, 2.0)), double>
  std::is_same_v<decltype(FMath::Max(uint8(1), uint8(2))), uint8> && FMath::Max<int32>(1.5f, 0) == 1
  FMath::Clamp(2.5, 0, 2.f) == 2 && FMath::Clamp(0.5f, 0, 1) == 0.5f && FMath::Clamp<uint8>(7, 0, 3) == 3
  FMath::Pow(2, 10) == 1024 && FMath::Pow(2.f, 0.5) == FMath::Sqrt(2.0) && FMath::Sqrt(9) == 3 && FMath::FloorToInt(3) == 3
  FMath::Lerp(0, 10, 0.55f) == 5 && FMath::Lerp(0.f, 10.0, 0.5f) == 5 && FMath::Lerp<float>(0, 1, 0.5) == 0.5f
  FMath::IsNearlyEqual(1.f, 1) && FMath::IsNearlyEqual(1.0, 1.05f, 0.1f) && !FMath::IsNearlyZero(1) && FMath::Fmod(7.5, 2.f) == 1.5`,
);

facts(
  "rounding, ranges and angles",
  `
  FMath::RoundHalfToEven(2.5) == 2 && FMath::RoundHalfToEven(-3.5) == -4 && FMath::RoundHalfFromZero(-2.5f) == -3
  FMath::Fractional(-1.25) == -0.25 && FMath::GridSnap(17.f, 5) == 15 && FMath::Wrap(13, 0, 10) == 3
  FMath::GetMappedRangeValueClamped(FVector2D(270, 360), FVector2D(-90, 0), 300.f) == -60
  FMath::GetMappedRangeValueClamped({0, 1}, {10, 20}, 7) == 20
  (FMath::GetMappedRangeValueClamped<float, float>({0.f, 2.f}, {10.f, 20.f}, 1.f)) == 15
  FMath::GetMappedRangeValueUnclamped(FVector2f(0, 1), FVector2f(10, 20), 2.f) == 30
  FMath::FindDeltaAngleDegrees(170, -170) == 20 && FMath::UnwindDegrees(-190.f) == 170
  FMath::ClampAngle(300.f, -45.f, 45.f) == -45 && FMath::ClampAngle(350.f, -45.f, 45.f) == -10
  FMath::LinePlaneIntersection(FVector(0, 0, 2), FVector(1, 0, 1), FPlane(FVector(0), FVector::UpVector)) == FVector(2, 0, 0)
  FMath::PointDistToSegment(FVector(7, 4, 0), FVector(0), FVector(4, 0, 0)) == 5
  FBox B(ForceInit); B += FVector(1); B += FVector(-1, 3, 5); B.GetCenter() == FVector(0, 2, 3) && !B.IsInside(FVector(1))`,
);

facts(
  "interpolation",
  `
  FMath::FInterpTo(0.f, 10.f, 0.25f, 2) == 5 && FMath::FInterpTo(0.0, 10, 1.f, 0) == 10
  FMath::FInterpConstantTo(10.f, 0.f, 0.5f, 4.f) == 8
  FMath::VInterpConstantTo(FVector(0), FVector(30, 40, 0), 1, 5).Equals(FVector(3, 4, 0))
  FMath::VInterpTo(FVector(0), FVector(8), 0.25f, 1) == FVector(2)
  FMath::RInterpTo(FRotator(0, 170, 0), FRotator(0, -150, 0), 0.5f, 1) == FRotator(0, -170, 0)
  FMath::RInterpConstantTo(FRotator(0), FRotator(1, -90, 0), 1, 10) == FRotator(1, -10, 0)
  FMath::Lerp(FRotator(0, 350, 0), FRotator(0, 10, 0), 0.5f) == FRotator(0, 360, 0)
  FMath::Lerp(FQuat::Identity, FQuat(FRotator(0, 80, 0)), 0.25f).Rotator().Equals(FRotator(0, 20, 0))
  FMath::InterpEaseInOut(0.f, 8.f, 0.75f, 2) == 7 && FMath::InterpExpoInOut(0.f, 1.f, 1) == 1 && FMath::SmoothStep(0, 4, 1.f) == 0.15625f
  FMath::CubicInterp(0.f, 0.f, 8.f, 0.f, 0.5f) == 4 && FMath::CubicInterpDerivative(0.f, 0.f, 8.f, 0.f, 0.5f) == 12
  UKismetMathLibrary::FindLookAtRotation(FVector(1, 1, 0), FVector(1, 5, 4)).Equals(FRotator(45, 90, 0))
  UKismetMathLibrary::NormalizedDeltaRotator(FRotator(0, 350, 0), FRotator(0, 10, 0)).Yaw == -20
  UKismetMathLibrary::MapRangeClamped(5, 0, 10, 100, 0) == 50 && !UKismetMathLibrary::InRange_IntInt(3, 0, 3, true, false)`,
);

facts(
  "colours, guids and integer vectors",
  `
  FLinearColor(FColor::Orange).ToFColor(true) == FColor::Orange && FColor::Orange.ToHex() == "F39C12FF"
  FColor::FromHex("#F39C12") == FColor::Orange && FColor::FromHex("f00") == FColor::Red
  FLinearColor(120, 1, 1).HSVToLinearRGB() == FLinearColor::Green
  FMath::Lerp(FLinearColor::Black, FLinearColor::White, 0.5f) == FLinearColor::Gray
  FGuid(1, 0x20003, 0x40005, 6).ToString(EGuidFormats::DigitsWithHyphens) == "00000001-0002-0003-0004-000500000006"
  (FIntPoint(1, 2) + FIntPoint(3, 5)) / 2 == FIntPoint(2, 3) && FIntVector(FVector(1.9)) - FIntVector(1, 2, 3) == FIntVector(0, -1, -2)`,
);

facts(
  "a random stream follows its seed",
  `
  FRandomStream S(1); S.GetUnsignedInt() == 196314165u + 907633515u
  const FRandomStream S(7); float First = S.FRand(); S.FRand(); S.Reset(); S.FRand() == First && S.GetInitialSeed() == 7
  FRandomStream S(3); TSet<int32> Seen; for (int32 N = 0; N < 99; ++N) Seen.Add(S.RandRange(2, 4)); Seen.Num() == 3 && Seen.Contains(2) && Seen.Contains(4)
  FRandomStream S(3); double Least = 1; for (int32 N = 0; N < 99; ++N) Least = FMath::Min(Least, S.VRandCone(FVector::UpVector, 0.5f).Z); Least >= FMath::Cos(0.5) && Least < 0.9`,
);

Deno.test("random numbers differ between machines, and repeat with the scenario's seed", () => {
  const machines = ["server", "client1", "client2"];
  const draws = (seed: number) => {
    const draw = say("%d %f %s", "FMath::RandRange(0, 9999)", "FMath::VRand().X", "*FGuid::NewGuid().ToString()");
    const trace = holds({ clients: 2, network: { seed }, steps: machines.map((machine) => on(machine, draw)) });
    return machines.flatMap((machine) => said(trace, machine));
  };
  assert.deepEqual(draws(1), draws(1));
  assert.equal(new Set([...draws(1), ...draws(2)]).size, 6);
});

Deno.test("after RandInit, the numbers are those of Microsoft's rand", () => {
  holds({
    steps: [on("server", "FMath::RandInit(1);"), expect("server", "FMath::Rand() == 41 && rand() == 18467")],
  });
});

Deno.test("each machine has its own console variables, and one of the engine's is an assumption", () => {
  const find = (name: string) => `IConsoleManager::Get().FindConsoleVariable(TEXT("${name}"))`;
  const { diagnostics } = simulate({
    code: `static TAutoConsoleVariable<float> CVarDamage(TEXT("game.Damage"), 1.5f, TEXT("Help"), ECVF_Cheat);
      bool bGod = false; FAutoConsoleVariableRef CVarGod(TEXT("game.God"), bGod, TEXT("Help"));
      TAutoConsoleVariable<FString> CVarName(TEXT("game.Name"), TEXT("7"), TEXT("Help"));`,
    steps: [
      on("server", `${find("game.god")}->Set(1); ${find("game.Damage")}->Set(TEXT("3"), ECVF_SetByConsole);`),
      on("server", "CVarDamage->Set(4.f);"),
      expect("server", `bGod && CVarDamage.GetValueOnGameThread() == 3 && CVarName->GetInt() == 7`),
      expect("client1", `!bGod && CVarDamage.GetValueOnAnyThread() == 1.5 && !${find("net.MaxRPCPerNetUpdate")}`),
    ],
  });
  assert.deepEqual(diagnostics.map(({ code }) => code), ["assumed"]);
  assert.match(diagnostics[0].message, /net\.MaxRPCPerNetUpdate/);
});
