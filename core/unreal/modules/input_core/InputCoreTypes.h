// The keys, by the names that a scenario presses them with.

#define __KEY(Name) static inline const FKey Name{#Name};

struct EKeys
{
	static inline const FKey Invalid{};
	// clang-format off
	__KEY(A) __KEY(B) __KEY(C) __KEY(D) __KEY(E) __KEY(F) __KEY(G) __KEY(H) __KEY(I) __KEY(J) __KEY(K) __KEY(L)
	__KEY(M) __KEY(N) __KEY(O) __KEY(P) __KEY(Q) __KEY(R) __KEY(S) __KEY(T) __KEY(U) __KEY(V) __KEY(W) __KEY(X)
	__KEY(Y) __KEY(Z) __KEY(Zero) __KEY(One) __KEY(Two) __KEY(Three) __KEY(Four) __KEY(Five) __KEY(Six) __KEY(Seven)
	__KEY(Eight) __KEY(Nine) __KEY(F1) __KEY(F2) __KEY(F3) __KEY(F4) __KEY(F5) __KEY(F6) __KEY(F7) __KEY(F8) __KEY(F9)
	__KEY(F10) __KEY(F11) __KEY(F12) __KEY(NumPadZero) __KEY(NumPadOne) __KEY(NumPadTwo) __KEY(NumPadThree)
	__KEY(NumPadFour) __KEY(NumPadFive) __KEY(NumPadSix) __KEY(NumPadSeven) __KEY(NumPadEight) __KEY(NumPadNine)
	__KEY(AnyKey) __KEY(MouseX) __KEY(MouseY) __KEY(MouseScrollUp) __KEY(MouseScrollDown) __KEY(MouseWheelAxis)
	__KEY(LeftMouseButton) __KEY(RightMouseButton) __KEY(MiddleMouseButton) __KEY(ThumbMouseButton)
	__KEY(ThumbMouseButton2) __KEY(BackSpace) __KEY(Tab) __KEY(Enter) __KEY(Pause) __KEY(CapsLock) __KEY(Escape)
	__KEY(SpaceBar) __KEY(PageUp) __KEY(PageDown) __KEY(End) __KEY(Home) __KEY(Left) __KEY(Up) __KEY(Right)
	__KEY(Down) __KEY(Insert) __KEY(Delete) __KEY(Multiply) __KEY(Add) __KEY(Subtract) __KEY(Decimal) __KEY(Divide)
	__KEY(LeftShift) __KEY(RightShift) __KEY(LeftControl) __KEY(RightControl) __KEY(LeftAlt) __KEY(RightAlt)
	__KEY(LeftCommand) __KEY(RightCommand) __KEY(Semicolon) __KEY(Equals) __KEY(Comma) __KEY(Hyphen) __KEY(Period)
	__KEY(Slash) __KEY(Tilde) __KEY(LeftBracket) __KEY(RightBracket) __KEY(Backslash) __KEY(Apostrophe)
	__KEY(Gamepad_LeftX) __KEY(Gamepad_LeftY) __KEY(Gamepad_RightX) __KEY(Gamepad_RightY)
	__KEY(Gamepad_LeftTriggerAxis) __KEY(Gamepad_RightTriggerAxis) __KEY(Gamepad_LeftThumbstick)
	__KEY(Gamepad_RightThumbstick) __KEY(Gamepad_Special_Left) __KEY(Gamepad_Special_Right)
	__KEY(Gamepad_FaceButton_Bottom) __KEY(Gamepad_FaceButton_Right) __KEY(Gamepad_FaceButton_Left)
	__KEY(Gamepad_FaceButton_Top) __KEY(Gamepad_LeftShoulder) __KEY(Gamepad_RightShoulder) __KEY(Gamepad_LeftTrigger)
	__KEY(Gamepad_RightTrigger) __KEY(Gamepad_DPad_Up) __KEY(Gamepad_DPad_Down) __KEY(Gamepad_DPad_Right)
	__KEY(Gamepad_DPad_Left)
	// clang-format on
};
