// ACharacter.

UCLASS()
class ACharacter : public APawn
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(ACharacter) {}
};
