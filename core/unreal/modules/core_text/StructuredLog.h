// UE_LOGFMT: log lines whose fields have names in place of printf's formats.

#define UE_LOGFMT(Category, Verbosity, ...) UE_LOG(Category, Verbosity, "%s", *__FormatLog(#__VA_ARGS__, __VA_ARGS__))
#define UE_CLOGFMT(Condition, ...) \
	{ \
		if (Condition) UE_LOGFMT(__VA_ARGS__) \
	}

// Callers pass 0, which matches int32 best. So the int64 overload is taken only when no other one fits.
template<class T> FString __LogField(const T& Value, int64) { return Value.ToString(); }
template<__number T> FString __LogField(const T& Value, int32)
{
	return T(0.5) == 0 ? LexToString(Value) : FString::SanitizeFloat(Value, 0);
}
template<__enum T> FString __LogField(const T& Value, int32) { return LexToString(int64(Value)); }
template<class T> FString __LogField(T* const& Object, int32) { return Object ? Object->GetName() : FString("null"); }
inline FString __LogField(bool bValue, int32) { return LexToString(bValue); }
inline FString __LogField(const TCHAR* Text, int32) { return Text; }
inline FString __LogField(const FString& Text, int32) { return Text; }
// Fields come in the order of the placeholders, or as ("Name", Value) in any order, which Source shows.
template<class... A> FString __FormatLog(const FString& Source, const TCHAR* Pattern, const A&... Values)
{
	TArray<FString> Fields, Names;
	(Fields.Add(__LogField(Values, 0)), ...);
	FString::__FillPlaceholders(Pattern, [&](const FString& Name, FString& Rest) {
		Names.AddUnique(Name);
		return Name;
	});
	auto Place = [&](const FString& Name) { return Source.Replace(" ", "").Find(",(\"" + Name + "\","); };
	Names.StableSort([&](const FString& First, const FString& Second) { return Place(First) < Place(Second); });
	return FString::__FillPlaceholders(
		Pattern, [&](const FString& Name, FString& Rest) { return Fields[Names.Find(Name)]; });
}
