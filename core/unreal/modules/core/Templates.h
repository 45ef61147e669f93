// MoveTemp and its kin, enum flags, and TStructOpsTypeTraits.

template<class T, int32 Count> constexpr uint64 __ArrayCount(const T (&Array)[Count]) { return Count; }
template<class T> struct TRemoveReference
{
	using Type = T;
};
template<class T> struct TRemoveReference<T&>
{
	using Type = T;
};
template<class T> struct TRemoveReference<T&&>
{
	using Type = T;
};
template<class T> typename TRemoveReference<T>::Type&& MoveTemp(T&& Source)
{
	return static_cast<typename TRemoveReference<T>::Type&&>(Source);
}
#define MoveTempIfPossible MoveTemp
template<class T> T&& Forward(typename TRemoveReference<T>::Type& Value) { return static_cast<T&&>(Value); }
template<class T> void Swap(T& A, T& B)
{
	T Held = MoveTemp(A);
	A = MoveTemp(B);
	B = MoveTemp(Held);
}
template<class T> using __underlying_t = decltype(__AsUnderlying(T()));
template<__enum E> auto __AsUnderlying(E Value)
{
	if constexpr (sizeof(E) == 1)
	{
		if constexpr (E(-1) < E(0))
			return int8(Value);
		else
			return uint8(Value);
	}
	else if constexpr (sizeof(E) == 2)
	{
		if constexpr (E(-1) < E(0))
			return int16(Value);
		else
			return uint16(Value);
	}
	else if constexpr (sizeof(E) == 4)
	{
		if constexpr (E(-1) < E(0))
			return int32(Value);
		else
			return uint32(Value);
	}
	else
	{
		if constexpr (E(-1) < E(0))
			return int64(Value);
		else
			return uint64(Value);
	}
}
template<bool bFirst, class A, class B> struct TChooseClass
{
	using Result = A;
};
template<class A, class B> struct TChooseClass<false, A, B>
{
	using Result = B;
};
namespace std
{
	template<bool bFirst, class A, class B> using conditional_t = typename TChooseClass<bFirst, A, B>::Result;
	template<class T> typename TRemoveReference<T>::Type&& move(T&& Source) { return MoveTemp(Source); }
	template<class T> T&& forward(typename TRemoveReference<T>::Type& Value) { return Forward<T>(Value); }
	template<class T> using initializer_list = __list<T>;
	template<class T> using underlying_type_t = __underlying_t<T>;
	template<class A, class B> constexpr bool is_same_v = false;
	template<class A> constexpr bool is_same_v<A, A> = true;
}

#define __FLAG_OPERATOR(E, Op, Assign) \
	inline constexpr E operator Op(E A, E B) { return E(uint64(A) Op uint64(B)); } \
	inline E& operator Assign(E& A, E B) { return A = A Op B; }
#define ENUM_CLASS_FLAGS(E) \
	__FLAG_OPERATOR(E, |, |=) \
	__FLAG_OPERATOR(E, &, &=) \
	__FLAG_OPERATOR(E, ^, ^=) \
	inline constexpr bool operator!(E A) { return !uint64(A); } \
	inline constexpr E operator~(E A) { return E(~uint64(A)); }
template<class E> constexpr bool EnumHasAnyFlags(E Flags, E Wanted) { return (uint64(Flags) & uint64(Wanted)) != 0; }
template<class E> constexpr bool EnumHasAllFlags(E Flags, E Wanted)
{
	return (uint64(Flags) & uint64(Wanted)) == uint64(Wanted);
}
template<class E> void EnumAddFlags(E& Flags, E Added) { Flags = E(uint64(Flags) | uint64(Added)); }
template<class E> void EnumRemoveFlags(E& Flags, E Removed) { Flags = E(uint64(Flags) & ~uint64(Removed)); }

template<class E> struct TEnumAsByte
{
	using __unboxedInObjects = void;
	TEnumAsByte() {}
	TEnumAsByte(E Value) : __Value(Value) {}
	explicit TEnumAsByte(int32 Value) : __Value(E(uint8(Value))) {}
	operator E() const { return __Value; }
	E GetValue() const { return __Value; }
	uint8 GetIntValue() const { return uint8(__Value); }
	friend FArchive& operator<<(FArchive& Ar, TEnumAsByte& Value)
	{
		uint8 __Byte = uint8(Value.__Value);
		Ar << __Byte;
		Value.__Value = E(__Byte);
		return Ar;
	}
	E __Value;
};

template<class T> struct TStructOpsTypeTraitsBase2
{
	enum
	{
		WithZeroConstructor = false,
		WithNoInitConstructor = false,
		WithNoDestructor = false,
		WithCopy = true,
		WithIdenticalViaEquality = false,
		WithIdentical = false,
		WithSerializer = false,
		WithPostSerialize = false,
		WithNetSerializer = false,
		WithNetDeltaSerializer = false,
		WithNetSharedSerialization = false
	};
};
template<class T> struct TStructOpsTypeTraits : TStructOpsTypeTraitsBase2<T>
{
};
#define __NET_SERIALIZED(T) \
	template<> struct TStructOpsTypeTraits<T> : TStructOpsTypeTraitsBase2<T> \
	{ \
		enum \
		{ \
			WithNetSerializer = true \
		}; \
	};
#define __NET_SERIALIZED_AND_COMPARED(T) \
	template<> struct TStructOpsTypeTraits<T> : TStructOpsTypeTraitsBase2<T> \
	{ \
		enum \
		{ \
			WithNetSerializer = true, \
			WithIdenticalViaEquality = true \
		}; \
	};
#define __DEFAULT_EQUALITY(T) bool operator==(const T&) const = default;
