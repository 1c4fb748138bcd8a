// The shelf's file, as editors save it and as accidents leave it.
import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "node:test";
import { shelfText } from "../../site/js/models/shelf/shelf-file.js";
import { chosenLesson } from "../../site/js/models/workbench/lessons.js";
import { Refusal } from "../../site/js/python/errors.js";
import { Browser } from "./world/browser.js";
import { ARENA, designer, editor, fileOf, load, sample } from "./world/shelf.js";

const SAMPLES = ["course", "documents", "free-play", "guesses", "records", "tally"];
const RECORDS = Object.assign({}, ...SAMPLES.map((it) => JSON.parse(sample(`${it}-1.json`))));
const FILE = fileOf(RECORDS);

test("every kind of record comes out as it went in, though an editor saved the file", async () => {
  const page = new Browser().page();
  const indented = JSON.stringify(JSON.parse(FILE), null, "\t").replaceAll("\n", "\r\n");
  await load(page, `\ufeff${indented}\r\n`);
  assert.deepEqual(JSON.parse(await shelfText(page.given)).records, RECORDS);
  assert.deepEqual([await chosenLesson(page.given.store), page.unread], ["remember", []]);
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
      if (!(error instanceof Refusal)) throw error;
    });
    await Promise.all([editor(browser.page(), ARENA), designer(browser.page())]);
    await browser.settle();
  };
  const paths = fc.constantFrom(...pathsIn(JSON.parse(FILE)));
  await fc.assert(fc.asyncProperty(paths, odd, check), { seed: 1, numRuns: 40 });
});
