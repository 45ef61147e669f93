// Teams, which games often replicate.

namespace ETeamAttitude
{
	enum Type : int32
	{
		Friendly,
		Neutral,
		Hostile
	};
}

USTRUCT()
struct FGenericTeamId
{
	GENERATED_BODY()
	static inline const FGenericTeamId NoTeam;

	FGenericTeamId(uint8 InTeamID = 255) : TeamID(InTeamID) {}
	operator uint8() const { return TeamID; }
	uint8 GetId() const { return TeamID; }

	static FGenericTeamId GetTeamIdentifier(const AActor* TeamMember)
	{
		const IGenericTeamAgentInterface* Agent = Cast<const IGenericTeamAgentInterface>(TeamMember);
		return Agent ? Agent->GetGenericTeamId() : FGenericTeamId();
	}
	static ETeamAttitude::Type GetAttitude(FGenericTeamId A, FGenericTeamId B)
	{
		return A.TeamID == B.TeamID ? ETeamAttitude::Friendly : ETeamAttitude::Hostile;
	}
	static ETeamAttitude::Type GetAttitude(const AActor* A, const AActor* B)
	{
		const IGenericTeamAgentInterface* Agent = Cast<const IGenericTeamAgentInterface>(A);
		return Agent && B ? Agent->GetTeamAttitudeTowards(*B) : ETeamAttitude::Neutral;
	}

protected:
	UPROPERTY()
	uint8 TeamID;
};

__OBJECT_CLASS(UGenericTeamAgentInterface, UInterface)

class IGenericTeamAgentInterface
{
	GENERATED_BODY()
public:
	virtual void SetGenericTeamId(const FGenericTeamId& TeamID) {}
	virtual FGenericTeamId GetGenericTeamId() const { return FGenericTeamId(); }
	virtual ETeamAttitude::Type GetTeamAttitudeTowards(const AActor& Other) const
	{
		const IGenericTeamAgentInterface* Agent = Cast<const IGenericTeamAgentInterface>(&Other);
		return Agent ? FGenericTeamId::GetAttitude(GetGenericTeamId(), Agent->GetGenericTeamId())
					 : ETeamAttitude::Neutral;
	}
};
