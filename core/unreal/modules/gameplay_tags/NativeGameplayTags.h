// Tags that C++ declares, the tag manager, and the interface of whatever owns tags.

class FNativeGameplayTag
{
public:
	explicit FNativeGameplayTag(FName Name) : __Tag(FGameplayTag::RequestGameplayTag(Name)) {}
	FGameplayTag GetTag() const { return __Tag; }
	operator FGameplayTag() const { return __Tag; }
	FGameplayTag __Tag;
};
#define UE_DECLARE_GAMEPLAY_TAG_EXTERN(Name) extern FNativeGameplayTag Name;
#define UE_DEFINE_GAMEPLAY_TAG(Name, Tag) FNativeGameplayTag Name{FName(Tag)};
#define UE_DEFINE_GAMEPLAY_TAG_COMMENT(Name, Tag, Comment) UE_DEFINE_GAMEPLAY_TAG(Name, Tag)
#define UE_DEFINE_GAMEPLAY_TAG_STATIC(Name, Tag) static UE_DEFINE_GAMEPLAY_TAG(Name, Tag)

UCLASS()
class UGameplayTagsManager : public UObject
{
	GENERATED_BODY()
public:
	static UGameplayTagsManager& Get() { return *GetMutableDefault<UGameplayTagsManager>(); }
	FGameplayTag AddNativeGameplayTag(FName Name, const FString& Comment = "") { return RequestGameplayTag(Name); }
	FGameplayTag RequestGameplayTag(FName Name, bool bMustExist = true) const
	{
		return FGameplayTag::RequestGameplayTag(Name);
	}
	FGameplayTag RequestGameplayTagDirectParent(const FGameplayTag& Tag) const { return Tag.RequestDirectParent(); }
	FGameplayTagContainer RequestGameplayTagParents(const FGameplayTag& Tag) const
	{
		return Tag.GetGameplayTagParents();
	}
};

__OBJECT_CLASS(UGameplayTagAssetInterface, UInterface)

class IGameplayTagAssetInterface
{
public:
	virtual void GetOwnedGameplayTags(FGameplayTagContainer& Tags) const = 0;
	virtual bool HasMatchingGameplayTag(FGameplayTag Tag) const { return __OwnedTags().HasTag(Tag); }
	virtual bool HasAllMatchingGameplayTags(const FGameplayTagContainer& Tags) const
	{
		return __OwnedTags().HasAll(Tags);
	}
	virtual bool HasAnyMatchingGameplayTags(const FGameplayTagContainer& Tags) const
	{
		return __OwnedTags().HasAny(Tags);
	}
	FGameplayTagContainer __OwnedTags() const
	{
		FGameplayTagContainer Tags;
		GetOwnedGameplayTags(Tags);
		return Tags;
	}
};
