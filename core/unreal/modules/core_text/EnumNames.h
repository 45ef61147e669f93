// UEnum: the names of an enum's values. Without the editor there are no display names, so a value shows its own.

template<class E> UEnum* StaticEnum();

class UEnum : public UObject
{
public:
	// The count includes the _MAX entry that the header tool adds.
	int32 NumEnums() const;
	FName GetNameByIndex(int32 Index) const;
	int64 GetValueByIndex(int32 Index) const;

	template<class F> int32 __FindIndex(F Matches) const
	{
		for (int32 Index = 0; Index < NumEnums(); ++Index)
			if (Matches(Index)) return Index;
		return INDEX_NONE;
	}
	int32 GetIndexByValue(int64 Value) const
	{
		return __FindIndex([&](int32 Index) { return GetValueByIndex(Index) == Value; });
	}
	int32 GetIndexByName(FName Name) const
	{
		return __FindIndex([&](int32 Index) {
			return GetNameByIndex(Index) == Name || GetNameStringByIndex(Index) == Name.ToString();
		});
	}
	int32 GetIndexByNameString(const FString& Name) const { return GetIndexByName(*Name); }
	int64 GetValueByName(FName Name) const { return GetValueByIndex(GetIndexByName(Name)); }
	int64 GetValueByNameString(const FString& Name) const { return GetValueByName(*Name); }
	int64 GetMaxEnumValue() const
	{
		int64 Most = GetValueByIndex(0);
		for (int32 Index = 1; Index < NumEnums(); ++Index)
			Most = FMath::Max(Most, GetValueByIndex(Index));
		return Most;
	}
	bool IsValidEnumValue(int64 Value) const { return GetIndexByValue(Value) != INDEX_NONE; }
	FName GetNameByValue(int64 Value) const { return GetNameByIndex(GetIndexByValue(Value)); }
	FString GetNameStringByIndex(int32 Index) const
	{
		if (Index < 0 || Index >= NumEnums()) return "";
		FString Name = GetNameByIndex(Index).ToString();
		Name.Split("::", nullptr, &Name);
		return Name;
	}
	FString GetNameStringByValue(int64 Value) const { return GetNameStringByIndex(GetIndexByValue(Value)); }
	FString GetAuthoredNameStringByValue(int64 Value) const { return GetNameStringByValue(Value); }
	FText GetDisplayNameTextByIndex(int32 Index) const { return FText::FromString(GetNameStringByIndex(Index)); }
	FText GetDisplayNameTextByValue(int64 Value) const { return FText::FromString(GetNameStringByValue(Value)); }

	template<__enum E> static FName GetValueAsName(E Value) { return StaticEnum<E>()->GetNameByValue(int64(Value)); }
	template<class E> static FName GetValueAsName(TEnumAsByte<E> Value) { return GetValueAsName(Value.GetValue()); }
	template<class E> static FString GetValueAsString(E Value) { return GetValueAsName(Value).ToString(); }
	template<class E> static FString GetValueAsString(const TCHAR* EnumPath, E Value)
	{
		return GetValueAsString(Value);
	}
	template<__enum E> static void GetValueAsString(E Value, FString& OutName) { OutName = GetValueAsString(Value); }
	template<__enum E> static FText GetDisplayValueAsText(E Value)
	{
		return StaticEnum<E>()->GetDisplayNameTextByValue(int64(Value));
	}
	template<class E> static FText GetDisplayValueAsText(TEnumAsByte<E> Value)
	{
		return GetDisplayValueAsText(Value.GetValue());
	}
};

template<class E> struct __TEnumBounds;
#define ENUM_RANGE_BY_FIRST_AND_LAST(E, First, Last) \
	template<> struct __TEnumBounds<E> \
	{ \
		static constexpr int64 Least = int64(First), Most = int64(Last); \
	};
#define ENUM_RANGE_BY_COUNT(E, Count) ENUM_RANGE_BY_FIRST_AND_LAST(E, 0, int64(Count) - 1)
template<class E> TArray<E> TEnumRange()
{
	TArray<E> Values;
	for (int64 Value = __TEnumBounds<E>::Least; Value <= __TEnumBounds<E>::Most; ++Value)
		Values.Add(E(Value));
	return Values;
}
