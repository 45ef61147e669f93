// What FText::Format and FText::AsNumber are given. The culture is English.

enum ERoundingMode
{
	HalfToEven,
	HalfFromZero,
	HalfToZero,
	FromZero,
	ToZero,
	ToNegativeInfinity,
	ToPositiveInfinity
};

struct FNumberFormattingOptions
{
	bool AlwaysSign = false;
	bool UseGrouping = true;
	ERoundingMode RoundingMode = HalfToEven;
	int32 MinimumIntegralDigits = 1;
	int32 MaximumIntegralDigits = 324;
	int32 MinimumFractionalDigits = 0;
	int32 MaximumFractionalDigits = 3;
	FNumberFormattingOptions& SetAlwaysSign(bool bValue)
	{
		AlwaysSign = bValue;
		return *this;
	}
	FNumberFormattingOptions& SetUseGrouping(bool bValue)
	{
		UseGrouping = bValue;
		return *this;
	}
	FNumberFormattingOptions& SetRoundingMode(ERoundingMode Value)
	{
		RoundingMode = Value;
		return *this;
	}
	FNumberFormattingOptions& SetMinimumIntegralDigits(int32 Value)
	{
		MinimumIntegralDigits = Value;
		return *this;
	}
	FNumberFormattingOptions& SetMaximumIntegralDigits(int32 Value)
	{
		MaximumIntegralDigits = Value;
		return *this;
	}
	FNumberFormattingOptions& SetMinimumFractionalDigits(int32 Value)
	{
		MinimumFractionalDigits = Value;
		return *this;
	}
	FNumberFormattingOptions& SetMaximumFractionalDigits(int32 Value)
	{
		MaximumFractionalDigits = Value;
		return *this;
	}
	static const FNumberFormattingOptions& DefaultWithGrouping()
	{
		static const FNumberFormattingOptions Options;
		return Options;
	}
	static const FNumberFormattingOptions& DefaultNoGrouping()
	{
		static const FNumberFormattingOptions Options{false, false};
		return Options;
	}
};
template<__number T> FString __FormatNumber(T Value, const FNumberFormattingOptions& Options);

struct FFormatArgumentValue
{
	FString Text;
	FFormatArgumentValue() {}
	template<__number T> FFormatArgumentValue(T Value) : Text(FText::AsNumber(Value).ToString()) {}
	FFormatArgumentValue(bool bValue) : FFormatArgumentValue(int32(bValue)) {}
	FFormatArgumentValue(const FText& Value) : Text(Value.ToString()) {}

	// Takes a |plural(one=...,other=...) off the start of Rest, and gives the form that fits this value.
	FString __TakePlural(FString& Rest) const
	{
		FString Forms, Form;
		Rest.Split(")", &Forms, &Rest);
		if (Forms.Contains("\"") || Forms.Contains("{"))
			__Unsupported("a plural form with quotes or an argument in it");
		if (Text != "1" || !Forms.Split("one=", nullptr, &Form)) Forms.Split("other=", nullptr, &Form);
		Form.Split(",", &Form, nullptr);
		return Form.TrimStartAndEnd();
	}
};
using FFormatOrderedArguments = TArray<FFormatArgumentValue>;
using FFormatNamedArguments = TMap<FString, FFormatArgumentValue>;
using FTextFormat = FText;
