#pragma once

#include "CoreMinimal.h"
#include "MassEntityQuery.h"
#include "MassProcessor.h"
#include "GradeProcessor.generated.h"

// Every zombie's entity has one.
USTRUCT()
struct FGradeFragment : public FMassFragment
{
	GENERATED_BODY()

	// What its actor was last given, or 0 before that.
	float Frequency = 0.f;
};

UCLASS()
class UGradeProcessor : public UMassProcessor
{
	GENERATED_BODY()

public:
	UGradeProcessor();

protected:
	virtual void ConfigureQueries(const TSharedRef<FMassEntityManager>& EntityManager) override;
	virtual void Execute(FMassEntityManager& EntityManager, FMassExecutionContext& Context) override;

private:
	FMassEntityQuery Query;
};
