#include "Hero.h"

AHeroState::AHeroState()
{
	AbilitySystem = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("AbilitySystem"));
	AbilitySystem->SetIsReplicated(true);
	AbilitySystem->SetReplicationMode(EGameplayEffectReplicationMode::Mixed);

	HealthSet = CreateDefaultSubobject<UHealthSet>(TEXT("HealthSet"));

	// A PlayerState's default is once a second.
	SetNetUpdateFrequency(100.f);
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

	// The delegate reports only later changes.
	BarHealth = State->HealthSet->GetHealth();
}

void AHero::OnHealthChanged(const FOnAttributeChangeData& Change)
{
	BarHealth = Change.NewValue;
}
