format: 1
mustBuild: true
checks:
  - id: arrives
    title: Every member arrives
    scenario:
      draw: { Skin: [5000000, 9000000] }
      steps:
        - { on: server, do: "Pawn1->Equip(EWeaponKind::Rifle, 7041);" }
        - { waitMs: 250 }
        - { measure: start }
        - { on: server, do: "Pawn1->Fire();" }
        - { waitMs: 250 }
        - { budget: { to: client1, actor: Pawn1, minBits: 1 }, as: shot, because: Firing a round must be sent. }
        - on: client1
          expect: "Pawn1->Weapon.Kind == EWeaponKind::Rifle && Pawn1->Weapon.Rounds == 29 && Pawn1->Weapon.SkinId == 7041"
          because: A member did not arrive.
        - { on: server, do: "Pawn1->Equip(EWeaponKind::Revolver, $Skin);" }
        - { waitMs: 250 }
        - on: client1
          expect: "Pawn1->Weapon.Kind == EWeaponKind::Revolver && Pawn1->Weapon.Rounds == 6 && Pawn1->Weapon.SkinId == $Skin"
          because: A member did not arrive.

  - id: one-loss
    title: Losing the swap leaves no mixed weapon
    scenario:
      draw: { Skin: [8000, 9000000] }
      steps:
        - { drop: { to: client1 } }
        - { on: server, do: "Pawn1->Equip(EWeaponKind::Rifle, $Skin);" }
        - { waitMs: 50 }
        - { on: server, do: "Pawn1->Fire();" }
        - repeat: 20
          steps:
            - { waitMs: 33 }
            - &revolver
              on: client1
              expect: "Pawn1->Weapon.Kind == EWeaponKind::Rifle || Pawn1->Weapon.Rounds <= 6"
              because: The client's revolver has a rifle's rounds, a mix that the server never had.
            - &rifle
              on: client1
              expect: "Pawn1->Weapon.Kind == EWeaponKind::Revolver || Pawn1->Weapon.Rounds > 6"
              because: The client's rifle has a revolver's rounds, a mix that the server never had.
            - &skin
              on: client1
              expect: "Pawn1->Weapon.SkinId == (Pawn1->Weapon.Rounds > 6 ? $Skin : 0)"
              because: The client holds one weapon's rounds with another's skin.
        - { on: client1, expect: "Pawn1->Weapon.Rounds == 29", because: The last value must still arrive. }

  - id: lossy
    title: The weapon stays whole on a lossy link
    seeds: [1, 2, 3]
    scenario:
      draw: { Skin: [8000, 9000000] }
      network: { loss: 0.3 }
      steps:
        - repeat: 5
          steps:
            - { on: server, do: "Pawn1->Equip(EWeaponKind::Rifle, $Skin);" }
            - { waitMs: 34 }
            - *revolver
            - *rifle
            - *skin
            - { on: server, do: "Pawn1->Fire();" }
            - { waitMs: 34 }
            - *revolver
            - *rifle
            - *skin
            - { on: server, do: "Pawn1->Equip(EWeaponKind::Revolver, 0);" }
            - { waitMs: 34 }
            - *revolver
            - *rifle
            - *skin
            - { on: server, do: "Pawn1->Fire();" }
            - { waitMs: 34 }
            - *revolver
            - *rifle
            - *skin
        - { network: { loss: 0 } }
        - { waitMs: 800 }
        - *revolver
        - *rifle
        - *skin
        - { on: client1, expect: "Pawn1->Weapon.Rounds == 5", because: The last value must still arrive. }

wrong:
  forgets-the-skin: { fails: arrives, because: A member did not arrive }
  no-trait: { fails: one-loss, because: a mix that the server never had }
  forces-an-update: { fails: one-loss, because: a mix that the server never had }
  repairs-the-mix: { fails: one-loss, because: another's skin }
