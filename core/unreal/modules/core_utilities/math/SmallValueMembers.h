// The members of guids, colours and integer vectors that gameplay uses.

struct FGuid : __extension
{
	explicit FGuid(const FString& Text) : FGuid() { Parse(Text, *this); }
	static bool Parse(const FString& Text, FGuid& OutGuid)
	{
		if (Text.Len() == 22 || Text.Len() == 25 || Text.Len() == 35 || Text.Len() == 68)
			__Unsupported("this format of a guid");
		const FString Groups = Text.Len() == 38 ? Text.Mid(1, 36) : Text;
		FString Digits;
		for (int32 Index = 0; Index < Groups.Len(); ++Index)
			if (Groups[Index] != '-') Digits += Groups.Mid(Index, 1);
		auto Part = [&](int32 Index) { return FColor::FromHex(Digits.Mid(8 * Index, 8)).ToPackedRGBA(); };
		const FGuid Read(Part(0), Part(1), Part(2), Part(3));
		if (Read.ToString() == Digits) OutGuid = Read;
		return Read.ToString() == Digits;
	}
	static FGuid NewGuid() { return FGuid(FMath::Rand32(), FMath::Rand32(), FMath::Rand32(), FMath::Rand32()); }
	FString ToString(EGuidFormats Format) const
	{
		const FString Digits = ToString();
		const FString Groups = FString::Printf("%s-%s-%s-%s-%s", *Digits.Left(8), *Digits.Mid(8, 4), *Digits.Mid(12, 4),
			*Digits.Mid(16, 4), *Digits.Mid(20));
		switch (Format)
		{
		case EGuidFormats::Digits:
			return Digits;
		case EGuidFormats::DigitsLower:
			return Digits.ToLower();
		case EGuidFormats::DigitsWithHyphens:
			return Groups;
		case EGuidFormats::DigitsWithHyphensLower:
			return Groups.ToLower();
		case EGuidFormats::DigitsWithHyphensInBraces:
			return "{" + Groups + "}";
		default:
			return "(" + Groups + ")";
		}
	}
};
enum class EGuidFormats
{
	Digits,
	DigitsLower,
	DigitsWithHyphens,
	DigitsWithHyphensLower,
	DigitsWithHyphensInBraces,
	DigitsWithHyphensInParentheses
};

struct FColor : __extension
{
	static inline const FColor Cyan{0, 255, 255};
	static inline const FColor Magenta{255, 0, 255};
	static inline const FColor Orange{243, 156, 18};
	static inline const FColor Purple{169, 7, 228};
	static inline const FColor Turquoise{26, 188, 156};
	static inline const FColor Silver{189, 195, 199};
	static inline const FColor Emerald{46, 204, 113};
	static FColor MakeRandomColor() { return FLinearColor::MakeRandomColor().ToFColor(true); }
	static FColor FromHex(const FString& Text);
	FColor WithAlpha(uint8 Alpha) const { return FColor(R, G, B, Alpha); }
	uint32 ToPackedARGB() const { return uint32(A) << 24 | R << 16 | G << 8 | B; }
	uint32 ToPackedRGBA() const { return uint32(R) << 24 | G << 16 | B << 8 | A; }
	FString ToHex() const { return FString::Printf("%08X", ToPackedRGBA()); }
	FString ToString() const { return FString::Printf("(R=%d,G=%d,B=%d,A=%d)", R, G, B, A); }
};

struct FLinearColor : __extension
{
	static inline const FLinearColor Gray{0.5f, 0.5f, 0.5f};
	static FLinearColor FromSRGBColor(const FColor& Colour) { return Colour; }
	static FLinearColor MakeFromHSV8(uint8 Hue, uint8 Saturation, uint8 Value)
	{
		return FLinearColor(Hue * 360.f / 255, Saturation / 255.f, Value / 255.f).HSVToLinearRGB();
	}
	static FLinearColor MakeRandomColor() { return MakeFromHSV8(uint8(FMath::FRand() * 255), 255, 255); }
	FLinearColor HSVToLinearRGB() const
	{
		auto Channel = [&](float Offset) {
			const float Sector = FMath::Fmod(Offset + R / 60, 6.f);
			return B * (1 - G * FMath::Clamp(FMath::Min(Sector, 4 - Sector), 0.f, 1.f));
		};
		return FLinearColor(Channel(5), Channel(3), Channel(1), A);
	}
	static float __ToSrgb(float Value)
	{
		return Value <= 0.0031308f ? Value * 12.92f : FMath::Pow(Value, 1 / 2.4f) * 1.055f - 0.055f;
	}
	FColor ToFColorSRGB() const { return FLinearColor(__ToSrgb(R), __ToSrgb(G), __ToSrgb(B), A).QuantizeRound(); }
	FColor ToFColor(bool bSRGB) const { return bSRGB ? ToFColorSRGB() : QuantizeRound(); }
	FLinearColor CopyWithNewOpacity(float Alpha) const { return FLinearColor(R, G, B, Alpha); }
	FLinearColor GetClamped(float Least = 0, float Most = 1) const
	{
		return FLinearColor(FMath::Clamp(R, Least, Most), FMath::Clamp(G, Least, Most), FMath::Clamp(B, Least, Most),
			FMath::Clamp(A, Least, Most));
	}
	static float Dist(const FLinearColor& First, const FLinearColor& Second)
	{
		return FMath::Sqrt(FVector3f(First - Second).SizeSquared() + FMath::Square(First.A - Second.A));
	}
	bool Equals(const FLinearColor& Other, float Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return FVector3f(*this - Other).GetAbsMax() < Tolerance && FMath::Abs(A - Other.A) < Tolerance;
	}
	FString ToString() const { return FString::Printf("(R=%f,G=%f,B=%f,A=%f)", R, G, B, A); }
};

struct FIntPoint : __extension
{
	int32 GetMax() const { return FMath::Max(X, Y); }
	int32 GetMin() const { return FMath::Min(X, Y); }
	int32 SizeSquared() const { return X * X + Y * Y; }
	int32 Size() const { return FVector2D(X, Y).Size(); }
	FIntPoint ComponentMin(const FIntPoint& Other) const
	{
		return FIntPoint(FMath::Min(X, Other.X), FMath::Min(Y, Other.Y));
	}
	FIntPoint ComponentMax(const FIntPoint& Other) const
	{
		return FIntPoint(FMath::Max(X, Other.X), FMath::Max(Y, Other.Y));
	}
	FString ToString() const { return FString::Printf("X=%d Y=%d", X, Y); }
};

struct FIntVector : __extension
{
	int32 GetMax() const { return FMath::Max3(X, Y, Z); }
	int32 GetMin() const { return FMath::Min3(X, Y, Z); }
	int32 Size() const { return FVector(X, Y, Z).Size(); }
	bool IsZero() const { return *this == ZeroValue; }
	FString ToString() const { return FString::Printf("X=%d Y=%d Z=%d", X, Y, Z); }
};
using FIntVector3 = FIntVector;
using FInt32Vector = FIntVector;
using FInt32Point = FIntPoint;
