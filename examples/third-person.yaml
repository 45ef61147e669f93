# Try pressing Fire on client2, or Look with a value of [10, 0].
format: 1
sources: [ThirdPersonCharacter.h, ThirdPersonCharacter.cpp]
classes: { pawn: AThirdPersonCharacter }
steps:
  - { on: client1, press: Fire }
  - { on: client1, release: Fire }
  - { waitMs: 400 }
  - { on: server, expect: "Pawn1->Ammo == 5 && Pawn2->Ammo == 6" }
  - { on: client2, expect: "Pawn1->Ammo == 5" }
