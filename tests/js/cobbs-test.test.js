import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { CobbsTest } from "../../site/js/maze/designer/models/cobbs-test.js";
import { noteRevealed } from "../../site/js/maze/models/game-storage.js";
import { Draft } from "../../site/js/maze/designer/models/draft.js";
import { Browser } from "./world/browser.js";
import { Player } from "./world/player.js";
import { python } from "./world/python.js";
import { EMPTY, fileOf, load, sample, wallAt } from "./world/shelf.js";

const MAZE = "5\n4 2\n0 2\n00001011101110001100\n10100110000100010010";
const { id: MAZE_ID, link: MAZE_LINK } = await python("designer.from_text", { text: MAZE });
const RELEASED_LINK = JSON.parse(sample("links-1.json")).cobb.split("=")[1];

async function designer(page) {
  const draft = new Draft(page.deps, EMPTY);
  const cobb = new CobbsTest(page.deps, draft);
  await draft.start(null);
  await page.browser.settle();
  return { page, draft, cobb };
}

const invite = (invitation) => python("designer.cobb_link", { maze: MAZE, invitation });
const open = (browser, link) => Player.inMaze(browser.page(), "maze.from_link", { link });
const resultLink = ({ state }) =>
  python("result.challenge", { maze: MAZE, played: state.result.played, cobb: true });

test("the architect has two minutes, through a reload, and the last stroke counts", async () => {
  const browser = new Browser();
  const first = await designer(browser.page());
  await first.cobb.begin(120_000);
  await browser.wait(60_000);
  const { page, draft, cobb } = await designer(first.page.reload());
  await browser.wait(59_500);
  deepEqual([cobb.state.tag, Math.ceil(cobb.state.left / 1000)], ["drawing", 1]);
  page.isSlow = true;
  draft.edit(wallAt(0));
  await browser.wait(1000);
  equal(cobb.state.tag, "finishing");
  cobb.finish();
  await page.hurry();
  deepEqual([cobb.state.tag, draft.analysis.walls], ["drawn", 1]);
  equal((await designer(page.reload())).cobb.state.tag, "drawn");
});

test("a maze that is changed after the test, or another document, has no test", async () => {
  const { page, draft, cobb } = await designer(new Browser().page());
  await cobb.begin(120_000);
  cobb.finish();
  await page.browser.settle();
  await draft.edit(wallAt(0));
  equal(cobb.state.tag, "off");
  await draft.perform(-1);
  equal(cobb.state.tag, "drawn");
  await cobb.begin(120_000);
  await draft.createFrom("designer.from_text", { text: MAZE });
  await page.browser.wait(121_000);
  equal(cobb.state.tag, "off");
});

test("each result link shows its own game, though the architect has tried the test", async () => {
  const [architect, link] = [new Browser(), await invite("a")];
  await (await open(architect, link)).advance();
  const winner = await (await open(new Browser(), link)).advance();
  const loser = await (await (await open(new Browser(), link)).advance(3)).press("give-up");
  const quitter = await (await open(new Browser(), link)).press("give-up");
  for (const [friend, verdict] of [
    [loser, /The architect wins/],
    [winner, /The solver wins/],
    [quitter, /The architect wins/],
    [loser, /The architect wins/],
  ]) {
    const { result } = (await open(architect, await resultLink(friend))).state;
    match(result.text, verdict);
    deepEqual([result.text, result.played], [friend.state.result.text, friend.state.result.played]);
  }
});

test("a device is handed over with a fresh game, whatever was played in that maze", async () => {
  const browser = new Browser();
  await noteRevealed(browser.page().deps, MAZE_ID);
  await (await open(browser, MAZE_LINK)).advance();
  await (await open(browser, await invite("tried"))).advance();
  const solver = await open(browser, await invite("handed over"));
  deepEqual([solver.state.progress.moves, solver.state.status.practice], ["", false]);
  match((await solver.press("give-up")).state.result.text, /The architect wins/);
  await (await solver.press("restart")).advance();
  match(solver.state.result.text, /The architect wins/);
});

test("a stored test keeps its maze, and its link still finds its game", async () => {
  const stages = JSON.parse(sample("records-1.json"))["record/cobb/a"];
  const [at, moves] = [1000, "LLURRRULLLURUR"];
  const asRecord = [
    { kind: "begin", id: "g", at, zone: 0, test: "cobb" },
    { kind: "end", id: "e", at: at + 9, zone: 0, game: "g", moves, how: "arrival" },
    { kind: "call-off", id: "c", at: at + 99, test: "another" },
  ];
  const asKeys = {
    [`game/${MAZE_ID}-cobb`]: { version: 1, value: { moves, time: 9, at, over: true } },
    [`best/${MAZE_ID}-cobb`]: { version: 1, value: { steps: 14, time: 9 } },
  };
  for (const games of [{ [`record/${MAZE_ID}`]: { version: 1, value: asRecord } }, asKeys]) {
    const browser = new Browser();
    await load(browser.page(), fileOf({ ...games, "record/cobb/a": stages }));
    const { state, page } = await open(browser, RELEASED_LINK);
    match(state.result.text, /^Solved in 14 steps\..*The solver wins/);
    deepEqual([(await browser.records())["record/cobb/a"], page.unread], [stages, []]);
  }
});
