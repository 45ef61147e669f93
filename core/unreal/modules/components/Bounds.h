// The bounds of shapes, and of the actors that have them.

struct FBoxSphereBounds
{
	FVector Origin, BoxExtent;
	double SphereRadius;
	FBoxSphereBounds() {}
	FBoxSphereBounds(const FVector& InOrigin, const FVector& Extent, double Radius)
		: Origin(InOrigin), BoxExtent(Extent), SphereRadius(Radius)
	{
	}
	FBoxSphereBounds(const FBox& Box) : FBoxSphereBounds(Box.GetCenter(), Box.GetExtent(), Box.GetExtent().Size()) {}
	FBox GetBox() const { return FBox::BuildAABB(Origin, BoxExtent); }
};

class USceneComponent : __extension
{
public:
	virtual FBoxSphereBounds CalcBounds(const FTransform& ToWorld) const
	{
		return {ToWorld.GetLocation(), FVector(), 0};
	}
	FBoxSphereBounds __Member_Bounds() const { return CalcBounds(GetComponentTransform()); }
	FBoxSphereBounds GetLocalBounds() const { return CalcBounds(FTransform()); }
};

class UPrimitiveComponent : __extension
{
public:
	virtual FBoxSphereBounds CalcBounds(const FTransform& ToWorld) const override
	{
		const FCollisionShape Shape = __ShapeAtScale(ToWorld.GetScale3D().GetAbs());
		const float Radius = Shape.Capsule.Radius;
		const FVector Inner = Shape.GetExtent() - Radius;
		const FVector Turned = FBox(-Inner, Inner).TransformBy(FTransform(ToWorld.GetRotation())).GetExtent();
		return {ToWorld.GetLocation(), Turned + FVector(Radius), Inner.Size() + Radius};
	}
	FCollisionShape GetCollisionShape(float Inflation = 0) const
	{
		FCollisionShape Shape = __ShapeAtScale(GetComponentScale().GetAbs());
		if (IsA<UBoxComponent>())
			Shape.SetBox(Shape.GetBox() + FVector(Inflation));
		else
			Shape.SetCapsule(Shape.GetCapsuleRadius() + Inflation, Shape.GetCapsuleHalfHeight() + Inflation);
		return Shape;
	}

private:
	FCollisionShape __ShapeAtScale(const FVector& Scale) const
	{
		if (const auto* Box = Cast<UBoxComponent>(this))
			return FCollisionShape::MakeBox(Box->GetUnscaledBoxExtent() * Scale);
		if (const auto* Sphere = Cast<USphereComponent>(this))
			return FCollisionShape::MakeSphere(Sphere->GetUnscaledSphereRadius() * Scale.GetMin());
		if (const auto* Capsule = Cast<UCapsuleComponent>(this))
			return FCollisionShape::MakeCapsule(Capsule->GetUnscaledCapsuleRadius() * FMath::Min(Scale.X, Scale.Y),
				Capsule->GetUnscaledCapsuleHalfHeight() * Scale.Z);
		__Simplified("RepLab has no assets, so a mesh's shape is taken to be a point.");
		return FCollisionShape();
	}
};

class AActor : __extension
{
public:
	virtual FBox GetComponentsBoundingBox(bool bNonColliding = false, bool bIncludeFromChildActors = false) const
	{
		FBox Box;
		for (UPrimitiveComponent* Component : TInlineComponentArray<UPrimitiveComponent*>(this))
		{
			if (Component->IsRegistered() && (bNonColliding || Component->IsCollisionEnabled()))
				Box += Component->CalcBounds(Component->GetComponentTransform()).GetBox();
		}
		return Box;
	}
	virtual void GetActorBounds(
		bool bOnlyColliding, FVector& Origin, FVector& Extent, bool bIncludeFromChildActors = false) const
	{
		GetComponentsBoundingBox(!bOnlyColliding).GetCenterAndExtents(Origin, Extent);
	}
	virtual void GetSimpleCollisionCylinder(float& Radius, float& HalfHeight) const
	{
		const auto* Root = Cast<UPrimitiveComponent>(GetRootComponent());
		const FVector Extent = Root && Root->IsCollisionEnabled() ? Root->CalcBounds(GetActorTransform()).BoxExtent
																  : GetComponentsBoundingBox().GetExtent();
		Radius = Cast<UCapsuleComponent>(Root) || Cast<USphereComponent>(Root) ? Extent.X : Extent.Size2D();
		HalfHeight = Extent.Z;
	}
	FVector GetSimpleCollisionCylinderExtent() const
	{
		float Radius, HalfHeight;
		GetSimpleCollisionCylinder(Radius, HalfHeight);
		return FVector(Radius, Radius, HalfHeight);
	}
	float GetSimpleCollisionRadius() const { return GetSimpleCollisionCylinderExtent().X; }
	float GetSimpleCollisionHalfHeight() const { return GetSimpleCollisionCylinderExtent().Z; }
};
