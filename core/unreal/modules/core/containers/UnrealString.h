// FString and FName. Both compare without regard to case, as the engine's do.

namespace ESearchCase
{
	enum Type
	{
		CaseSensitive,
		IgnoreCase
	};
}
namespace ESearchDir
{
	enum Type
	{
		FromStart,
		FromEnd
	};
}
int32 __CompareText(const TCHAR* A, const TCHAR* B, bool bIgnoreCase);

class FString
{
public:
	using __emptiedByMove = void;
	FString() {}
	FString(const TCHAR* Text) : __Value(Text) {}
	FString(int32 Count, const TCHAR* Text) : FString(FString(Text).Left(Count)) {}
	FString(const TCHAR* Text, int32 Slack) : __Value(Text) {}
	const TCHAR* operator*() const { return __Value; }
	int32 Len() const;
	bool IsEmpty() const { return Len() == 0; }
	void Empty(int32 Slack = 0) { __Value = ""; }
	void Reset(int32 Slack = 0) { __Value = ""; }
	FString Mid(int32 Start, int32 Count = MAX_int32) const;
	FString Left(int32 Count) const { return Mid(0, Count); }
	FString Right(int32 Count) const { return Mid(Len() - FMath::Clamp(Count, 0, Len())); }
	void LeftInline(int32 Count, __FShrinking = true) { *this = Left(Count); }
	FString LeftChop(int32 Count) const { return Left(Len() - FMath::Clamp(Count, 0, Len())); }
	FString RightChop(int32 Count) const { return Mid(FMath::Max(Count, 0)); }
	void LeftChopInline(int32 Count, __FShrinking = true) { *this = LeftChop(Count); }
	void RightChopInline(int32 Count, __FShrinking = true) { *this = RightChop(Count); }
	void RightInline(int32 Count, __FShrinking = true) { *this = Right(Count); }
	void MidInline(int32 Start, int32 Count = MAX_int32, __FShrinking = true) { *this = Mid(Start, Count); }
	static FString ChrN(int32 Count, TCHAR Character)
	{
		FString Text = Printf("%c", Character);
		while (Text.Len() < Count)
			Text += Text;
		return Text.Left(Count);
	}
	FString ToUpper() const;
	FString ToLower() const;
	int32 Find(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase,
		ESearchDir::Type Direction = ESearchDir::FromStart, int32 Start = INDEX_NONE) const;
	bool Contains(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase,
		ESearchDir::Type Direction = ESearchDir::FromStart) const
	{
		return Find(Part, Case) != INDEX_NONE;
	}
	bool StartsWith(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase) const
	{
		return !Part.IsEmpty() && Left(Part.Len()).Equals(Part, Case);
	}
	bool EndsWith(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase) const
	{
		return !Part.IsEmpty() && Right(Part.Len()).Equals(Part, Case);
	}
	bool Equals(const FString& Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const
	{
		return __CompareText(__Value, *Other, Case) == 0;
	}
	TCHAR operator[](int32 Index) const;
	FString& AppendChar(TCHAR Character) { return *this += Printf("%c", Character); }
	FString& Append(const FString& Other) { return *this += Other; }
	FString& Append(const TCHAR* Text, int32 Count) { return *this += FString(Count, Text); }
	FString& operator+=(const FString& Other);
	FString& operator+=(TCHAR Character) { return AppendChar(Character); }
	friend FString operator+(FString A, const FString& B) { return A += B; }
	friend FString operator+(FString A, TCHAR Character) { return A += Character; }
	friend FString operator/(const FString& A, const FString& B)
	{
		return A.IsEmpty() || A.EndsWith("/") || B.StartsWith("/") ? A + B : A + "/" + B;
	}
	friend bool operator>(const FString& A, const FString& B) { return B < A; }
	friend bool operator<=(const FString& A, const FString& B) { return !(B < A); }
	friend bool operator>=(const FString& A, const FString& B) { return !(A < B); }
	__list<TCHAR> __Items() const
	{
		TArray<TCHAR> Characters;
		for (int32 Index = 0; Index < Len(); ++Index)
			Characters.Add((*this)[Index]);
		return Characters.__Value;
	}
	friend bool operator==(const FString& A, const FString& B) { return __CompareText(*A, *B, true) == 0; }
	friend bool operator<(const FString& A, const FString& B) { return __CompareText(*A, *B, true) < 0; }
	static FString Printf(const TCHAR* Format, ...);
	static FString FromInt(int32 Number) { return Printf("%d", Number); }
	const TCHAR* __Value;
};

enum EFindName
{
	FNAME_Find,
	FNAME_Add
};
enum class ENameCase
{
	CaseSensitive,
	IgnoreCase
};

class FName
{
public:
	FName() : __Value("None") {}
	FName(const TCHAR* Text) : __Value(__CompareText(Text, "", false) == 0 ? "None" : Text) {}
	explicit FName(const FString& Text) : FName(*Text) {}
	FName(const TCHAR* Text, int32 Number)
		: FName(Number == 0 ? FString(Text) : FString::Printf("%s_%d", Text, Number - 1))
	{
	}
	FName(const TCHAR* Text, EFindName Mode) : FName(Text)
	{
		if (Mode == FNAME_Find) __Unsupported("asking whether a name is in the name table");
	}
	FName(FName Other, int32 Number) : FName(Other.__Value, Number) {}
	bool IsNone() const { return *this == FName(); }
	FString ToString() const { return __Value; }
	void ToString(FString& Out) const { Out = __Value; }
	// In Unreal this asks whether the name is in the name table, so it is true for None too.
	bool IsValid() const { return true; }
	// Without the editor, a name keeps only the spelling that it was first given.
	bool IsEqual(const FName& Other, ENameCase Case = ENameCase::IgnoreCase, bool bCompareNumber = true) const
	{
		if (!bCompareNumber) __Unsupported("comparing names without their numbers");
		return *this == Other;
	}
	bool operator==(const TCHAR* Text) const { return *this == FName(Text); }
	bool operator==(const FString& Text) const { return *this == FName(Text); }
	friend bool operator==(const FName& A, const FName& B) { return __CompareText(A.__Value, B.__Value, true) == 0; }
	const TCHAR* __Value;
};
inline const FName NAME_None;
