// The functions of FMath that gameplay uses.

struct FMath : __extension
{
	template<class T> static T GridSnap(T Value, T Grid)
	{
		return Grid == 0 ? Value : T(FloorToDouble((Value + Grid / 2) / Grid) * Grid);
	}
};
