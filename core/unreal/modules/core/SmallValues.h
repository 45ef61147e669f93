// Guids, colours and integer vectors.

USTRUCT()
struct FGuid
{
	UPROPERTY()
	uint32 A;
	UPROPERTY()
	uint32 B;
	UPROPERTY()
	uint32 C;
	UPROPERTY()
	uint32 D;
	FGuid() {}
	FGuid(uint32 InA, uint32 InB, uint32 InC, uint32 InD) : A(InA), B(InB), C(InC), D(InD) {}
	bool IsValid() const { return (A | B | C | D) != 0; }
	void Invalidate() { *this = FGuid(); }
	FString ToString() const { return FString::Printf("%08X%08X%08X%08X", A, B, C, D); }
	bool operator<(const FGuid& Other) const { return ToString() < Other.ToString(); }
	__DEFAULT_EQUALITY(FGuid)
	friend FArchive& operator<<(FArchive& Ar, FGuid& Guid) { return Ar << Guid.A << Guid.B << Guid.C << Guid.D; }
};

#define __NAMED_COLOURS(T, Full) \
	static inline const T White{Full, Full, Full}, Black{0, 0, 0}, Transparent{0, 0, 0, 0}, Red{Full, 0, 0}, \
		Green{0, Full, 0}, Blue{0, 0, Full}, Yellow{Full, Full, 0};

USTRUCT()
struct FColor
{
	UPROPERTY()
	uint8 B;
	UPROPERTY()
	uint8 G;
	UPROPERTY()
	uint8 R;
	UPROPERTY()
	uint8 A;
	FColor() {}
	explicit FColor(EForceInit) {}
	explicit FColor(uint32 Packed) : B(Packed), G(Packed >> 8), R(Packed >> 16), A(Packed >> 24) {}
	FColor(uint8 InR, uint8 InG, uint8 InB, uint8 InA = 255) : B(InB), G(InG), R(InR), A(InA) {}
	__NAMED_COLOURS(FColor, 255)
	FLinearColor ReinterpretAsLinear() const { return FLinearColor(R / 255.f, G / 255.f, B / 255.f, A / 255.f); }
	__DEFAULT_EQUALITY(FColor)
	friend FArchive& operator<<(FArchive& Ar, FColor& Colour)
	{
		Ar.__Recalled("a colour");
		return Ar << Colour.B << Colour.G << Colour.R << Colour.A;
	}
};

USTRUCT()
struct FLinearColor
{
	UPROPERTY()
	float R;
	UPROPERTY()
	float G;
	UPROPERTY()
	float B;
	UPROPERTY()
	float A;
	FLinearColor() {}
	explicit FLinearColor(EForceInit) {}
	FLinearColor(float InR, float InG, float InB, float InA = 1) : R(InR), G(InG), B(InB), A(InA) {}
	__NAMED_COLOURS(FLinearColor, 1)
	static float __FromSrgb(uint8 Byte)
	{
		double Value = Byte / 255.0;
		return Value <= 0.04045 ? Value / 12.92 : FMath::Pow((Value + 0.055) / 1.055, 2.4);
	}
	FLinearColor(const FColor& Colour)
		: R(__FromSrgb(Colour.R)), G(__FromSrgb(Colour.G)), B(__FromSrgb(Colour.B)), A(Colour.A / 255.f)
	{
	}
	static uint8 __ToByte(float Value) { return uint8(FMath::Clamp(Value, 0.f, 1.f) * 255.f + 0.5f); }
	FColor QuantizeRound() const { return FColor(__ToByte(R), __ToByte(G), __ToByte(B), __ToByte(A)); }
	explicit FLinearColor(const FVector& V) : FLinearColor(V.X, V.Y, V.Z) {}
	FLinearColor operator+(const FLinearColor& C) const { return FLinearColor(R + C.R, G + C.G, B + C.B, A + C.A); }
	FLinearColor operator-(const FLinearColor& C) const { return FLinearColor(R - C.R, G - C.G, B - C.B, A - C.A); }
	FLinearColor operator*(const FLinearColor& C) const { return FLinearColor(R * C.R, G * C.G, B * C.B, A * C.A); }
	__SCALING(FLinearColor, float, FLinearColor(R* Scale, G* Scale, B* Scale, A* Scale))
	__DEFAULT_EQUALITY(FLinearColor)
	friend FArchive& operator<<(FArchive& Ar, FLinearColor& Colour)
	{
		Ar.__Recalled("a colour");
		return Ar << Colour.R << Colour.G << Colour.B << Colour.A;
	}
};

#define __INTEGER_ARITHMETIC(T, Count) \
	T operator+(const T& V) const { return T(*this) += V; } \
	T operator-(const T& V) const { return T(*this) -= V; } \
	T operator*(int32 Scale) const { return T(*this) *= Scale; } \
	T operator/(int32 Divisor) const { return T(*this) /= Divisor; } \
	T& operator+=(const T& V) \
	{ \
		for (int32 Axis = 0; Axis < Count; ++Axis) \
			(*this)[Axis] += V[Axis]; \
		return *this; \
	} \
	T& operator-=(const T& V) { return *this += V * -1; } \
	T& operator*=(int32 Scale) \
	{ \
		for (int32 Axis = 0; Axis < Count; ++Axis) \
			(*this)[Axis] *= Scale; \
		return *this; \
	} \
	T& operator/=(int32 Divisor) \
	{ \
		for (int32 Axis = 0; Axis < Count; ++Axis) \
			(*this)[Axis] /= Divisor; \
		return *this; \
	} \
	int32 operator[](int32 Axis) const { return (*const_cast<T*>(this))[Axis]; }

USTRUCT()
struct FIntPoint
{
	UPROPERTY()
	int32 X;
	UPROPERTY()
	int32 Y;
	FIntPoint() {}
	FIntPoint(int32 All) : X(All), Y(All) {}
	FIntPoint(int32 InX, int32 InY) : X(InX), Y(InY) {}
	static inline const FIntPoint ZeroValue{0}, NoneValue{-1};
	explicit FIntPoint(EForceInit) {}
	int32& operator[](int32 Axis) { return Axis == 0 ? X : Y; }
	__INTEGER_ARITHMETIC(FIntPoint, 2)
	__DEFAULT_EQUALITY(FIntPoint)
	friend FArchive& operator<<(FArchive& Ar, FIntPoint& Point)
	{
		Ar.__Recalled("an integer vector");
		return Ar << Point.X << Point.Y;
	}
};

USTRUCT()
struct FIntVector
{
	UPROPERTY()
	int32 X;
	UPROPERTY()
	int32 Y;
	UPROPERTY()
	int32 Z;
	FIntVector() {}
	explicit FIntVector(int32 All) : X(All), Y(All), Z(All) {}
	FIntVector(int32 InX, int32 InY, int32 InZ) : X(InX), Y(InY), Z(InZ) {}
	static inline const FIntVector ZeroValue{0}, NoneValue{-1};
	explicit FIntVector(const FVector& V) : X(V.X), Y(V.Y), Z(V.Z) {}
	int32& operator[](int32 Axis) { return Axis == 0 ? X : Axis == 1 ? Y : Z; }
	__INTEGER_ARITHMETIC(FIntVector, 3)
	__DEFAULT_EQUALITY(FIntVector)
	friend FArchive& operator<<(FArchive& Ar, FIntVector& V)
	{
		Ar.__Recalled("an integer vector");
		return Ar << V.X << V.Y << V.Z;
	}
};
