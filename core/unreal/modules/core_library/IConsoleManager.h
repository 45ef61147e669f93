// Console variables. Each machine has its own, and they keep their defaults until code sets them.

enum EConsoleVariableFlags
{
	ECVF_Default = 0,
	ECVF_Cheat = 0x1,
	ECVF_ReadOnly = 0x4,
	ECVF_RenderThreadSafe = 0x20,
	ECVF_Scalability = 0x40,
	ECVF_ScalabilityGroup = 0x80,
	ECVF_SetByConstructor = 0,
	ECVF_SetByScalability = 0x1000000,
	ECVF_SetByGameSetting = 0x2000000,
	ECVF_SetByProjectSetting = 0x3000000,
	ECVF_SetByCommandline = 0xD000000,
	ECVF_SetByCode = 0xE000000,
	ECVF_SetByConsole = 0xF000000,
	ECVF_SetByMask = 0xFF000000
};
using FConsoleVariableDelegate = TDelegate<void(IConsoleVariable*)>;

class IConsoleVariable
{
public:
	virtual FString GetString() const = 0;
	virtual float GetFloat() const = 0;
	virtual int32 GetInt() const = 0;
	virtual bool GetBool() const = 0;
	// A value that was set from a source of higher priority stays.
	template<class T> void Set(const T& Value, uint32 SetBy = ECVF_SetByCode)
	{
		if ((SetBy & ECVF_SetByMask) < __SetBy) return;
		__SetBy = SetBy & ECVF_SetByMask;
		__Parse(LexToString(Value));
		__OnChanged.ExecuteIfBound(this);
	}
	template<class T> void SetWithCurrentPriority(const T& Value) { Set(Value, __SetBy); }
	void SetOnChangedCallback(const FConsoleVariableDelegate& Callback) { __OnChanged = Callback; }
	virtual void __Parse(const FString& Text) = 0;
	FConsoleVariableDelegate __OnChanged;
	uint32 __SetBy;
};

template<class T> struct __TConsoleVariable : IConsoleVariable
{
	T* Value;
	FString GetString() const override { return LexToString(*Value); }
	float GetFloat() const override { return __As<float>(); }
	int32 GetInt() const override { return __As<int32>(); }
	bool GetBool() const override { return __As<bool>(); }
	void __Parse(const FString& Text) override
	{
		const bool bIsWord = !std::is_same_v<T, FString> && (Text == "true" || Text == "false");
		LexFromString(*Value, bIsWord ? (Text == "true" ? "1" : "0") : *Text);
	}
	template<class U> U __As() const
	{
		U Converted;
		if constexpr (std::is_same_v<T, FString>)
			LexFromString(Converted, **Value);
		else
			Converted = U(*Value);
		return Converted;
	}
};

struct IConsoleManager
{
	static IConsoleManager& Get()
	{
		static IConsoleManager Manager;
		return Manager;
	}
	template<class T>
	IConsoleVariable* RegisterConsoleVariableRef(
		const TCHAR* Name, T& Value, const FString& Help, uint32 Flags = ECVF_Default)
	{
		__TConsoleVariable<T>* Variable = new __TConsoleVariable<T>();
		Variable->Value = &Value;
		return __Variables.Add(Name, Variable);
	}
	template<__number T>
	IConsoleVariable* RegisterConsoleVariable(
		const TCHAR* Name, T Default, const FString& Help, uint32 Flags = ECVF_Default)
	{
		return RegisterConsoleVariableRef(Name, *new T(Default), Help);
	}
	IConsoleVariable* RegisterConsoleVariable(
		const TCHAR* Name, bool bDefault, const FString& Help, uint32 Flags = ECVF_Default)
	{
		return RegisterConsoleVariableRef(Name, *new bool(bDefault), Help);
	}
	IConsoleVariable* RegisterConsoleVariable(
		const TCHAR* Name, const TCHAR* Default, const FString& Help, uint32 Flags = ECVF_Default)
	{
		return RegisterConsoleVariableRef(Name, *new FString(Default), Help);
	}
	IConsoleVariable* FindConsoleVariable(const TCHAR* Name, bool bTrackFrequentCalls = true) const
	{
		__StartStaticVariables();
		if (!__Variables.Contains(Name)) __NoteUnknownConsoleVariable(Name);
		return __Variables.FindRef(Name);
	}
	TMap<FString, IConsoleVariable*> __Variables;
};
void __StartStaticVariables();
void __NoteUnknownConsoleVariable(const TCHAR* Name);

struct __FAutoConsoleObject
{
	IConsoleVariable* __Variable;
	IConsoleVariable* AsVariable() const { return __Variable; }
	IConsoleVariable* operator->() const { return __Variable; }
	IConsoleVariable& operator*() const { return *__Variable; }
};

struct FAutoConsoleVariable : __FAutoConsoleObject
{
	template<class T>
	FAutoConsoleVariable(const TCHAR* Name, T Default, const FString& Help, uint32 Flags = ECVF_Default)
	{
		__Variable = IConsoleManager::Get().RegisterConsoleVariable(Name, Default, Help);
	}
	template<class T>
	FAutoConsoleVariable(const TCHAR* Name, T Default, const FString& Help, const FConsoleVariableDelegate& Callback,
		uint32 Flags = ECVF_Default)
		: FAutoConsoleVariable(Name, Default, Help)
	{
		__Variable->SetOnChangedCallback(Callback);
	}
};

struct FAutoConsoleVariableRef : __FAutoConsoleObject
{
	template<class T>
	FAutoConsoleVariableRef(const TCHAR* Name, T& Value, const FString& Help, uint32 Flags = ECVF_Default)
	{
		__Variable = IConsoleManager::Get().RegisterConsoleVariableRef(Name, Value, Help);
	}
	template<class T>
	FAutoConsoleVariableRef(const TCHAR* Name, T& Value, const FString& Help, const FConsoleVariableDelegate& Callback,
		uint32 Flags = ECVF_Default)
		: FAutoConsoleVariableRef(Name, Value, Help)
	{
		__Variable->SetOnChangedCallback(Callback);
	}
};

template<class T> struct TAutoConsoleVariable : __FAutoConsoleObject
{
	T __Current;
	TAutoConsoleVariable(const TCHAR* Name, const T& Default, const FString& Help, uint32 Flags = ECVF_Default)
		: __Current(Default)
	{
		__Variable = IConsoleManager::Get().RegisterConsoleVariableRef(Name, __Current, Help);
	}
	TAutoConsoleVariable(const TCHAR* Name, const T& Default, const FString& Help,
		const FConsoleVariableDelegate& Callback, uint32 Flags = ECVF_Default)
		: TAutoConsoleVariable(Name, Default, Help)
	{
		__Variable->SetOnChangedCallback(Callback);
	}
	T GetValueOnGameThread() const { return __Current; }
	T GetValueOnAnyThread(bool bForceGameThread = false) const { return __Current; }
};
