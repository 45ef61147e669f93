import { actorClass, expect, holds, on, wait } from "../../../scenarios.ts";
import { facts } from "../facts.ts";

facts(
  "dates and spans of time",
  `
  FDateTime(1970, 1, 1).GetTicks() == 621355968000000000 && FDateTime(2001, 9, 9, 1, 46, 40).ToUnixTimestamp() == 1000000000
  (FDateTime(2024, 2, 28, 23) + FTimespan::FromHours(1.5)).ToIso8601() == "2024-02-29T00:30:00.000Z"
  FDateTime::MaxValue().ToString() == "9999.12.31-23.59.59" && FDateTime(2023, 12, 31).GetDayOfYear() == 365
  (FDateTime(2023, 3, 1) - FDateTime(2023, 2, 1)).GetTotalDays() == 28 && !FDateTime::Validate(1900, 2, 29, 0, 0, 0, 0)
  FTimespan::FromSeconds(-3725.5).ToString() == "-01:02:05.500" && FTimespan(1, 2, 3, 4).ToString() == "+1.02:03:04.000"`,
);

Deno.test("a date replicates, and machines agree on the date but not on the platform's clock", () => {
  holds({
    strict: true,
    code: actorClass(
      "AClock",
      "UPROPERTY(Replicated) FDateTime Date; UPROPERTY(Replicated) double Seconds;",
      "DOREPLIFETIME(AClock, Date); DOREPLIFETIME(AClock, Seconds);",
    ),
    actors: [{ name: "Clock", class: "AClock" }],
    steps: [
      on("server", "Clock->Date = FDateTime::UtcNow(); Clock->Seconds = FPlatformTime::Seconds();"),
      wait,
      expect("client1", "FDateTime::UtcNow() - Clock->Date == FTimespan::FromSeconds(0.4)"),
      expect("server", "FMath::IsNearlyEqual(FPlatformTime::Seconds() - Clock->Seconds, 0.4, 0.001)"),
      expect("client1", "FMath::Abs(FPlatformTime::Seconds() - Clock->Seconds) > 1"),
    ],
  });
});
