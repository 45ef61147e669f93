/**
 * Exact lists of engine names that the stand-in does not declare: those that stop a run, and those that are safe to
 * skip. An entry is `Name`, `Class::Name`, or `Class::*`.
 */

function nameList(text: string): (name: string, owners: readonly string[]) => boolean {
  const names = new Set(text.trim().split(/\s+/));
  return (name, owners) =>
    names.has(name) || owners.some((owner) => names.has(`${owner}::${name}`) || names.has(`${owner}::*`));
}

/** Names that bear on replication, so a run that gets to one stops. */
export const isRefused = nameList(`
  GetNetDriver GetNetDriverName SetNetDriverName GetNetConnection GetNetOwningPlayer GetFunctionCallspace
  CallRemoteFunction ProcessEvent ExchangeNetRoles SwapRoles SetAutonomousProxy CopyRemoteRoleFrom
  CallPreReplication ForcePropertyCompare
  ForceNetRelevant SetNetPushIdDynamic
  SetPhysicsReplicationMode AActor::bNetTemporary AActor::NetDriverName AActor::SetRole AActor::bCallPreReplication
  AActor::SetCallPreReplication AActor::NetUpdateTime APlayerController::SetNetSpeed NetSerialize_Packed
  IsReplicationPausedForConnection OnReplicationPausedChanged TearOffReplicatedSubObjectOnRemotePeers
  AddActorComponentReplicatedSubObject RemoveActorComponentReplicatedSubObject
  DestroyActorComponentReplicatedSubObjectOnRemotePeers TearOffActorComponentReplicatedSubObjectOnRemotePeers
  BeginReplication EndReplication ServerUpdateLevelVisibility
  SetReplicatedPropertyToDefault DisableReplicatedLifetimeProperty ResetReplicatedLifetimeProperty
  RegisterReplicatedLifetimeProperty DisableAllReplicatedPropertiesOfClass GetReplicatedProperty
  IncrementArrayReplicationKey FastArrayDeltaSerialize_DeltaSerializeStructs
  UActorChannel::* UPackageMap::* UPackageMapClient::* FNetDeltaSerializeInfo::* FLifetimeProperty::*
  IRepChangedPropertyTracker::* FCustomPropertyConditionState::* FNetGUIDCache FNetworkObjectList FNetworkObjectInfo
  FReplicationSystemUtil FReplicationFragmentUtil FIrisFastArraySerializer
  UNetDriver::* UNetConnection::* UChannel::* UDemoNetDriver::* UReplicationGraph::* UReplicationDriver::*
  UReplicationSystem::* UNetworkSubsystem::* UNetPushModelHelpers::* FNetworkGUID FRepLayout FObjectReplicator FInBunch
  ServerTravel ClientTravel SeamlessTravel OpenLevel OpenLevelBySoftObjectPtr ClientReturnToMainMenu
  ClientReturnToMainMenuWithTextReason KickPlayer BanPlayer ProcessServerTravel ReturnToMainMenu ReturnToMainMenuHost
  AGameMode::RestartGame AGameModeBase::ResetLevel AGameModeBase::SwapPlayerControllers AGameModeBase::SetPause
  APlayerController::SetPause APlayerController::Pause APlayerController::ServerPause APlayerController::RestartLevel
  APlayerController::LocalTravel AController::ClientSetLocation UGameInstance::CreateLocalPlayer
  UGameplayStatics::CreatePlayer UGameplayStatics::RemovePlayer SetGamePaused SetGlobalTimeDilation
  UKismetSystemLibrary::Delay UKismetSystemLibrary::RetriggerableDelay UKismetSystemLibrary::MoveComponentTo UObject::Rename
  FSavedMove_Character::* FNetworkPredictionData_Client_Character::* FNetworkPredictionData_Server_Character::*
  FCharacterNetworkMoveData::* FCharacterNetworkMoveDataContainer::* FCharacterMoveResponseDataContainer::*
  FCharacterNetworkSerializationPackedBits::* AGameNetworkManager::* UCharacterMovementComponent::CallServerMove
  UCharacterMovementComponent::ServerMove UCharacterMovementComponent::ClientAdjustPosition
  ACharacter::ServerMove ACharacter::ClientAdjustPosition ACharacter::ClientAckGoodMove
  UCharacterMovementComponent::RequestDirectMove UCharacterMovementComponent::RequestPathMove
  UCharacterMovementComponent::AddRadialImpulse UCharacterMovementComponent::AddRadialForce
  ApplyRootMotionSource AttachRootComponentTo AttachRootComponentToActor DetachRootComponentFromParent
  DetachAllSceneComponents USceneComponent::AttachTo USceneComponent::DetachFromParent USceneComponent::K2_AttachToComponent
  USceneComponent::K2_DetachFromComponent SpawnActorAbsolute AActor::GetNetOwner
  TryActivateAbility TryActivateAbilityByClass TryActivateAbilitiesByTag InternalTryActivateAbility
  GiveAbilityAndActivateOnce K2_GiveAbilityAndActivateOnce TriggerAbilityFromGameplayEvent CallActivateAbility
  AbilityLocalInputPressed AbilityLocalInputReleased PressInputID ReleaseInputID LocalInputConfirm LocalInputCancel
  CreateNewPredictionKey CreateNewServerInitiatedKey
  ApplyGameplayEffectToSelf ApplyGameplayEffectToTarget ApplyGameplayEffectSpecToSelf ApplyGameplayEffectSpecToTarget
  BP_ApplyGameplayEffectToSelf BP_ApplyGameplayEffectToTarget BP_ApplyGameplayEffectSpecToSelf
  BP_ApplyGameplayEffectSpecToTarget ApplyGameplayEffectToOwner ApplyGameplayEffectSpecToOwner ApplyGameplayEffectSpec
  ExecuteGameplayCue AddGameplayCue AddGameplayCue_MinimalReplication ExecuteGameplayCueOnActor AddGameplayCueOnActor
  AddMinimalReplicationGameplayTag AddMinimalReplicationGameplayTags UAbilitySystemComponent::PlayMontage
  UAbilitySystemComponent::DefaultStartingData UAbilitySystemComponent::ReplicationProxyEnabled
  ServerSetReplicatedTargetData CallServerSetReplicatedTargetData ServerSetReplicatedTargetDataCancelled
  ServerSetReplicatedEvent ServerSetReplicatedEventWithPayload ClientSetReplicatedEvent ServerSetInputPressed
  ServerSetInputReleased FScopedServerAbilityRPCBatcher
  FScopedPredictionWindow
`);

/** Names that are about sound, meshes, widgets and the like. Even strict code may call them. */
export const isCosmetic = nameList(`
  PlaySound2D PlaySoundAtLocation SpawnSound2D SpawnSoundAtLocation SpawnSoundAttached ClientPlaySound
  ClientPlaySoundAtLocation SpawnEmitterAtLocation SpawnEmitterAttached SpawnDecalAtLocation SpawnDecalAttached
  PlayWorldCameraShake ClientStartCameraShake ClientPlayCameraShake ClientStopCameraShake ClientPlayForceFeedback
  PlayDynamicForceFeedback PlayHapticEffect StopHapticEffect SetInputMode bShowMouseCursor SetShowMouseCursor
  DefaultMouseCursor CurrentMouseCursor PlayAnimMontage StopAnimMontage PlayAnimation SetAnimation SetAnimationMode
  SetAnimInstanceClass SetAnimClass GetAnimInstance CreateWidget AddToViewport RemoveFromParent
  SetStaticMesh SetSkeletalMesh SetSkeletalMeshAsset SetMaterial SetMaterialByName SetOverlayMaterial
  CreateDynamicMaterialInstance CreateAndSetMaterialInstanceDynamic SetScalarParameterValueOnMaterials
  SetVectorParameterValueOnMaterials SetMorphTarget HideBoneByName UnHideBoneByName SetVisibility ToggleVisibility
  SetHiddenInGame SetOwnerNoSee SetOnlyOwnerSee SetCastShadow CastShadow bCastDynamicShadow SetRenderCustomDepth
  SetCustomDepthStencilValue SetCustomPrimitiveDataFloat MarkRenderStateDirty SetFieldOfView
  PrintString PrintText FlushPersistentDebugLines DrawDebugBox DrawDebugCamera DrawDebugCapsule
  DrawDebugCircle DrawDebugCone DrawDebugCoordinateSystem DrawDebugCrosshairs DrawDebugCylinder DrawDebugDirectionalArrow
  DrawDebugArrow DrawDebugLine DrawDebugPoint DrawDebugSolidBox DrawDebugSphere DrawDebugString
  AHUD::* APlayerCameraManager::* UAnimInstance::* UAnimMontage::* UAudioComponent::* USoundBase::* USoundCue::*
  UCameraComponent::* USpringArmComponent::* UDecalComponent::* ULightComponent::* UPointLightComponent::*
  USpotLightComponent::* URectLightComponent::* UDirectionalLightComponent::* UMaterialInstanceDynamic::*
  UMaterialInterface::* UKismetMaterialLibrary::* UNiagaraComponent::* UNiagaraFunctionLibrary::*
  UParticleSystemComponent::* UTextRenderComponent::* UWidgetComponent::* UUserWidget::* UWidget::* UTextBlock::*
  UProgressBar::* UImage::* UButton::* UWidgetBlueprintLibrary::*
`);
