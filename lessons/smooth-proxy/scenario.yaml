clients: 1
classes: { playerController: ASignaller }
frameRate: { clients: 60 }
actors:
  - { name: Cart, class: AOreCart, location: [500, 0, 0] }
  - { name: Meter, class: AStepMeter, placed: true }
play:
  on: client1
  keys:
    S: Brake
    T: Teleport
  watch: [Meter.LargestStepCm]
steps:
  - { waitMs: 2000 }
  - { on: client1, hold: Teleport, forMs: 100 }
  - { waitMs: 1500 }
  - { on: client1, hold: Brake, forMs: 1000 }
  - { waitMs: 1500 }
