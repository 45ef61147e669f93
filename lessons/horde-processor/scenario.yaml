clients: 1
processors: [UGradeProcessor]
actors:
  - { name: Zombie, class: AZombie, entity: true, count: 1000, spacing: 200, location: [-3317, -3071, 0] }
steps:
  - { waitMs: 600 }
