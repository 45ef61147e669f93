clients: 1
engine: { bytesPerSecond: 10000 }
actors:
  - { name: Brute, class: ABrute, location: [3400, 0, 0] }
  - { name: Generator, class: AGenerator, count: 144, spacing: 150, location: [3000, -800, 0] }
steps:
  - { waitMs: 2000 }
