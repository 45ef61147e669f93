// The bases of assets, settings and function libraries. There are no assets and no .ini files, so nothing is loaded.

__OBJECT_CLASS(UDataAsset, UObject)
__OBJECT_CLASS(UPrimaryDataAsset, UDataAsset)
__OBJECT_CLASS(UDeveloperSettings, UObject)
__OBJECT_CLASS(UBlueprintFunctionLibrary, UObject)

struct ConstructorHelpers
{
	template<class T> struct FObjectFinder
	{
		T* Object = nullptr;
		FObjectFinder(const TCHAR* Path, uint32 LoadFlags = 0) {}
		bool Succeeded() const { return Object != nullptr; }
	};

	template<class T> struct FObjectFinderOptional
	{
		FObjectFinderOptional(const TCHAR* Path, uint32 LoadFlags = 0) {}
		T* Get() { return nullptr; }
		bool Succeeded() { return false; }
	};

	template<class T> struct FClassFinder
	{
		TSubclassOf<T> Class;
		FClassFinder(const TCHAR* Path) {}
		bool Succeeded() const { return Class != nullptr; }
	};
};
