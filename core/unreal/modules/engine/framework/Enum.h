// UEnum: the names of an enum's values. As in a packaged game, a display name is the value's own name.

UCLASS()
class UEnum : public UObject
{
	GENERATED_BODY()
public:
	// These have the enum's name in front, unless it is a plain enum.
	TArray<FString> __Names;
	TArray<int64> __Values;

	int32 NumEnums() const { return __Names.Num(); }
	int64 GetMaxEnumValue() const
	{
		int64 Most = __Values[0];
		for (int64 Value : __Values)
			Most = FMath::Max(Most, Value);
		return Most;
	}
	bool IsValidEnumValue(int64 Value) const { return __Values.Contains(Value); }
	int32 GetIndexByValue(int64 Value) const { return __Values.IndexOfByKey(Value); }
	int64 GetValueByIndex(int32 Index) const { return __Values[Index]; }
	FName GetNameByIndex(int32 Index) const { return __Names.IsValidIndex(Index) ? FName(__Names[Index]) : FName(); }
	FName GetNameByValue(int64 Value) const { return GetNameByIndex(GetIndexByValue(Value)); }
	FString GetNameStringByIndex(int32 Index) const
	{
		if (!__Names.IsValidIndex(Index)) return "";
		const int32 Colons = __Names[Index].Find("::");
		return Colons < 0 ? __Names[Index] : __Names[Index].Mid(Colons + 2);
	}
	FString GetNameStringByValue(int64 Value) const { return GetNameStringByIndex(GetIndexByValue(Value)); }
	FString GetAuthoredNameStringByValue(int64 Value) const { return GetNameStringByValue(Value); }
	FText GetDisplayNameTextByIndex(int32 Index) const { return FText::FromString(GetNameStringByIndex(Index)); }
	FText GetDisplayNameTextByValue(int64 Value) const { return FText::FromString(GetNameStringByValue(Value)); }
	int32 GetIndexByNameString(const FString& Name) const
	{
		for (int32 Index = 0; Index < NumEnums(); ++Index)
			if (__Names[Index] == Name || GetNameStringByIndex(Index) == Name) return Index;
		return INDEX_NONE;
	}
	int32 GetIndexByName(FName Name) const { return GetIndexByNameString(Name.ToString()); }
	int64 GetValueByNameString(const FString& Name) const
	{
		const int32 Index = GetIndexByNameString(Name);
		return Index == INDEX_NONE ? INDEX_NONE : __Values[Index];
	}
	int64 GetValueByName(FName Name) const { return GetValueByNameString(Name.ToString()); }

	template<class T> static FName GetValueAsName(T Value) { return StaticEnum<T>()->GetNameByValue(int64(Value)); }
	template<class T> static FName GetValueAsName(TEnumAsByte<T> Value) { return GetValueAsName(Value.GetValue()); }
	template<class T> static FString GetValueAsString(T Value) { return GetValueAsName(Value).ToString(); }
	template<class T> static void GetValueAsString(T Value, FString& Out) { Out = GetValueAsString(Value); }
	// The older form, which also took the enum's path.
	template<class T> static FString GetValueAsString(const TCHAR* EnumPath, T Value)
	{
		return GetValueAsString(Value);
	}
	template<class T> static FText GetDisplayValueAsText(T Value)
	{
		return StaticEnum<T>()->GetDisplayNameTextByValue(int64(Value));
	}
	template<class T> static FText GetDisplayValueAsText(TEnumAsByte<T> Value)
	{
		return GetDisplayValueAsText(Value.GetValue());
	}
};

template<class T> UEnum* StaticEnum();
