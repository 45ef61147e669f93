import assert from "node:assert/strict";
import { holds, on, said } from "../../../scenarios.ts";
import { facts } from "../facts.ts";

facts(
  "strings and names",
  String.raw`
  FString S = "a.B.b"; S.Find("b") == 2 && S.Find("b", ESearchCase::CaseSensitive) == 4 && S.Find(".", ESearchCase::IgnoreCase, ESearchDir::FromEnd) == 3
  FString S = "aXa"; S.ReplaceInline(TEXT("A"), TEXT("aa")) == 2 && S.Equals("aaXaa")
  FString L, R; FString("k=v=w").Split("=", &L, &R) && L == "k" && R == "v=w"
  TArray<FString> P; FString("a,,b,").ParseIntoArray(P, TEXT(",")) == 2 && FString::Join(P, TEXT("+")) == "a+b"
  TArray<FString> P; FString("a,,b,").ParseIntoArray(P, TEXT(","), false) == 4
  FString(" \ta b ").TrimStartAndEnd() == "a b" && FString("a") / "b" + TCHAR('c') == "a/bc" && FString("b") > "A"
  int32 N = 0; for (TCHAR C : FString("a1b22")) N += FChar::IsDigit(C); N == 3
  FString::SanitizeFloat(100) == "100.0" && FString::SanitizeFloat(1.25) == "1.25" && FString::SanitizeFloat(10, 0) == "10"
  FString::Format(TEXT("{1} {0} {2} {3}"), {TEXT("a"), 7, 0.5f}) == "7 a 0.500000 {3}"
  FStringFormatNamedArguments A; A.Add("Who", FString("x")); FString::Format(TEXT("{Who}!"), A) == "x!"
  FString::Printf(TEXT("%*d|%.*f|%S"), 3, 1, 1, 2.0, "a") == "  1|2.0|a"
  FGuid G(1, 0xA, 3, 4), H; FGuid(G.ToString(EGuidFormats::DigitsWithHyphensInBraces)) == G && !FGuid::Parse("x", H)
  FString S; S.Appendf(TEXT("%d%s"), 1, TEXT("a")); S += 'b'; S == "1ab"
  FCString::Atoi(TEXT(" -12x")) == -12 && FCString::Atof(TEXT("1.5e1")) == 15 && FString("yes").ToBool() && !FString("1e3").IsNumeric()
  FName("Door_2").GetNumber() == 3 && FName("Door_02").GetNumber() == 0 && FName("a_9").LexicalLess("A_10")`,
);

facts(
  "text",
  `
  FText::AsNumber(1234567).ToString() == "1,234,567" && FText::AsNumber(0.0625).ToString() == "0.062" && FText::AsPercent(0.5f).ToString() == "50%"
  FNumberFormattingOptions O; O.SetMinimumIntegralDigits(2).SetMinimumFractionalDigits(1); FText::AsNumber(5, &O).ToString() == "05.0"
  FText::Format(NSLOCTEXT("N", "K", "{1} of {0}"), INVTEXT("ten"), 1000).ToString() == "1,000 of ten"
  FFormatNamedArguments A; A.Add(TEXT("N"), 1); FText::Format(INVTEXT("{N} {N}|plural(one=cat,other=cats)."), A).ToString() == "1 cat."
  FText::FormatNamed(INVTEXT("{B}{A}"), TEXT("A"), 1, TEXT("B"), INVTEXT("b")).ToString() == "b1"
  FText::Format(INVTEXT("{A}|plural(one=cat,other=cats) {B}"), 2, 3).ToString() == "cats 3"`,
);

facts(
  "the names of enum values",
  `
  UEnum::GetValueAsString(ETeam::Blue) == "ETeam::Blue" && UEnum::GetDisplayValueAsText(ETeam::Blue).ToString() == "Blue"
  UEnum::GetValueAsString(TEnumAsByte<EOld::Type>(EOld::B)) == "EOld::B" && UEnum::GetValueAsString(PL_Two) == "PL_Two"
  StaticEnum<ETeam>()->NumEnums() == 3 && StaticEnum<ETeam>()->GetNameStringByValue(5) == "ETeam_MAX"
  StaticEnum<EPlain>()->GetNameByIndex(2) == "PL_MAX" && StaticEnum<EPlain>()->GetNameStringByValue(9).IsEmpty()
  StaticEnum<ETeam>()->GetValueByNameString("Blue") == 4 && StaticEnum<ETeam>()->GetValueByName("Green") == INDEX_NONE
  int32 N = 0; for (EPlain P : TEnumRange<EPlain>()) N += 1 + P; N == 3`,
  `UENUM() enum class ETeam : uint8 { Red, Blue = 4 UMETA(DisplayName = "Navy") };
  UENUM() namespace EOld { enum Type { A, B }; }
  UENUM() enum EPlain { PL_One, PL_Two };
  ENUM_RANGE_BY_COUNT(EPlain, 2)`,
);

Deno.test("structured log lines take their fields in order or by name, and profiling macros evaluate nothing", () => {
  const trace = holds({
    code: `DECLARE_LOG_CATEGORY_EXTERN(LogGame, Log, All); DEFINE_LOG_CATEGORY(LogGame);
      void Get(OUT int32& Out) { Out = 3; }`,
    steps: [
      on(
        "server",
        `int32 N; Get(OUT N); INC_DWORD_STAT_BY(STAT_X, N++);
        UE_LOGFMT(LogTemp, Log, "{Count} {Name} {On}", N, GET_MEMBER_NAME_CHECKED(AActor, Owner), true);
        UE_LOGFMT(LogTemp, Log, "{A} {B}", ("B", 1.5f), ("A", TEXT("a"))); UE_LOGFMT(LogTemp, Log, "plain");`,
      ),
    ],
  });
  assert.deepEqual(said(trace, "server"), ["3 Owner true", "a 1.5", "plain"]);
});
