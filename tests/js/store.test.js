import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { NotKept, recordKind } from "../../site/js/models/store.js";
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
  assert.equal((await page.given.store.all(NUMBERS)).size, 0);
  assert.equal(await page.given.store.get(NUMBERS, "a"), undefined);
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
    const [{ store }, { store: other }] = [browser.page().given, browser.page().given];
    browser.storage = fault;
    await store.put(NUMBERS, "a", [1]);
    const load = (records) => records.put(NUMBERS, "b", [3]);
    await assert.rejects(store.transact(load, { orNothing: true }), NotKept);
    assert.deepEqual([...(await store.all(NUMBERS))], [["a", [1]]]);
    assert.deepEqual([store.isFailing, await browser.records()], [true, {}]);
    browser.storage = "working";
    await other.put(NUMBERS, "a", [2]);
    assert.deepEqual([await store.get(NUMBERS, "a"), store.isFailing], [[2, 1], false]);
    assert.deepEqual(await other.get(NUMBERS, "a"), [2, 1]);
  });
}

test("work that throws writes nothing", async () => {
  const browser = new Browser();
  const work = (records) => {
    records.put(NUMBERS, "a", [1]);
    throw new RangeError();
  };
  await assert.rejects(browser.page().given.store.transact(work), RangeError);
  assert.deepEqual(await browser.records(), {});
});
