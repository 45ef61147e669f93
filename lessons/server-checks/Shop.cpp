#include "Shop.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Pawn.h"
#include "Net/UnrealNetwork.h"

AShop::AShop()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void AShop::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AShop, Prices);
}

FOrder AShop::MakeOrder(int32 Item, int32 Count)
{
	FOrder Order;
	Order.Shop = this;
	Order.Item = Item;
	Order.Count = Count;
	Order.UnitPrice = Prices[Item];
	return Order;
}

void ACustomer::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ACustomer, Gold);
	DOREPLIFETIME(ACustomer, Bag);
}

void ACustomer::Buy(AShop* Shop, int32 Item, int32 Count)
{
	const APawn* Body = GetPawn();
	if (Body && Body->GetDistanceTo(Shop) <= AShop::Reach
		&& Shop->Prices[Item] * Count <= Gold)
	{
		ServerBuy(Shop->MakeOrder(Item, Count));
	}
}

void ACustomer::ServerBuy_Implementation(const FOrder& Order)
{
	const int32 Cost = Order.UnitPrice * Order.Count;

	Gold -= Cost;
	Bag[Order.Item] += Order.Count;
	UE_LOG(LogTemp, Log, TEXT("Sold %d of item %d for %d gold, leaving %d"),
		Order.Count, Order.Item, Cost, Gold);
}
