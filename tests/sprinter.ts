/** A scenario in which client1 walks for a second, and then does `code` on its own machine for a second. */
export function sprinter(code = "Pawn1->GetCharacterMovement()->MaxWalkSpeed = 900;", ...more: object[]) {
  return {
    classes: { pawn: "ACharacter" },
    steps: [
      { on: "client1", press: "Pawn.Move" },
      { waitMs: 1000 },
      { on: "client1", do: code },
      { waitMs: 1000 },
      ...more,
    ],
  };
}
