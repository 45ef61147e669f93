format: 1
mustBuild: true
checks:
  - id: arrives
    title: 1,500 records arrive in order within five seconds
    scenario:
      steps:
        - &send { on: server, do: "PC1->SendJournal(Saved(1500, 200));" }
        - { waitMs: 5000 }
        - { connected: { client1: true }, because: The reliable buffer overflowed. }
        - { on: client1, expect: "PC1->Journal.Num() == 1500", because: Not every record has arrived. }
        - { on: client1, expect: "bool(PC1->Journal == Saved(1500, 200))", because: The records differ from those saved. }
        - { budget: { property: ClientReceiveChunk, minBits: 1 }, as: total }

  - id: stall
    title: A stalled connection survives, with a quarter of the buffer free
    scenario:
      code: |
        int32 NumOutRec(APlayerController* Player) { return Player->GetNetConnection()->FindActorChannelRef(Player)->NumOutRec; }
      steps:
        - { network: { loss: 1 } }
        - *send
        - { waitMs: 5000 }
        - { connected: { client1: true }, because: "No acknowledgement came for five seconds, and the server went on sending. Pace by NumOutRec, not by time." }
        - { on: server, expect: "NumOutRec(PC1) <= RELIABLE_BUFFER * 3 / 4", because: Leave room for the game's other reliable calls. }
        - { network: { loss: 0 } }
        - { waitMs: 6000 }
        - { connected: { client1: true } }
        - { on: client1, expect: "PC1->Journal.Num() == 1500", because: The stream must go on once the connection is back. }

  - id: long-records
    title: Records of 2,000 characters arrive too
    scenario:
      draw: { Name: { letters: 8 } }
      code: |
        int32 NumOutRec(APlayerController* Player) { return Player->GetNetConnection()->FindActorChannelRef(Player)->NumOutRec; }
        TArray<FString> Signed(TArray<FString> Records, const FString& Name)
        {
          for (FString& Record : Records) Record = Record.LeftChop(Name.Len()) + Name;
          return Records;
        }
      steps:
        - { on: server, do: 'PC1->SendJournal(Signed(Saved(150, 2000), TEXT("$Name")));' }
        - { waitMs: 5000 }
        - on: client1
          expect: "PC1->Journal.Num() == 150"
          because: "A count of records is no bound on bytes. Work out the size of a chunk of the longest records: a bunch holds 65,536 bytes at most."
        - { on: client1, expect: 'bool(PC1->Journal == Signed(Saved(150, 2000), TEXT("$Name")))', because: The records differ from those saved. }
        - { network: { loss: 1 } }
        - { on: server, do: "PC1->SendJournal(Saved(150, 2000));" }
        - { waitMs: 1000 }
        - { connected: { client1: true }, because: &overshot "The link stalled, and the last chunk of long records took more slots than were left. Stop a whole chunk short of three quarters." }
        - { on: server, expect: "NumOutRec(PC1) <= RELIABLE_BUFFER * 3 / 4", because: *overshot }

  - id: host
    title: A listen server's host gets its own journal
    scenario:
      server: listen
      clients: 0
      steps:
        - { on: server, do: "PC0->SendJournal(Saved(40, 30));" }
        - { waitMs: 1500 }
        - { on: server, expect: "PC0->Journal.Num() == 40", because: "The host has no connection and no channel, so it must not wait for one." }

wrong:
  smaller-chunks: { fails: arrives, because: buffer overflowed }
  chunk-per-tick: { fails: stall, because: not by time }
  to-the-brim: { fails: stall, because: Leave room }
  hundred-records: { fails: long-records, because: no bound on bytes }
  no-room-for-a-chunk: { fails: long-records, because: a whole chunk short }
  host-waits: { fails: host, because: must not wait }
  knows-the-records: { fails: long-records, because: differ from those saved }
