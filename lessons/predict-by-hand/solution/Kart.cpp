#include "Kart.h"
#include "Components/InputComponent.h"
#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "Net/UnrealNetwork.h"

void AKart::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);

	if (IsLocallyControlled())
	{
		const FKartMove Move = MakeMove(DeltaTime);

		// On a listen host, ServerMove runs the move at once.
		if (!HasAuthority())
		{
			Simulate(Move);
			PendingMoves.Add(Move);
		}
		ServerMove(Move);
	}
}

void AKart::ServerMove_Implementation(FKartMove Move)
{
	const double Now = GetWorld()->GetTimeSeconds();
	TimeCredit = FMath::Min(TimeCredit + Now - LastMoveTime, MaxTimeCredit);
	LastMoveTime = Now;

	// Written this way round, the test also refuses NaN.
	if (Move.DeltaTime > 0.f && Move.DeltaTime <= TimeCredit)
	{
		TimeCredit -= Move.DeltaTime;
		Simulate(Move);
	}

	// A refused move is answered too, so that the client stops replaying it.
	ServerState.LastMoveId = Move.Id;
	PublishState();
}

void AKart::OnRep_ServerState()
{
	SetActorLocationAndRotation(ServerState.Location, FRotator(0.f, ServerState.Yaw, 0.f));
	Speed = ServerState.Speed;

	PendingMoves.RemoveAll([this](const FKartMove& Move) { return Move.Id <= ServerState.LastMoveId; });
	for (const FKartMove& Move : PendingMoves)
	{
		Simulate(Move);
	}
}

// The same state and the same move give the same result on any machine.
void AKart::Simulate(const FKartMove& Move)
{
	const float Wanted = FMath::Clamp(Move.Throttle, -1.f, 1.f) * MaxSpeed;
	Speed = FMath::FInterpConstantTo(Speed, Wanted, Move.DeltaTime, Acceleration);

	const float Turn = FMath::Clamp(Move.Steer, -1.f, 1.f) * TurnRate * Speed / MaxSpeed;
	const FRotator Facing(0.f, GetActorRotation().Yaw + Turn * Move.DeltaTime, 0.f);
	SetActorLocationAndRotation(GetActorLocation() + Facing.Vector() * Speed * Move.DeltaTime, Facing);
}

FKartMove AKart::MakeMove(float DeltaTime)
{
	FKartMove Move;
	Move.Id = NextMoveId++;
	Move.DeltaTime = DeltaTime;
	Move.Throttle = Throttle;
	Move.Steer = Steer;
	return Move;
}

void AKart::PublishState()
{
	ServerState.Location = GetActorLocation();
	ServerState.Yaw = GetActorRotation().Yaw;
	ServerState.Speed = Speed;
}

void AKart::Bump(const FVector& Offset)
{
	AddActorWorldOffset(Offset);
	PublishState();
}

AKart::AKart()
{
	PrimaryActorTick.bCanEverTick = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));

	// ServerState takes its place.
	SetReplicatingMovement(false);
}

void AKart::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AKart, ServerState);
}

void AKart::SetupPlayerInputComponent(UInputComponent* Input)
{
	Super::SetupPlayerInputComponent(Input);

	Input->BindAxis("Throttle", this, &AKart::SetThrottle);
	Input->BindAxis("Steer", this, &AKart::SetSteer);
}
