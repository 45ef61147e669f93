import { runs, shows } from "./engine/actors/scenes.ts";

Deno.test("a tag can be made from a native tag in braces", () => {
  runs({
    code: `UE_DEFINE_GAMEPLAY_TAG(Running, FName{ANSITEXTVIEW("Gait.Running")})
      struct FPace { FGameplayTag Gait{Running}; };`,
    steps: [shows("server", "FPace Pace;", 'Pace.Gait.ToString() == "Gait.Running"')],
  });
});
