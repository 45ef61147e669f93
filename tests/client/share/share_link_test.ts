import assert from "node:assert/strict";
import { deflateSync } from "fflate";
import { decodeShare, encodeShare, type Shared } from "../../../client/share/share_link.ts";

const SHARED: Shared = {
  files: [{ name: "문.h", text: "// 한글 🎯 </script>\nint32 A;" }],
  value: { Aim: { X: 1.5 }, Id: "18446744073709551615" },
  experiment: { network: { seed: 7 }, interventions: [{ kind: "drop", from: "server", to: "client1", ordinal: 3 }] },
  cursorMs: 433,
  view: "timeline",
  packet: { choice: { from: "server", to: "client1", sentMs: 400, ordinal: 3 }, cursorMs: 433 },
  captured: { hex: "2f 00", bitCount: 9 },
  flips: [0, 8],
};

const linkTo = (text: string) =>
  `#share=1.${deflateSync(new TextEncoder().encode(text)).toBase64({ alphabet: "base64url", omitPadding: true })}`;

function refusal(fragment: string) {
  const opened = decodeShare(fragment);
  assert.ok("diagnostic" in opened, fragment.slice(0, 80));
  return `${opened.diagnostic.code}: ${opened.diagnostic.message}`;
}

Deno.test("a link gives back what was shared, and needs no escaping", () => {
  const fragment = encodeShare(SHARED)!;
  assert.match(fragment, /^#share=1\.[\w-]+$/);
  assert.deepEqual(decodeShare(fragment), { shared: SHARED });
});

Deno.test("a link that is cut short, of another version or of another shape says so", () => {
  const fragment = encodeShare(SHARED)!;
  for (let length = 0; length < fragment.length - 2; length++) {
    assert.match(refusal(fragment.slice(0, length)), /^input: .*damaged/);
  }
  assert.match(refusal(fragment.replace("=1.", "=2.")), /version 2/);
  assert.match(refusal(linkTo('{"files":[{"name":"A.h"}]}')), /files\.0\.text/);
});

Deno.test("a link that inflates hugely or nests deeply meets a limit, and none that large is made", () => {
  const huge = "a".repeat(3 * 2 ** 20);
  assert.match(refusal(linkTo(huge)), /^limit: .*2 MB/);
  assert.match(refusal(linkTo("[".repeat(50_000) + "]".repeat(50_000))), /^limit: .*256 levels/);
  assert.equal(encodeShare({ files: [{ name: "A.h", text: huge }] }), undefined);
});
