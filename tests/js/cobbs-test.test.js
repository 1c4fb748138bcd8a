import fc from "fast-check";
import assert from "node:assert/strict";
import { test } from "node:test";
import { CobbsTest, hidesMaze } from "../../site/js/models/games/cobbs-test.js";
import { noteRevealed } from "../../site/js/models/games/record.js";
import { Browser } from "./world/browser.js";
import { Player } from "./world/player.js";
import { python } from "./world/python.js";

const DRAWN = "5\n4 2\n0 2\n00001011101110001100\n10100110000100010010";
const WALLED_IN = "2\n0 0\n1 1\n10\n10";
const { id: MAZE_ID, link: MAZE_LINK } = await python("designer.from_text", { text: DRAWN });

/** The designer's page, whose draft has this maze once Python has answered. */
async function designer(page, { id = "a", maze = DRAWN, watcher } = {}) {
  const cobb = Object.assign(new CobbsTest(page.given, () => page.late(Promise.resolve(maze))), {
    page,
  });
  if (watcher) cobb.watch(watcher);
  cobb.open(id);
  await page.browser.settle();
  return cobb;
}

async function drawn(page = new Browser().page(), options = {}) {
  const cobb = await designer(page, options);
  await cobb.begin();
  await cobb.finish();
  return cobb;
}

const solver = (page, link) => Player.inMaze(page, "maze.from_link", { link });

test("the architect has two minutes, and a reload at pencils down forfeits nothing", async () => {
  let cobb = await designer(new Browser().page());
  const { browser } = cobb.page;
  await cobb.begin();
  await browser.wait(119_500);
  assert.deepEqual([cobb.state.tag, Math.ceil(cobb.state.left / 1000)], ["drawing", 1]);
  cobb.page.isSlow = true;
  await browser.wait(1000);
  assert.equal(cobb.state.tag, "pencils-down");
  cobb = await designer(Object.assign(cobb.page.reload(), { isSlow: true }));
  await browser.wait(5000);
  assert.ok(hidesMaze(cobb.state));
  await cobb.page.hurry();
  assert.deepEqual([cobb.state.tag, cobb.state.standing.maze_id], ["drawn", MAZE_ID]);
});

test("a maze with no way through is a forfeit", async () => {
  const { state } = await drawn(undefined, { maze: WALLED_IN });
  assert.match(state.standing.verdict, /no path.*solver wins without a step/);
});

test("the minute runs from the first step, though the solver leaves", async () => {
  const cobb = await drawn();
  const { browser } = cobb.page;
  await cobb.handOver("device");
  const player = await solver(browser.page(), cobb.state.standing.link);
  await browser.wait(90_000);
  await player.advance(1);
  player.page.close();
  await browser.wait(59_000);
  assert.equal(cobb.state.tag, "handed");
  await browser.wait(1100);
  assert.match(cobb.state.standing.verdict, /^The architect wins/);
  const { state } = await solver(browser.page(), cobb.state.standing.link);
  assert.ok(state.result.text.endsWith(cobb.state.standing.verdict));
});

test("each test has its verdict: after a trial, after Restart, and twice in one maze", async () => {
  const browser = new Browser();
  await noteRevealed(browser.page().given, MAZE_ID);
  await (await solver(browser.page(), MAZE_LINK)).advance();
  for (const [id, play, winner] of [
    ["a", (it) => it.advance(), /The solver wins/],
    ["b", (it) => it.press("giveUp"), /The architect wins/],
  ]) {
    const cobb = await drawn(browser.page(), { id });
    await cobb.handOver("device");
    assert.equal(cobb.state.tag, "handed");
    const player = await play(await solver(browser.page(), cobb.state.standing.link));
    assert.match(player.state.result.text, winner);
    await (await player.press("restart")).advance(1);
    assert.match((await designer(cobb.page.reload(), { id })).state.standing.verdict, winner);
  }
});

test("a test that is sent by link ends when its result is sent back", async () => {
  const cobb = await drawn();
  await cobb.handOver("link");
  const friend = await (await solver(new Browser().page(), cobb.state.standing.link)).advance();
  assert.equal(cobb.state.tag, "sent");
  const { opening, result } = friend.state;
  const back = { maze: opening.maze, test: opening.test, played: result.played };
  const { state } = await solver(cobb.page.browser.page(), await python("result.challenge", back));
  assert.equal(state.result.text, result.text);
  assert.match(cobb.state.standing.verdict, /The solver wins/);
});

test("a test that a released version handed over is still hidden, and gets its verdict", async () => {
  const browser = new Browser();
  const link =
    "1.eJyrVspNrEpVslIyjckzUTCKyTMAE0BgaGBoCMFANpCIyQPyIEyQJBgbGijpKCXnJyUpWZUUlabWAgD42hNd";
  const value = { stage: "handed", id: `${MAZE_ID}-cobb`, link, limit: 60_000 };
  await browser.put({ "cobb/a": { version: 1, value } });
  const cobb = await designer(browser.page());
  assert.equal(cobb.state.tag, "handed");
  await (await solver(browser.page(), link)).advance();
  assert.match(cobb.state.standing.verdict, /The solver wins/);
});

test("whatever happens, a maze that is handed over stays hidden, and there is one verdict", async () => {
  const seen = new Set();
  async function holds(steps) {
    const browser = new Browser();
    let [link, player, isHanded, isEnded] = [];
    const verdicts = new Set();
    const watcher = (state) => {
      seen.add(state.tag);
      link ||= state.standing?.link;
      isHanded ||= state.tag === "handed";
      if (state.tag === "decided") verdicts.add(state.standing.verdict);
      else if (isHanded && !isEnded && !hidesMaze(state)) verdicts.add("shown too soon").add("");
    };
    let cobb = await designer(browser.page(), { watcher });
    await cobb.begin();
    const actions = {
      done: () => void cobb.finish(),
      "hand over": () => void cobb.handOver("device"),
      "call off": (n) => n < 2 && void ((isEnded = true), cobb.callOff()),
      async reload(n) {
        cobb = await designer(Object.assign(cobb.page.reload(), { isSlow: n < 6 }), { watcher });
      },
      async enter() {
        if (!link) return;
        player = await solver(player?.page.reload() ?? browser.page(), link);
        player.play.watch(({ result }) => {
          const [verdict] = /The \w+ wins.*/.exec(result?.text) ?? [];
          if (verdict) verdicts.add(verdict);
        });
      },
      advance: (n) => player?.state.tag === "playing" && player.advance(1 + 2 * n),
      restart: () => player?.state.tag === "ended" && player.press("restart"),
      wait: (n) => browser.sleep(n * 15_000),
      "an answer comes": (n) => cobb.page.answer(n),
      "Python catches up": () => cobb.page.hurry(),
    };
    for (const [which, n] of steps) {
      await Object.values(actions)[which](n);
      await browser.settle();
    }
    await cobb.page.hurry();
    assert.ok(verdicts.size <= 1, [...verdicts].join(" | "));
    assert.ok(![...verdicts].some((it) => /without a step/.test(it)), "no forfeit");
    if (verdicts.size) assert.equal(cobb.state.tag, "decided");
  }
  const step = fc.noBias(fc.tuple(fc.nat(9), fc.nat(9)));
  const sequences = fc.array(step, { maxLength: 40, size: "max" });
  await fc.assert(fc.asyncProperty(sequences, holds), {
    seed: 1,
    numRuns: 50,
    includeErrorInReport: true,
    endOnFailure: true,
  });
  assert.ok(["handed", "decided", "none"].every((it) => seen.has(it)));
});
