// Input actions, their values and mapping contexts. See core/unreal/world/input_assets.ts for where the assets come
// from.

UCLASS()
class UInputAction : public UDataAsset
{
	GENERATED_BODY()
};

UCLASS()
class UInputMappingContext : public UDataAsset
{
	GENERATED_BODY()
};

enum class ETriggerEvent : uint8
{
	None = 0,
	Triggered = 1,
	Started = 2,
	Ongoing = 4,
	Canceled = 8,
	Completed = 16
};

enum class EInputActionValueType : uint8
{
	Boolean,
	Axis1D,
	Axis2D,
	Axis3D
};

// This struct has no UPROPERTY, so as an RPC's parameter it arrives as zero.
USTRUCT()
struct FInputActionValue
{
	using Axis1D = float;
	using Axis2D = FVector2D;
	using Axis3D = FVector;
	FInputActionValue() {}
	FInputActionValue(bool bInValue) : Value(bInValue ? 1 : 0, 0, 0) {}
	FInputActionValue(float InValue) : Value(InValue, 0, 0), ValueType(EInputActionValueType::Axis1D) {}
	FInputActionValue(FVector2D InValue) : Value(InValue.X, InValue.Y, 0), ValueType(EInputActionValueType::Axis2D) {}
	FInputActionValue(FVector InValue) : Value(InValue), ValueType(EInputActionValueType::Axis3D) {}
	FInputActionValue(EInputActionValueType InType, FVector InValue) : Value(InValue), ValueType(InType) {}

	template<class T> T Get() const
	{
		T Result;
		__Read(Result);
		return Result;
	}
	float operator[](int32 Index) const { return Value[Index]; }
	bool IsNonZero(float Tolerance = UE_KINDA_SMALL_NUMBER) const { return GetMagnitudeSq() >= Tolerance * Tolerance; }
	float GetMagnitudeSq() const { return Value.SizeSquared(); }
	// Along one axis, the magnitude keeps its sign.
	float GetMagnitude() const { return int32(ValueType) < 2 ? Value.X : Value.Size(); }
	EInputActionValueType GetValueType() const { return ValueType; }
	void Reset() { Value = FVector::ZeroVector; }

private:
	void __Read(bool& Out) const { Out = IsNonZero(); }
	void __Read(float& Out) const { Out = Value.X; }
	void __Read(FVector2D& Out) const { Out = FVector2D(Value.X, Value.Y); }
	void __Read(FVector& Out) const { Out = Value; }
	FVector Value;
	EInputActionValueType ValueType;
};

struct FInputActionInstance
{
	const UInputAction* SourceAction;
	ETriggerEvent TriggerEvent;
	FInputActionValue Value;
	float ElapsedProcessedTime;
	const UInputAction* GetSourceAction() const { return SourceAction; }
	ETriggerEvent GetTriggerEvent() const { return TriggerEvent; }
	FInputActionValue GetValue() const { return Value; }
	float GetElapsedTime() const { return ElapsedProcessedTime; }
	float GetTriggeredTime() const { return ElapsedProcessedTime; }
};

struct FModifyContextOptions
{
	bool bIgnoreAllPressedKeysUntilRelease = true, bForceImmediately, bNotifyUserSettings;
};

UCLASS()
class UEnhancedInputLocalPlayerSubsystem : public ULocalPlayerSubsystem
{
	GENERATED_BODY()
public:
	virtual void AddMappingContext(
		const UInputMappingContext* Context, int32 Priority, const FModifyContextOptions& Options = {})
	{
		__Contexts.AddUnique(Context);
	}
	virtual void RemoveMappingContext(const UInputMappingContext* Context, const FModifyContextOptions& Options = {})
	{
		__Contexts.Remove(Context);
	}
	virtual void ClearAllMappings() { __Contexts.Empty(); }
	virtual bool HasMappingContext(const UInputMappingContext* Context) const
	{
		return Context && __Contexts.Contains(Context);
	}
	TArray<const UInputMappingContext*> __Contexts;
};
