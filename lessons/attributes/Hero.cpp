#include "Hero.h"

AHeroState::AHeroState()
{
	AbilitySystem = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("AbilitySystem"));
	AbilitySystem->SetIsReplicated(true);
	AbilitySystem->SetReplicationMode(EGameplayEffectReplicationMode::Mixed);

	HealthSet = CreateDefaultSubobject<UHealthSet>(TEXT("HealthSet"));
}

void AHero::PossessedBy(AController* NewController)
{
	Super::PossessedBy(NewController);
	InitAbilitySystem();
}

void AHero::OnRep_PlayerState()
{
	Super::OnRep_PlayerState();
	InitAbilitySystem();
}

void AHero::InitAbilitySystem()
{
	AHeroState* State = GetPlayerState<AHeroState>();
	if (!State)
	{
		return;
	}

	State->AbilitySystem->InitAbilityActorInfo(State, this);

	auto& Changed = State->AbilitySystem->GetGameplayAttributeValueChangeDelegate(
		UHealthSet::GetHealthAttribute());
	Changed.RemoveAll(this);
	Changed.AddUObject(this, &AHero::OnHealthChanged);
}

void AHero::OnHealthChanged(const FOnAttributeChangeData& Change)
{
	BarHealth = Change.NewValue;
}
