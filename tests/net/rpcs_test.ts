import assert from "node:assert/strict";
import { actorClass, expect, holds, on, simulate, wait } from "../scenarios.ts";

const rpc = (specifiers: string, signature: string, body: string) =>
  `UFUNCTION(${specifiers}) void ${signature}; void ${signature.replace("(", "_Implementation(")} { ${body} }`;
const box = (members: string, actor = {}, before = "") => ({
  code: before + actorClass("ABox", members),
  actors: [{ name: "Box", class: "ABox", owner: "PC1", ...actor }],
});

/** Caller, owner, and then where a Server, a Client and a NetMulticast RPC run. */
const ROUTES = [
  ["server", "PC1", "server", "client1", "server client1 client2"],
  ["server", "PC0", "server", "server", "server client1 client2"],
  ["server", undefined, "server", "server", "server client1 client2"],
  ["client1", "PC1", "server", "client1", "client1"],
  ["client1", "PC2", "", "client1", "client1"],
  ["client1", undefined, "", "client1", "client1"],
] as const;

for (const [caller, owner, ...places] of ROUTES) {
  Deno.test(`routing: called on ${caller}, owned by ${owner ?? "nobody"}`, () => {
    const kinds = ["Server", "Client", "NetMulticast"];
    const members = kinds.map((kind) =>
      rpc(`${kind}, Reliable`, `${kind}Call()`, `UE_LOG(LogTemp, Log, TEXT("${kind}"));`)
    ).join("\n");
    const { log } = holds({
      ...box(members, { owner }),
      server: "listen",
      steps: [...kinds.map((kind) => on(caller, `Box->${kind}Call();`)), wait],
    });
    assert.deepEqual(
      kinds.map((kind) =>
        log.filter(({ text }) => text === `LogTemp: ${kind}`).map(({ machine }) => machine).join(" ")
      ),
      places,
    );
  });
}

Deno.test("a multicast reaches only those who have the actor, and never a late joiner", () => {
  holds({
    code:
      actorClass("ARemote", `int32 N; ${rpc("NetMulticast, Reliable", "Ping()", "++N;")}`, "", "APlayerController") +
      actorClass("ABox", `int32 N; ${rpc("NetMulticast, Reliable", "Ping()", "++N;")}`),
    classes: { playerController: "ARemote" },
    actors: [{ name: "Box", class: "ABox" }],
    steps: [
      ...[on("server", "PC1->Ping(); Box->Ping();"), { join: "client3" }, wait],
      ...[
        expect("client1", "PC1->N == 1"),
        expect("client2", "!PC1 && PC2->N == 0 && Box->N == 1"),
        expect("client3", "Box->N == 0"),
      ],
    ],
  });
});

Deno.test("parameters cross as bits, and a default one costs a single bit", () => {
  const before = "USTRUCT() struct FPair { GENERATED_BODY() UPROPERTY() int32 A; int32 Local; };";
  const signature =
    "Send(bool B, const float& F, const FString& S, FPair P, const TArray<int16>& A, FVector_NetQuantize V, AActor* Who)";
  const body =
    'bOk = B && F == 0.5f && S == "hi" && P.A == 3 && P.Local == 0 && A[1] == -2 && V.X == 2 && Who == this;';
  const { packets } = holds({
    ...box(`bool bOk; ${rpc("Server, Reliable", signature, `if (B) ${body}`)}`, {}, before),
    steps: [
      ...[
        on("client1", 'Box->Send(true, 0.5f, "hi", {3, 4}, {1, -2}, FVector(1.6, 0, 0), Box);'),
        wait,
        expect("server", "Box->bOk"),
      ],
      ...[on("client1", 'Box->Send(false, 0, "", {}, {}, {}, nullptr);'), wait],
    ],
  });
  const data = packets.findLast(({ contents }) => contents.includes("Box.Send()"))!.spans!.filter(({ role }) =>
    role === "data"
  );
  assert.deepEqual(data.map(({ length }) => length), [1, 1, 1, 1, 1, 1, 1]);
});

Deno.test("a client can name a placed actor that does not replicate", () => {
  holds({
    code: `UCLASS() class ARock : public AActor { GENERATED_BODY() };` +
      actorClass("ABox", `AActor* Seen; ${rpc("Server, Reliable", "Point(AActor* At)", "Seen = At;")}`),
    actors: [{ name: "Box", class: "ABox", owner: "PC1" }, { name: "Rock", class: "ARock", placed: true }],
    steps: [on("client1", "Box->Point(Rock);"), wait, expect("server", "Box->Seen == Rock")],
  });
});

Deno.test("SetOwner on a client grants nothing", () => {
  holds({
    ...box(`int32 N; ${rpc("Server, Reliable", "Add()", "++N;")}`),
    steps: [on("client2", "Box->SetOwner(PC2); Box->Add();"), wait, expect("server", "Box->N == 0"), {
      connected: { client2: true },
    }],
  });
});

Deno.test("an immediate RPC sees the old value, and an unreliable multicast the new one; only two of those are kept", () => {
  const members = `UPROPERTY(Replicated) int32 V; int32 Early = -1, Late;
    ${rpc("NetMulticast, Reliable", "Now()", "Early = V;")} ${
    rpc("NetMulticast, Unreliable", "Later()", "Late += V;")
  }`;
  holds({
    code: actorClass("ABox", members, "DOREPLIFETIME(ABox, V);"),
    actors: [{ name: "Box", class: "ABox" }],
    steps: [
      ...[on("server", "Box->V = 5; Box->Now(); for (int32 I = 0; I < 3; ++I) Box->Later();"), wait],
      ...[expect("client1", "Box->Early == 0 && Box->Late == 10"), expect("server", "Box->Late == 15")],
    ],
  });
});

const validated = (kind: string, name: string, check: string, body: string) =>
  `${
    rpc(`${kind}, Reliable, WithValidation`, `${name}(int32 X)`, body)
  } bool ${name}_Validate(int32 X) { return ${check}; }`;

Deno.test("a failed check skips the body and closes the caller's connection, with the engine's log lines", () => {
  holds({
    ...box(`int32 N; ${validated("Server", "Add", "X < 10", "N += X;")}`),
    steps: [
      ...[on("client1", "Box->Add(1); Box->Add(50); Box->Add(2);"), wait, expect("server", "Box->N == 1"), {
        connected: { client1: false, client2: true },
      }],
      { on: "server", logged: "LogRep: Error: ReceivedRPC: RPC_GetLastFailedReason: Add_Validate" },
      { on: "server", logged: "Result=ObjectReplicatorReceivedBunchFail" },
      { on: "client1", logged: "Your connection to the host has been lost." },
    ],
  });
});

Deno.test("a failed check kicks only while an RPC is being received", () => {
  const members = `${validated("NetMulticast", "Tell", "!HasAuthority()", "")} ${
    validated("Server", "Ask", "true", "if (X) Tell(0);")
  }`;
  const { rpcs } = holds({
    ...box(members),
    steps: [
      ...[on("server", "Box->Ask(1);"), on("client1", "Box->Ask(0);"), wait, { connected: { client1: true } }],
      ...[on("client1", "Box->Ask(1);"), wait, { connected: { client1: false, client2: true } }],
    ],
  });
  assert.equal(rpcs.filter(({ outcome }) => outcome === "closed connection").length, 1);
});

Deno.test("a check that fails on a client closes that client's own connection", () => {
  holds({
    ...box(validated("Client", "Tell", "X == 0", "")),
    steps: [on("server", "Box->Tell(1);"), wait, { on: "client1", logged: "Tell_Validate" }, {
      connected: { client1: false },
    }],
  });
});

Deno.test("an RPC that is declared wrongly is refused, even if nothing calls it", () => {
  for (
    const [members, message] of [
      ["UFUNCTION(Server, Reliable) void Go(int32 X);", /void ABox::Go_Implementation\(int32 X\)/],
      [rpc("Server, Reliable, WithValidation", "Go()", ""), /bool ABox::Go_Validate\(\)/],
      ["UFUNCTION(Server, Reliable) int32 Go();", /must return void/],
      ["UFUNCTION(Server, Reliable) void Go() {}", /must be named Go_Implementation/],
      [rpc("Server, Client, Reliable", "Go()", ""), /only one of/],
    ] as const
  ) assert.match(simulate(box(members)).diagnostics[0].message, message);
});

Deno.test("RPCs that breed stop at a limit", () => {
  const members = `${rpc("Server, Unreliable", "Up()", "for (int32 I = 0; I < 30; ++I) Down();")} ${
    rpc("Client, Unreliable", "Down()", "for (int32 I = 0; I < 30; ++I) Up();")
  }`;
  assert.equal(
    simulate({ ...box(members), steps: [on("client1", "Box->Up();"), { waitMs: 5000 }] }, false).diagnostics[0].code,
    "limit",
  );
});

Deno.test("a Server RPC on a default component that does not replicate is dropped, with a warning of doubt", () => {
  const { diagnostics } = simulate({
    code: `UCLASS() class UPart : public UActorComponent { GENERATED_BODY() public: ${
      rpc("Server, Reliable", "Ask()", "")
    } };
      UCLASS() class AHero : public APawn { GENERATED_BODY() public: UPart* Part;
        AHero() { Part = CreateDefaultSubobject<UPart>("Part"); } };`,
    classes: { pawn: "AHero" },
    steps: [on("client1", "Pawn1->Part->Ask();"), wait, { on: "server", ran: "Ask", times: 0 }],
  });
  assert.deepEqual(diagnostics.map(({ code }) => code), ["simplified"]);
});
