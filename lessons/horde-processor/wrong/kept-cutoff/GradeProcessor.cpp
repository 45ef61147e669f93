#include "GradeProcessor.h"
#include "MassActorSubsystem.h"
#include "MassExecutionContext.h"
#include "MassLODFragments.h"
#include "NearestCutoff.h"
#include "Zombie.h"

UGradeProcessor::UGradeProcessor()
	: Query(*this)
{
	ExecutionFlags = uint8(EProcessorExecutionFlags::Server);

	// It calls actors, which is not safe on a worker thread.
	bRequiresGameThreadExecution = true;
}

void UGradeProcessor::ConfigureQueries(
	const TSharedRef<FMassEntityManager>& EntityManager)
{
	Query.AddRequirement<FMassViewerInfoFragment>(EMassFragmentAccess::ReadOnly);
	Query.AddRequirement<FGradeFragment>(EMassFragmentAccess::ReadWrite);
	Query.AddRequirement<FMassActorFragment>(EMassFragmentAccess::ReadWrite);
}

void UGradeProcessor::Execute(
	FMassEntityManager& EntityManager, FMassExecutionContext& Context)
{
	static FNearestCutoff Cutoff;
	Query.ForEachEntityChunk(Context, [&](FMassExecutionContext& Chunk)
	{
		const auto Viewers = Chunk.GetFragmentView<FMassViewerInfoFragment>();
		for (auto It = Chunk.CreateEntityIterator(); It; ++It)
		{
			Cutoff.Offer(Viewers[It].ClosestViewerDistanceSq);
		}
	});

	Query.ForEachEntityChunk(Context, [&](FMassExecutionContext& Chunk)
	{
		const auto Viewers = Chunk.GetFragmentView<FMassViewerInfoFragment>();
		const auto Grades = Chunk.GetMutableFragmentView<FGradeFragment>();
		const auto Actors = Chunk.GetMutableFragmentView<FMassActorFragment>();

		for (auto It = Chunk.CreateEntityIterator(); It; ++It)
		{
			const bool bNear = Cutoff.Includes(Viewers[It].ClosestViewerDistanceSq);
			const float Frequency = bNear
				? AZombie::NearFrequency
				: AZombie::FarFrequency;
			if (Grades[It].Frequency == Frequency)
			{
				continue;
			}

			if (AActor* Zombie = Actors[It].GetMutable())
			{
				Grades[It].Frequency = Frequency;
				Zombie->SetNetUpdateFrequency(Frequency);
				Zombie->ForceNetUpdate();
			}
		}
	});
}
