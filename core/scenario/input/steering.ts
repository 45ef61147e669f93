/**
 * The inputs that every pawn has, such as `Pawn.Move`, for one whose bindings would be in a Blueprint. Each makes the
 * calls that Unreal's templates bind, at the start of the local player's frame.
 */
import { CppError, DOUBLE, type Location, type Snippet } from "../../cpp/mod.ts";
import type { Machine } from "../../net/mod.ts";

interface Steering {
  /** C++ statements. They see `Player`, `Pawn`, the value as `X`, `Y` and `Z`, and `Seconds`, the frame's length. */
  readonly pressed?: string;
  readonly held?: string;
  readonly released?: string;
}

const STEERING: Readonly<Record<string, Steering>> = {
  "Pawn.Move": { held: "Pawn->AddMovementInput(FVector(X, Y, Z));" },
  "Pawn.Look": { pressed: "Player->SetControlRotation(FRotator(Y, X, 0).Clamp());" },
  "Pawn.Turn": { held: "Pawn->AddControllerYawInput(X * Seconds); Pawn->AddControllerPitchInput(Y * Seconds);" },
  "Pawn.Jump": { pressed: "Pawn->Jump();", released: "Pawn->StopJumping();" },
  "Pawn.Crouch": { pressed: "Pawn->Crouch();", released: "Pawn->UnCrouch();" },
};
const FOR_CHARACTERS: readonly string[] = ["Pawn.Jump", "Pawn.Crouch"];

export const STEERING_NAMES: readonly string[] = Object.keys(STEERING);

/** The C++ behind an input, which counts as named by the program. It is empty for an input of the game's. */
export function steeringCode(input: string): string[] {
  return STEERING_NAMES.includes(input) ? Object.values(STEERING[input]) : [];
}

/** The steering inputs that the machine's pawn can take now. */
export function steeringNames({ game }: Machine): string[] {
  const lineage = game.localPawn()?.record.lineage().map(({ name }) => name);
  return STEERING_NAMES.filter((name) => lineage?.includes(FOR_CHARACTERS.includes(name) ? "ACharacter" : "APawn"));
}

interface Change {
  readonly name: string;
  /** Absent for a release. */
  readonly value?: readonly number[];
  readonly at: Location;
}

/** One machine's steering. As with bound input, each input changes at most once a frame, so no press is missed. */
export class PawnSteering {
  private queued: Change[] = [];
  private readonly held = new Map<string, Change>();
  private readonly snippets = new Map<string, Snippet>();

  constructor(private readonly machine: Machine) {
    machine.game.beforeInput = (seconds): void => this.runFrame(seconds);
  }

  queue(change: Change): void {
    this.queued.push(change);
  }

  private runFrame(seconds: number): void {
    const changed = new Set<string>();
    for (const change of this.queued.splice(0)) {
      const { name, value } = change;
      // Only a button can be missed. A direction or an aim simply takes its latest value.
      if (changed.has(name) && FOR_CHARACTERS.includes(name)) this.queued.push(change);
      else {
        if (value) this.held.set(name, change);
        else this.held.delete(name);
        this.run(value ? "pressed" : "released", change, seconds);
      }
      changed.add(name);
    }
    for (const change of this.held.values()) this.run("held", change, seconds);
  }

  private run(moment: keyof Steering, { name, value = [], at }: Change, seconds: number): void {
    const code = STEERING[name][moment];
    if (code === undefined || !steeringNames(this.machine).includes(name)) return;
    const [x = 0, y = 0, z = 0] = value;
    try {
      this.snippet(code, FOR_CHARACTERS.includes(name) ? "ACharacter" : "APawn", at).run([x, y, z, seconds]);
    } catch (error) {
      // A place inside the code above would point past the end of the step's line.
      throw error instanceof CppError && error.at.file === at.file && error.at.line === at.line
        ? new CppError(error.code, error.message, at)
        : error;
    }
  }

  private snippet(code: string, pawnClass: string, at: Location): Snippet {
    let snippet = this.snippets.get(code);
    if (snippet) return snippet;
    const { program } = this.machine.world.engine;
    const text = "APlayerController* Player = __FGame::Get().LocalController(); " +
      `${pawnClass}* Pawn = Player->GetPawn<${pawnClass}>(); if (Pawn->InputEnabled()) { ${code} }`;
    const variables = ["X", "Y", "Z", "Seconds"].map((name) => [name, { type: DOUBLE, isConst: true }] as const);
    this.snippets.set(code, snippet = program.statements(text, at, variables));
    program.checkReached();
    return snippet;
  }
}
