import assert from "node:assert/strict";
import { test } from "node:test";
import { Streams } from "../../site/js/code/sandbox/streams.js";

test("output past the limit is reported once, and not kept", () => {
  const news = [];
  const streams = new Streams((it) => news.push(it));
  streams.reset(5);
  for (let write = 0; write < 4; write++) streams.writeOutput(new Uint8Array(2));
  assert.deepEqual([news, streams.output.length], [[{ kind: "flooded" }], 2]);
});
