// What a game's own handle to a struct of any type is written with.

// A struct has no size in bytes here, so a size stands for its type, and is good only for FMemory::Malloc.
struct __FStructSize
{
	const UScriptStruct* Type;
	operator int32() const
	{
		__Unsupported("a struct's size in bytes, which depends on the memory layout");
		return 0;
	}
};

struct FMemory
{
	static void* Malloc(__FStructSize Size, uint32 Alignment = 0);
	// The interpreter frees what nothing points to.
	static void Free(void* Memory) {}
	// The rest work on numbers, and arrays of them.
	static void* Memcpy(void* To, const void* From, SIZE_T Count);
	template<class T> static void Memcpy(T& To, const T& From) { Memcpy(&To, &From, sizeof(T)); }
	static void* Memmove(void* To, const void* From, SIZE_T Count) { return Memcpy(To, From, Count); }
	static void* Memset(void* To, uint8 Byte, SIZE_T Count);
	static void* Memzero(void* To, SIZE_T Count) { return Memset(To, 0, Count); }
	template<class T> static void Memzero(T& Value) { Memset(&Value, 0, sizeof(T)); }
	static int32 Memcmp(const void* First, const void* Second, SIZE_T Count);
};

enum EStructFlags
{
	STRUCT_NetSerializeNative = 0x400
};

// Unreal reports an error for an object of the wrong class. Here such an object loads as null.
template<class T> struct TCheckedObjPtr
{
	TCheckedObjPtr(T* InObject = nullptr) : Object(InObject) {}
	T*& Get() { return Object; }
	T* operator->() const { return Object; }
	bool IsValid() const { return Object != nullptr; }
	bool IsError() const { return false; }
	friend FArchive& operator<<(FArchive& Ar, TCheckedObjPtr& Checked) { return Ar << Checked.Object; }
	T* Object;
};
