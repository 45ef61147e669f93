import { actorClass, on, simulate, wait } from "../scenarios.ts";

/** Runs `body` once on the server, in an actor with a replicated `Wood` of 10 and a plain `N` of 0. */
export function work(body: string, { members = "", before = "", ...rest }: Record<string, unknown> = {}) {
  const bench = actorClass(
    "ABench",
    `UPROPERTY(Replicated) int32 Wood = 10; int32 N = 0; ${members}\nvoid Work() { ${body} }`,
    "DOREPLIFETIME(ABench, Wood);",
  );
  const { diagnostics, figures } = simulate({
    code: `${before}\n${bench}`,
    actors: [{ name: "Bench", class: "ABench", owner: "PC1" }],
    steps: [
      on("server", "Bench->Work();"),
      wait,
      { on: "server", read: "Bench->N", as: "n" },
      { on: "client1", read: "Bench->Wood", as: "wood" },
    ],
    ...rest,
  });
  const said = diagnostics.map(({ severity, code }) => `${severity} ${code}`);
  return { n: figures.n, wood: figures.wood, said, messages: diagnostics.map(({ message }) => message), diagnostics };
}
