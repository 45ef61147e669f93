# yaml-language-server: $schema=../.schemas/checks.json
format: 1
# No check passes while the code has something that Unreal would refuse to build.
mustBuild: true
checks:
  # Each case sends a value. 'expect' is C++ about the struct that was Sent and the one that was Received.
  - id: arrives
    title: Every count arrives
    cases:
      - value: { Rounds: 7 }
        expect: Received.Rounds == Sent.Rounds
      - value: { Rounds: 30 }
        expect: Received.Rounds == Sent.Rounds
        because: A full magazine must fit.
      - value: { Rounds: 0 }
        into: { Rounds: 12 } # What the receiver held before.
        expect: Received.Rounds == 0

  - id: small
    title: A magazine costs at most 5 bits
    cases:
      - value: { Rounds: 30 }
        maxBits: 5

# Each answer in wrong/ must fail this check first, with these words in the message.
wrong:
  one-bit-short: { fails: arrives, because: A full magazine must fit }
