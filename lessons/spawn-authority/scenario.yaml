code: |
  #include "EngineUtils.h"
  #include "Grenade.h"

  template<class T> int32 Count()
  {
    int32 Found = 0;
    for (TActorIterator<T> It(GetWorld()); It; ++It) ++Found;
    return Found;
  }
  int32 Grenades() { return Count<AGrenade>(); }
  int32 Clouds() { return Count<ASmokeCloud>(); }
classes: { pawn: ASoldier }
steps:
  - { on: client1, do: "Pawn1->Throw();" }
  - { waitMs: 500 }
