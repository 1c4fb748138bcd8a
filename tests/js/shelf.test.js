// Stories of documents, tabs and storage.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addPupil,
  shelvedBots,
  tick,
  tickedEntries,
} from "../../site/js/code/arena/models/entrants.js";
import {
  keepResults,
  lastResultsId,
  readResults,
} from "../../site/js/code/arena/models/results.js";
import { allDays } from "../../site/js/maze/models/record.js";
import { Bests } from "../../site/js/code/golf/models/bests.js";
import { LIMITS, newDocument } from "../../site/js/shared/shelf/models/documents.js";
import { allDocuments, documentsOf, duplicate } from "../../site/js/shared/shelf/models/shelf.js";
import { LESSON } from "../../site/js/code/workbench/models/course.js";
import { Browser } from "./world/browser.js";
import { python } from "./world/python.js";
import {
  ARENA,
  codeLink,
  designer,
  editor,
  fileOf,
  GOLF,
  load,
  paste,
  sample,
  savedFile,
  shelved,
  wallAt,
} from "./world/shelf.js";

const { deepEqual, equal, match } = assert;
const whole = (value) => ({ version: 1, value });
const bestsOn = ({ deps }) => new Bests(deps.store, { starters: GOLF.starters, examples: {} });
const named = async ({ deps, doc }, name) =>
  (await documentsOf(deps, doc.kind)).find((it) => it.name === name);

/** As the golf page does with an entry that has passed. */
async function judge(code) {
  await bestsOn(code).offer(code.doc, { code: code.text, bytes: code.text.length, index: "1" });
  return (await bestsOn(code).of(code.kind))?.code;
}

/** A new browser's editor, with some code of the visitor's own. */
async function withCode(text, setup = GOLF) {
  const code = await editor(new Browser().page(), setup);
  await paste(code, text);
  return Object.assign(code, { browser: code.page.browser });
}

for (const setup of [GOLF, ARENA]) {
  test(`code from two tabs can both be reached: ${setup.page}`, async () => {
    const a = await withCode("shared = 1", setup);
    const b = await editor(a.browser.page(), setup);
    equal(b.text, "shared = 1");
    await paste(b, "from_b = 2");
    await paste(a, "from_a = 3");
    match(a.state.notice, /changed in another tab/);
    const again = await editor(a.page.reload(), setup);
    equal(again.text, "from_a = 3");
    await again.open(await named(again, b.doc.name));
    equal(again.text, "from_b = 2");
  });
}

test("mazes from two tabs can both be reached", async () => {
  const browser = new Browser();
  const a = await designer(browser.page());
  await a.edit(wallAt(0)).then(() => a.saved());
  const b = await designer(browser.page());
  await Promise.all([b.edit(wallAt(1)), b.edit(wallAt(2))]).then(() => b.saved());
  deepEqual(Object.keys(await shelved(b, "maze")), ["My maze"]);
  await a.edit(wallAt(3)).then(() => a.saved());
  deepEqual([a.analysis.walls, a.doc.name], [2, "My maze 2"]);
  await a.open(await named(a, "My maze"));
  equal(a.analysis.walls, 3);
});

test("my code is still mine after another tab has replaced it", async () => {
  const a = await withCode("from_a = 1");
  await paste(await editor(a.browser.page(), GOLF), "from_b = 2");
  const again = await editor(a.page.reload(), GOLF);
  deepEqual([again.text, again.state.tag], ["from_a = 1", "own"]);
});

test("code that was shared stays mine, and Back leads to the latest", async () => {
  const code = await withCode("shared=1");
  code.finishVersion();
  for (const text of ["shared=1+", "shared=1+1"]) code.edit(text, true);
  await code.openLink(await codeLink("queens", "shared=1"), "");
  deepEqual([code.text, code.state.tag], ["shared=1", "earlier"]);
  match(code.state.notice, /earlier version/);
  await code.resume();
  deepEqual([code.text, code.state.notice], ["shared=1+1", undefined]);
});

test("code that is replaced comes back with its settings, by Undo or from its versions", async () => {
  const code = await withCode("newer");
  const undo = code.replace({ text: "best", settings: { index: "0" } });
  deepEqual([code.text, code.content.settings], ["best", { index: "0" }]);
  undo();
  deepEqual([code.text, code.content.settings], ["newer", { index: "1" }]);
  code.replace(code.blankOf("queens"));
  const again = await editor(code.page.reload(), GOLF);
  equal(again.text, GOLF.starters.queens);
  await again.open(
    again.doc,
    again.doc.versions.find((it) => it.text === "newer"),
  );
  equal(again.text, "newer");
});

test("edits to shared code become a document, and spare one's own", async () => {
  const code = await withCode("mine = 1");
  await code.openLink(await codeLink("queens", "theirs = 1"), "");
  deepEqual([code.text, code.state.tag], ["theirs = 1", "borrowed"]);
  await paste(code, "theirs = 2");
  await code.returnToOwn();
  equal(code.text, "mine = 1");
  await code.openLink(await codeLink("queens", "others = 1"), "");
  code.edit("others = 2", false);
  await code.resume("knot");
  match(code.text, /one ring/);
  await code.resume("queens");
  equal(code.text, "others = 2");
  deepEqual(await shelved(code, "queens"), {
    "My entry": "mine = 1",
    "Shared code": "theirs = 2",
    "Shared code 2": "others = 2",
  });
});

test("indexing stays with its code", async () => {
  const code = await withCode("mine = 1");
  const link = await codeLink("queens", "theirs = 0");
  await code.openLink(link, "?index=0");
  equal(code.content.settings.index, "0");
  await code.returnToOwn();
  equal(code.content.settings.index, "1");
  await code.openLink(link, "?index=0");
  await code.browser.wait(1000);
  await code.keepAsOwn().then(() => code.saved());
  equal(Object.keys(await shelved(code, "queens")).length, 2);
  const later = await editor(code.browser.page(), GOLF);
  deepEqual([later.text, later.content.settings.index], ["theirs = 0", "0"]);
});

test("neither the starter nor a friend's entry is my best, until I change it or keep it", async () => {
  const code = await editor(new Browser().page(), GOLF);
  equal(await judge(code), undefined);
  await code.openLink(await codeLink("queens", "friend"), "");
  code.changeSettings({ index: "0" });
  deepEqual(
    [code.state.tag, await judge(code), await shelved(code, "queens")],
    ["borrowed", undefined, {}],
  );
  await paste(code, "friend#");
  equal(await judge(code), "friend#");
  await paste(code, "friend");
  equal(await judge(await editor(code.page.browser.page(), GOLF)), "friend#");
  await code.openLink(await codeLink("queens", "phone"), "");
  await code.keepAsOwn();
  equal(await judge(code), "phone");
  await paste(code, "much longer");
  equal(await judge(code), "phone");
});

test("a pupil's file is read-only and opens only when chosen, whenever it was stored", async () => {
  const browser = new Browser();
  await browser.put(JSON.parse(sample("arena-storage-1.json")));
  const { deps } = browser.page();
  const [bo] = (await addPupil(deps, [{ name: "bo", role: "solver", code: "bo = 1" }])).docs;
  const field = await tickedEntries(deps);
  deepEqual(
    field.map((it) => it.name),
    ["ann", "bo"],
  );
  const code = await editor(browser.page(), ARENA);
  equal(code.text, ARENA.starters.solver);
  await paste(code, "mine = 1");
  code.replace(code.blankOf("solver"));
  await code.openLink(await codeLink("solver", "bo = 1"), "");
  await paste(code, "bo = 2");
  deepEqual(await tickedEntries(deps), field);
  await code.open(bo);
  equal(code.text, "bo = 1");
  assert.notEqual((await editor(browser.page(), ARENA)).text, "bo = 1");
  await paste(code, "bo = 3");
  equal((await editor(code.page.reload(), ARENA)).doc.name, "Copy of bo");
  deepEqual(await tickedEntries(deps), field);
  await tick(deps, [bo.id], false);
  deepEqual(await tickedEntries(deps), field.slice(0, 1));
});

test("a corrected file replaces the pupil's entry, whenever that was stored", async () => {
  const browser = new Browser();
  await browser.put(JSON.parse(sample("arena-storage-1.json")));
  const { deps } = browser.page();
  const [solver, architect] = ["solver", "architect"].map((role) => ({
    name: "ann",
    role,
    code: role,
  }));
  const { docs, replaces } = await addPupil(deps, [solver]);
  deepEqual([replaces, docs[0].versions.length], [true, 2]);
  deepEqual(await tickedEntries(deps), [solver]);
  deepEqual(await addPupil(deps, [solver]), { docs, replaces: false });
  await addPupil(deps, [architect]);
  deepEqual(await tickedEntries(deps), [architect]);
  await addPupil(deps, [{ ...solver, code: "", problem: "Not UTF-8." }]);
  deepEqual(await tickedEntries(deps), []);
  const ticked = (await shelvedBots(deps)).filter((it) => it.isTicked);
  deepEqual(
    ticked.map((it) => [it.entry.name, it.problem]),
    [["ann", "Not UTF-8."]],
  );
});

test("a bookmarked maze opens in its own document, or in a new one", async () => {
  const browser = new Browser();
  const draft = await designer(browser.page());
  await draft.edit(wallAt(0));
  const bookmark = draft.analysis.link;
  await browser.wait(1000);
  await draft.create();
  await draft.edit(wallAt(1));
  const before = await draft.saved().then(() => shelved(draft, "maze"));
  equal((await designer(browser.page(), bookmark)).doc.name, "My maze");
  const friends = await python("designer.generated", {
    architect: "buildfun",
    size: "4",
    seed: "1",
  });
  for (const page of [browser.page(), browser.page()])
    equal((await designer(page, friends.link)).doc.name, "Shared maze");
  deepEqual(await shelved(draft, "maze"), { ...before, "Shared maze": friends.maze });
});

test("a deleted document comes back by Undo, and a duplicate keeps its name", async () => {
  const code = await withCode("first = 1");
  await code.rename(code.doc.id, "Birthday 2026");
  await duplicate(code.deps, code.doc);
  const undo = await code.delete(code.doc);
  deepEqual(
    [code.doc.name, await shelved(code, "queens")],
    ["Birthday 2026 2", { "Birthday 2026 2": "first = 1" }],
  );
  await undo();
  deepEqual(
    [code.doc.name, Object.keys(await shelved(code, "queens")).length],
    ["Birthday 2026", 2],
  );
});

test("a file that is not taken whole changes nothing", async () => {
  const { records } = JSON.parse(await savedFile(await withCode("first = 1")));
  const file = fileOf({ "level/1": whole(true), ...records });
  const doc = (id) => newDocument("maze", { text: "", settings: {} }, 0, { id: String(id) });
  const many = Array.from({ length: LIMITS.documents }, (_, id) => [
    `document/${id}`,
    whole(doc(id)),
  ]);
  const code = await withCode("already = 1");
  const before = await code.browser.records();
  for (const [text, message, storage = "working"] of [
    [file.slice(0, -9), /not a whole shelf file/],
    [file.replace('"version":1', '"version":2'), /later release/],
    [file.replace('"versions":', '"v":'), /damaged/],
    [fileOf(Object.fromEntries(many)), /is full. Nothing was loaded/],
    [file, /nothing was changed/, "full"],
  ]) {
    code.browser.storage = storage;
    await assert.rejects(load(code, text), message);
    code.browser.storage = "working";
    deepEqual(JSON.parse(await savedFile(code)).records, before);
  }
});

test("days, levels, lessons and bests are merged, and counted", async () => {
  const days = Object.entries(JSON.parse(sample("daily-1.json"))).filter(([key]) =>
    key.startsWith("day/"),
  );
  const [key, solved] = days.find(([, it]) => it.value.result?.solved);
  const browser = new Browser();
  const best = (code) => whole({ code, bytes: code.length, index: "1" });
  await browser.put({
    [key]: whole({ began: solved.value.began }),
    "level/1": whole(true),
    "best/golf/queens": best("longer"),
    "best/golf/knot": best("k"),
  });
  const page = browser.page();
  equal(await load(page, fileOf({ [key]: solved })), "1 day loaded.");
  const entries = (await allDays(page.deps.store, "quick"))[key.slice("day/".length)];
  assert(entries.some((it) => it.value?.result?.solved));
  const others = {
    "level/1": whole(true),
    "level/2": whole(true),
    "level/3": whole(true),
    "lesson/head": whole(true),
    "best/golf/queens": best("short"),
    "best/golf/knot": best("knot"),
    "field/arena": whole(7),
  };
  equal(await load(page, fileOf(others)), "2 levels, 1 lesson and 1 best golf entry loaded.");
  const bests = await Promise.all(["queens", "knot"].map((it) => bestsOn(page).of(it)));
  deepEqual([bests.map((it) => it.code), page.unread], [["short", "k"], ["choice of who plays"]]);
});

test("while the storage is full, a file has the open work, and so has a reload", async () => {
  const code = await withCode("before = 1");
  code.browser.storage = "full";
  code.edit("typed = 2", true);
  const elsewhere = new Browser().page();
  await load(elsewhere, await savedFile(code));
  deepEqual(await shelved(elsewhere, "queens"), { "My entry": "typed = 2" });
  equal(code.deps.store.isFailing, true);
  const again = await editor(code.page.reload(), GOLF);
  deepEqual([again.text, again.deps.store.isFailing], ["typed = 2", true]);
  code.browser.storage = "working";
  await paste(again, "later = 3");
  equal(again.deps.store.isFailing, false);
  match(JSON.stringify(await code.browser.records()), /"text":"later = 3"/);
});

test("code typed while the storage cannot be read is saved when it can", async () => {
  const code = await withCode("before = 1");
  code.browser.storage = "blocked";
  await paste(code, "typed = 2");
  await assert.rejects(savedFile(code), /could not be read/);
  match(code.browser.errors.splice(0)[0].message, /could not be read/);
  code.browser.storage = "working";
  await code.saved();
  deepEqual(await shelved(code, "queens"), { "My entry": "typed = 2" });
});

test("a shelf file of version 1", async () => {
  const page = new Browser().page();
  match(await load(page, sample("shelf-1.json")), /^2 documents and 1 game loaded/);
  const code = await editor(page, GOLF);
  deepEqual(
    [code.text, code.content.settings, code.doc.versions.length],
    ["lambda n,x:100", { index: "0" }, 3],
  );
  equal((await designer(page)).analysis.walls, 1);
  deepEqual(page.unread, []);
});

test("documents of version 1 that say where they came from", async () => {
  const browser = new Browser();
  await browser.put(JSON.parse(sample("documents-1.json")));
  const page = browser.page();
  const documents = await allDocuments(page.deps);
  deepEqual(documents.map((it) => [it.origin, it.versions[0].about.kind]).sort(), [
    ["file", "file"],
    ["link", "maze"],
  ]);
  deepEqual(page.unread, []);
});

test("storage of version 1 is converted once", async () => {
  const browser = new Browser();
  const records = JSON.parse(sample("storage-1.json"));
  await browser.put({ ...records, "index/golf": whole("0") });
  let code = await editor(browser.page(), GOLF);
  deepEqual([code.text, code.content.settings], ["lambda n,x:100", { index: "0" }]);
  equal((await bestsOn(code).of("queens")).bytes, 196);
  await paste(code, "new_tab = 1");
  code = await editor(code.page.reload(), GOLF);
  deepEqual(await shelved(code, "queens"), { "My entry": "new_tab = 1" });
  match((await editor(code.page, ARENA)).text, /Down, if it can ↓/);
  const draft = await designer(code.page);
  deepEqual(
    [draft.analysis.walls, draft.doc.versions.length, draft.versionAfter(1).number],
    [16, 3, 3],
  );
  deepEqual(code.page.unread, []);
});

test("work that release 1 copied to the shelf is not copied again", async () => {
  const browser = new Browser();
  const { draft } = JSON.parse(sample("storage-1.json"));
  await browser.put({ draft: { ...draft, migrated: true } });
  deepEqual([await allDocuments(browser.page().deps), await browser.records()], [[], {}]);
});

test("an old key in a file is converted too", async () => {
  const page = new Browser().page();
  match(await load(page, fileOf({ "code/golf/knot": whole("old = 1") })), /^1 document loaded/);
  deepEqual(await shelved(page, "knot"), { "My entry": "old = 1" });
});

test("the arena's records of version 1", async () => {
  const browser = new Browser();
  await browser.put(JSON.parse(sample("arena-storage-1.json")));
  const page = browser.page();
  const { store } = page.deps;
  deepEqual(
    (await shelvedBots(page.deps)).map((it) => [it.entry.name, it.isTicked]),
    [["ann", true]],
  );
  let solvers;
  await readResults(
    store,
    await lastResultsId(store),
    async (text) => ({ solvers } = await tournamentIn(text)),
  );
  deepEqual(
    solvers.map((it) => it.name),
    ["flood", "ann"],
  );
  deepEqual([...(await store.all(LESSON)).keys()], ["remember"]);
  deepEqual([(await bestsOn(page).of("queens")).input, page.unread], ["comma", []]);
});

const tournamentIn = (text) => python("arena.from_file", { base64: btoa(text), size: text.length });

test("each damaged record is set aside, and the page works", async () => {
  const keys = [
    "document/a",
    "draft",
    "code/golf/knot",
    "choice/golf",
    "best/golf/queens",
    "lesson/head",
    "field/arena",
    "results/arena",
  ];
  const browser = new Browser();
  await browser.put(Object.fromEntries(keys.map((key) => [key, whole({ at: 7 })])));
  const code = await editor(browser.page(), GOLF);
  const { store } = code.deps;
  deepEqual(
    [
      code.text,
      await bestsOn(code).of("queens"),
      [...(await store.all(LESSON)).keys()],
      await shelvedBots(code.deps),
      await lastResultsId(store),
    ],
    [GOLF.starters.queens, undefined, ["head"], [], undefined],
  );
  const records = await browser.records();
  for (const key of keys) deepEqual(records[`unread/${key}`], whole({ at: 7 }));
  equal(code.page.unread.length, keys.length);
});

test("what Python refuses is set aside too, and what it can read stays", async () => {
  const browser = new Browser();
  const [, good] = JSON.parse(sample("storage-1.json")).draft.value.versions;
  await browser.put({ draft: whole({ versions: ["nonsense", good, "more nonsense"], at: 2 }) });
  const draft = await designer(browser.page());
  deepEqual([draft.analysis.walls, draft.doc.versions.length], [16, 1]);
  equal((await browser.records())[`unread/document/${draft.doc.id}`].value.versions.length, 3);
  const { store } = draft.deps;
  const first = await keepResults(store, { header: "one", games: [] });
  const second = await keepResults(store, { header: "two", games: [] });
  await assert.rejects(readResults(store, second, tournamentIn));
  deepEqual([await lastResultsId(store), draft.page.unread], [first, ["document", "tournament"]]);
});
