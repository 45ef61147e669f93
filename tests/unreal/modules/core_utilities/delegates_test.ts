import assert from "node:assert/strict";
import { actorClass, expect, holds, on, simulate } from "../../../scenarios.ts";
import { facts } from "../facts.ts";

facts(
  "delegates that bind C++ functions",
  `
  FSum D; D.BindStatic(&Add3, 100); D.Execute(1, 2) == 103
  FSum D = FSum::CreateLambda([](int32 A, int32 B, FString S, int32 C) { return A + B + S.Len() + C; }, FString("ab"), 5); D.Execute(1, 2) == 10
  FSum D; D.BindLambda([N = 0](int32, int32) mutable { return ++N; }); D.Execute(0, 0); D.Execute(0, 0) == 2
  FCounter C; FEvent E; E.AddRaw(&C, &FCounter::Add, 10); E.Broadcast(3); E.IsBoundToObject(&C) && C.N == 30
  FCounter C, Other; FEvent E; E.AddRaw(&C, &FCounter::Add, 1); E.AddRaw(&Other, &FCounter::Add, 1); E.RemoveAll(&C) == 1 && E.IsBound()
  int32 N = 0; FEvent E; for (int32 K : {1, 2, 3}) E.AddLambda([&N, K](int32) { N = N * 10 + K; }); E.Broadcast(0); N == 321
  int32 N = 0; FEvent E; FDelegateHandle H = E.AddLambda([&](int32) { N++; }); E.AddLambda([&](int32) { E.Remove(H); }); E.Broadcast(0); N == 0
  FEvent A, B; FDelegateHandle H = A.AddLambda([](int32) {}); B.AddLambda([](int32) {}); !B.Remove(H) && A.Remove(H) && !A.IsBound()
  FNine E; E.AddLambda([](int32& Out, int, int, int, int, int, int, int, int Last) { Out = Last; }); int32 N = 0; E.Broadcast(N, 2, 3, 4, 5, 6, 7, 8, 9); N == 9
  FSimpleDelegate D; !D.ExecuteIfBound() && !D.GetHandle().IsValid()`,
  `DECLARE_DELEGATE_RetVal_TwoParams(int32, FSum, int32 First, int32 /* Second */);
  DECLARE_EVENT_OneParam(FCounter, FEvent, int32)
  DECLARE_TS_MULTICAST_DELEGATE_NineParams(FNine, int32&, int, int, int, int, int, int, int, int);
  int32 Add3(int32 A, int32 B, int32 C) { return A + B + C; }
  struct FCounter { int32 N = 0; void Add(int32 By, int32 Times) { N += By * Times; } };`,
);

const BELL = {
  clients: 0,
  code: `DECLARE_DYNAMIC_MULTICAST_DELEGATE_SixParams(FOnRung, int32, A, float, B, bool, C, AActor*, D, FName, E,
    const FString&, F);
  DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(int32, FAsk, int32, Value);` + actorClass(
    "ABell",
    `FOnRung OnRung; FAsk Ask; FTimerHandle Timer; FString Heard; int32 Count = 0; bool bWasActive = false;
    UFUNCTION() void First(int32 A, float B, bool C, AActor* D, FName E, const FString& F) { Heard += "1" + F; }
    UFUNCTION() void Second(int32 A, float B, bool C, AActor* D, FName E, const FString& F) { Heard += "2" + F; }
    void Plain(int32 A, float B, bool C, AActor* D, FName E, const FString& F) { Heard += "plain"; }
    UFUNCTION() int32 Twice(int32 Value) { return 2 * Value; }
    UFUNCTION() void Named(AActor* Who, FString What) { Heard = Who->GetName() + What; }
    UFUNCTION() void Step() { Count++; bWasActive = GetWorldTimerManager().IsTimerActive(Timer); }
    FTimerManager& Timers() { return GetWorldTimerManager(); }
    void Ring() { OnRung.Broadcast(1, 2, true, this, "E", "f"); }`,
  ),
  actors: [{ name: "Bell", class: "ABell" }, { name: "Other", class: "ABell" }],
};
const step = (code: string) => on("server", code);
const sees = (condition: string) => expect("server", condition);
const messages = (code: string) =>
  simulate({ ...BELL, steps: [step(code)] }).diagnostics.map(({ message }) => message).join("\n");

Deno.test("a dynamic multicast calls in the order of binding, and knows a binding by its object and name", () => {
  holds({
    ...BELL,
    steps: [
      step(`Bell->OnRung.AddDynamic(Bell, &ABell::First); Bell->OnRung.AddUniqueDynamic(Bell, &ABell::First);
        FScriptDelegate Named; Named.BindUFunction(Bell, "second"); Bell->OnRung.AddUnique(Named); Bell->Ring();`),
      sees(`Bell->Heard == "1f2f" && Bell->OnRung.IsAlreadyBound(Bell, &ABell::Second)`),
      step("Bell->OnRung.RemoveDynamic(Bell, &ABell::Second); Bell->Ring();"),
      sees(`Bell->Heard == "1f2f1f" && !Bell->OnRung.IsAlreadyBound(Other, &ABell::First)`),
      step("Bell->Ask.BindDynamic(Other, &ABell::Twice);"),
      sees("Bell->Ask.Execute(4) == 8"),
      step(`Bell->Ask.BindUFunction(Other, "Twice");`),
      sees("Bell->Ask.Execute(5) == 10"),
      step("Other->Destroy();"),
      sees("!Bell->Ask.IsBound()"),
    ],
  });
});

Deno.test("mistakes in binding are reported as the engine reports them", () => {
  const plain = messages("Bell->OnRung.AddDynamic(Bell, &ABell::Plain); Bell->Ring(); check(Bell->Heard.IsEmpty());");
  assert.match(plain, /^Ensure.*Unable to bind delegate to 'Plain'.*$/);
  const twice = `for (int32 N : {1, 2}) Bell->OnRung.AddDynamic(Bell, &ABell::First);
    Bell->Ring(); check(Bell->Heard == "1f1f");`;
  assert.match(messages(twice), /^Ensure.*First is already bound.*$/);
  assert.match(messages(`FTimerDelegate::CreateUFunction(Bell, "Ring");`), /Failed to find function Ring in Bell/);
  assert.match(messages(`FTimerDelegate::CreateUFunction(Bell, "Twice", 1.f).Execute();`), /not given the int32/);
});

Deno.test("a timer calls a function by name, with its payload", () => {
  holds({
    ...BELL,
    steps: [
      step(`FTimerDelegate Call; Call.BindUFunction(Bell, FName("Named"), TObjectPtr<ABell>(Other), FString("!"));
        Bell->Timers().SetTimer(Bell->Timer, Call, 0.1f, false);`),
      { waitMs: 200 },
      sees(`Bell->Heard == "Other!" && Bell->Timer.IsValid() && !Bell->Timers().TimerExists(Bell->Timer)`),
    ],
  });
});

Deno.test("a paused timer keeps its time, and a timer is active while it fires", () => {
  holds({
    ...BELL,
    steps: [
      step("Bell->Timers().SetTimer(Bell->Timer, Bell, &ABell::Step, 1);"),
      { waitMs: 400 },
      step("Bell->Timers().PauseTimer(Bell->Timer);"),
      { waitMs: 2000 },
      sees("Bell->Count == 0 && Bell->Timers().IsTimerPaused(Bell->Timer)"),
      sees("FMath::IsNearlyEqual(Bell->Timers().GetTimerElapsed(Bell->Timer), 0.4f, 0.001f)"),
      step("Bell->Timers().UnPauseTimer(Bell->Timer);"),
      { waitMs: 700 },
      sees("Bell->Count == 1 && Bell->bWasActive && Bell->Timers().GetTimerRate(Bell->Timer) == -1"),
    ],
  });
});

Deno.test("a timer may have no function, or fire at most once a frame", () => {
  holds({
    ...BELL,
    steps: [
      step(`Bell->Timers().SetTimer(Other->Timer, 0.5f, false);
        Bell->Timers().SetTimer(Bell->Timer, Bell, &ABell::Step, 0.001f, {.bLoop = true, .bMaxOncePerFrame = true});`),
      { waitMs: 400 },
      sees("Bell->Timers().IsTimerActive(Other->Timer) && Bell->Count == 12"),
      step("Bell->Timers().ClearAllTimersForObject(Bell);"),
      { waitMs: 200 },
      sees("!Bell->Timers().IsTimerActive(Other->Timer) && Bell->Count == 12"),
    ],
  });
});
