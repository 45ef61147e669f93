# yaml-language-server: $schema=../.schemas/scenario.json
# The run that the page shows. A check starts from the same actors, and brings its own steps.
format: 1
clients: 2
actors:
  - { name: Door, class: ADoor, owner: PC1 }
steps:
  - { on: server, do: "Door->bOpen = true;" }
  - { waitMs: 500 }
