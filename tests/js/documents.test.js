import assert from "node:assert/strict";
import { test } from "node:test";
import * as documents from "../../site/js/shelf/documents.js";

const { current, earlier, later, LIMITS, movedTo, withinLimits, withTyping, withVersion } =
  documents;
const content = (text) => ({ text, settings: {} });
const documentOf = (first, ...rest) =>
  rest.map(content).reduce(withVersion, documents.newDocument("maze", "A", content(first)));
const texts = (doc) => doc.versions.map((it) => it.text);

test("an edit after Undo keeps what was undone", () => {
  const doc = documentOf("a", "b");
  const edited = withVersion(movedTo(doc, earlier(doc)), content("c"));
  assert.deepEqual(texts(edited), ["a", "b", "c"]);
  assert.equal(later(movedTo(edited, earlier(edited))).text, "c");
});

test("typing makes one version, until a minute has passed", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"] });
  const doc = ["ab", "abc"].map(content).reduce(withTyping, documentOf("a"));
  mock.timers.tick(61_000);
  assert.deepEqual(texts(withTyping(doc, content("abcd"))), ["abc", "abcd"]);
});

test("nothing is dropped before the warning, nor before the limit", () => {
  let doc = documentOf("0");
  let warnedAt;
  for (let count = 2; count <= LIMITS.versions + 5; count++) {
    doc = withinLimits(withVersion(doc, content(String(count))));
    warnedAt ??= doc.warned && count;
    assert.equal(doc.versions.length, Math.min(count, LIMITS.versions));
  }
  assert.deepEqual([warnedAt, current(doc).text], [450, "505"]);
  const huge = withinLimits(documentOf("a", "b", "c".repeat(LIMITS.characters)));
  assert.deepEqual([huge.warned, huge.versions.length], [true, 3]);
});

test("a name that is taken gets the next number", () => {
  assert.equal(documents.freeName("A 2", [{ name: "A" }, { name: "A 2" }]), "A 3");
});
