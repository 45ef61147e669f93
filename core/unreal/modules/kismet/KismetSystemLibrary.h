// UKismetSystemLibrary: the functions of Blueprint's system library that C++ calls. KismetTraces.h adds the traces.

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

	// A timer that is known by its object and the name of a UFUNCTION.
	static FTimerHandle& __NamedTimer(const UObject* Object, const FString& FunctionName)
	{
		static TMap<FString, FTimerHandle> Handles;
		return Handles.FindOrAdd(FString::Printf("%u %s", Object->GetUniqueID(), *FunctionName));
	}
	static FTimerHandle K2_SetTimer(UObject* Object, FString FunctionName, float Time, bool bLooping)
	{
		if (!Object || !__HasUFunction(Object, FName(FunctionName)))
		{
			UE_LOG(LogBlueprintUserMessages, Warning, "SetTimer passed a bad function (%s) or object (%s)",
				*FunctionName, *GetNameSafe(Object));
			return FTimerHandle();
		}
		FTimerHandle& Handle = __NamedTimer(Object, FunctionName);
		GetWorld()->GetTimerManager().SetTimer(
			Handle, FTimerDelegate::CreateUFunction(Object, FName(FunctionName)), Time, bLooping);
		return Handle;
	}
	static void K2_ClearTimer(UObject* Object, FString FunctionName)
	{
		if (Object) GetWorld()->GetTimerManager().ClearTimer(__NamedTimer(Object, FunctionName));
	}
	static bool K2_IsTimerActive(UObject* Object, FString FunctionName)
	{
		return Object && GetWorld()->GetTimerManager().IsTimerActive(__NamedTimer(Object, FunctionName));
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
