// The members of FString and FName that gameplay uses.

struct FString : __extension
{
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Len(); }
	void Reserve(int32 Count) {}
	void Shrink() {}
	static FString Chr(TCHAR Character) { return ChrN(1, Character); }
	int32 Compare(const FString& Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const
	{
		return __CompareText(__Value, *Other, Case);
	}
	bool FindChar(TCHAR Character, int32& OutIndex) const
	{
		return (OutIndex = Find(Chr(Character), ESearchCase::CaseSensitive)) != INDEX_NONE;
	}
	bool FindLastChar(TCHAR Character, int32& OutIndex) const
	{
		return (OutIndex = Find(Chr(Character), ESearchCase::CaseSensitive, ESearchDir::FromEnd)) != INDEX_NONE;
	}
	bool IsNumeric() const { return !IsEmpty() && FCString::IsNumeric(__Value); }
	bool ToBool() const { return FCString::ToBool(__Value); }

	FString& AppendInt(int32 Number) { return *this += FromInt(Number); }
	template<class... A> FString& Appendf(const TCHAR* Pattern, A... Values)
	{
		return *this += Printf(Pattern, Values...);
	}
	void InsertAt(int32 Index, const FString& Part)
	{
		check(Index >= 0 && Index <= Len());
		*this = Left(Index) + Part + Mid(Index);
	}
	void InsertAt(int32 Index, TCHAR Character) { InsertAt(Index, Chr(Character)); }
	void RemoveAt(int32 Index, int32 Count = 1, __FShrinking = true) { *this = Left(Index) + Mid(Index + Count); }
	bool RemoveFromStart(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase)
	{
		if (!StartsWith(Part, Case)) return false;
		RightChopInline(Part.Len());
		return true;
	}
	bool RemoveFromEnd(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase)
	{
		if (!EndsWith(Part, Case)) return false;
		LeftChopInline(Part.Len());
		return true;
	}
	int32 ReplaceInline(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case = ESearchCase::IgnoreCase)
	{
		int32 Count = 0;
		for (int32 At = 0;
			 FCString::Strlen(From) > 0 && At < Len() && (At = Find(From, Case, ESearchDir::FromStart, At)) >= 0;
			 ++Count)
		{
			*this = Left(At) + To + Mid(At + FCString::Strlen(From));
			At += FCString::Strlen(To);
		}
		return Count;
	}
	FString Replace(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case = ESearchCase::IgnoreCase) const
	{
		FString Copy = *this;
		Copy.ReplaceInline(From, To, Case);
		return Copy;
	}
	void ReplaceCharInline(TCHAR From, TCHAR To, ESearchCase::Type Case = ESearchCase::IgnoreCase)
	{
		ReplaceInline(*Chr(From), *Chr(To), Case);
	}
	void RemoveSpacesInline() { ReplaceInline(" ", ""); }
	void ToUpperInline() { *this = ToUpper(); }
	void ToLowerInline() { *this = ToLower(); }
	FString Reverse() const
	{
		FString Reversed;
		for (int32 Index = Len() - 1; Index >= 0; --Index)
			Reversed.AppendChar((*this)[Index]);
		return Reversed;
	}
	FString LeftPad(int32 Width) const { return ChrN(Width - Len(), ' ') + *this; }
	FString RightPad(int32 Width) const { return *this + ChrN(Width - Len(), ' '); }
	FString TrimStart() const
	{
		int32 First = 0;
		while (First < Len() && FChar::IsWhitespace((*this)[First]))
			++First;
		return Mid(First);
	}
	FString TrimEnd() const
	{
		int32 Count = Len();
		while (Count > 0 && FChar::IsWhitespace((*this)[Count - 1]))
			--Count;
		return Left(Count);
	}
	FString TrimStartAndEnd() const { return TrimStart().TrimEnd(); }
	void TrimStartInline() { *this = TrimStart(); }
	void TrimEndInline() { *this = TrimEnd(); }
	void TrimStartAndEndInline() { *this = TrimStartAndEnd(); }

	bool Split(const FString& Separator, FString* OutLeft, FString* OutRight,
		ESearchCase::Type Case = ESearchCase::IgnoreCase, ESearchDir::Type Direction = ESearchDir::FromStart) const
	{
		const FString Whole = *this;
		const int32 At = Find(Separator, Case, Direction);
		if (At < 0) return false;
		if (OutLeft) *OutLeft = Whole.Left(At);
		if (OutRight) *OutRight = Whole.Mid(At + Separator.Len());
		return true;
	}
	int32 ParseIntoArray(TArray<FString>& OutParts, const TCHAR* Separator, bool bCullEmpty = true) const
	{
		OutParts.Reset();
		if (IsEmpty() || FCString::Strlen(Separator) == 0) return 0;
		FString Part, Rest = *this;
		while (Rest.Split(Separator, &Part, &Rest, ESearchCase::CaseSensitive))
			OutParts.Add(Part);
		OutParts.Add(Rest);
		if (bCullEmpty) OutParts.Remove(FString());
		return OutParts.Num();
	}
	int32 ParseIntoArrayLines(TArray<FString>& OutLines, bool bCullEmpty = true) const
	{
		return Replace("\r\n", "\n").Replace("\r", "\n").ParseIntoArray(OutLines, "\n", bCullEmpty);
	}
	template<class C, class F> static FString JoinBy(const C& Items, const TCHAR* Separator, F Describe)
	{
		FString Joined;
		for (const auto& Item : Items)
			Joined += Separator + FString(Describe(Item));
		return Joined.Mid(FCString::Strlen(Separator));
	}
	template<class C> static FString Join(const C& Items, const TCHAR* Separator)
	{
		return JoinBy(Items, Separator, [](const FString& Item) { return Item; });
	}

	static FString SanitizeFloat(double Number, int32 LeastDecimals = 1)
	{
		FString Digits = Printf("%f", Number);
		if (!Digits.IsNumeric()) return Digits;
		const int32 Point = Digits.Find(".");
		while (Digits.Len() > Point + 1 && Digits.RemoveFromEnd("0"))
		{
		}
		return Digits.Len() == Point + 1 && LeastDecimals <= 0
			? Digits.Left(Point)
			: Digits + ChrN(Point + 1 + LeastDecimals - Digits.Len(), '0');
	}
	static FString FormatAsNumber(int32 Number) { return FText::AsNumber(Number).ToString(); }
	static FString Format(const TCHAR* Pattern, const FStringFormatNamedArguments& Values)
	{
		return __FillPlaceholders(Pattern, [&](const FString& Name, FString& Rest) {
			return Values.Contains(Name) ? Values[Name].Text : "{" + Name + "}";
		});
	}
	static FString Format(const TCHAR* Pattern, const FStringFormatOrderedArguments& Values)
	{
		FStringFormatNamedArguments Named;
		for (const FStringFormatArg& Value : Values)
			Named.Add(FromInt(Named.Num()), Value);
		return Format(Pattern, Named);
	}
	static FString Format(const TCHAR* Pattern, __list<FStringFormatArg> Values)
	{
		return Format(Pattern, FStringFormatOrderedArguments(Values));
	}
	// Replaces each {Name} with what Fill returns. Fill is given the name, and the text that follows the braces.
	template<class F> static FString __FillPlaceholders(FString Rest, F Fill)
	{
		FString Filled, Before, Name;
		while (Rest.Split("{", &Before, &Rest))
		{
			if (Before.RemoveFromEnd("`") || !Rest.Split("}", &Name, &Rest))
				Filled += Before + "{";
			else
				Filled += Before + Fill(Name, Rest);
		}
		return (Filled + Rest).Replace("`}", "}");
	}
};

struct FName : __extension
{
	// A name such as Door_2 has a plain part and a number. Unreal stores the number plus one, so that 0 means none.
	int32 GetNumber() const
	{
		FString Digits;
		if (!ToString().Split("_", nullptr, &Digits, ESearchCase::CaseSensitive, ESearchDir::FromEnd)) return 0;
		const int32 Number = FCString::Atoi(*Digits);
		return Number >= 0 && FString::FromInt(Number) == Digits ? Number + 1 : 0;
	}
	FString GetPlainNameString() const
	{
		return GetNumber() == 0 ? ToString() : ToString().LeftChop(FString::FromInt(GetNumber() - 1).Len() + 1);
	}
	int32 GetStringLength() const { return ToString().Len(); }
	void AppendString(FString& Out) const { Out += ToString(); }
	int32 Compare(const FName& Other) const
	{
		const int32 Order = GetPlainNameString().Compare(Other.GetPlainNameString(), ESearchCase::IgnoreCase);
		return Order != 0 ? Order : GetNumber() - Other.GetNumber();
	}
	bool LexicalLess(const FName& Other) const { return Compare(Other) < 0; }
};
