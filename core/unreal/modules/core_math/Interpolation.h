// FMath's interpolation and easing.

struct FMath : __extension
{
	template<__number A, __number B, __number C, __number D>
	static auto FInterpTo(A Current, B Target, C DeltaTime, D Speed)
	{
		using T = decltype(Current * Target * DeltaTime * Speed * 1.f);
		const T Gap = Target - Current;
		return Speed <= 0 || Gap * Gap < UE_SMALL_NUMBER ? T(Target)
														 : Current + Gap * Clamp<T>(DeltaTime * Speed, 0, 1);
	}
	template<__number A, __number B, __number C, __number D>
	static auto FInterpConstantTo(A Current, B Target, C DeltaTime, D Speed)
	{
		using T = decltype(Current * Target * DeltaTime * Speed * 1.f);
		const T Gap = Target - Current, Step = Speed * DeltaTime;
		return Gap * Gap < UE_SMALL_NUMBER ? T(Target) : Current + Clamp<T>(Gap, -Step, Step);
	}
	template<class V> static V __InterpTo(const V& Current, const V& Target, float DeltaTime, float Speed)
	{
		const V Gap = Target - Current;
		return Speed <= 0 || Gap.SizeSquared() < UE_KINDA_SMALL_NUMBER
			? Target
			: Current + Gap * Clamp(DeltaTime * Speed, 0.f, 1.f);
	}
	template<class V> static V __StepTo(const V& Current, const V& Target, float Step)
	{
		const V Gap = Target - Current;
		return Gap.Size() <= Step ? Target : Step > 0 ? Current + Gap / Gap.Size() * Step : Current;
	}
	static FVector VInterpTo(const FVector& Current, const FVector& Target, float DeltaTime, float Speed)
	{
		return __InterpTo(Current, Target, DeltaTime, Speed);
	}
	static FVector VInterpConstantTo(const FVector& Current, const FVector& Target, float DeltaTime, float Speed)
	{
		return __StepTo(Current, Target, DeltaTime * Speed);
	}
	static FVector2D Vector2DInterpTo(const FVector2D& Current, const FVector2D& Target, float DeltaTime, float Speed)
	{
		return __InterpTo(Current, Target, DeltaTime, Speed);
	}
	static FVector2D Vector2DInterpConstantTo(
		const FVector2D& Current, const FVector2D& Target, float DeltaTime, float Speed)
	{
		return __StepTo(Current, Target, DeltaTime * Speed);
	}
	static FRotator RInterpTo(const FRotator& Current, const FRotator& Target, float DeltaTime, float Speed)
	{
		if (DeltaTime == 0 || Current == Target) return Current;
		const FRotator Gap = (Target - Current).GetNormalized();
		if (Speed <= 0 || Gap.IsNearlyZero()) return Target;
		return (Current + Gap * Clamp(DeltaTime * Speed, 0.f, 1.f)).GetNormalized();
	}
	static FRotator RInterpConstantTo(const FRotator& Current, const FRotator& Target, float DeltaTime, float Speed)
	{
		if (DeltaTime == 0 || Current == Target) return Current;
		if (Speed <= 0) return Target;
		const FVector Step = (Target - Current).GetNormalized().Euler().BoundToCube(DeltaTime * Speed);
		return (Current + FRotator::MakeFromEuler(Step)).GetNormalized();
	}
	static FQuat QInterpTo(const FQuat& Current, const FQuat& Target, float DeltaTime, float Speed)
	{
		return Speed <= 0 || Current.Equals(Target) ? Target
													: FQuat::Slerp(Current, Target, Clamp(DeltaTime * Speed, 0.f, 1.f));
	}
	static FQuat QInterpConstantTo(const FQuat& Current, const FQuat& Target, float DeltaTime, float Speed)
	{
		if (Speed <= 0 || Current.Equals(Target)) return Target;
		const double Gap = Max<double>(UE_SMALL_NUMBER, Target.AngularDistance(Current));
		return FQuat::Slerp(Current, Target, Clamp(Clamp(DeltaTime * Speed, 0.f, 1.f) / Gap, 0.0, 1.0));
	}
	static FLinearColor CInterpTo(const FLinearColor& Current, const FLinearColor& Target, float DeltaTime, float Speed)
	{
		if (Speed <= 0 || FLinearColor::Dist(Target, Current) < UE_KINDA_SMALL_NUMBER) return Target;
		return Current + (Target - Current) * Clamp(DeltaTime * Speed, 0.f, 1.f);
	}

	template<class T, class U> static T LerpStable(const T& A, const T& B, U Alpha)
	{
		return T(A * (1 - Alpha) + B * Alpha);
	}
	template<class U> static FRotator LerpRange(const FRotator& A, const FRotator& B, U Alpha)
	{
		return LerpStable(A, B, Alpha).GetNormalized();
	}
	template<class T, class U> static T BiLerp(const T& A, const T& B, const T& C, const T& D, U AlphaX, U AlphaY)
	{
		return Lerp(Lerp(A, B, AlphaX), Lerp(C, D, AlphaX), AlphaY);
	}
	template<__number A, __number B, __number C> static auto SmoothStep(A Least, B Most, C Value)
	{
		const auto Alpha = Clamp(GetRangePct(Least, Most, Value), 0, 1);
		return Alpha * Alpha * (3 - 2 * Alpha);
	}
	template<class T, class U>
	static T CubicInterp(const T& From, const T& FromTangent, const T& To, const T& ToTangent, const U& Alpha)
	{
		const U Two = Alpha * Alpha, Three = Two * Alpha;
		return T(From * (2 * Three - 3 * Two + 1) + FromTangent * (Three - 2 * Two + Alpha) +
			ToTangent * (Three - Two) + To * (3 * Two - 2 * Three));
	}
	template<class T, class U>
	static T CubicInterpDerivative(const T& From, const T& FromTangent, const T& To, const T& ToTangent, const U& Alpha)
	{
		const U Two = Alpha * Alpha;
		return T((From - To) * (6 * Two - 6 * Alpha) + FromTangent * (3 * Two - 4 * Alpha + 1) +
			ToTangent * (3 * Two - 2 * Alpha));
	}

	// The curve of an ease-out is that of its ease-in, rotated by 180 degrees. An in-out does each in half the time.
	template<class F> static float __InOut(float Alpha, F In)
	{
		return Alpha < 0.5f ? In(2 * Alpha) / 2 : 1 - In(2 - 2 * Alpha) / 2;
	}
	static float __SinIn(float Alpha) { return 1 - Cos(Alpha * UE_HALF_PI); }
	static float __ExpoIn(float Alpha) { return Alpha == 0 ? 0 : Pow(2.f, 10 * (Alpha - 1)); }
	static float __CircularIn(float Alpha) { return 1 - Sqrt(1 - Alpha * Alpha); }
	template<class T> static T InterpEaseIn(const T& A, const T& B, float Alpha, float Power)
	{
		return Lerp(A, B, Pow(Alpha, Power));
	}
	template<class T> static T InterpEaseOut(const T& A, const T& B, float Alpha, float Power)
	{
		return Lerp(A, B, 1 - Pow(1 - Alpha, Power));
	}
	template<class T> static T InterpEaseInOut(const T& A, const T& B, float Alpha, float Power)
	{
		return Lerp(A, B, __InOut(Alpha, [&](float Part) { return Pow(Part, Power); }));
	}
	template<class T> static T InterpSinIn(const T& A, const T& B, float Alpha) { return Lerp(A, B, __SinIn(Alpha)); }
	template<class T> static T InterpSinOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, Sin(Alpha * UE_HALF_PI));
	}
	template<class T> static T InterpSinInOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, __InOut(Alpha, &__SinIn));
	}
	template<class T> static T InterpExpoIn(const T& A, const T& B, float Alpha) { return Lerp(A, B, __ExpoIn(Alpha)); }
	template<class T> static T InterpExpoOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, 1 - __ExpoIn(1 - Alpha));
	}
	template<class T> static T InterpExpoInOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, __InOut(Alpha, &__ExpoIn));
	}
	template<class T> static T InterpCircularIn(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, __CircularIn(Alpha));
	}
	template<class T> static T InterpCircularOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, 1 - __CircularIn(1 - Alpha));
	}
	template<class T> static T InterpCircularInOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, __InOut(Alpha, &__CircularIn));
	}
};
