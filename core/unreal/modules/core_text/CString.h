// Characters, and conversions between text and numbers.

struct FChar
{
	static bool IsDigit(TCHAR Character) { return Character >= '0' && Character <= '9'; }
	static bool IsUpper(TCHAR Character) { return __Ascii(Character) >= 'A' && Character <= 'Z'; }
	static bool IsLower(TCHAR Character) { return __Ascii(Character) >= 'a' && Character <= 'z'; }
	static bool IsAlpha(TCHAR Character) { return IsUpper(Character) || IsLower(Character); }
	static bool IsAlnum(TCHAR Character) { return IsAlpha(Character) || IsDigit(Character); }
	static bool IsWhitespace(TCHAR Character) { return Character == ' ' || (Character >= '\t' && Character <= '\r'); }
	static TCHAR ToUpper(TCHAR Character) { return Character >= 'a' && Character <= 'z' ? Character - 32 : Character; }
	static TCHAR ToLower(TCHAR Character) { return Character >= 'A' && Character <= 'Z' ? Character + 32 : Character; }
	static TCHAR __Ascii(TCHAR Character)
	{
		if (Character > 127) __Unsupported("classifying a character outside ASCII");
		return Character;
	}
};

struct FCString
{
	static int64 Atoi64(const TCHAR* Text);
	static double Atod(const TCHAR* Text);
	static int32 Atoi(const TCHAR* Text) { return FMath::Clamp<int64>(Atoi64(Text), MIN_int32, MAX_int32); }
	static float Atof(const TCHAR* Text) { return Atod(Text); }
	static bool IsNumeric(const TCHAR* Text);
	static bool ToBool(const FString& Text)
	{
		return Text == "True" || Text == "Yes" || Text == "On" || Atoi(*Text) != 0;
	}
	static int32 Strlen(const TCHAR* Text) { return FString(Text).Len(); }
	static int32 Strcmp(const TCHAR* A, const TCHAR* B) { return __CompareText(A, B, false); }
	static int32 Stricmp(const TCHAR* A, const TCHAR* B) { return __CompareText(A, B, true); }
};

template<__number T> FString LexToString(T Value)
{
	if constexpr (T(0.5) != 0)
		return FString::Printf("%f", Value);
	else
		return Value < 0 ? FString::Printf("%lld", int64(Value)) : FString::Printf("%llu", uint64(Value));
}
inline FString LexToString(bool bValue) { return bValue ? "true" : "false"; }
inline FString LexToString(const TCHAR* Text) { return Text; }
inline FString LexToString(const FString& Text) { return Text; }
inline FString LexToString(const FName& Name) { return Name.ToString(); }
inline FString LexToString(const FGuid& Guid) { return Guid.ToString(); }

template<__number T> void LexFromString(T& Out, const TCHAR* Text)
{
	if constexpr (T(0.5) != 0)
		Out = FCString::Atod(Text);
	else
		Out = FCString::Atoi64(Text);
}
inline void LexFromString(bool& bOut, const TCHAR* Text) { bOut = FCString::ToBool(Text); }
inline void LexFromString(FString& Out, const TCHAR* Text) { Out = Text; }
inline void LexFromString(FName& Out, const TCHAR* Text) { Out = Text; }

struct FStringFormatArg
{
	FString Text;
	template<__number T> FStringFormatArg(T Value) : Text(LexToString(Value)) {}
	template<__enum E> FStringFormatArg(E Value) : Text(LexToString(int64(Value))) {}
	FStringFormatArg(bool bValue) : Text(bValue ? "1" : "0") {}
	FStringFormatArg(const TCHAR* InText) : Text(InText) {}
	FStringFormatArg(const FString& InText) : Text(InText) {}
};
using FStringFormatOrderedArguments = TArray<FStringFormatArg>;
using FStringFormatNamedArguments = TMap<FString, FStringFormatArg>;

struct FNameLexicalLess
{
	bool operator()(const FName& A, const FName& B) const { return A.LexicalLess(B); }
};
