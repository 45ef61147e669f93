clients: 1
classes: { playerController: AJournalController }
code: |
  // A saved journal, in which every record is different.
  TArray<FString> Saved(int32 Count, int32 Length)
  {
    FString Filler = TEXT(" north of the river, by the old mill;");
    while (Filler.Len() < Length) Filler += FString(Filler);
    TArray<FString> Records;
    for (int32 Index = 0; Index < Count; ++Index) Records.Add((FString::FromInt(Index) + Filler).Left(Length));
    return Records;
  }
steps:
  - { on: server, do: "PC1->SendJournal(Saved(1500, 200));" }
  - { waitMs: 1000 }
