// UKismetSystemLibrary.

class UKismetSystemLibrary
{
public:
	static bool IsServer(const UObject* Context)
	{
		return UGameplayStatics::__WorldOf(Context) && !GetWorld()->IsNetMode(NM_Client);
	}
	static bool IsDedicatedServer(const UObject* Context) { return IsRunningDedicatedServer(); }
	static bool IsStandalone(const UObject* Context) { return GetWorld()->IsNetMode(NM_Standalone); }
	static double GetGameTimeInSeconds(const UObject* Context) { return UGameplayStatics::GetTimeSeconds(Context); }

	static bool IsValid(const UObject* Object) { return ::IsValid(Object); }
	static bool IsValidClass(const UClass* Class) { return Class != nullptr; }
	static FString GetObjectName(const UObject* Object) { return GetNameSafe(Object); }
	static FString GetDisplayName(const UObject* Object) { return Object ? Object->GetName() : FString(); }
	static FString GetClassDisplayName(const UClass* Class) { return GetDisplayName(Class); }
	static bool DoesImplementInterface(const UObject* Object, const UClass* Interface)
	{
		return Object && Object->GetClass()->ImplementsInterface(Interface);
	}

	static void PrintString(const UObject* Context, const FString& Text = "Hello", bool bPrintToScreen = true,
		bool bPrintToLog = true, FLinearColor Colour = FLinearColor(), float Seconds = 2, FName Key = NAME_None)
	{
		UE_LOG(LogBlueprintUserMessages, Log, "[%s] %s", *GetNameSafe(Context), *Text);
	}
	static void PrintText(const UObject* Context, const FText& Text, bool bPrintToScreen = true,
		bool bPrintToLog = true, FLinearColor Colour = FLinearColor(), float Seconds = 2, FName Key = NAME_None)
	{
		PrintString(Context, Text.ToString());
	}
};
