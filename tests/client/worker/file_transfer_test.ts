import assert from "node:assert/strict";
import { FileReceiver, FileSender } from "../../../client/worker/file_transfer.ts";

Deno.test("only the files that changed are posted, and the worker has them all", () => {
  const [sender, receiver] = [new FileSender(), new FileReceiver()];
  const [a, b, c] = ["a", "b", "c"].map((name) => ({ name, text: `text of ${name}` }));
  const requests = [{ files: [a, b] }, { other: 1 }, { files: [b, c, a] }, {
    files: [{ ...a, text: "text of new" }, c],
  }];
  const posted = requests.map((request) => {
    const message = structuredClone(sender.pack(request));
    assert.deepEqual(receiver.unpack(message), request);
    return JSON.stringify(message).match(/(?<=text of )\w+/g)?.join();
  });
  assert.deepEqual(posted, ["a,b", undefined, "c", "new"]);
});
