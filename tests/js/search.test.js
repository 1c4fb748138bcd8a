import assert from "node:assert/strict";
import { test } from "node:test";
import { excerptOf, piecesOf } from "../../site/js/code/manual/excerpt.js";
import { Search } from "../../site/js/code/manual/search.js";

async function indexed(sections) {
  const search = new Search(sections);
  await search.ready;
  return search;
}

/** A search over sections that are given as title and text. */
const searchOf = (texts) =>
  indexed(Object.entries(texts).map(([title, text]) => ({ location: "", page: "", title, text })));

const site = await searchOf({
  Knot: "A Sierpiński triangle in one colour.",
  Solvers: "Trémaux marks the maze. A solver is installed with it.",
  Install: "Use pip 2024, and set CLEW_SITE_URL.",
  Formats: "Micromouse files make a maze.",
});

function found(text, search = site) {
  const { hits, match } = search.find(text);
  return [match, ...hits.map(({ title }) => title)];
}

test("accents and case do not matter, in the text or in the query", () => {
  for (const text of ["sierpinski", "SIERPIŃSKI", "sierpin\u0301ski", "tríangle"]) {
    assert.deepEqual(found(text), ["exact", "Knot"], text);
  }
  assert.deepEqual(found("tremaux"), ["exact", "Solvers"]);
});

test("British and American spellings find each other, and not as slips", async () => {
  const pairs = {
    colour: "color",
    neighbouring: "neighbors",
    licences: "license",
    centre: "center",
    centred: "centered",
    millimetres: "millimeter",
    rasterise: "rasterizing",
    analyse: "analyze",
    cancelled: "canceled",
    catalogue: "catalog",
    programme: "program",
    grey: "gray",
  };
  for (const [british, american] of Object.entries(pairs)) {
    assert.deepEqual(found(american, await searchOf({ A: british })), ["exact", "A"], american);
    assert.deepEqual(found(british, await searchOf({ A: american })), ["exact", "A"], british);
  }
});

test("a word is found by its beginning, by another ending and within a name", () => {
  assert.deepEqual(found("micromou"), ["exact", "Formats"]);
  assert.deepEqual(found("marking"), ["exact", "Solvers"]);
  assert.deepEqual(found("site_url"), ["exact", "Install"]);
});

test("make, create and write find each other", async () => {
  const search = await searchOf({ "Writing a bot": "It is a program.", Solvers: "A bot walks." });
  for (const text of ["make a bot", "creating bots", "how do I write a bot"]) {
    assert.deepEqual(found(text, search), ["exact", "Writing a bot"], text);
  }
});

test("the pages for contributors come last, however well they match", async () => {
  const search = await indexed([
    { location: "manual/architecture/#a", page: "", title: "Bot", text: "A bot." },
    { location: "manual/benchmarks/#b", page: "", title: "Speed", text: "A bot, and a fast bot." },
    { location: "manual/rules/#c", page: "", title: "Rules", text: "Some words, then a bot." },
  ]);
  assert.deepEqual(found("bot", search), ["exact", "Rules", "Bot", "Speed"]);
});

test("a letter may be missing, extra, wrong or swapped, and two in a long word", () => {
  for (const text of ["triagle", "trianngle", "triamgle", "knto", "serpinsky"]) {
    assert.deepEqual(found(text), ["near", "Knot"], text);
  }
});

test("a word that is there, a short word and a number are not taken for slips", () => {
  assert.deepEqual(found("make"), ["exact", "Formats"]);
  assert.deepEqual(site.find("pop").hits, []);
  assert.deepEqual(site.find("2025").hits, []);
});

test("a question finds its subject, and a title ranks first", () => {
  assert.deepEqual(found("How do I install it?"), ["exact", "Install", "Solvers"]);
});

test("every word must match, unless no section has them all", () => {
  assert.deepEqual(found("maze micromouse"), ["exact", "Formats"]);
  assert.deepEqual(found("zebra micromouse"), ["some", "Formats"]);
});

test("a query has no syntax", () => {
  assert.deepEqual(found('-triangle^2* "'), ["some", "Knot"]);
  for (const text of ["", "*", "(\\", "constructor", "__proto__"]) {
    assert.deepEqual(site.find(text).hits, [], text);
  }
});

test("there is no cap on the results", async () => {
  const many = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [at, "maze"]));
  assert.equal((await searchOf(many)).find("maze").hits.length, 40);
});

test("matches are marked as the text spells them", () => {
  const [{ text, terms }] = site.find("color sierpinski").hits;
  const shown = piecesOf(text, terms).map((it) => (it.isMatch ? `[${it.text}]` : it.text));
  assert.equal(shown.join(""), "A [Sierpiński] triangle in one [colour].");
});

test("an excerpt is short, has whole words, and shows where the terms meet", () => {
  const padding = "words ".repeat(60);
  const excerpt = excerptOf(`fog ${padding}fog wall ${padding}`, ["fog", "wall"]);
  assert.match(excerpt, /^…(words )+fog wall( words)+…$/);
  assert.ok(excerpt.length < 200);
  assert.equal(excerptOf("All of it.", ["absent"]), "All of it.");
});
