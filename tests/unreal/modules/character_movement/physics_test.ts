import { box, walks } from "./walkers.ts";

const CASES: Record<string, string> = {
  "at 60 Hz, full speed takes 18 steps and 97 cm, and stopping 6 steps and 16 cm": `
    W->Run(17, X); check(M->Velocity.X < 590); W->Run(1, X); Near(M->Velocity.X, 600, 0.01); Near(AT.X, 97, 0.5);
    W->Run(5); check(M->Velocity.X > 0); W->Run(1); check(M->Velocity.IsZero()); Near(AT.X, 97 + 16, 1); check(AT.Z == 0);`,
  "half a stick gives half the speed, and two keys no more than one": `
    W->Run(60, X / 2); Near(M->Velocity.Size(), 300, 0.1); W->Run(60, X + Y); Near(M->Velocity.Size(), 600, 0.1);`,
  "a jump is 90 cm high and lasts 0.86 s": `
    M->bNotifyApex = true; W->Jump(); Near(W->StepsToLand() / 60.0, 0.86, 0.02); Near(W->Highest, 90, 0.5);
    check(W->Events == "jump apex land " && AT.IsZero() && M->IsMovingOnGround() && W->JumpCurrentCount == 0);`,
  "a jump is as high at 10 Hz": "W->Jump(); W->StepsToLand(10); Near(W->Highest, 90, 0.5);",
  "a second jump needs JumpMaxCount": `
    const auto Twice = [W] { W->Jump(); W->Run(26); W->Jump(); W->StepsToLand(); };
    Twice(); Near(W->Highest, 90, 0.5); W->JumpMaxCount = 2; Twice(); Near(W->Highest, 180, 0.1);
    check(W->Events == "jump land jump jump land ");`,
  "a held jump keeps rising for JumpMaxHoldTime, or until it is released": `
    W->JumpMaxHoldTime = 0.5f; W->Jump(); W->Run(6); W->StopJumping(); W->StepsToLand(); Near(W->Highest, 90 + 42, 8);
    W->Jump(); W->StepsToLand(); Near(W->Highest, 90 + 210, 12);`,
  "the air gives a twentieth of the control, and no braking": `
    W->Run(30, X); W->Jump(); W->Run(30); Near(M->Velocity.X, 600, 0.01); W->Run(6, -X); Near(M->Velocity.X, 600 - 10.24, 0.01);`,
  "a fall stops gaining at the terminal speed":
    "W->SetActorLocation(FVector(0, 0, 20000)); W->Run(300); Near(M->Velocity.Z, -4000, 0.01); W->StepsToLand(); check(AT.IsZero());",
  "a launch adds to the velocity or replaces it": `
    W->Run(30, X); W->LaunchCharacter(FVector(0, 100, 980), false, true); W->Run(1);
    Near(M->Velocity.X, 600, 10); check(M->IsFalling() && M->Velocity.Y > 90);
    W->LaunchCharacter(Y * 50, true, false); W->StepsToLand(); Near(W->Highest, 490, 0.1); check(M->Velocity.X == 0);`,
  "an impulse is divided by the mass, and only a force above gravity lifts": `
    M->AddForce(FVector(0, 0, 90000)); W->Run(1); check(M->IsMovingOnGround());
    M->AddImpulse(FVector(0, 0, 42000)); W->StepsToLand(); Near(W->Highest, 90, 0.5);`,
  "crouching shortens the capsule, keeps the feet down, slows and forbids a jump": `
    W->Crouch(); W->Run(30, X); check(W->bIsCrouched && !W->CanJump() && AT.Z == -48 && W->BaseEyeHeight == 32);
    Near(M->Velocity.X, 300, 0.01); Near(W->GetMesh()->GetComponentLocation().Z, 0, 0.001);
    W->UnCrouch(); W->Run(1); check(AT.Z == 0 && W->Events == "crouch stand ");`,
  "a character stays crouched until there is room to stand": `${box([100, -500, 100], [300, 500, 300])}
    W->Run(60, X); Near(AT.X, 66, 1); W->Crouch(); W->Run(30, X); W->UnCrouch(); W->Run(10);
    check(W->bIsCrouched && AT.X > 150); W->Run(60, X); check(!W->bIsCrouched && AT.Z == 0);`,
  "a wall stops a character, which slides along it": `${box([200, -5000, 0], [300, 5000, 400])}
    W->Run(60, X); Near(AT.X, 166, 1); Near(M->Velocity.Size(), 0, 0.01);
    W->Run(60, X + Y); Near(AT.X, 166, 1); check(AT.Y > 200 && AT.Z == 0); Near(M->Velocity.X, 0, 0.01);
    W->Jump(); W->Run(60, X); Near(W->Highest, 90, 4); Near(AT.X, 166, 1); check(M->IsMovingOnGround());`,
  "a corner holds a character": `${box([200, -500, 0], [300, 500, 400])} ${box([-500, 300, 0], [500, 400, 400])}
    W->Run(120, X + Y); Near(AT.X, 166, 1); Near(AT.Y, 266, 1); W->Run(30, -X); check(AT.X < 0);`,
  "a low step is walked up and down with no fall": `${box([200, -500, 0], [600, 500, 40])}
    W->Run(48, X); Near(AT.Z, 42.15, 0.3); Near(M->Velocity.X, 600, 1); check(W->GetMovementBase()->GetOwner()->IsA<ABlock>());
    W->Run(60, X); check(AT.Z == 0 && W->Events == "");`,
  "a step over MaxStepHeight blocks, until it is jumped on, and walking off it is a fall": `${
    box([200, -500, 0], [900, 500, 85])
  }
    W->Run(60, X); Near(AT.X, 166, 1); check(AT.Z == 0); W->Run(30, -X); W->Run(30); W->Run(18, X); W->Jump(); W->Run(50, X);
    check(M->IsMovingOnGround()); Near(AT.Z, 87.15, 0.3); W->Run(120, X); check(AT.Z == 0 && W->Events == "jump land land ");`,
  "bCanWalkOffLedges keeps a character on a box": `${box([-200, -200, 0], [200, 200, 100])}
    W->SetActorLocation(FVector(0, 0, 200)); W->StepsToLand(); M->bCanWalkOffLedges = false; W->Run(40, X);
    check(M->IsMovingOnGround() && AT.X > 190 && AT.X < 234 && W->Events == "land ");`,
  "a flat base keeps a character level over an edge": `${box([-200, -200, 0], [200, 200, 100])}
    W->SetActorLocation(FVector(225, 0, 200)); W->StepsToLand(); check(AT.Z < 95);
    M->bUseFlatBaseForFloorChecks = true; W->Run(2); Near(AT.Z, 102.15, 0.3);`,
  "PerchRadiusThreshold drops a character from the very edge": `${box([-200, -200, 0], [200, 200, 200])}
    W->SetActorLocation(FVector(225, 0, 300)); W->StepsToLand(); M->PerchRadiusThreshold = 20; W->Run(120); check(AT.Z == 0);`,
  "a component's own traces and moves are not stopped by the player who starts in the same place": `
    FCollisionShape Shape = M->GetPawnCapsuleCollisionShape(SHRINK_None);
    check(!M->OverlapTest(AT, FQuat::Identity, ECC_Pawn, Shape, W));
    Shape.Capsule.HalfHeight += 1; check(M->OverlapTest(AT, FQuat::Identity, ECC_Pawn, Shape, W));
    W->GetCapsuleComponent()->SetCapsuleHalfHeight(40);
    M->UpdatedComponent->MoveComponent(FVector(0, 0, -40), FQuat::Identity, true, nullptr, MOVECOMP_NoFlags, ETeleportType::TeleportPhysics);
    check(AT.Z == -40);`,
  "a ceiling ends a jump's rise": `${box([-200, -200, 216], [200, 200, 300])}
    W->Jump(); W->StepsToLand(); Near(W->Highest, 40, 1); check(AT.IsZero());`,
  "a character is pushed out of a box and out of the ground": `${box([20, -200, 0], [200, 200, 400])}
    W->Run(2, Y); Near(AT.X, -14, 0.5); W->SetActorLocation(FVector(-500, 0, -150)); W->Run(2); check(AT.Z == 0);`,
  "a flier rises with its input and does not fall": `
    M->SetMovementMode(MOVE_Flying); W->Run(60, FVector(0, 0, 1)); Near(M->Velocity.Z, 600, 0.1);
    M->StopMovementImmediately(); const double Z = AT.Z; W->Run(30); check(AT.Z == Z && Z > 400);`,
  "a character turns towards its movement at RotationRate": `
    M->bOrientRotationToMovement = true; W->Run(5, Y); Near(W->GetActorRotation().Yaw, 30, 0.01);
    W->Run(30, Y); Near(W->GetActorRotation().Yaw, 90, 0.01); W->Run(5, -X - Y); Near(W->GetActorRotation().Yaw, 120, 0.01);`,
  "a teleport into the air starts a fall at once":
    "W->TeleportTo(FVector(500, 0, 300), FRotator()); check(M->IsFalling()); W->StepsToLand(); check(AT == X * 500);",
  "a plane constraint drops the movement across it":
    "M->SetPlaneConstraintEnabled(true); M->SetPlaneConstraintNormal(Y); W->Run(30, X + Y); check(AT.Y == 0 && AT.X > 100);",
  "a character with its movement disabled ignores input and launches":
    "M->DisableMovement(); W->LaunchCharacter(X * 900, true, true); W->Jump(); W->Run(10, X); check(AT.IsZero());",
};
for (const [name, statements] of Object.entries(CASES)) Deno.test(name, () => void walks(statements));

const LEFT_OUT: Record<string, string> = {
  swimming: "M->SetMovementMode(MOVE_Swimming); W->Run(1);",
  "another gravity": "M->SetGravityDirection(X);",
  "a moving base": `${box([-200, -200, 0], [200, 200, 10])} W->SetActorLocation(FVector(0, 0, 50)); W->Run(30);
    W->GetMovementBase()->AddWorldOffset(X); W->Run(1);`,
  "a slope": `ABlock* Ramp = GetWorld()->SpawnActor<ABlock>(FVector(600, 0, -88), FRotator(20, 0, 0));
    Ramp->Box->SetBoxExtent(FVector(500, 500, 10)); W->Run(90, X); check(AT.Z > 50);`,
};
for (const [name, statements] of Object.entries(LEFT_OUT)) {
  Deno.test(`${name} says that it is simplified`, () => void walks(statements, "simplified"));
}
