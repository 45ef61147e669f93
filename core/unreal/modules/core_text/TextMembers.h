// The members of FText that gameplay uses. What they generate cannot be serialized.

struct FText : __extension
{
	static FText __Generated(const FString& Text)
	{
		FText Made = FromString(Text);
		Made.__Kind = __Computed;
		return Made;
	}
	static FText AsCultureInvariant(const FString& Text) { return FromString(Text); }
	template<__number T> static FText AsNumber(T Value, const FNumberFormattingOptions* Options = nullptr)
	{
		return __Generated(__FormatNumber(Value, Options ? *Options : FNumberFormattingOptions()));
	}
	static FText AsPercent(double Value, const FNumberFormattingOptions* Options = nullptr)
	{
		return __Generated(
			__FormatNumber(Value * 100, Options ? *Options : FNumberFormattingOptions().SetMaximumFractionalDigits(0)) +
			"%");
	}
	static FText Format(const FText& Pattern, const FFormatNamedArguments& Values)
	{
		return __Generated(
			FString::__FillPlaceholders(Pattern.ToString(), [&](const FString& Name, FString& Rest) -> FString {
				if (!Values.Contains(Name)) return "{" + Name + "}";
				if (Rest.StartsWith("|ordinal(") || Rest.StartsWith("|gender("))
					__Unsupported("ordinal and gender forms in a text");
				return Rest.StartsWith("|plural(") ? Values[Name].__TakePlural(Rest) : Values[Name].Text;
			}));
	}
	// Placeholders that are not numbered take the values in the order in which they first appear.
	static FText Format(const FText& Pattern, const FFormatOrderedArguments& Values)
	{
		FFormatNamedArguments Named;
		FString::__FillPlaceholders(Pattern.ToString(), [&](const FString& Name, FString& Rest) {
			const int32 Index = Name.IsNumeric() ? FCString::Atoi(*Name) : Named.Num();
			if (Values.IsValidIndex(Index) && !Named.Contains(Name)) Named.Add(Name, Values[Index]);
			return Name;
		});
		return Format(Pattern, Named);
	}
	template<class... A> static FText Format(const FText& Pattern, const A&... Values)
	{
		return FormatOrdered(Pattern, Values...);
	}
	template<class... A> static FText FormatOrdered(const FText& Pattern, const A&... Values)
	{
		FFormatOrderedArguments Ordered;
		(Ordered.Emplace(Values), ...);
		return Format(Pattern, Ordered);
	}
	static void __Name(FFormatNamedArguments& Named) {}
	template<class T, class... A>
	static void __Name(FFormatNamedArguments& Named, const FString& Name, const T& Value, const A&... Rest)
	{
		Named.Add(Name, Value);
		__Name(Named, Rest...);
	}
	template<class... A> static FText FormatNamed(const FText& Pattern, const A&... NamesAndValues)
	{
		FFormatNamedArguments Named;
		__Name(Named, NamesAndValues...);
		return Format(Pattern, Named);
	}
	static FText Join(const FText& Separator, const TArray<FText>& Parts)
	{
		return __Generated(
			FString::JoinBy(Parts, *Separator.ToString(), [](const FText& Part) { return Part.ToString(); }));
	}
	static FText TrimPrecedingAndTrailing(const FText& Text) { return FromString(Text.ToString().TrimStartAndEnd()); }
	FText ToUpper() const { return __Generated(ToString().ToUpper()); }
	FText ToLower() const { return __Generated(ToString().ToLower()); }
	bool IsEmptyOrWhitespace() const { return ToString().TrimStart().IsEmpty(); }
	bool IsNumeric() const { return ToString().IsNumeric(); }
	bool EqualToCaseIgnored(const FText& Other) const { return ToString() == Other.ToString(); }
};
