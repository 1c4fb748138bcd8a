import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { Pencil } from "../../site/js/maze/models/pencil.js";
import { playByTable } from "../../site/js/maze/models/table.js";
import { python } from "./world/python.js";
import { Browser } from "./world/browser.js";
import { MONDAY, Player, solution } from "./world/player.js";

const TUESDAY = "2026-12-22";
const MINUTE = 60_000;

const at = (time, day = MONDAY) => new Browser(`${day}T${time}:00+13:00`);
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../compatibility/samples/${name}`, import.meta.url)));

async function reloaded(player, date = null) {
  const next = new Player(player.page.reload()).withDaily();
  await next.daily.resume(date);
  return next.settled();
}

/** Sunday is solved, and Monday's maze begun three minutes before midnight. */
async function lateOnMonday() {
  const browser = at("12:00", "2026-12-20");
  (await (await Player.onDaily(browser.page())).advance()).page.close();
  await browser.sleep((35 * 60 + 57) * MINUTE);
  return (await Player.onDaily(browser.page())).advance(4);
}

test("one attempt counts, in whichever tab or page it is made", async () => {
  const browser = at("09:00");
  const first = await (await Player.onDaily(browser.page())).advance(3);
  const second = await (await Player.onDaily(browser.page())).advance(3);
  assert.equal(first.state.progress.moves.length, 6);
  const free = await (await Player.inMaze(browser.page())).press("restart");
  await free.advance();
  for (const { state, days } of [first, second]) {
    assert.match(state.result.text, /as practice/);
    assert.deepEqual([days.outcomes, days.streak], [{ [MONDAY]: "tried" }, 0]);
  }
});

test("Tally has a streak of its own, which a file carries", async () => {
  const browser = at("09:00");
  await browser.put(sample("tally-1.json"));
  const quick = await Player.onDaily(browser.page());
  const tally = await Player.onDaily(browser.page(), null, "tally");
  assert.deepEqual([quick.days.streak, tally.days.streak], [0, 1]);
  await tally.advance();
  assert.deepEqual([quick.days.solved, tally.days.streak, quick.state.gameId], [0, 2, ""]);
  assert.ok(tally.state.result.forks.length > 3);
  const elsewhere = await Player.onDaily(at("10:00").page(), null, "tally");
  await elsewhere.load(await browser.records());
  assert.equal((await elsewhere.show(true)).days.streak, 2);
});

test("pencil marks outlast a reload, are shared by tabs, and go when the game ends", async () => {
  const browser = at("09:00");
  await browser.put(sample("tally-1.json"));
  async function open(page) {
    const player = new Player(page).withDaily("tally");
    const pencil = new Pencil(page.deps, player.play);
    await player.daily.open(null);
    return [await player.settled(), pencil];
  }
  const [first, pencil] = await open(browser.page());
  const [, other] = await open(browser.page());
  for (const cell of [7, 8, 8, 9, 9, 9]) pencil.cycle(cell);
  other.cycle(10);
  await first.settled();
  const [player, kept] = await open(first.page.reload());
  const notes = { 0: "not", 7: "way", 8: "not", 10: "way" };
  assert.deepEqual([kept.state.notes, other.state.notes], [notes, notes]);
  await (await player.advance()).press("restart");
  assert.deepEqual(kept.state.notes, {});
});

test("a day that was solved in free play is that day's result", async () => {
  const { browser } = await (await Player.inMaze(at("09:00").page())).advance();
  assert.equal((await Player.onDaily(browser.page())).days.streak, 1);
});

test("midnight in the middle of a game breaks no streak", async () => {
  let player = await lateOnMonday();
  player.browser.now += 8 * MINUTE; // No timer has told the page.
  player = await reloaded(player);
  const { date, today, days } = player.daily.state;
  assert.deepEqual([date, today, days.streak, days.to_finish], [MONDAY, TUESDAY, 1, MONDAY]);
  assert.equal((await player.advance()).days.streak, 2);
  await player.daily.open(null);
  await (await player.settled()).advance();
  assert.deepEqual([player.daily.state.date, player.days.streak], [TUESDAY, 3]);
});

test("today means today, though yesterday's is unfinished, until that can no longer count", async () => {
  const begun = await lateOnMonday();
  const page = begun.page.reload();
  await page.browser.sleep(8 * MINUTE);
  const player = await Player.onDaily(page);
  const summary = () => [player.daily.state.date, player.days.streak, player.days.to_finish];
  assert.deepEqual(summary(), [TUESDAY, 1, MONDAY]);
  await player.advance();
  assert.deepEqual(summary(), [TUESDAY, 2, MONDAY]);
  await page.browser.sleep(24 * 60 * MINUTE);
  assert.deepEqual(summary(), [TUESDAY, 1, ""]);
});

test("a board on screen at midnight stays and still counts, though no step was taken", async () => {
  for (const series of ["quick", "tally"]) {
    for (const reloads of [false, true]) {
      let player = await Player.onDaily(at("23:59").page(), null, series);
      await player.browser.wait(MINUTE + 1);
      if (reloads) player = await Player.onDaily(player.page.reload(), MONDAY, series);
      const { date, today, days } = player.daily.state;
      assert.deepEqual([date, today, days.to_finish, days.outcomes], [MONDAY, TUESDAY, MONDAY, {}]);
      assert.equal((await player.advance()).days.streak, 1);
    }
  }
});

test("a result stays at midnight, and a reload brings the new day", async () => {
  const player = await (await Player.onDaily(at("23:59").page())).advance();
  await player.browser.wait(MINUTE + 1);
  assert.deepEqual([player.state.puzzle.date, player.state.tag], [MONDAY, "ended"]);
  assert.equal((await reloaded(player)).daily.state.date, TUESDAY);
});

test("Tally's clock counts all the time that its numbers are shown, with or without Python", async () => {
  const browser = Object.assign(at("09:00"), { holdsPython: true });
  let player = await Player.onDaily(browser.page(), null, "tally");
  await browser.wait(12_000);
  await player.show(false);
  await browser.wait(MINUTE);
  player = await Player.onDaily(player.page.reload(), null, "tally");
  await browser.wait(30_500);
  player.page.arrive();
  await (await player.settled()).advance();
  assert.equal(Math.floor(player.state.result.played.time / 1000), 42);
});

test("a Tally that was only viewed can be played in a new tab before Python arrives", async () => {
  const { browser, page } = await Player.onDaily(at("09:00").page(), null, "tally");
  await browser.wait(12_000);
  page.close();
  browser.holdsPython = true;
  const player = await (await Player.onDaily(browser.page(), null, "tally")).advance(3);
  assert.equal(player.state.progress.moves.length, 3);
  player.page.arrive();
  const { played } = (await (await player.settled()).advance()).state.result;
  assert.deepEqual([played.practice, Math.floor(played.time / 1000)], [false, 12]);
});

test("a friend's link stays with its day, and a file carries it", async () => {
  const { daily, browser } = await Player.onDaily(at("09:00", TUESDAY).page());
  await daily.open(MONDAY, "Ann's game");
  await daily.open(MONDAY, "a damaged link");
  await daily.dropRival();
  const rivalOn = async (where, ...day) =>
    (await Player.onDaily(where.page(), ...day)).daily.state.rival;
  assert.deepEqual(
    [
      await rivalOn(browser, MONDAY),
      await rivalOn(browser),
      await rivalOn(browser, MONDAY, "tally"),
    ],
    ["Ann's game", "", ""],
  );
  const other = await Player.onDaily(at("10:00").page());
  await other.load(await browser.records());
  assert.equal(await rivalOn(other.browser), "Ann's game");
});

test("a stored race opens", async () => {
  const browser = at("09:00");
  await browser.put(sample("rivals-1.json"));
  const { daily, state } = await (await Player.onDaily(browser.page())).press("give-up");
  const [{ maze }, { played }] = [state.puzzle, state.result];
  const { text } = await python("daily.rival", { maze, link: daily.state.rival, played });
  assert.equal(text, "Your friend wins.");
});

test("a date opens once it is today anywhere", async () => {
  const open = (time) => Player.onDaily(new Browser(time).page(), TUESDAY);
  assert.equal((await open("2026-12-21T02:00:00-08:00")).state.tag, "playing");
  assert.match((await open("2026-12-21T01:59:00-08:00")).daily.state.refusal.message, /to come/);
});

test("a past day is solved, but adds nothing to the streak", async () => {
  const { days } = await (await Player.onDaily(at("09:00").page(), "2026-12-14")).advance();
  assert.deepEqual([days.outcomes, days.solved, days.streak], [{ "2026-12-14": "late" }, 1, 0]);
});

/** Each way of leaving out one field of a value, at any depth, and of spoiling its moves. */
function* damaged(value) {
  for (const [key, part] of Object.entries(value)) {
    const changed = (it) => Object.assign(structuredClone(value), { [key]: it });
    if (!Array.isArray(value) && !["result", "test"].includes(key)) yield changed(undefined);
    if (key === "moves") yield changed(`${part.slice(0, -3)}X`);
    if (part instanceof Object) for (const it of damaged(part)) yield changed(it);
  }
}

test("a day that cannot be read says so, and costs no streak", async () => {
  const { browser } = await (await Player.onDaily(at("09:00").page())).advance();
  const earlier = { "day/2026-12-20": sample("daily-1.json")["day/2026-12-20"] };
  for (const [records, date] of [
    [await browser.records(), MONDAY],
    [earlier, "2026-12-20"],
  ]) {
    for (const [key, { value }] of Object.entries(records)) {
      for (const it of ["junk", ...damaged(value)]) {
        const other = at("10:00");
        await other.put({ ...records, [key]: { version: 1, value: it } });
        const { days, page, state } = await Player.onDaily(other.page(), date);
        const isUnused = state.tag === "ended" && JSON.stringify(it).includes('X"');
        assert.deepEqual([days.streak, page.unread.length], [1, isUnused ? 0 : 1]);
      }
    }
  }
});

test("a file's solved day is merged over a begun one, in either format, and only once", async () => {
  const { browser } = await (await Player.onDaily(at("10:00", "2026-12-20").page())).advance();
  for (const file of [await browser.records(), sample("daily-1.json")]) {
    const player = await (await Player.onDaily(at("07:00", "2026-12-20").page())).advance(2);
    player.page.close();
    await player.browser.sleep(300 * MINUTE);
    const loader = await Player.onDaily(player.browser.page());
    assert.match(await loader.load(file), /days? .*loaded|game loaded/);
    assert.match(await loader.load(file), /here already/);
    const { days, state } = await reloaded(loader);
    assert.deepEqual([days.streak, state.result.played.practice], [1, false]);
  }
});

test("days that released versions stored keep their results and their streak", async () => {
  const browser = at("09:00");
  const records = sample("daily-1.json");
  await browser.put({ ...records, "day/2026-12-19": { version: 1, value: { began: "" } } });
  const { days, state } = await Player.onDaily(browser.page(), "2026-12-20");
  const { attempt, time } = records["day/2026-12-20"].value.result;
  assert.deepEqual([days.streak, state.result.played], [3, { ...attempt, time }]);
});

test("records of version 1 open", async () => {
  const browser = at("10:00");
  await browser.put(sample("records-1.json"));
  const { days, state, page } = await Player.onDaily(browser.page());
  assert.deepEqual([days.streak, state.progress.moves.length, page.unread], [1, 2, []]);
  const { hinted, time } = state.status.first.played;
  assert.deepEqual([hinted, Math.floor(time / 1000)], [true, 5]);
});

test("with no Python a day is walked to its end, through a reload, and then gets its result", async () => {
  const browser = Object.assign(at("09:00"), { holdsPython: true });
  let player = await (await Player.onDaily(browser.page())).advance(9);
  await browser.wait(3200);
  await (await player.hint()).press("give-up");
  player = await reloaded(player);
  await browser.wait(2000);
  assert.deepEqual(
    [player.state.progress.moves.length, Math.floor(player.state.time / 1000)],
    [9, 5],
  );
  await (await player.advance()).step("UDLR");
  await browser.wait(9000);
  assert.equal(player.state.progress.ending, "arrival");
  player.page.arrive();
  const { played } = (await player.settled()).state.result;
  const moves = solution(player.state.puzzle.maze);
  assert.deepEqual({ ...played, time: 0 }, { moves, hinted: false, practice: false, time: 0 });
  assert.deepEqual([Math.floor(played.time / 1000), player.days.streak], [5, 1]);
});

test("a game that was given up does not come back in a reload before Python arrives", async () => {
  const player = await (
    await (await Player.onDaily(at("09:00").page())).advance(3)
  ).press("give-up");
  player.browser.holdsPython = true;
  assert.equal((await reloaded(player)).state.tag, "loading");
});

test("with no Python and no maze on screen, no move is kept for later", async () => {
  const { browser } = await (await Player.onDaily(at("09:00").page())).advance(3);
  browser.holdsPython = true;
  const player = await (await Player.onDaily(browser.page())).step("UDLR");
  assert.equal(player.state.tag, "loading");
  player.page.arrive();
  assert.equal((await player.settled()).state.progress.moves.length, 3);
});

test("a maze's table plays as Python does", async () => {
  const openings = await Promise.all([
    ...["1", "3", "T5"].map((level) => python("levels.opening", { level })),
    ...["quick", "tally"].map((series) => python("daily.opening", { date: MONDAY, series })),
    ...["loops", "sparse"].map((architect) =>
      python("maze.generate", { architect, size: "4", seed: "2" }),
    ),
  ]);
  const action = fc.record({
    kind: fc.constantFrom("step", "run"),
    way: fc.constantFrom("up", "down", "left", "right"),
  });
  const endings = new Set();
  async function agree({ maze, aid, table, initial_status }, actions) {
    const ours = playByTable(table, initial_status.turn, actions);
    const live = await python("moves.play", { maze, aid, moves: "", actions });
    assert.deepEqual([ours.moves, ours.trail, ours.ending], [live.moves, live.trail, live.ending]);
    assert.ok(live.description.includes(ours.description.split(" Shaded")[0]));
    const known = new Set([...(live.overlay.shaded ?? []), ...live.trail.cells]);
    assert.ok(ours.ending || (ours.overlay.shaded ?? []).every((it) => known.has(it)));
    assert.deepEqual(ours.overlay.left, live.overlay.left);
    endings.add(ours.ending);
  }
  const toAndFro = Array.from({ length: 30 }, (_, at) => ({
    kind: "step",
    way: at % 2 ? "down" : "up",
  }));
  const games = [fc.constantFrom(...openings), fc.array(action, { maxLength: 60, size: "max" })];
  await fc.assert(fc.asyncProperty(...games, agree), {
    seed: 1,
    numRuns: 150,
    examples: [[openings[0], toAndFro]],
  });
  assert.equal(endings.size, 3);
});
