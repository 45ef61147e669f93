// Archives over a buffer of bytes. The bit archives write as a connection does, and the memory archives in whole bytes.

class __FBufferArchive : public FArchive
{
public:
	// A Limit below zero lets the buffer grow.
	void __Open(const TArray<uint8>& Buffer, bool bSaving, bool bWholeBytes, int64 Limit);
	void __UseMap(UPackageMap* Map);
	void __Limit(int64 Bits);
	void __Seek(int64 Bit);
	int64 __Position() const;
	void ClearError();
};

class FBitArchive : public __FBufferArchive
{
public:
	uint8* GetData() { return __Buffer.GetData(); }
	const uint8* GetData() const { return __Buffer.GetData(); }
	TArray<uint8> __Buffer;
};

class FBitWriter : public FBitArchive
{
public:
	FBitWriter(int64 MaxBits = 0, bool bAllowResize = false) : __MaxBits(MaxBits)
	{
		__Buffer.SetNumZeroed((MaxBits + 7) / 8);
		__Open(__Buffer, true, false, bAllowResize ? -1 : MaxBits);
	}
	void SetAllowResize(bool bAllowResize) { __Limit(bAllowResize ? -1 : FMath::Max(__MaxBits, GetNumBits())); }
	int64 GetNumBits() const { return __Position(); }
	int64 GetNumBytes() const { return (GetNumBits() + 7) / 8; }
	const TArray<uint8>* GetBuffer() const { return &__Buffer; }
	void WriteBit(uint8 Bit)
	{
		bool bIsSet = Bit != 0;
		SerializeBits(&bIsSet, 1);
	}
	void WriteIntWrapped(uint32 Value, uint32 Max)
	{
		for (uint32 Weight = 1, Sent = 0; Weight && Sent + Weight < Max; Weight *= 2)
		{
			WriteBit((Value & Weight) != 0);
			Sent += Value & Weight;
		}
	}
	void WriteAlign()
	{
		while (GetNumBits() % 8 && !IsError())
			WriteBit(0);
	}
	void Reset()
	{
		for (uint8& Byte : __Buffer)
			Byte = 0;
		__Seek(0);
		ClearError();
	}
	int64 __MaxBits;
};

class FBitReader : public FBitArchive
{
public:
	FBitReader(const uint8* Source = nullptr, int64 CountBits = 0) { SetData(Source, CountBits); }
	void SetData(const uint8* Source, int64 CountBits)
	{
		__Buffer.Reset();
		for (int32 Index = 0; Index < (CountBits + 7) / 8; ++Index)
			__Buffer.Add(Source ? Source[Index] : 0);
		if (CountBits % 8) __Buffer.Last() &= (1 << CountBits % 8) - 1;
		__NumBits = CountBits;
		__Open(__Buffer, false, false, CountBits);
	}
	void SetData(FBitReader& Source, int64 CountBits)
	{
		SetData(nullptr, CountBits);
		Source.SerializeBits(GetData(), CountBits);
	}
	const TArray<uint8>& GetBuffer() const { return __Buffer; }
	int64 GetNumBits() const { return __NumBits; }
	int64 GetNumBytes() const { return (GetNumBits() + 7) / 8; }
	int64 GetPosBits() const { return __Position(); }
	int64 GetBitsLeft() const { return GetNumBits() - GetPosBits(); }
	int64 GetBytesLeft() const { return (GetBitsLeft() + 7) / 8; }
	bool AtEnd() const { return IsError() || GetBitsLeft() <= 0; }
	uint8 ReadBit()
	{
		bool bIsSet = false;
		SerializeBits(&bIsSet, 1);
		return bIsSet;
	}
	uint32 ReadInt(uint32 Max)
	{
		uint32 Value = 0;
		SerializeInt(Value, Max);
		return Value;
	}
	void EatByteAlign()
	{
		while (GetPosBits() % 8 && !IsError())
			ReadBit();
	}
	int64 __NumBits;
};

class FNetBitWriter : public FBitWriter
{
public:
	FNetBitWriter(int64 MaxBits = 0) : FBitWriter(MaxBits, true) {}
	FNetBitWriter(UPackageMap* Map, int64 MaxBits) : FBitWriter(MaxBits, true), PackageMap(Map) { __UseMap(Map); }
	UPackageMap* const PackageMap = nullptr;
};

class FNetBitReader : public FBitReader
{
public:
	FNetBitReader(UPackageMap* Map = nullptr, const uint8* Source = nullptr, int64 CountBits = 0)
		: FBitReader(Source, CountBits), PackageMap(Map)
	{
		__UseMap(Map);
	}
	UPackageMap* const PackageMap;
};

class FMemoryArchive : public __FBufferArchive
{
public:
	int64 Tell() const { return __Position() / 8; }
	void Seek(int64 Offset) { __Seek(Offset * 8); }
	int64 TotalSize() const { return __Bytes->Num(); }
	bool AtEnd() const { return Tell() >= TotalSize(); }
	bool Close() { return !IsError(); }
	void SetIsPersistent(bool bPersistent) { __bPersistent = bPersistent; }
	void __Use(const TArray<uint8>& Bytes, bool bSaving, bool bPersistent)
	{
		__Bytes = &Bytes;
		__bPersistent = bPersistent;
		__Open(Bytes, bSaving, true, -1);
	}
	const TArray<uint8>* __Bytes;
};

class FMemoryWriter : public FMemoryArchive
{
public:
	FMemoryWriter(TArray<uint8>& Bytes, bool bPersistent = false, bool bSetOffset = false, FName Name = NAME_None)
	{
		__Use(Bytes, true, bPersistent);
		if (bSetOffset) Seek(Bytes.Num());
	}
};

class FMemoryReader : public FMemoryArchive
{
public:
	explicit FMemoryReader(const TArray<uint8>& Bytes, bool bPersistent = false) { __Use(Bytes, false, bPersistent); }
};
