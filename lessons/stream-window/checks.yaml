format: 1
mustBuild: true
checks:
  - id: bounded
    title: No chunk is over 900 bytes, whatever the records' sizes
    scenario:
      draw: { Note: { letters: 8 } }
      code: |
        TArray<FString> Mixed(const FString& Note)
        {
          TArray<FString> Records = Saved(6, 400);
          Records.Append(Saved(200, 3));
          Records.Add(FString());
          Records.Add(Note);
          Records.Append(Saved(12, 250));
          return Records;
        }
      steps:
        - { on: server, do: 'PC1->SendJournal(Mixed(TEXT("$Note")));' }
        - { waitMs: 1500 }
        - &bounded { on: client1, expect: "PC1->LargestChunkBytes <= 900", because: Count each piece's text and its PieceOverhead. }
        - on: client1
          ran: ClientReceiveChunk
          atMost: 60
          because: "Small records must share a chunk. With one in each, the window moves only eight in a round trip."
        - { on: client1, expect: 'bool(PC1->Journal == Mixed(TEXT("$Note")))', because: "Every record must arrive whole and in order, an empty one too." }
        # These records cost 7,328 bytes, which is more than eight chunks hold.
        - { on: client1, ran: ClientReceiveChunk, atLeast: 9, because: Count each piece's text and its PieceOverhead. }

  - id: oversized
    title: A record of 70,000 characters arrives whole
    scenario:
      code: |
        TArray<FString> WithMap()
        {
          TArray<FString> Records = Saved(3, 894);
          Records.Insert(Saved(1, 70000)[0], 1);
          Records.Append(Saved(2, 895));
          return Records;
        }
      steps:
        - { on: server, do: "PC1->SendJournal(WithMap());" }
        - { waitMs: 4000 }
        - { on: client1, expect: "PC1->Journal.Num() == 6", because: A record that is larger than a chunk must be split. }
        - { on: client1, expect: "bool(PC1->Journal == WithMap())", because: The pieces do not join up into the saved records. }
        - *bounded
        # These records have 74,472 characters, and a chunk holds 894 at most.
        - { on: client1, ran: ClientReceiveChunk, atLeast: 84, because: Count each piece's text and its PieceOverhead. }

  - id: window
    stage: 2
    title: Exactly eight chunks go out before the first acknowledgement
    scenario:
      network: { latencyMs: 300 }
      steps:
        - { on: server, do: "PC1->SendJournal(Saved(100, 600));" }
        - { waitMs: 600 }
        - { on: client1, ran: ClientReceiveChunk, atMost: 8, because: "With eight in flight the window is full, and one more went out." }
        - { on: client1, ran: ClientReceiveChunk, times: 8, because: Use the whole window. }
        - { budget: { property: ClientReceiveChunk, maxBits: 62000 }, as: in-flight, because: Eight chunks of 900 bytes are smaller than this. }

  - id: loss
    stage: 2
    title: Everything arrives in order under loss
    seeds: [1, 2, 3]
    scenario:
      network: { loss: 0.25, jitterMs: 30 }
      steps:
        - { on: server, do: "PC1->SendJournal(Saved(30, 700));" }
        - { waitMs: 8000 }
        - { connected: { client1: true }, because: An honest player was disconnected. }
        - { on: client1, expect: "bool(PC1->Journal == Saved(30, 700))", because: The stream stalled or lost a record. }

  - id: forged
    stage: 3
    title: A forged acknowledgement does not open the window
    scenario:
      clients: 3
      network: { latencyMs: 300 }
      steps:
        - { on: server, do: "TArray<FString> Records = Saved(100, 600); PC1->SendJournal(Records); PC2->SendJournal(Records); PC3->SendJournal(Records);" }
        - { on: client1, do: "PC1->ServerAck(100000);" }
        - { on: client2, do: "PC2->ServerAck(MIN_int32);" }
        - { on: client3, do: "for (int32 Repeat = 0; Repeat < 50; ++Repeat) PC3->ServerAck(1);" }
        - { waitMs: 550 }
        - budget: { to: client1, property: ClientReceiveChunk, maxBits: 130000 }
          because: "The client acknowledged chunks that were never sent, and the server believed it."
        - budget: { to: client2, property: ClientReceiveChunk, maxBits: 130000 }
          because: "The client sent a hugely negative count, and the subtraction overflowed."
        - budget: { to: client3, property: ClientReceiveChunk, maxBits: 130000 }
          because: "The client repeated one acknowledgement 50 times, and each let out another chunk."

wrong:
  text-only: { fails: bounded, because: PieceOverhead }
  whole-records: { fails: oversized, because: must be split }
  one-piece: { fails: bounded, because: must share a chunk }
  nine-chunks: { fails: window, because: It ran 9 times }
  seven-chunks: { fails: window, because: Use the whole window }
  forwards-only: { fails: forged, because: never sent }
  upper-bound-only: { fails: forged, because: overflowed }
  counts-calls: { fails: forged, because: repeated one acknowledgement }
  adjusts-the-counter: { fails: bounded, because: PieceOverhead }
