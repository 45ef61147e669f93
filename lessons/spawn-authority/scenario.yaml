code: |
  #include "EngineUtils.h"
  #include "Grenade.h"

  template<class T> int32 CountInWorldOf(const AActor* Actor)
  {
    int32 Count = 0;
    for (TActorIterator<T> It(Actor->GetWorld()); It; ++It) ++Count;
    return Count;
  }
  int32 Grenades(const AActor* Actor) { return CountInWorldOf<AGrenade>(Actor); }
  int32 Clouds(const AActor* Actor) { return CountInWorldOf<ASmokeCloud>(Actor); }
classes: { pawn: ASoldier }
steps:
  - { on: client1, do: "Pawn1->Throw();" }
  - { waitMs: 500 }
