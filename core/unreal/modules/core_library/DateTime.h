// Spans of time, dates and clocks. A tick is 100 nanoseconds, and dates count from the year 1.

namespace ETimespan
{
	constexpr int64 TicksPerMillisecond = 10000, TicksPerSecond = 1000 * TicksPerMillisecond,
					TicksPerMinute = 60 * TicksPerSecond, TicksPerHour = 60 * TicksPerMinute,
					TicksPerDay = 24 * TicksPerHour;
}
// The time since the scenario began, on which all machines agree.
double __ScenarioSeconds();

#define __TICK_MEMBERS(T) \
	UPROPERTY() \
	int64 Ticks; \
	T() {} \
	T(int64 InTicks) : Ticks(InTicks) {} \
	int64 GetTicks() const { return Ticks; } \
	bool operator==(const T& Other) const { return Ticks == Other.Ticks; } \
	bool operator<(const T& Other) const { return Ticks < Other.Ticks; } \
	bool operator>(const T& Other) const { return Ticks > Other.Ticks; } \
	bool operator<=(const T& Other) const { return Ticks <= Other.Ticks; } \
	bool operator>=(const T& Other) const { return Ticks >= Other.Ticks; } \
	T operator+(const FTimespan& Span) const { return T(Ticks + Span.Ticks); } \
	T operator-(const FTimespan& Span) const { return T(Ticks - Span.Ticks); } \
	T& operator+=(const FTimespan& Span) { return *this = *this + Span; } \
	T& operator-=(const FTimespan& Span) { return *this = *this - Span; } \
	friend FArchive& operator<<(FArchive& Ar, T& Time) \
	{ \
		Ar.__Recalled("a date or a span of time"); \
		return Ar << Time.Ticks; \
	} \
	__WHOLE_NET_SERIALIZE

USTRUCT()
struct FTimespan
{
	__TICK_MEMBERS(FTimespan)
	FTimespan(int32 Hours, int32 Minutes, int32 Seconds) : FTimespan(0, Hours, Minutes, Seconds) {}
	FTimespan(int32 Days, int32 Hours, int32 Minutes, int32 Seconds, int32 Nanoseconds = 0)
		: Ticks((((Days * 24ll + Hours) * 60 + Minutes) * 60 + Seconds) * ETimespan::TicksPerSecond + Nanoseconds / 100)
	{
	}
	static FTimespan Zero() { return FTimespan(0); }
	static FTimespan MinValue() { return FTimespan(MIN_int64); }
	static FTimespan MaxValue() { return FTimespan(MAX_int64); }
	static FTimespan FromDays(double Count) { return FMath::RoundToInt(Count * ETimespan::TicksPerDay); }
	static FTimespan FromHours(double Count) { return FMath::RoundToInt(Count * ETimespan::TicksPerHour); }
	static FTimespan FromMinutes(double Count) { return FMath::RoundToInt(Count * ETimespan::TicksPerMinute); }
	static FTimespan FromSeconds(double Count) { return FMath::RoundToInt(Count * ETimespan::TicksPerSecond); }
	static FTimespan FromMilliseconds(double Count)
	{
		return FMath::RoundToInt(Count * ETimespan::TicksPerMillisecond);
	}
	FTimespan operator-() const { return FTimespan(-Ticks); }
	FTimespan operator*(double Scale) const { return int64(Ticks * Scale); }
	FTimespan operator/(double Divisor) const { return int64(Ticks / Divisor); }
	FTimespan operator%(const FTimespan& Other) const { return Ticks % Other.Ticks; }
	FTimespan& operator*=(double Scale) { return *this = *this * Scale; }
	FTimespan& operator/=(double Divisor) { return *this = *this / Divisor; }
	FTimespan& operator%=(const FTimespan& Other) { return *this = *this % Other; }
	bool IsZero() const { return Ticks == 0; }
	FTimespan GetDuration() const { return FMath::Abs(Ticks); }
	int32 GetDays() const { return Ticks / ETimespan::TicksPerDay; }
	int32 GetHours() const { return Ticks / ETimespan::TicksPerHour % 24; }
	int32 GetMinutes() const { return Ticks / ETimespan::TicksPerMinute % 60; }
	int32 GetSeconds() const { return Ticks / ETimespan::TicksPerSecond % 60; }
	int32 GetFractionMilli() const { return Ticks / ETimespan::TicksPerMillisecond % 1000; }
	double GetTotalDays() const { return double(Ticks) / ETimespan::TicksPerDay; }
	double GetTotalHours() const { return double(Ticks) / ETimespan::TicksPerHour; }
	double GetTotalMinutes() const { return double(Ticks) / ETimespan::TicksPerMinute; }
	double GetTotalSeconds() const { return double(Ticks) / ETimespan::TicksPerSecond; }
	double GetTotalMilliseconds() const { return double(Ticks) / ETimespan::TicksPerMillisecond; }
	FString ToString(const TCHAR* Pattern) const
	{
		const FTimespan Size = GetDuration();
		return (Ticks < 0 ? "-" : "+") +
			__FillTime(Pattern, "dhmsf",
				{Size.GetDays(), Size.GetHours(), Size.GetMinutes(), Size.GetSeconds(), Size.GetFractionMilli()},
				{1, 2, 2, 2, 3});
	}
	FString ToString() const { return ToString(GetDays() == 0 ? "%h:%m:%s.%f" : "%d.%h:%m:%s.%f"); }
};
__NET_SERIALIZED(FTimespan)

USTRUCT()
struct FDateTime
{
	__TICK_MEMBERS(FDateTime)
	FDateTime(
		int32 Year, int32 Month, int32 Day, int32 Hour = 0, int32 Minute = 0, int32 Second = 0, int32 Millisecond = 0)
	{
		checkf(Validate(Year, Month, Day, Hour, Minute, Second, Millisecond), "This is not a valid date.");
		Ticks = FTimespan(__DaysBefore(Year, Month) + Day - 1, Hour, Minute, Second, Millisecond * 1000000).Ticks;
	}
	static FDateTime MinValue() { return FDateTime(0); }
	static FDateTime MaxValue() { return FDateTime(3652059 * ETimespan::TicksPerDay - 1); }
	static FDateTime UtcNow() { return FDateTime(2025, 1, 1, 12) + FTimespan::FromSeconds(__ScenarioSeconds()); }
	static FDateTime Now() { return UtcNow(); }
	static FDateTime FromUnixTimestamp(int64 Seconds)
	{
		return FDateTime(1970, 1, 1) + FTimespan(Seconds * ETimespan::TicksPerSecond);
	}
	int64 ToUnixTimestamp() const { return (*this - FDateTime(1970, 1, 1)).Ticks / ETimespan::TicksPerSecond; }
	FTimespan operator-(const FDateTime& Other) const { return FTimespan(Ticks - Other.Ticks); }

	static bool IsLeapYear(int32 Year) { return Year % 4 == 0 && (Year % 100 != 0 || Year % 400 == 0); }
	static int32 DaysInYear(int32 Year) { return 365 + IsLeapYear(Year); }
	static int32 DaysInMonth(int32 Year, int32 Month)
	{
		return Month == 2 ? 28 + IsLeapYear(Year) : 30 + (Month + Month / 8) % 2;
	}
	static bool Validate(int32 Year, int32 Month, int32 Day, int32 Hour, int32 Minute, int32 Second, int32 Millisecond)
	{
		return Year >= 1 && Year <= 9999 && Month >= 1 && Month <= 12 && Day >= 1 && Day <= DaysInMonth(Year, Month) &&
			uint32(Hour) < 24 && uint32(Minute) < 60 && uint32(Second) < 60 && uint32(Millisecond) < 1000;
	}
	static int32 __DaysBefore(int32 Year, int32 Month)
	{
		int32 Days = (Year - 1) * 365 + (Year - 1) / 4 - (Year - 1) / 100 + (Year - 1) / 400;
		while (--Month > 0)
			Days += DaysInMonth(Year, Month);
		return Days;
	}
	int32 __Days() const { return FTimespan(Ticks).GetDays(); }
	int32 GetYear() const
	{
		int32 Year = __Days() / 366 + 1;
		while (__DaysBefore(Year + 1, 1) <= __Days())
			++Year;
		return Year;
	}
	int32 GetMonth() const
	{
		int32 Month = 12;
		while (Month > 1 && __DaysBefore(GetYear(), Month) > __Days())
			--Month;
		return Month;
	}
	int32 GetDay() const { return __Days() - __DaysBefore(GetYear(), GetMonth()) + 1; }
	int32 GetDayOfYear() const { return __Days() - __DaysBefore(GetYear(), 1) + 1; }
	FDateTime GetDate() const { return *this - GetTimeOfDay(); }
	void GetDate(int32& OutYear, int32& OutMonth, int32& OutDay) const
	{
		OutYear = GetYear();
		OutMonth = GetMonth();
		OutDay = GetDay();
	}
	FTimespan GetTimeOfDay() const { return Ticks % ETimespan::TicksPerDay; }
	int32 GetHour() const { return GetTimeOfDay().GetHours(); }
	int32 GetMinute() const { return GetTimeOfDay().GetMinutes(); }
	int32 GetSecond() const { return GetTimeOfDay().GetSeconds(); }
	int32 GetMillisecond() const { return GetTimeOfDay().GetFractionMilli(); }
	FString ToString(const TCHAR* Pattern = "%Y.%m.%d-%H.%M.%S") const
	{
		return __FillTime(Pattern, "YymdHMSs",
			{GetYear(), GetYear() % 100, GetMonth(), GetDay(), GetHour(), GetMinute(), GetSecond(), GetMillisecond()},
			{4, 2, 2, 2, 2, 2, 2, 3});
	}
	FString ToIso8601() const { return ToString("%Y-%m-%dT%H:%M:%S.%sZ"); }
};
__NET_SERIALIZED(FDateTime)

// Each % and letter in Text becomes the value at that letter's place, padded with zeros to its width.
inline FString __FillTime(
	FString Text, const FString& Letters, const TArray<int32>& Values, const TArray<int32>& Widths)
{
	for (int32 Index = 0; Index < Letters.Len(); ++Index)
	{
		const FString Digits = FString::FromInt(Values[Index]).LeftPad(Widths[Index]).Replace(" ", "0");
		Text.ReplaceInline(*("%" + Letters.Mid(Index, 1)), *Digits, ESearchCase::CaseSensitive);
	}
	if (Text.Contains("%")) __Unsupported("this format for a date or a span of time");
	return Text;
}

struct FPlatformTime
{
	// This clock starts from a different value on each machine, so only differences on one machine mean anything.
	static double Seconds() { return 16777216.0 + uint16(__MachineSeed()) + __ScenarioSeconds(); }
};
