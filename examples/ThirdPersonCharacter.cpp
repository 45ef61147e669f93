#include "ThirdPersonCharacter.h"

#include "Camera/CameraComponent.h"
#include "Components/CapsuleComponent.h"
#include "EnhancedInputComponent.h"
#include "EnhancedInputSubsystems.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/SpringArmComponent.h"
#include "Net/UnrealNetwork.h"

DEFINE_LOG_CATEGORY(LogThirdPerson);

AThirdPersonCharacter::AThirdPersonCharacter()
{
	GetCapsuleComponent()->InitCapsuleSize(42.f, 96.f);

	// The controller turns the camera, and the character faces the way it walks.
	bUseControllerRotationPitch = bUseControllerRotationYaw = bUseControllerRotationRoll = false;
	UCharacterMovementComponent* Movement = GetCharacterMovement();
	Movement->bOrientRotationToMovement = true;
	Movement->RotationRate = FRotator(0.f, 500.f, 0.f);
	Movement->JumpZVelocity = 700.f;
	Movement->AirControl = 0.35f;
	Movement->MaxWalkSpeed = 500.f;
	Movement->MinAnalogWalkSpeed = 20.f;
	Movement->BrakingDecelerationWalking = 2000.f;
	Movement->BrakingDecelerationFalling = 1500.f;

	CameraBoom = CreateDefaultSubobject<USpringArmComponent>(TEXT("CameraBoom"));
	CameraBoom->SetupAttachment(RootComponent);
	CameraBoom->TargetArmLength = 400.f;
	CameraBoom->bUsePawnControlRotation = true;

	FollowCamera = CreateDefaultSubobject<UCameraComponent>(TEXT("FollowCamera"));
	FollowCamera->SetupAttachment(CameraBoom, USpringArmComponent::SocketName);
	FollowCamera->bUsePawnControlRotation = false;
}

void AThirdPersonCharacter::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AThirdPersonCharacter, Ammo);
}

void AThirdPersonCharacter::NotifyControllerChanged()
{
	Super::NotifyControllerChanged();

	const APlayerController* Player = Cast<APlayerController>(Controller);
	if (!Player) return;
	if (auto* Input = ULocalPlayer::GetSubsystem<UEnhancedInputLocalPlayerSubsystem>(Player->GetLocalPlayer()))
	{
		Input->AddMappingContext(DefaultMappingContext, 0);
	}
}

void AThirdPersonCharacter::SetupPlayerInputComponent(UInputComponent* PlayerInputComponent)
{
	UEnhancedInputComponent* Input = CastChecked<UEnhancedInputComponent>(PlayerInputComponent);
	Input->BindAction(JumpAction, ETriggerEvent::Started, this, &ACharacter::Jump);
	Input->BindAction(JumpAction, ETriggerEvent::Completed, this, &ACharacter::StopJumping);
	Input->BindAction(MoveAction, ETriggerEvent::Triggered, this, &AThirdPersonCharacter::Move);
	Input->BindAction(LookAction, ETriggerEvent::Triggered, this, &AThirdPersonCharacter::Look);
	Input->BindAction(FireAction, ETriggerEvent::Started, this, &AThirdPersonCharacter::Fire);
}

void AThirdPersonCharacter::Move(const FInputActionValue& Value)
{
	if (!Controller) return;
	const FVector2D Stick = Value.Get<FVector2D>();
	const FRotationMatrix Heading(FRotator(0, Controller->GetControlRotation().Yaw, 0));
	AddMovementInput(Heading.GetUnitAxis(EAxis::X), Stick.Y);
	AddMovementInput(Heading.GetUnitAxis(EAxis::Y), Stick.X);
}

void AThirdPersonCharacter::Look(const FInputActionValue& Value)
{
	const FVector2D Turn = Value.Get<FVector2D>();
	AddControllerYawInput(Turn.X);
	AddControllerPitchInput(Turn.Y);
}

void AThirdPersonCharacter::Fire()
{
	if (Ammo > 0) ServerFire();
}

void AThirdPersonCharacter::ServerFire_Implementation()
{
	if (Ammo > 0) --Ammo;
}

void AThirdPersonCharacter::OnRep_Ammo()
{
	UE_LOG(LogThirdPerson, Log, TEXT("%s has %d rounds left"), *GetName(), Ammo);
}
