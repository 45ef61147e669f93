server: listen
classes: { pawn: AFighter, playerController: AFighterController }
actors:
  - { name: Bot, class: AFighter, placed: true, location: [400, 0, 0] }
steps:
  - { on: server, do: "Pawn1->TakeHit();" }
  - { waitMs: 300 }
