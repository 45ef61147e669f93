import assert from "node:assert/strict";
import { codesOf, inspect, trip } from "../../../serializers.ts";

/** The bytes that `code` leaves in `Bytes`. */
const written = (code: string) =>
  trip("", `TArray<uint8> Bytes; ${code} Ar.Serialize(Bytes.GetData(), Bytes.Num());`).hex;

Deno.test("a payload written to a net bit writer is read back, objects and names included", () => {
  const body = `auto Move = [&](FArchive& Inner) { Inner.SerializeBits(&N, 3); Inner << Who << Name; };
    FNetBitWriter Writer(Map, 8);
    if (Ar.IsSaving()) Move(Writer);
    uint32 Bits = Writer.GetNumBits();
    Ar.SerializeIntPacked(Bits);
    if (Ar.IsSaving()) Ar.SerializeBits(Writer.GetData(), Bits);
    else { TArray<uint8> Bytes; Bytes.SetNum((Bits + 7) / 8); Ar.SerializeBits(Bytes.GetData(), Bits);
      FNetBitReader Reader(Map, Bytes.GetData(), Bits); Move(Reader); check(Reader.AtEnd() && !Reader.IsError()); }`;
  const value = { N: 5, Who: 4, Name: "None" };
  const { hex, bitCount, received } = trip('uint8 N; AActor* Who; FName Name = "Other";', body, value);
  assert.deepEqual([hex, bitCount, received], ["28450800", 28, value]);
});

Deno.test("a bit writer that may not grow fails, and so does a reader at its end", () => {
  const code =
    `FBitWriter W(4); W.WriteIntWrapped(13, 8); W.WriteBit(1); Bytes = *W.GetBuffer(); Bytes.Add(W.IsError());
    W.WriteBit(1); Bytes.Add(W.IsError());
    FBitReader R(W.GetData(), 4); Bytes.Add(R.ReadInt(8)); Bytes.Add(R.GetBitsLeft()); R.ReadInt(4); Bytes.Add(R.IsError());`;
  assert.equal(written(code), "0d0001050101");
});

Deno.test("a memory writer uses whole bytes, and spells a name out", () => {
  const code = `FMemoryWriter W(Bytes); bool bOn = true; uint32 N = 3; FName Name = "A";
    W.SerializeBits(&bOn, 1); W.SerializeInt(N, 4); W << Name; W.Seek(0); uint8 First = 7; W << First;`;
  assert.equal(written(code), "07" + "03000000" + "020000004100");
  const read = `TArray<uint8> In = {255, 2}; FMemoryReader R(In); uint8 A, B, C; R.SerializeBits(&A, 3); R << B;
    Bytes = {A, B, uint8(R.AtEnd()), uint8(R.IsError())}; R << C; Bytes.Add(R.IsError());`;
  assert.equal(written(read), "0702010001");
});

Deno.test("what an archive in memory cannot hold is refused", () => {
  for (
    const body of [
      "static_cast<FNetBitWriter&>(Ar).GetNumBits();",
      "FBitWriter W(0, true); FName Name; W << Name;",
      "TArray<uint8> B; FMemoryWriter W(B); AActor* Who = nullptr; W << Who;",
      "TArray<uint8> B; FMemoryWriter W(B); FVector V; SerializePackedVector<1, 20>(V, W);",
    ]
  ) assert.deepEqual(codesOf(inspect("", body)), ["unsupported"]);
});
