actors:
  - { name: Truck, class: ATruck, owner: PC1 }
  - { name: Bike, class: AVehicle, owner: PC1 }
steps:
  - { on: server, do: "Truck->Fuel = 60; Truck->Crates = 4; Bike->Fuel = 9;" }
  - repeat: 30
    steps:
      - { on: server, do: "Truck->Sway += 0.25f;" }
      - { waitMs: 34 }
  - { waitMs: 200 }
