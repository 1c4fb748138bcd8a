import assert from "node:assert/strict";
import { test } from "node:test";
import * as documents from "../../site/js/shared/shelf/models/documents.js";
import { freeName } from "../../site/js/shared/shelf/models/free-name.js";

const { current, earlier, later, LIMITS, movedTo, withinLimits, withTyping, withVersion } =
  documents;
const content = (text) => ({ text, settings: {} });
const documentOf = (first, ...rest) =>
  rest.reduce(
    (doc, it) => withVersion(doc, content(it), 0),
    documents.newDocument("maze", content(first), 0),
  );
const texts = (doc) => doc.versions.map((it) => it.text);

test("an edit after Undo keeps what was undone", () => {
  const doc = documentOf("a", "b");
  const edited = withVersion(movedTo(doc, earlier(doc)), content("c"));
  assert.deepEqual(texts(edited), ["a", "b", "c"]);
  assert.equal(later(movedTo(edited, earlier(edited))).text, "c");
});

test("typing makes one version, until a minute has passed", () => {
  const doc = ["ab", "abc"].reduce(
    (it, text) => withTyping(it, content(text), 59_000),
    documentOf("a"),
  );
  assert.deepEqual(texts(withTyping(doc, content("abcd"), 61_000)), ["abc", "abcd"]);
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

test("a name that is taken gets the next number, and keeps a number of its own", () => {
  const free = (name, ...taken) =>
    freeName(
      name,
      taken.map((name) => ({ name })),
    );
  assert.equal(free("A 2", "A", "A 2"), "A 3");
  assert.equal(free("A 2", "A"), "A 2");
  assert.equal(free("A", "A 2"), "A");
  assert.equal(free("Birthday 2026", "Birthday 2026"), "Birthday 2026 2");
  assert.equal(free("Birthday 2026", "Birthday", "Birthday 2026"), "Birthday 2026 2");
});
