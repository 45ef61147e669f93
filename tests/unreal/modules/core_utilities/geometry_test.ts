import assert from "node:assert/strict";
import { modulesNamedIn } from "../../../../core/unreal/mod.ts";
import { facts } from "../facts.ts";

Deno.test("a member that Core lacks brings the module that adds it, and its class alone does not", () => {
  assert.deepEqual(modulesNamedIn(["FVector V; FQuat Q; float Cross; Ar << V; // V.Cross(V)"]), ["Core"]);
  assert.deepEqual(modulesNamedIn(["Mode = FMath::Max(FMath::Min(A, B), List.Add(IsValid(C)));"]), ["Core"]);
  assert.deepEqual(modulesNamedIn(["V.GetSafeNormal2D ()"]), ["Core", "CoreUtilities"]);
  assert.deepEqual(modulesNamedIn(["FVector::XAxisVector"]), ["Core", "CoreUtilities"]);
});

facts(
  "vectors",
  `
  FVector(2, 4, 6) / FVector(2, 2, 3) + 1 == FVector(2, 3, 3)
  FVector(3, 4, 9).GetSafeNormal2D().Equals(FVector(0.6, 0.8, 0))
  FVector(3, 4, 9).GetClampedToMaxSize2D(2.5).Equals(FVector(1.5, 2, 9))
  FVector(3, 4, 0).GetClampedToSize(10, 20).Equals(FVector(6, 8, 0))
  FVector(1, 0, 2).RotateAngleAxis(90, FVector::UpVector).Equals(FVector(0, 1, 2))
  FVector::VectorPlaneProject(FVector(1, 2, 3), FVector::UpVector) == FVector(1, 2, 0)
  FVector(1, 2, -3).MirrorByVector(FVector::UpVector) == FVector(1, 2, 3)
  FVector(14, 15, -16).GridSnap(10) == FVector(10, 20, -20)
  FVector(1, 0, 2.5).ToCompactString() == "V(X=1.00, Z=2.50)" && FVector3f::ZeroVector.ToCompactString() == "V(0)"
  UE::Math::TVector2<float>(1, 2) < FVector2f(2, 3) && !(FVector2D(1, 4) < FVector2D(2, 3))
  FVector(FVector2D(1, 2), 3) == FVector(1, 2, 3) && (FVector2D(1, 2) ^ FVector2D(3, 4)) == -2
  FVector2D(1, 0).GetRotated(90).Equals(FVector2D(0, 1)) && FVector2D(0, 5).GetSafeNormal()[1] == 1`,
);

facts(
  "rotations",
  `
  FRotator(0, 90, 0).RotateVector(FVector(1, 0, 0)).Equals(FVector(0, 1, 0))
  FRotator(90, 0, 0).RotateVector(FVector(1, 0, 0)).Equals(FVector(0, 0, 1))
  FRotator(0, 0, 90).RotateVector(FVector(0, 1, 0)).Equals(FVector(0, 0, -1))
  R.RotateVector(V).Equals(R.Quaternion() * V) && R.UnrotateVector(R.RotateVector(V)).Equals(V)
  FRotationMatrix(R).Rotator().Equals(R) && FRotationMatrix(R).ToQuat().Equals(R.Quaternion())
  bool b = true; for (FRotator Far : {FRotator(5, 10, 170), FRotator(170, 10, 5), FRotator(10, 170, 5)}) b &= FRotationMatrix(Far).ToQuat().Equals(FQuat(Far)); b
  FRotationMatrix(FRotator(0, 90, 0)).GetUnitAxis(EAxis::Y).Equals(FVector(-1, 0, 0))
  FRotationMatrix::MakeFromX(V).Rotator().Equals(V.Rotation())
  FRotationMatrix::MakeFromZ(FVector(1, 0, 0)).GetUnitAxis(EAxis::X).Equals(FVector(0, 1, 0))
  FRotationMatrix::MakeFromZY(R.Quaternion().GetUpVector(), R.Quaternion().GetRightVector()).Rotator().Equals(R)
  FRotationMatrix::MakeFromXY(R.Vector() * 3, R.Quaternion().GetRightVector() + R.Vector()).Rotator().Equals(R)
  FQuat(FVector::UpVector, UE_HALF_PI).Rotator().Equals(FRotator(0, 90, 0))
  FQuat::Slerp(FQuat(FRotator(0, 170, 0)), FQuat(FRotator(0, -150, 0)), 0.75).Rotator().Equals(FRotator(0, -160, 0))
  (FQuat::FindBetween(V, FVector::UpVector) * V).Equals(FVector(0, 0, V.Size())) && (FQuat::FindBetween(V, -V) * V).Equals(-V)`,
  "const FRotator R(20, 130, -40); const FVector V(1, -2, 3);",
);

facts(
  "transforms",
  `
  Parent.TransformPosition(FVector(1, 0, 0)).Equals(FVector(10, 2, 0))
  Parent.InverseTransformPosition(FVector(10, 2, 0)).Equals(FVector(1, 0, 0))
  (Child * Parent).TransformPosition(V).Equals(Parent.TransformPosition(Child.TransformPosition(V)))
  (Child * Parent).GetRelativeTransform(Parent).Equals(Child) && (Parent * Parent.Inverse()).Equals(FTransform::Identity)
  (Child * Mirror).TransformPosition(V).Equals(Mirror.TransformPosition(Child.TransformPosition(V)))
  (Child * Mirror).GetRelativeTransform(Mirror).Equals(Child)
  FTransform(Child.ToMatrixWithScale() * Parent.ToMatrixWithScale()).Equals(Child * Parent)
  Child.ToMatrixWithScale().InverseTransformPosition(V).Equals(Child.InverseTransformPosition(V))
  FTransform T; T.Blend(FTransform::Identity, Parent, 0.5f); T.Equals(FTransform(FRotator(0, 45, 0), FVector(5, 0, 0), FVector(1.5)))`,
  `const FTransform Parent(FRotator(0, 90, 0), FVector(10, 0, 0), FVector(2));
  const FTransform Child(FRotator(20, 130, -40), FVector(1, 2, 3), FVector(1, 2, 3));
  const FTransform Mirror(FRotator(0, 30, 0), FVector(0, 5, 0), FVector(-1, 1, 1));
  const FVector V(1, -2, 3);`,
);
