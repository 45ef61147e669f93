#pragma once

#include "CoreMinimal.h"
#include "AbilitySystemInterface.h"
#include "GameFramework/Character.h"
#include "GameFramework/PlayerState.h"
#include "HealthSet.h"
#include "Hero.generated.h"

UCLASS()
class AHeroState : public APlayerState, public IAbilitySystemInterface
{
	GENERATED_BODY()

public:
	AHeroState();

	virtual UAbilitySystemComponent* GetAbilitySystemComponent() const override { return AbilitySystem; }

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UAbilitySystemComponent> AbilitySystem;

	UPROPERTY()
	TObjectPtr<UHealthSet> HealthSet;
};

UCLASS()
class AHero : public ACharacter
{
	GENERATED_BODY()

public:
	virtual void PossessedBy(AController* NewController) override;
	virtual void OnRep_PlayerState() override;

	// What the bar over this hero's head shows on this machine.
	float BarHealth = 0.f;

private:
	void InitAbilitySystem();
	void OnHealthChanged(const FOnAttributeChangeData& Change);
};
