// The type traits of the standard library, and Unreal's older ones.

template<class B> struct __TIsA
{
	static constexpr bool Test(const B*) { return true; }
	static constexpr bool Test(const void*) { return false; }
};
template<__number T> constexpr bool __IsNumber(const T*) { return true; }
constexpr bool __IsNumber(const void*) { return false; }
template<__enum T> constexpr bool __IsEnum(const T*) { return true; }
constexpr bool __IsEnum(const void*) { return false; }

namespace std
{
	template<class T> using remove_reference_t = typename TRemoveReference<T>::Type;
	template<class T> using remove_const_t = typename TRemoveConst<T>::Type;
	template<class T> using remove_cv_t = remove_const_t<T>;
	template<class T> using decay_t = remove_const_t<remove_reference_t<T>>;
	template<class T> using remove_pointer_t = typename TRemovePointer<T>::Type;

	template<class T> constexpr bool is_pointer_v = false;
	template<class T> constexpr bool is_pointer_v<T*> = true;
	template<class T> constexpr bool is_enum_v = __IsEnum((T*)nullptr);
	template<class T> constexpr bool is_arithmetic_v = __IsNumber((T*)nullptr) || is_same_v<remove_const_t<T>, bool>;
	template<class T>
	constexpr bool is_floating_point_v = is_same_v<const T, const float> || is_same_v<const T, const double>;
	template<class T> constexpr bool is_integral_v = is_arithmetic_v<T> && !is_floating_point_v<T>;
	template<class B, class D> constexpr bool is_base_of_v = !is_arithmetic_v<B> && __TIsA<B>::Test((D*)nullptr);

	template<bool bValue> struct bool_constant
	{
		static constexpr bool value = bValue;
		constexpr bool_constant() {}
		constexpr operator bool() const { return bValue; }
		constexpr bool operator()() const { return bValue; }
	};
	using true_type = bool_constant<true>;
	using false_type = bool_constant<false>;
	template<class T> using is_pointer = bool_constant<is_pointer_v<T>>;
	template<class T> using is_enum = bool_constant<is_enum_v<T>>;
	template<class T> using is_arithmetic = bool_constant<is_arithmetic_v<T>>;
	template<class T> using is_floating_point = bool_constant<is_floating_point_v<T>>;
	template<class T> using is_integral = bool_constant<is_integral_v<T>>;
	template<class A, class B> using is_same = bool_constant<is_same_v<A, B>>;
	template<class B, class D> using is_base_of = bool_constant<is_base_of_v<B, D>>;
}

template<bool bValue> struct __TTrait
{
	static constexpr bool Value = bValue, IsDerived = bValue;
};
template<class T> using TIsPointer = __TTrait<std::is_pointer_v<T>>;
template<class T> using TIsEnum = __TTrait<std::is_enum_v<T>>;
template<class T> using TIsArithmetic = __TTrait<std::is_arithmetic_v<T>>;
template<class T> using TIsFloatingPoint = __TTrait<std::is_floating_point_v<T>>;
template<class T> using TIsIntegral = __TTrait<std::is_integral_v<T>>;
template<class A, class B> using TIsSame = __TTrait<std::is_same_v<A, B>>;
template<class D, class B> using TIsDerivedFrom = __TTrait<std::is_base_of_v<B, D>>;
template<class T, class U> T StaticCast(U&& Value) { return static_cast<T>(Value); }
template<class T> struct TRemovePointer
{
	using Type = T;
};
template<class T> struct TRemovePointer<T*>
{
	using Type = T;
};
