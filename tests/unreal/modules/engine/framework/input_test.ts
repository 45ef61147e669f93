import assert from "node:assert/strict";
import { parseScenario } from "../../../../../core/scenario/scenario_schema.ts";
import { expect, on, said, say, wait } from "../../../../scenarios.ts";
import { complaints, gameClass, holdsStrictly } from "./strictly.ts";

const press = (input: string, value?: number | number[], machine = "client1"): object => ({
  on: machine,
  press: input,
  value,
});
const release = (input: string): object => ({ on: "client1", release: input });
const ticks = (count: number): object => ({ waitMs: count * 1000 / 30 });

const LEGACY = {
  code: `DECLARE_DELEGATE_OneParam(FSlotDelegate, int32);` + gameClass(
    "AHero",
    "APawn",
    `float Walked; int32 AxisCalls;
    void Down() { ${say("Down")} } void Up() { ${say("Up")} }
    void Typed(FKey Key) { ${say("%s", "*Key.ToString()")} }
    void Slot(int32 Index) { ${say("Slot %d", "Index")} }
    void Walk(float Value) { Walked += Value; ++AxisCalls; }
    void SetupPlayerInputComponent(class UInputComponent* Input) override {
      Super::SetupPlayerInputComponent(Input);
      Input->BindAction("Fire", IE_Pressed, this, &AHero::Down);
      Input->BindAction(TEXT("Fire"), EInputEvent::IE_Released, this, &ThisClass::Up).bExecuteWhenPaused = true;
      Input->BindAction<FSlotDelegate>("Slot2", IE_Pressed, this, &AHero::Slot, 2);
      Input->BindKey(EKeys::SpaceBar, IE_Pressed, this, &AHero::Typed);
      Input->BindAxis("Walk", this, &AHero::Walk);
      FInputActionBinding Wave("Wave", IE_Pressed);
      Wave.ActionDelegate.GetDelegateForManualSet().BindLambda([] { ${say("Wave")} });
      Input->AddActionBinding(Wave);
    }`,
  ) + gameClass(
    "ATurret",
    "AActor",
    `void Shoot() { ${say("Turret")} }
    void Man(APlayerController* Player) {
      EnableInput(Player); InputComponent->BindAction("Fire", IE_Pressed, this, &ATurret::Shoot); }`,
  ),
  classes: { pawn: "AHero" },
};

Deno.test("actions and keys fire once for each press and release, on the player's own machine", () => {
  const trace = holdsStrictly({
    ...LEGACY,
    steps: [
      ...[press("Fire"), wait, release("Fire"), wait],
      ...[press("Slot2"), press("SpaceBar"), press("Wave"), wait],
      ...[press("fire"), press("Fire"), release("Fire"), wait],
    ],
  });
  assert.deepEqual(said(trace, "client1"), ["Down", "Up", "Slot 2", "SpaceBar", "Wave", "Down", "Up", "Down", "Up"]);
  assert.deepEqual([said(trace, "server"), said(trace, "client2")], [[], []]);
});

Deno.test("an axis handler runs in every tick, with the held value or with zero", () => {
  holdsStrictly({
    ...LEGACY,
    steps: [
      on("client1", "Pawn1->AxisCalls = 0;"),
      ...[press("Walk", -0.5), ticks(6), expect("client1", 'Pawn1->GetInputAxisValue("Walk") == -0.5')],
      ...[press("Walk"), ticks(1), release("Walk"), ticks(3)],
      expect("client1", "Pawn1->Walked == -2 && Pawn1->AxisCalls == 10 && Pawn2->AxisCalls == 0"),
    ],
  });
});

Deno.test("an actor with input enabled consumes an action before the pawn, and disabled input does nothing", () => {
  const fire = [press("Fire"), release("Fire"), wait];
  const trace = holdsStrictly({
    ...LEGACY,
    actors: [{ name: "Turret", class: "ATurret", placed: true }],
    steps: [
      ...[on("client1", "Turret->Man(PC1);"), ...fire],
      ...[on("client1", "Turret->DisableInput(PC1); Pawn1->DisableInput(PC1);"), ...fire],
      ...[on("client1", "Pawn1->EnableInput(PC1);"), ...fire],
      // The server's copy has no bearing on a client's input.
      ...[on("server", "Pawn1->DisableInput(PC1);"), wait, ...fire],
    ],
  });
  assert.deepEqual(said(trace, "client1"), ["Turret", "Down", "Up", "Down", "Up"]);
});

Deno.test("a controller binds input of its own, and may poll keys", () => {
  const trace = holdsStrictly({
    code: gameClass(
      "APlayer",
      "APlayerController",
      `void Menu() { ${say("Menu %d", "IsInputKeyDown(EKeys::LeftShift)")} }
      void SetupInputComponent() override {
        Super::SetupInputComponent(); InputComponent->BindAction("Menu", IE_Pressed, this, &APlayer::Menu); }`,
    ),
    classes: { playerController: "APlayer" },
    server: "listen",
    steps: ["Menu", "LeftShift", "Menu"].flatMap((input) => [press(input, undefined, "server"), wait]),
  });
  assert.deepEqual(said(trace, "server"), ["Menu 0", "Menu 1"]);
});

function enhanced(addsContext: boolean): object {
  return {
    code: gameClass("UActions", "UDataAsset", "UPROPERTY(EditAnywhere) UInputAction* IA_Dash;") + gameClass(
      "AHero",
      "APawn",
      `UPROPERTY(EditAnywhere) TArray<TObjectPtr<UInputMappingContext>> Contexts;
      UPROPERTY(EditAnywhere) TObjectPtr<const UInputAction> JumpAction;
      UPROPERTY(EditAnywhere) class UInputAction* MoveAction;
      UPROPERTY(EditAnywhere) UActions* Actions;
      void Event(int32 Which) { ${say("Event %d", "Which")} }
      void Move(const FInputActionValue& Value) { ${say("%.0f %.0f", "Value.Get<FVector2D>().X", "Value[1]")} }
      void Dash(const FInputActionInstance& Instance) { ${
        say("Dash %d %.1f", "Instance.GetSourceAction() == Actions->IA_Dash", "Instance.GetElapsedTime()")
      } }
      UFUNCTION() void Named(const FInputActionValue& Value) { ${say("Named %d", "Value.Get<bool>()")} }
      void SetupPlayerInputComponent(UInputComponent* Plain) override {
        auto* Input = CastChecked<UEnhancedInputComponent>(Plain);
        auto* Player = GetController<APlayerController>()->GetLocalPlayer();
        for (UInputMappingContext* Context : Contexts)
          if (${addsContext}) Player->GetSubsystem<UEnhancedInputLocalPlayerSubsystem>()->AddMappingContext(Context, 0);
        if (!JumpAction) return;
        Input->BindAction(JumpAction, ETriggerEvent::Completed, this, &AHero::Event, 3);
        Input->BindAction(JumpAction, ETriggerEvent::Triggered, this, &AHero::Event, 2);
        Input->BindAction(JumpAction, ETriggerEvent::Started, this, &AHero::Event, 1);
        Input->BindAction(MoveAction, ETriggerEvent::Triggered, this, &AHero::Move);
        Input->BindActionValueLambda(MoveAction, ETriggerEvent::Completed, [this](const FInputActionValue& V) { Move(V); });
        Input->BindAction(Actions->IA_Dash, ETriggerEvent::Started, this, TEXT("Named"));
        Input->BindAction(Actions->IA_Dash, ETriggerEvent::Completed, this, &AHero::Dash);
      }`,
    ),
    classes: { pawn: "AHero" },
  };
}

Deno.test("an Enhanced action is pressed by its member's name: it starts, triggers in each tick, and completes", () => {
  const trace = holdsStrictly({
    ...enhanced(true),
    steps: [
      ...[press("JumpAction"), ticks(2), release("Jump"), wait],
      ...[press("Move", [3, -4]), ticks(1), release("Move"), wait],
      ...[press("Dash"), ticks(15), release("Dash"), wait],
    ],
  });
  assert.deepEqual(
    said(trace, "client1"),
    ["Event 1", "Event 2", "Event 2", "Event 3", "3 -4", "0 0", "Named 1", "Dash 1 0.5"],
  );
});

Deno.test("pressing an Enhanced action with no mapping context gives a warning", () => {
  assert.match(
    complaints({ ...enhanced(false), steps: [press("Jump"), wait] }).join(),
    /^simplified: .*no mapping context/,
  );
});

Deno.test("a press that nothing is bound to is an error that lists the bindings", () => {
  const error = (step: object, game: object = LEGACY): string => complaints({ ...game, steps: [step] }).join();
  assert.equal(
    error(press("Fier")),
    "type: Nothing on client1 is bound to Fier. Did you mean 'Fire'? These are bound: Fire, Slot2, Wave, SpaceBar, Walk.",
  );
  assert.match(error(press("Fire", 1, "server")), /dedicated server has no player/);
  assert.match(error(press("Fire"), {}), /Nothing on client1 is bound to any input/);
  assert.match(error(release("Fire")), /Fire is not pressed on client1/);
});

Deno.test("a press needs a machine, and only a press takes a value", () => {
  const parse = (step: string) => () => parseScenario({ name: "test.yaml", text: `steps: [${step}]` }, () => []);
  assert.throws(parse("{ press: Fire }"), /needs 'on'/);
  assert.throws(parse("{ on: client1, release: Fire, value: 1 }"), /Only a 'press' or a 'hold' step takes a 'value'/);
  assert.throws(parse("{ on: client1, press: Fire, value: [1, 2, 3, 4] }"), /value/);
});

Deno.test("a placed actor with AutoReceiveInput gets each local player's input", () => {
  const trace = holdsStrictly({
    code: gameClass(
      "ABell",
      "AActor",
      `ABell() { AutoReceiveInput = EAutoReceiveInput::Player0; } void Ring() { ${say("Ring")} }
      void BeginPlay() override {
        Super::BeginPlay(); if (InputComponent) InputComponent->BindKey(EKeys::E, IE_Pressed, this, &ABell::Ring); }`,
    ),
    actors: [{ name: "Bell", class: "ABell", placed: true }],
    steps: [press("E"), wait, expect("server", "!Bell->InputComponent")],
  });
  assert.deepEqual(said(trace, "client1"), ["Ring"]);
});
