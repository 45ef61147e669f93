// A UScriptStruct's operations on a struct of its type.

class UScriptStruct : __extension
{
public:
	struct ICppStructOps
	{
		const UScriptStruct* __Type;
		bool HasNetSerializer() const { return __Type->StructFlags & STRUCT_NetSerializeNative; }
		__FStructSize GetSize() const { return {__Type}; }
		bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess, void* Data)
		{
			checkf(HasNetSerializer(), "%s does not have the trait WithNetSerializer.", *__Type->GetName());
			return __Type->__NetSerialize(Ar, Map, bOutSuccess, Data);
		}
	};
	EStructFlags StructFlags{};
	ICppStructOps* GetCppStructOps() const { return new ICppStructOps{this}; }
	__FStructSize GetStructureSize() const { return {this}; }
	void InitializeStruct(void* Memory) const;
	void CopyScriptStruct(void* To, const void* From) const;
	bool __NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess, void* Data) const;
};
