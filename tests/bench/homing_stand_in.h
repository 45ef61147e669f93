// The least that lets g++ compile the net-serialize solution. Unreal's own headers would only make g++ slower.
#include <cstdint>
#include <cstdio>
#include <cstring>

using uint8 = uint8_t;
#define USTRUCT(...)
#define UPROPERTY(...)
#define GENERATED_BODY()

struct UPackageMap;
struct USceneComponent;

struct FArchive {
  uint8 Bytes[64] = {};
  int Position = 0;
  bool bLoading = false;
  bool IsLoading() const { return bLoading; }
  bool IsSaving() const { return !bLoading; }
  void SerializeBits(void* Value, int Count) {
    uint8* Memory = static_cast<uint8*>(Value);
    if (bLoading) memset(Memory, 0, (Count + 7) / 8);
    for (int Bit = 0; Bit < Count; ++Bit, ++Position) {
      if (bLoading) Memory[Bit / 8] |= (Bytes[Position / 8] >> Position % 8 & 1) << Bit % 8;
      else Bytes[Position / 8] |= (Memory[Bit / 8] >> Bit % 8 & 1) << Position % 8;
    }
  }
  template<class T> FArchive& operator<<(T& Value) {
    SerializeBits(&Value, sizeof(T) * 8);
    return *this;
  }
};

struct FVector {
  double X = 0, Y = 0, Z = 0;
  static const FVector ZeroVector;
};
const FVector FVector::ZeroVector;

struct FVector_NetQuantize : FVector {
  FVector_NetQuantize(const FVector& Value) : FVector(Value) {}
  bool NetSerialize(FArchive& Ar, UPackageMap*, bool&) {
    Ar << X << Y << Z;
    return true;
  }
};

template<class T> struct TWeakObjectPtr {
  uint8 Id = 0;
  bool IsValid() const { return Id != 0; }
};

template<class T> struct TStructOpsTypeTraitsBase2 {};
template<class T> struct TStructOpsTypeTraits;
