#include "GradeProcessor.h"
#include "MassActorSubsystem.h"
#include "MassExecutionContext.h"
#include "MassLODFragments.h"
#include "NearestCutoff.h"
#include "Zombie.h"

UGradeProcessor::UGradeProcessor()
	: Query(*this)
{
	ExecutionFlags = uint8(EProcessorExecutionFlags::Server | EProcessorExecutionFlags::Standalone);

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
	FNearestCutoff Cutoff;
	Query.ForEachEntityChunk(Context, [&Cutoff](FMassExecutionContext& Chunk)
	{
		for (const FMassViewerInfoFragment& Viewer : Chunk.GetFragmentView<FMassViewerInfoFragment>())
		{
			Cutoff.Offer(Viewer.ClosestViewerDistanceSq);
		}
	});

	Query.ForEachEntityChunk(Context, [Cutoff](FMassExecutionContext& Chunk)
	{
		const TConstArrayView<FMassViewerInfoFragment> Viewers = Chunk.GetFragmentView<FMassViewerInfoFragment>();
		const TArrayView<FGradeFragment> Grades = Chunk.GetMutableFragmentView<FGradeFragment>();
		const TArrayView<FMassActorFragment> Actors = Chunk.GetMutableFragmentView<FMassActorFragment>();

		for (int32 Index = 0; Index < Chunk.GetNumEntities(); ++Index)
		{
			const bool bNear = Cutoff.Includes(Viewers[Index].ClosestViewerDistanceSq);
			const float Frequency = bNear
				? AZombie::NearFrequency
				: AZombie::FarFrequency;
			if (Grades[Index].Frequency == Frequency)
			{
				continue;
			}

			if (AActor* Zombie = Actors[Index].GetMutable())
			{
				Grades[Index].Frequency = Frequency;
				Zombie->SetNetUpdateFrequency(Frequency);
				Zombie->ForceNetUpdate();
			}
		}
	});
}
