server: listen
actors:
  - { name: Effects, class: AEffects, placed: true }
  - { name: Rocket, class: ARocket, location: [900, 0, 0] }
steps:
  - { waitMs: 100 }
  - { on: server, do: "Rocket->Explode(FVector(950, 0, 0));" }
  - { waitMs: 2500 }
