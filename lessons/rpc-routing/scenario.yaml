classes: { pawn: ASurvivor }
actors:
  - { name: Door, class: ADoor, location: [150, 0, 0], placed: true }
  - { name: Vault, class: ADoor, location: [0, 150, 0], placed: true }
steps:
  - { on: server, do: "Vault->bIsLocked = true;" }
  - { on: client1, do: "Pawn1->Interact(Door);" }
  - { waitMs: 300 }
  - { on: client2, do: "Pawn2->Interact(Vault);" }
  - { waitMs: 300 }
