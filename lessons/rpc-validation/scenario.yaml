server: listen
classes: { playerController: ABunkerController }
actors:
  - { name: Button, class: AWallButton, location: [120, 0, 0] }
steps:
  - { on: client1, do: "PC1->Press(Button);" }
  - { waitMs: 400 }
  - { join: client3 }
  - { waitMs: 300 }
