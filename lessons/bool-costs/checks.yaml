format: 1
mustBuild: true
checks:
  - id: intact
    title: All 16 combinations arrive
    cases:
      - vary: &everyCombination
          bCrouching: [false, true]
          bSprinting: [false, true]
          bAiming: [false, true]
          bLimping: [false, true]
        arrives: &flags [bCrouching, bSprinting, bAiming, bLimping]
      - vary: *everyCombination
        into: { bCrouching: true, bSprinting: true, bAiming: true, bLimping: true }
        arrives: *flags
        because: The client loads into the struct it already has, so a flag must be able to turn off again.

  - id: four-bits
    title: Four flags cost 4 bits
    cases:
      - vary: *everyCombination
        maxBits: 4
        because: A yes or a no needs one bit.

wrong:
  four-at-once: { fails: intact, because: bLimping is true on the sender }
  only-sets: { fails: intact, because: turn off again }
  whole-byte: { fails: four-bits, because: It takes 8 bits }
