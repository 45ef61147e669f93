// FArchive, and the helpers of the engine's NetSerialization.h.

class FArchive
{
public:
	FArchive(const FArchive&) = delete;
	bool IsSaving() const;
	bool IsLoading() const { return !IsSaving(); }
	bool IsError() const;
	bool GetError() const { return IsError(); }
	bool IsCriticalError() const { return false; }
	bool IsNetArchive() const;
	bool IsPersistent() const { return IsNetArchive() || __bPersistent; }
	bool IsSaveGame() const { return ArIsSaveGame; }
	bool IsTransacting() const { return false; }
	bool IsCooking() const { return false; }
	uint32 EngineNetVer() const;
	void SetError();
	void SetCriticalError() { SetError(); }
	void SerializeBits(void* Value, int64 LengthBits);
	void Serialize(void* Value, int64 Length) { SerializeBits(Value, Length * 8); }
	void SerializeInt(uint32& Value, uint32 Max);
	void SerializeIntPacked(uint32& Value);
	void SerializeIntPacked64(uint64& Value);
	void __Recalled(const TCHAR* What) const;
	bool __HasRoomFor(int32 Count) const;
	__handle __Handle;
	bool ArIsSaveGame, __bPersistent;

protected:
	FArchive() {}
};

template<__number T> FArchive& operator<<(FArchive& Ar, T& Value);
template<__enum E> FArchive& operator<<(FArchive& Ar, E& Value);
FArchive& operator<<(FArchive& Ar, bool& Value);
FArchive& operator<<(FArchive& Ar, FString& Value);
FArchive& operator<<(FArchive& Ar, FName& Value);

UCLASS()
class UPackageMap : public UObject
{
	GENERATED_BODY()
public:
	bool SerializeObject(FArchive& Ar, UClass* Class, UObject*& Object);
	bool SerializeName(FArchive& Ar, FName& Name)
	{
		Ar << Name;
		return true;
	}
	static bool StaticSerializeName(FArchive& Ar, FName& Name)
	{
		Ar << Name;
		return true;
	}
};

template<class V> bool __SerializePacked(V& Vector, FArchive& Ar, int32 Scale, int32 LegacyMaxBits);
template<int32 Scale, int32 MaxBits> bool SerializePackedVector(FVector& Vector, FArchive& Ar)
{
	return __SerializePacked(Vector, Ar, Scale, MaxBits);
}
template<int32 Scale, int32 MaxBits> bool SerializePackedVector(FVector3f& Vector, FArchive& Ar)
{
	return __SerializePacked(Vector, Ar, Scale, MaxBits);
}
template<int32 Scale, int32 MaxBits, class V> bool WritePackedVector(V Vector, FArchive& Ar)
{
	return SerializePackedVector<Scale, MaxBits>(Vector, Ar);
}
template<int32 Scale, int32 MaxBits, class V> bool ReadPackedVector(V& Vector, FArchive& Ar)
{
	return SerializePackedVector<Scale, MaxBits>(Vector, Ar);
}
namespace UE::Net
{
	template<int32 Scale, class V> bool SerializeQuantizedVector(V& Vector, FArchive& Ar)
	{
		return SerializePackedVector<Scale, 30>(Vector, Ar);
	}
}

template<class T> bool __SerializeFixed(T& Value, FArchive& Ar, int32 MaxValue, int32 NumBits);
template<int32 MaxValue, uint32 NumBits, class T> bool WriteFixedCompressedFloat(T Value, FArchive& Ar)
{
	return __SerializeFixed(Value, Ar, MaxValue, NumBits);
}
template<int32 MaxValue, uint32 NumBits, class T> bool ReadFixedCompressedFloat(T& Value, FArchive& Ar)
{
	return __SerializeFixed(Value, Ar, MaxValue, NumBits);
}
template<int32 MaxValue, uint32 NumBits, class V> bool SerializeFixedVector(V& Vector, FArchive& Ar)
{
	bool bFits = __SerializeFixed(Vector.X, Ar, MaxValue, NumBits);
	bFits &= __SerializeFixed(Vector.Y, Ar, MaxValue, NumBits);
	bFits &= __SerializeFixed(Vector.Z, Ar, MaxValue, NumBits);
	return bFits;
}

template<class T> bool SerializeOptionalValue(bool bIsSaving, FArchive& Ar, T& Value, const T& Default)
{
	Ar.__Recalled("SerializeOptionalValue");
	bool IsPresent = bIsSaving && Value != Default;
	Ar.SerializeBits(&IsPresent, 1);
	if (IsPresent)
		Ar << Value;
	else if (!bIsSaving)
		Value = Default;
	return IsPresent;
}

template<int32 MaxNum, class T, class A>
int32 SafeNetSerializeTArray_HeaderOnly(FArchive& Ar, TArray<T, A>& Array, bool& bOutSuccess)
{
	Ar.__Recalled("the count in front of a bounded array");
	uint32 Num = Ar.IsSaving() ? FMath::Min(Array.Num(), MaxNum) : 0;
	if (Ar.IsSaving() && Array.Num() > MaxNum) bOutSuccess = false;
	Ar.SerializeBits(&Num, FMath::CeilLogTwo(MaxNum) + 1);
	if (Num > MaxNum)
	{
		bOutSuccess = false;
		Num = MaxNum;
	}
	if (Ar.IsLoading())
	{
		Array.Reset();
		Array.SetNum(Num);
	}
	return Num;
}
template<int32 MaxNum, class T, class A> bool SafeNetSerializeTArray_Default(FArchive& Ar, TArray<T, A>& Array)
{
	bool bSuccess = true;
	int32 Num = SafeNetSerializeTArray_HeaderOnly<MaxNum>(Ar, Array, bSuccess);
	for (int32 Index = 0; Index < Num && !Ar.IsError(); ++Index)
		Ar << Array[Index];
	return bSuccess && !Ar.IsError();
}
template<int32 MaxNum, class T, class A>
bool SafeNetSerializeTArray_WithNetSerialize(FArchive& Ar, TArray<T, A>& Array, UPackageMap* Map)
{
	bool bSuccess = true;
	int32 Num = SafeNetSerializeTArray_HeaderOnly<MaxNum>(Ar, Array, bSuccess);
	for (int32 Index = 0; Index < Num && !Ar.IsError(); ++Index)
	{
		bool bItemSuccess = true;
		Array[Index].NetSerialize(Ar, Map, bItemSuccess);
		bSuccess &= bItemSuccess;
	}
	return bSuccess && !Ar.IsError();
}

#define __FLAG(Name, Value) \
	bool Name = Value; \
	Ar.SerializeBits(&Name, 1);
