#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Storage.generated.h"

// A subobject: it replicates on the channel of the actor that lists it.
UCLASS()
class UStorageContents : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	TArray<int32> ItemIds;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class AStorageChest : public AActor
{
	GENERATED_BODY()

public:
	AStorageChest();

	// How close a player must stand to be sent the contents, in centimetres.
	static constexpr float ViewRange = 1000.f;

	// Called on the server.
	void Deposit(int32 ItemId) { Contents->ItemIds.Add(ItemId); }

	// The server's crafting and saving use this, and so does a client's interface.
	int32 CountItems() const { return Contents ? Contents->ItemIds.Num() : 0; }

	UPROPERTY(Replicated)
	TObjectPtr<UStorageContents> Contents;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	void RefreshViewers();

	FTimerHandle RefreshTimer;

	// One group for each chest.
	FName Group;
};
