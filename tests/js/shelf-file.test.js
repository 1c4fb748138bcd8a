// The shelf's file, as editors save it and as accidents leave it.
import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "node:test";
import { noteRevealed } from "../../site/js/maze/models/game-storage.js";
import { allDocuments, duplicate } from "../../site/js/shared/shelf/models/shelf.js";
import { shelfText } from "../../site/js/shared/shelf/models/shelf-file.js";
import { CHOICE } from "../../site/js/shared/shelf/models/choice.js";
import { UserError } from "../../site/js/shared/python/errors.js";
import { Browser } from "./world/browser.js";
import { Player } from "./world/player.js";
import { python } from "./world/python.js";
import {
  ARENA,
  designer,
  editor,
  fileOf,
  GOLF,
  load,
  paste,
  sample,
  savedFile,
  shelved,
} from "./world/shelf.js";

const SAMPLES = ["course", "documents", "free-play", "guesses", "records", "tally"];
const RECORDS = Object.assign({}, ...SAMPLES.map((it) => JSON.parse(sample(`${it}-1.json`))));
const FILE = fileOf(RECORDS);

test("every kind of record comes out as it went in, though an editor saved the file", async () => {
  const page = new Browser().page();
  const indented = JSON.stringify(JSON.parse(FILE), null, "\t").replaceAll("\n", "\r\n");
  await load(page, `\ufeff${indented}\r\n`);
  assert.deepEqual(JSON.parse(await shelfText(page.deps)).records, RECORDS);
  assert.deepEqual([await page.deps.store.get(CHOICE, "course"), page.unread], ["remember", []]);
});

test("a race with a friend is not counted as a day", async () => {
  const file = fileOf({ "rivals/day/2026-12-21": { version: 1, value: ["link"] } });
  assert.equal(await load(new Browser().page(), file), "1 race loaded.");
});

test("a refusal names its cause", async () => {
  const page = new Browser().page();
  for (const [content, cause] of [
    [Buffer.from(FILE.replace('"ann"', '"Zoë"'), "latin1"), /not in UTF-8/],
    [Buffer.from(`\ufeff${FILE}`, "utf16le"), /not in UTF-8/],
    [FILE.slice(0, -9), /cut short/],
    ["7", /its “format” is missing or wrong/],
    [FILE.replace('"version":1', '"version":0'), /its “version” is missing or wrong/],
    [FILE.replace('"name":"ann"', '"name":null'), /“document\/b2” is damaged/],
  ])
    await assert.rejects(load(page, content), cause);
  assert.deepEqual(await page.browser.records(), {});
});

/** Two browsers that have the same document open, which has two versions. */
async function twoBrowsers() {
  const home = await editor(new Browser().page(), GOLF);
  await paste(home, "first");
  await paste(home, "second");
  const page = new Browser().page();
  assert.match(await load(page, await savedFile(home)), /^1 document loaded\./);
  await home.page.browser.wait(1000);
  return [home, await editor(page, GOLF)];
}

/** Load one browser's file in another, twice, and return the first sentences of the message. */
async function carry(from, to) {
  const file = await savedFile(from);
  const message = await load(to, file);
  assert.match(await load(to, file), /here already/);
  return message.replace(/ Each page.*/, "");
}

test("a new name, a restored version and a copy all arrive, and an older file undoes none", async () => {
  const [home, away] = await twoBrowsers();
  const older = await savedFile(home);
  await home.rename(home.doc.id, "Short");
  assert.equal(await carry(home, away), "1 document renamed.");
  await home.open(home.doc, { text: "first", settings: home.content.settings });
  assert.equal(await carry(home, away), "1 document updated.");
  await duplicate(home.deps, home.doc);
  assert.equal(await carry(home, away), "1 document loaded.");
  assert.match(await load(away, older), /here already/);
  assert.deepEqual(await shelved(away, "queens"), { Short: "first", "Short 2": "first" });
});

test("a name from one browser joins an edit from the other", async () => {
  const [home, away] = await twoBrowsers();
  await home.rename(home.doc.id, "Short");
  await paste(away, "third");
  assert.equal(await carry(home, away), "1 document renamed.");
  assert.equal(await carry(away, home), "1 document updated.");
  for (const it of [home, away]) assert.deepEqual(await shelved(it, "queens"), { Short: "third" });
});

test("a document that was edited in both browsers is kept twice, however often files cross", async () => {
  const [home, away] = await twoBrowsers();
  await paste(away, "away");
  for (const text of ["home", "home again"]) {
    await paste(home, text);
    await carry(home, away);
    await carry(away, home);
    assert.deepEqual(await shelved(away, "queens"), { "My entry": "away", "My entry 2": text });
    assert.deepEqual(await shelved(home, "queens"), { "My entry": text, "My entry 2": "away" });
  }
});

test("a file puts a deleted document back, and never deletes one", async () => {
  const [home, away] = await twoBrowsers();
  await home.delete(home.doc);
  assert.match(await carry(home, away), /here already/);
  assert.equal(await carry(away, home), "1 document put back.");
  for (const it of [home, away])
    assert.deepEqual(await shelved(it, "queens"), { "My entry": "second" });
});

test("a document of version 1 keeps the time at which it was renamed", async () => {
  const page = new Browser().page();
  const records = JSON.parse(sample("renamed-1.json"));
  await load(page, fileOf(records));
  assert.deepEqual(await allDocuments(page.deps), [records["document/a1-b2"].value]);
});

test("the message says when a best has become practice", async () => {
  const { id, link } = await python("designer.from_text", { text: sample("maze.txt") });
  const play = (browser) => Player.inMaze(browser.page(), "maze.from_link", { link });
  const solve = async (browser) => (await play(browser)).advance();
  const reveal = (browser) => noteRevealed(browser.page().deps, id);
  for (const act of [solve, reveal]) {
    const [early, late] = ["09", "10"].map((hour) => new Browser(`2026-12-21T${hour}:00:00+00:00`));
    await act(early);
    await solve(late);
    const [earlyFile, lateFile] = [fileOf(await early.records()), fileOf(await late.records())];
    assert.equal(await load(early.page(), lateFile), "1 game loaded.");
    assert.match(
      await load(late.page(), earlyFile),
      /^1 game loaded. Your best in 1 maze is now practice/,
    );
  }
});

/** The keys that lead to each value, at any depth. */
const pathsIn = (data) =>
  Object.entries(data && typeof data === "object" ? data : {}).flatMap(([key, it]) => [
    [key],
    ...pathsIn(it).map((path) => [key, ...path]),
  ]);

test("with any one value damaged, a file is refused or the pages still open", async () => {
  const odd = fc.constantFrom(undefined, null, true, -1, 1, 1e300, "", "x", "\ud800", [], [1], {});
  const check = async (path, value) => {
    const [content, browser] = [JSON.parse(FILE), new Browser()];
    path.slice(0, -1).reduce((it, key) => it[key], content)[path.at(-1)] = value;
    await load(browser.page(), JSON.stringify(content)).catch((error) => {
      if (!(error instanceof UserError)) throw error;
    });
    await Promise.all([editor(browser.page(), ARENA), designer(browser.page())]);
    await browser.settle();
  };
  const paths = fc.constantFrom(...pathsIn(JSON.parse(FILE)));
  await fc.assert(fc.asyncProperty(paths, odd, check), { seed: 1, numRuns: 40 });
});
