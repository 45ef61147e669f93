import { expect, holds, on } from "../../../scenarios.ts";

Deno.test("swapping removals fill the gap from the end, and chopping a string stays within it", () => {
  const after = (call: string, items: string) =>
    on("server", `TArray<int32> A{1, 2, 3, 2, 5}; A.${call}; check((A == TArray<int32>{${items}}));`);
  holds({
    clients: 0,
    steps: [
      after("RemoveAtSwap(0, 2)", "2, 5, 3"),
      after("RemoveAtSwap(2, 2)", "1, 2, 5"),
      after("RemoveAtSwap(1, EAllowShrinking::No)", "1, 5, 3, 2"),
      after("RemoveSwap(2)", "1, 5, 3"),
      after("RemoveSingleSwap(2)", "1, 5, 3, 2"),
      after("RemoveAllSwap([](int32 N) { return N < 3; })", "5, 3"),
      expect("server", `FString("abc").RightChop(1) == "bc" && FString("abc").LeftChop(1) == "ab"`),
      expect("server", `FString("abc").RightChop(9).IsEmpty() && FString("abc").LeftChop(-1) == "abc"`),
      expect("server", `FString::ChrN(5, 'x') == "xxxxx" && FString::ChrN(0, 'x').IsEmpty()`),
    ],
  });
});
