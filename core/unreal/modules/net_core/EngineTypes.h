// Engine types that serializers name, and that need no world.

UENUM()
enum EMovementMode : int32
{
	MOVE_None,
	MOVE_Walking,
	MOVE_NavWalking,
	MOVE_Falling,
	MOVE_Swimming,
	MOVE_Flying,
	MOVE_Custom,
	MOVE_MAX
};
constexpr int32 EHandKeypointCount = 26;

USTRUCT()
struct FTableRowBase
{
	GENERATED_BODY()
};

// With no assets there is no table, and so no row.
USTRUCT()
struct FDataTableRowHandle
{
	GENERATED_BODY()
	UPROPERTY()
	TObjectPtr<const UDataTable> DataTable;
	UPROPERTY()
	FName RowName;

	bool IsNull() const { return !DataTable && RowName.IsNone(); }
	__DEFAULT_EQUALITY(FDataTableRowHandle)
};
