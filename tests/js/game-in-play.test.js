import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { INITIAL } from "../../site/js/maze/models/game-state.js";
import { update } from "../../site/js/maze/models/game-update.js";
import { Browser } from "./world/browser.js";
import { Player, solution, WAYS } from "./world/player.js";
import { python } from "./world/python.js";

const SMALL = { architect: "buildfun", size: "7", seed: "5" };
const PUZZLE = await python("maze.generate", SMALL);
const WAY = solution(PUZZLE.maze);
const KEY = `record/${PUZZLE.id}`;

const enter = (page = new Browser().page()) => Player.inMaze(page, "maze.generate", SMALL);
const follow = (page, link) => Player.inMaze(page, "maze.from_link", { link });
const seconds = (player) => Math.floor(player.state.time / 1000);
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../compatibility/samples/${name}`, import.meta.url)));

/** The link that "Challenge a friend" gives. */
function challenge({ state: { puzzle, status, result } }) {
  const { played } = status.first ?? result;
  return python("result.challenge", { maze: puzzle.maze, played });
}

test("a game, its time and its best survive a reload", async () => {
  let player = await (await enter()).advance(9);
  await player.browser.wait(8500);
  player = await enter(player.page.reload());
  assert.deepEqual([player.state.progress.moves, seconds(player)], [WAY.slice(0, 9), 8]);
  await player.browser.wait(2200);
  assert.equal(seconds(player), 10);
  await player.advance();
  player = await enter(player.page.reload());
  assert.equal(player.state.result.text, `Solved in ${WAY.length} steps. There is no shorter way.`);
  const { steps, time } = player.state.status.best;
  assert.deepEqual([steps, Math.floor(time / 1000)], [WAY.length, 10]);
  await player.press("restart");
  assert.deepEqual([player.state.progress.moves, player.state.time], ["", 0]);
});

test("the clock runs only while the unfinished maze is on screen, in whichever tab", async () => {
  const older = await enter();
  const { browser } = older;
  await browser.wait(3000);
  await older.advance(1);
  await browser.wait(2100);
  await older.show(false);
  await browser.wait(8 * 3_600_000);
  const newer = await enter(browser.page());
  await browser.wait(3100);
  newer.page.close();
  await older.show(true);
  assert.equal(seconds(older), 5);
  await browser.sleep(3_600_000);
  browser.now -= 7_200_000; // The device's clock is put back.
  await older.advance(1);
  await browser.wait(1000);
  await older.advance();
  assert.equal(Math.floor(older.state.result.played.time / 1000), 6);
});

test("while Python starts, right moves and wrong ones are treated alike", async () => {
  const player = new Player(new Browser().page());
  await player.step(WAY.slice(0, 2));
  player.play.open(PUZZLE);
  await player.settled();
  assert.equal(player.state.progress.moves, "", "with no maze on screen, none is played");
  player.page.isSlow = true;
  const back = { U: "D", D: "U", L: "R", R: "L" }[WAY[0]];
  await player.step(WAY[0] + back);
  await player.page.hurry();
  assert.equal(player.state.progress.moves, WAY[0] + back, "with one, all are");
});

for (const [name, before] of Object.entries({
  "walking to the last cell": (player) => player.advance(-1),
  "a hint and a reload": async (player) =>
    enter((await (await player.advance(1)).hint()).page.reload()),
})) {
  test(`after ${name}, Restart leads only to practice`, async () => {
    const player = await before(await enter());
    await player.press("restart");
    await player.advance();
    const { result, status } = player.state;
    assert.match(result.text, /as practice.*first game stands: Restarted before the end/);
    assert.deepEqual([status.best, status.first.finished], [null, false]);
  });
}

test("Restart before anything is done costs nothing, and a hint sets no best", async () => {
  const player = await (await enter()).press("restart");
  await player.hint();
  assert.match(player.state.progress.advice, /^Hint: go/);
  await player.advance();
  assert.match(player.state.result.text, /^Solved in \d+ steps, with a hint\./);
  assert.equal(player.state.status.best, null);
});

test("a maze that is revealed in another tab is practice in this one", async () => {
  const player = await (await enter()).advance(2);
  await Player.inMaze(player.browser.page(), "maze.generate", { ...SMALL, fog: "off" });
  assert.equal(player.state.status.practice, true);
  assert.match((await player.advance()).state.result.text, /as practice/);
});

test("the first game's review stays through practice, whose clock waits", async () => {
  const player = await (await enter()).advance();
  const review = player.state.result;
  await (await player.press("restart")).advance(3);
  await player.press("toggle-first-game");
  assert.deepEqual([player.state.tag, player.state.result], ["first-game", review]);
  await player.browser.wait(5000);
  await player.press("toggle-first-game");
  assert.deepEqual([player.state.progress.moves.length, seconds(player)], [3, 0]);
});

test("a long walk needs a second touch, and a short one does not", async () => {
  const player = await (await enter()).advance(20);
  const touch = (step) => {
    player.play.act({ kind: "walk", cell: player.state.progress.trail.cells[step] });
    return player.settled();
  };
  const steps = () => player.state.progress.moves.length;
  await touch(0);
  assert.equal(player.state.progress.advice, "That is 20 steps away. Touch it again to go.");
  await touch(1);
  await touch(0);
  await touch(0);
  assert.equal(steps(), 20, "a double tap is not a confirmation");
  await player.browser.wait(600);
  await touch(0);
  assert.equal(steps(), 40);
  await touch(20); // It leads towards the end, and is asked about all the same.
  assert.equal(steps(), 40);
  await touch(8);
  assert.equal(steps(), 48);
});

test("both sides of a challenge are told one verdict", async () => {
  const sender = await (await (await enter()).advance(1)).step("UDLR");
  await sender.advance();
  const link = await challenge(sender);
  const lead = sender.state.result.played.moves.length - WAY.length;

  const quitter = await (await follow(new Browser().page(), link)).press("give-up");
  await (await quitter.press("restart")).advance();
  assert.match(quitter.state.result.text, /as practice.*first game.*Your friend wins\.$/);
  const told = await follow(sender.browser.page(), await challenge(quitter));
  assert.match(told.state.result.text, /You win\.$/);

  const winner = await (await follow(new Browser().page(), link)).advance();
  assert.match(winner.state.result.text, RegExp(`You win by ${lead} steps`));
  const beaten = await follow(sender.browser.page(), await challenge(winner));
  assert.match(beaten.state.result.text, RegExp(`Your friend wins by ${lead} steps`));

  const page = new Browser().page();
  await Player.inMaze(page.browser.page(), "maze.generate", { ...SMALL, fog: "off" });
  const peeker = await (await follow(page, link)).advance();
  const other = await follow(sender.browser.page(), await challenge(peeker));
  for (const { state } of [peeker, other]) assert.match(state.result.text, /is no winner/);
});

test("a record that is damaged anywhere gives one message, and a game that can be played", async () => {
  const played = await (await enter()).advance(5);
  const { value } = (await played.browser.records())[KEY];
  const without = (at, field) => value.with(at, { ...value[at], [field]: undefined });
  const spoilt = value.map((it) => (it.moves ? { ...it, moves: "U".repeat(9) } : it));
  const earlier = { moves: "U".repeat(9), time: 0, at: 0 };
  for (const [key, damaged] of [
    ...["junk", spoilt, without(0, "zone"), without(1, "id")].map((it) => [KEY, it]),
    ...["junk", earlier].map((it) => [`game/${PUZZLE.id}`, it]),
  ]) {
    const browser = new Browser();
    await browser.put({ [key]: { version: 1, value: damaged } });
    const player = await (await enter(browser.page())).advance();
    assert.deepEqual([player.page.unread, player.state.result.finished], [["game"], true]);
    assert.deepEqual((await enter(player.page.reload())).page.unread, []);
  }
});

test("with the storage blocked, a game is played to its end", async () => {
  const browser = Object.assign(new Browser(), { storage: "blocked" });
  const player = await (await enter(browser.page())).advance();
  assert.equal(player.state.status.best.steps, WAY.length);
});

test("games that released versions stored go on, and keep their verdicts", async () => {
  const browser = new Browser();
  await browser.put(sample("storage-1.json"));
  const { state } = await enter(browser.page());
  assert.deepEqual([state.progress.moves, Math.floor(state.time / 1000)], ["RRRDL", 4]);
  assert.deepEqual(state.status.best, { steps: 39, time: 31000 });
  assert.equal(state.status.practice, true);

  const loader = await enter();
  await loader.load(sample("shelf-1.json").records);
  const gaveUp = await enter(loader.page.reload());
  assert.deepEqual(gaveUp.state.result.played, {
    moves: "R",
    hinted: false,
    practice: false,
    time: 238,
  });
  await (await gaveUp.press("restart")).advance();
  assert.match(gaveUp.state.result.text, /first game stands: Not finished/);
});

test("a game that a released version began counts when it is finished now", async () => {
  for (const [practice, revealed] of [
    [false, {}],
    [true, { [`revealed/${PUZZLE.id}`]: { version: 1, value: {} } }],
  ]) {
    const browser = new Browser();
    const value = { moves: WAY.slice(0, 5), time: 4200, hinted: false, at: browser.now - 9000 };
    await browser.put({ [`game/${PUZZLE.id}`]: { version: 1, value }, ...revealed });
    const { played } = (await (await enter(browser.page())).advance()).state.result;
    assert.deepEqual([played.moves, played.practice], [WAY, practice]);
    assert.equal(Math.floor(played.time / 1000), 4);
  }
});

test("a game with a limit ends when its time reaches it, and takes no later step", async () => {
  const link = await python("designer.cobb_link", { maze: PUZZLE.maze, invitation: "a" });
  const player = await (await follow(new Browser().page(), link)).advance(3);
  await player.browser.wait(59_500);
  player.browser.now += 2000; // The timer is late.
  await player.advance();
  const { played, text } = player.state.result;
  assert.deepEqual([played.moves, played.time], [WAY.slice(0, 3), 60_000]);
  assert.match(text, /The architect wins/);
});

test("before Python arrives, a command that needs it is dropped and not saved up", () => {
  const stamp = { now: 1000, zone: 0, id: "a" };
  const send = (state, event) => update(Object.freeze(state), { ...event, ...stamp });
  for (const table of [PUZZLE.table, null]) {
    const puzzle = { ...PUZZLE, table };
    const [opened, [replyTo]] = send(INITIAL, { kind: "open", puzzle, names: { maze: puzzle.id } });
    const read = { status: puzzle.initial_status, version: "[]", recordedUntil: 0 };
    const [playing] = send(opened, { kind: "refreshed", replyTo, ...read });
    const step = { kind: "step", way: WAYS[WAY[0]] };
    for (const state of [opened, playing]) {
      for (const command of [step, { kind: "hint" }, { kind: "give-up" }, { kind: "restart" }]) {
        const [next, effects] = send(state, { kind: "command", command });
        const isPlayed = table && state === playing && command === step;
        const kinds = effects.map((it) => it.kind);
        assert.deepEqual([next.queue, kinds], [[], isPlayed ? ["record"] : []]);
      }
    }
  }
});

test("a step that cannot be recorded is reported, and the game then goes on", async () => {
  const player = await (await enter()).advance(3);
  player.browser.storage = "blocked";
  await assert.rejects(player.advance(1));
  Object.assign(player.browser, { storage: "working", errors: [] });
  assert.equal(player.state.progress.moves, WAY.slice(0, 3));
  assert.equal((await player.advance()).state.result.played.moves, WAY);
});
