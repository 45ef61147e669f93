actors:
  - { name: Stack, class: AItemStack }
steps:
  - { on: server, do: 'Stack->Label = TEXT("Arrows"); Stack->Count = 20;' }
  - { waitMs: 300 }
  - { on: client1, do: "Stack->BeginDrag(5);" }
  - { waitMs: 200 }
  - { on: client1, do: "Stack->CancelDrag();" }
  - { waitMs: 1000 }
