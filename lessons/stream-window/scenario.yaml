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
  - on: server
    do: |
      TArray<FString> Records = Saved(100, 300);
      Records[35] = Saved(1, 70000)[0];
      PC1->SendJournal(Records);
  - { waitMs: 2500 }
