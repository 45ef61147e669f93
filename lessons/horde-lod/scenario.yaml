clients: 1
actors:
  - { name: Zombie, class: AZombie, count: 1000, spacing: 200, location: [-3310, -3070, 0] }
  - { name: Director, class: AHordeDirector }
steps:
  - { waitMs: 800 }
