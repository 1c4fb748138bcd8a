import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { recordKind } from "../../site/js/shared/models/store.js";
import { UserError } from "../../site/js/shared/python/errors.js";
import { Browser } from "./world/browser.js";

const NUMBERS = recordKind({
  prefix: "numbers/",
  schema: v.array(v.number()),
  what: (id) => `numbers ${id}`,
  merge: (mine, theirs) => [...new Set([...theirs, ...mine])],
});

test("a record that fails its schema is set aside, and the visitor is told once", async () => {
  const browser = new Browser();
  const [damaged, later] = [1, 2].map((version) => ({ version, value: ["x"] }));
  await browser.put({ "numbers/a": damaged, "numbers/b": later, "numbers/c": null });
  const page = browser.page();
  assert.equal((await page.deps.store.all(NUMBERS)).size, 0);
  assert.equal(await page.deps.store.get(NUMBERS, "a"), undefined);
  assert.deepEqual(page.unread, ["numbers a", "numbers b", "numbers c"]);
  assert.deepEqual(await browser.records(), {
    "numbers/b": later,
    "unread/numbers/a": damaged,
    "unread/numbers/c": null,
  });
});

for (const fault of ["full", "blocked"]) {
  test(`while the storage is ${fault} changes are held, and later they are merged in`, async () => {
    const browser = new Browser();
    browser.storage = fault;
    const [{ store }, { store: other }] = [browser.page().deps, browser.page().deps];
    await store.put(NUMBERS, "a", [1]);
    const load = (records) => records.put(NUMBERS, "b", [3]);
    await assert.rejects(store.transact(load, { mustCommit: true }), /nothing was changed/);
    assert.deepEqual([...(await store.all(NUMBERS))], [["a", [1]]]);
    assert.deepEqual([store.isFailing, await browser.records()], [true, {}]);
    browser.storage = "working";
    await other.put(NUMBERS, "a", [2]);
    assert.deepEqual([await store.get(NUMBERS, "a"), store.isFailing], [[2, 1], false]);
    assert.deepEqual(await other.get(NUMBERS, "a"), [2, 1]);
  });
}

test("a lost connection is opened again, before a read or during a commit", async () => {
  const browser = new Browser();
  const { store } = browser.page().deps;
  await store.put(NUMBERS, "a", [1]);
  browser.dropConnections();
  assert.deepEqual(await store.get(NUMBERS, "a"), [1]);
  browser.abortsNextWrite = true;
  let runs = 0;
  await store.transact(async (records) => {
    runs++;
    records.put(NUMBERS, "a", [...(await records.get(NUMBERS, "a")), 2]);
  });
  const stored = (await browser.records())["numbers/a"].value;
  assert.deepEqual([stored, runs, store.isFailing], [[1, 2], 1, false]);
});

test("a read that fails is refused, and does not look empty", async () => {
  const browser = new Browser();
  const { store } = browser.page().deps;
  await store.put(NUMBERS, "a", [1]);
  browser.storage = "blocked";
  await assert.rejects(store.get(NUMBERS, "a"), UserError);
  await assert.rejects(store.all(NUMBERS), /could not be read/);
  browser.storage = "working";
  assert.deepEqual(await store.get(NUMBERS, "a"), [1]);
});

test("a change made while storage was blocked does not replace a record that it never saw", async () => {
  const unmergeable = { ...NUMBERS, merge: undefined };
  const browser = new Browser();
  await browser.put({ "numbers/a": { version: 1, value: [1, 2, 3] } });
  browser.storage = "blocked";
  const { store } = browser.page().deps;
  await store.put(unmergeable, "a", [4]);
  browser.storage = "full";
  assert.deepEqual(await store.get(unmergeable, "a"), [1, 2, 3]);
  await store.put(unmergeable, "a", [5]);
  browser.storage = "working";
  assert.deepEqual(await store.get(unmergeable, "a"), [5]);
});

test("work that throws writes nothing", async () => {
  const browser = new Browser();
  const work = (records) => {
    records.put(NUMBERS, "a", [1]);
    throw new RangeError();
  };
  await assert.rejects(browser.page().deps.store.transact(work), RangeError);
  assert.deepEqual(await browser.records(), {});
});

test("a record that cannot be read is copied once before anything replaces it", async () => {
  const browser = new Browser();
  const { store } = browser.page().deps;
  const unreadable = [{ version: 2, value: [1] }, { version: 1, value: "x" }, "y", "z"];
  const append = async (records) =>
    records.put(NUMBERS, "a", [...((await records.get(NUMBERS, "a")) ?? []), 5]);
  for (const stored of unreadable) {
    await browser.put({ "numbers/a": stored });
    browser.storage = "full";
    await (stored === "z" ? store.put(NUMBERS, "a", [5]) : store.transact(append));
    browser.storage = "working";
    assert.deepEqual(await store.get(NUMBERS, "a"), [5]);
  }
  const copies = Object.entries(await browser.records()).filter(([key]) => key !== "numbers/a");
  assert.deepEqual(
    copies,
    unreadable.map((stored, count) => [`unread/numbers/a${"+".repeat(count)}`, stored]),
  );
});

test("a held change is kept however its record was read, and deletes no newer record", async () => {
  const unmergeable = { ...NUMBERS, merge: undefined };
  const browser = new Browser();
  const [{ store }, { store: other }] = [browser.page().deps, browser.page().deps];
  for (const id of ["a", "b", "c"]) await store.put(unmergeable, id, [1]);
  browser.storage = "full";
  await store.transact(async (records) => {
    await records.all(unmergeable);
    records.put(unmergeable, "a", [2]);
    for (const id of ["b", "c"]) records.delete(unmergeable, id);
  });
  browser.storage = "working";
  await other.put(unmergeable, "b", [3]);
  assert.deepEqual(Object.fromEntries(await store.all(unmergeable)), { a: [2], b: [3] });
});
