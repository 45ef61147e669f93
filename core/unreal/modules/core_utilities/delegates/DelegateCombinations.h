// The macros that declare delegates. A dynamic one is given a name after each parameter's type.

#define __TYPES_1(Type, Name) Type
#define __TYPES_2(Type, Name, ...) Type, __TYPES_1(__VA_ARGS__)
#define __TYPES_3(Type, Name, ...) Type, __TYPES_2(__VA_ARGS__)
#define __TYPES_4(Type, Name, ...) Type, __TYPES_3(__VA_ARGS__)
#define __TYPES_5(Type, Name, ...) Type, __TYPES_4(__VA_ARGS__)
#define __TYPES_6(Type, Name, ...) Type, __TYPES_5(__VA_ARGS__)
#define __TYPES_7(Type, Name, ...) Type, __TYPES_6(__VA_ARGS__)
#define __TYPES_8(Type, Name, ...) Type, __TYPES_7(__VA_ARGS__)
#define __TYPES_9(Type, Name, ...) Type, __TYPES_8(__VA_ARGS__)

#define DECLARE_DELEGATE(Name) using Name = TDelegate<void()>;
#define DECLARE_DELEGATE_OneParam(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_TwoParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_ThreeParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_FourParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_FiveParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_SixParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_SevenParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_EightParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_NineParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;

#define DECLARE_DELEGATE_RetVal(Result, Name) using Name = TDelegate<Result()>;
#define DECLARE_DELEGATE_RetVal_OneParam(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_TwoParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_ThreeParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_FourParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_FiveParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_SixParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_SevenParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_EightParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;
#define DECLARE_DELEGATE_RetVal_NineParams(Result, Name, ...) using Name = TDelegate<Result(__VA_ARGS__)>;

#define DECLARE_MULTICAST_DELEGATE(Name) using Name = TMulticastDelegate<void()>;
#define DECLARE_MULTICAST_DELEGATE_OneParam(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_TwoParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_ThreeParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_FourParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_FiveParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_SixParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_SevenParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_EightParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_NineParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;

#define DECLARE_TS_MULTICAST_DELEGATE(Name) using Name = TMulticastDelegate<void()>;
#define DECLARE_TS_MULTICAST_DELEGATE_OneParam(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_TS_MULTICAST_DELEGATE_TwoParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_TS_MULTICAST_DELEGATE_ThreeParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_TS_MULTICAST_DELEGATE_FourParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_TS_MULTICAST_DELEGATE_FiveParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_TS_MULTICAST_DELEGATE_SixParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_TS_MULTICAST_DELEGATE_SevenParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_TS_MULTICAST_DELEGATE_EightParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_TS_MULTICAST_DELEGATE_NineParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;

#define DECLARE_EVENT(Owner, Name) using Name = TMulticastDelegate<void()>;
#define DECLARE_EVENT_OneParam(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_EVENT_TwoParams(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_EVENT_ThreeParams(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_EVENT_FourParams(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_EVENT_FiveParams(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_EVENT_SixParams(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_EVENT_SevenParams(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_EVENT_EightParams(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_EVENT_NineParams(Owner, Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_DERIVED_EVENT(Owner, Base, Name) using Name = Base;

#define DECLARE_DYNAMIC_DELEGATE(Name) using Name = __TDynamicDelegate<void()>;
#define DECLARE_DYNAMIC_DELEGATE_OneParam(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_1(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_TwoParams(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_2(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_ThreeParams(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_3(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_FourParams(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_4(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_FiveParams(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_5(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_SixParams(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_6(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_SevenParams(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_7(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_EightParams(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_8(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_NineParams(Name, ...) using Name = __TDynamicDelegate<void(__TYPES_9(__VA_ARGS__))>;

#define DECLARE_DYNAMIC_DELEGATE_RetVal(Result, Name) using Name = __TDynamicDelegate<Result()>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_1(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_TwoParams(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_2(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_ThreeParams(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_3(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FourParams(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_4(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FiveParams(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_5(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_SixParams(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_6(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_SevenParams(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_7(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_EightParams(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_8(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_DELEGATE_RetVal_NineParams(Result, Name, ...) \
	using Name = __TDynamicDelegate<Result(__TYPES_9(__VA_ARGS__))>;

#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) using Name = __TDynamicMulticastDelegate<void()>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_1(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_2(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_3(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_4(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_5(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_SixParams(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_6(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_SevenParams(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_7(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_EightParams(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_8(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_NineParams(Name, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_9(__VA_ARGS__))>;

#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE(Name, Owner, Member) using Name = __TDynamicMulticastDelegate<void()>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_OneParam(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_1(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_TwoParams(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_2(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_ThreeParams(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_3(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_FourParams(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_4(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_FiveParams(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_5(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_SixParams(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_6(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_SevenParams(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_7(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_EightParams(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_8(__VA_ARGS__))>;
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_NineParams(Name, Owner, Member, ...) \
	using Name = __TDynamicMulticastDelegate<void(__TYPES_9(__VA_ARGS__))>;
