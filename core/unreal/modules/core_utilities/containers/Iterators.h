// The iterators of arrays, sets and maps, and the predicates that sort them.

template<class C, class T> struct __TArrayIterator
{
	C* Container;
	int32 Index;
	__TArrayIterator(C& InContainer, int32 Start = 0) : Container(&InContainer), Index(Start) {}
	explicit operator bool() const { return Container->IsValidIndex(Index); }
	T& operator*() const { return (*Container)[Index]; }
	T* operator->() const { return &**this; }
	__TArrayIterator& operator+=(int32 Offset)
	{
		Index += Offset;
		return *this;
	}
	__TArrayIterator& operator-=(int32 Offset) { return *this += -Offset; }
	__TArrayIterator operator+(int32 Offset) const { return __TArrayIterator(*Container, Index + Offset); }
	__TArrayIterator operator-(int32 Offset) const { return *this + -Offset; }
	__TArrayIterator& operator++() { return *this += 1; }
	__TArrayIterator& operator--() { return *this -= 1; }
	__TArrayIterator operator++(int) { return ++*this - 1; }
	__TArrayIterator operator--(int) { return --*this + 1; }
	bool operator==(const __TArrayIterator& Other) const { return Index == Other.Index; }
	int32 GetIndex() const { return Index; }
	void Reset() { Index = 0; }
	void SetToEnd() { Index = Container->Num(); }
	void RemoveCurrent() { Container->RemoveAt(Index--); }
	void RemoveCurrentSwap() { Container->RemoveAtSwap(Index--); }
};

template<class C, class T> struct __TSparseIterator
{
	C* Container;
	int32 Index;
	__TSparseIterator(C& InContainer) : Container(&InContainer) {}
	explicit operator bool() const { return Index < Container->Num(); }
	T& operator*() const { return Container->__Value[Index]; }
	T* operator->() const { return &**this; }
	__TSparseIterator& operator++()
	{
		++Index;
		return *this;
	}
	auto& Key() const { return (**this).Key; }
	auto& Value() const { return (**this).Value; }
	void RemoveCurrent() { Container->__RemoveAt(Index--); }
};

template<class T = void> struct TLess
{
	template<class U> bool operator()(const U& A, const U& B) const { return A < B; }
};
template<class T = void> struct TGreater
{
	template<class U> bool operator()(const U& A, const U& B) const { return B < A; }
};
