// AAIController. The level has no navigation mesh, so a request to move fails.

namespace EPathFollowingRequestResult
{
	enum Type
	{
		Failed,
		AlreadyAtGoal,
		RequestSuccessful
	};
}

inline EPathFollowingRequestResult::Type __CannotNavigate()
{
	__Simplified("This request to move fails, as RepLab has no navigation. Move the pawn with SetActorLocation.");
	return EPathFollowingRequestResult::Failed;
}

UCLASS()
class AAIController : public AController
{
	GENERATED_BODY()
public:
	bool bWantsPlayerState;
	virtual void PostInitializeComponents() override
	{
		Super::PostInitializeComponents();
		if (bWantsPlayerState) InitPlayerState();
	}
	template<class... Options> EPathFollowingRequestResult::Type MoveToActor(AActor* Goal, const Options&...)
	{
		return __CannotNavigate();
	}
	template<class... Options> EPathFollowingRequestResult::Type MoveToLocation(const FVector& Goal, const Options&...)
	{
		return __CannotNavigate();
	}

protected:
	virtual void OnPossess(APawn* InPawn) override
	{
		Super::OnPossess(InPawn);
		if (GetPawn()) ChangeState(NAME_Playing);
	}
};

class UAIBlueprintHelperLibrary
{
public:
	static AAIController* GetAIController(AActor* Actor)
	{
		const APawn* Pawn = Cast<APawn>(Actor);
		return Pawn ? Pawn->GetController<AAIController>() : Cast<AAIController>(Actor);
	}
	static void SimpleMoveToActor(AController* Controller, const AActor* Goal) { __CannotNavigate(); }
	static void SimpleMoveToLocation(AController* Controller, const FVector& Goal) { __CannotNavigate(); }
};
