classes: { playerController: ACustomer }
actors:
  - { name: Shop, class: AShop, location: [200, 0, 0] }
steps:
  - { on: client2, do: "PC2->Buy(Shop, 0, 2);" }
  - { waitMs: 200 }
  - { on: client1, do: "Shop->Prices[2] = 1; PC1->Buy(Shop, 2, 1);" }
  - { waitMs: 300 }
