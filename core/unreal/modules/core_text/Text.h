// FText, as far as making, comparing and sending one goes. TextMembers.h adds formatting.

#define NSLOCTEXT(Namespace, Key, Source) FText::__Localized(Namespace, Key, Source)
#define LOCTEXT(Key, Source) NSLOCTEXT(LOCTEXT_NAMESPACE, Key, Source)
#define INVTEXT(Source) FText::FromString(Source)
class FText
{
public:
	FString __Value;
	uint32 __Flags;
	uint8 __Kind = __Plain;
	FString __Namespace, __Key;
	FName __Table;
	enum : uint8
	{
		__Keyed = 0,
		__Computed = 1,
		__InTable = 11,
		__Plain = 255
	};
	static FText GetEmpty() { return FText(); }
	static FText FromString(const FString& Text)
	{
		FText Made;
		Made.__Value = Text;
		return Made;
	}
	static FText FromName(const FName& Name) { return FromString(Name.ToString()); }
	static FText __Localized(const FString& Namespace, const FString& Key, const FString& Source)
	{
		FText Made = FromString(Source);
		Made.__Kind = __Keyed;
		Made.__Namespace = Namespace;
		Made.__Key = Key;
		return Made;
	}
	FString ToString() const
	{
		if (__Kind == __InTable) __Unsupported("reading text from a string table");
		return __Value;
	}
	bool IsEmpty() const { return ToString().IsEmpty(); }
	bool EqualTo(const FText& Other) const { return ToString().Equals(Other.ToString()); }
	// How a property or an RPC's parameter of this type is sent.
	bool __NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar << *this;
		return true;
	}
	friend FArchive& operator<<(FArchive& Ar, FText& Text)
	{
		const uint32 InvariantAndFromString = 18;
		bool HasSource = !Text.__Value.IsEmpty();
		uint32 Flags = Text.__Kind == __Plain && HasSource ? InvariantAndFromString : Text.__Flags;
		uint8 Kind = Text.__Kind;
		FString Namespace = Text.__Namespace, Key = Text.__Key, Source = Text.__Value;
		FName Table = Text.__Table;
		if (Ar.IsSaving() && Kind == __Plain) Ar.__Recalled("a text that is not localised");
		Ar << Flags << Kind;
		if (Kind == __Keyed)
			Ar << Namespace << Key << Source;
		else if (Kind == __InTable)
			Ar << Table << Key;
		else if (Kind == __Plain)
		{
			Ar.__Recalled("a text that is not localised");
			Ar << HasSource;
			if (HasSource)
				Ar << Source;
			else
				Source.Empty();
		}
		else
			__Unsupported("formatted and other generated kinds of FText");
		Text = __Localized(Namespace, Key, Source);
		Text.__Flags = Flags;
		Text.__Kind = Kind;
		Text.__Table = Table;
		return Ar;
	}
};
