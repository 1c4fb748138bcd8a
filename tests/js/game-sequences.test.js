// Random sequences of all that a player and a browser can do, against what must always hold.
import fc from "fast-check";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./world/browser.js";
import { MONDAY, Player, SAME_MAZE } from "./world/player.js";
import { python } from "./world/python.js";

const MONDAYS = await python("maze.generate", SAME_MAZE);
const UNFOGGED = await python("maze.generate", { ...SAME_MAZE, fog: "off" });
const START = "2026-12-21T23:50:00+13:00";
const SEED = Number(process.env.SEED ?? 1);
const [SECOND, HOUR] = [1000, 3_600_000];

/** Another device's records, with Monday's maze begun. */
const phone = await Player.onDaily(new Browser("2026-12-21T23:45:00+13:00").page());
await phone.advance(3);
const FROM_PHONE = await phone.browser.records();

/** All that the person has been shown of Monday's maze, in any tab. It knows nothing of records. */
class Witness {
  games = new Map();
  /** The result that counts. */
  verdict;
  /** The games that had ended, or were given up, when the whole maze was first seen. */
  endedBeforeSeen;
  /** The first game to be given up or restarted. */
  left;

  game(id) {
    if (!this.games.has(id)) this.games.set(id, { moves: "", time: 0, onScreen: 0 });
    return this.games.get(id);
  }

  see(state, before) {
    if (state.puzzle?.id !== MONDAYS.id || state.tag === "loading") return;
    if (state.tag === "playing") this.#seePlaying(state, before);
    if (state.status.first) this.#seeVerdict(state.status.first);
    if (state.tag === "ended") this.#seeResult(state);
    if (state.puzzle.exits || state.result) this.endedBeforeSeen ??= this.#ended();
  }

  #ended() {
    return new Set([...this.games].filter(([, it]) => it.ended).map(([id]) => id));
  }

  #seePlaying({ gameId: id, progress, time, status }, before) {
    assert.equal(status.result, null, "the walls are not sent while they are hidden");
    if (!id) return;
    if (before.tag === "playing" && before.gameId === id) {
      assert.ok(progress.moves.startsWith(before.progress.moves), "no step is taken back");
      assert.ok(seconds(time) >= seconds(before.time), "the clock never goes back");
    }
    const game = this.game(id);
    if (progress.moves.length > game.moves.length) game.moves = progress.moves;
    game.time = Math.max(game.time, seconds(time));
    game.hinted ||= Boolean(progress.is_hint);
    game.ended ||= Boolean(progress.ending);
  }

  #seeResult({ status, result }) {
    const game = this.game(status.game);
    game.ended = true;
    assert.ok(result.played.moves.startsWith(game.moves), "no step is forgotten");
    assert.ok(result.played.hinted || !game.hinted, "no hint is forgotten");
    if (result.played.practice) return;
    this.#seeVerdict(result);
    if (!result.finished) return;
    assert.ok(!this.left || this.left === status.game, "no win follows a game that was left");
    assert.ok(this.endedBeforeSeen?.has(status.game) ?? true, "nor a sight of the maze");
  }

  #seeVerdict({ played, finished }) {
    this.verdict ??= { ...played, finished };
    assert.deepEqual({ ...played, finished }, this.verdict, "a verdict never changes");
  }
}

const seconds = (time) => Math.floor(time / SECOND);

class World {
  browser = new Browser(START);
  witness = new Witness();
  tabs = [];
  files = [FROM_PHONE];
  /** A page that is killed may lose the part of a second that it has not shown. */
  killed = 0;

  get today() {
    return new Date(this.browser.now + 13 * HOUR).toISOString().slice(0, 10);
  }

  /** Open the daily as today's or by its date, or the same maze in free play. */
  async open(page, where, { reloaded = false, isSlow = false } = {}) {
    const tab = Object.assign(new Player(page), { where });
    page.isSlow = isSlow;
    tab.play.watch((state, before) => {
      try {
        this.witness.see(state, before);
      } catch (error) {
        this.browser.errors.push(error);
      }
    });
    if (where === "free" || where === "no fog")
      tab.play.open(where === "free" ? MONDAYS : UNFOGGED);
    else tab.withDaily().daily[reloaded ? "resume" : "open"](where === "link" ? MONDAY : null);
    await tab.settled();
    if (where === "today" && !reloaded && !isSlow)
      assert.equal(tab.daily.state.date, this.today, "today means today");
    return tab;
  }

  async wait(time, asleep = false) {
    const running = this.tabs
      .filter(
        ({ state, isOnScreen }) => isOnScreen && state.tag === "playing" && state.progress.moves,
      )
      .filter(({ state }) => state.puzzle.id === MONDAYS.id && !state.progress.ending);
    const results = this.tabs.filter((it) => it.state.tag === "ended");
    if (!asleep)
      for (const id of new Set(running.map((it) => it.state.gameId)))
        this.witness.game(id).onScreen += time;
    await (asleep ? this.browser.sleep(time) : this.browser.wait(time));
    for (const tab of results) assert.equal(tab.state.tag, "ended", "a result is not taken away");
  }

  /** Once Python has caught up, every tab on screen tells the same true story. */
  async check() {
    for (const tab of this.tabs) tab.page.arrive();
    for (const tab of this.tabs) await tab.page.hurry();
    const { witness } = this;
    const shown = new Map([...witness.games].map(([id, { time }]) => [id, time]));
    await this.wait(2100);
    for (const { state, daily } of this.tabs.filter((it) => it.isOnScreen)) {
      if (daily) assert.equal(daily.state.today, this.today, "the page knows what day it is");
      if (state.puzzle.id !== MONDAYS.id) continue;
      const game = witness.game(state.status.game || state.gameId);
      const { moves, time } = state.status.result?.played ?? {
        ...state.progress,
        time: state.time,
      };
      if (state.tag !== "first-game") assert.ok(moves.startsWith(game.moves), "no step is lost");
      if (state.tag === "playing") {
        assert.ok(!moves || seconds(time) >= shown.get(state.gameId) + 2, "no time is lost");
        assert.ok(time <= game.onScreen + SECOND, "time passes only on screen");
        assert.ok(time >= game.onScreen - SECOND * (2 + this.killed), "and always then");
      }
      const { finished, hinted, moves: counted } = witness.verdict ?? {};
      assert.equal(state.status.best?.steps, finished && !hinted ? counted.length : undefined);
      const outcome = daily?.state.days.outcomes[MONDAY];
      if (daily) assert.equal(["solved", "late"].includes(outcome), Boolean(finished));
    }
  }
}

const isPlaying = (tab) => tab.state.tag === "playing";

/** A game is left only if the press is not overtaken, so that is known only while Python is prompt. */
const leave = (kind) => async (world, tab) => {
  const { gameId: game, puzzle } = tab.state;
  const isKnown =
    tab.state.isFromPython &&
    (kind === "give-up" ? game : tab.state.progress.moves) &&
    puzzle.id === MONDAYS.id &&
    world.tabs.every((it) => !it.page.isSlow);
  if (isKnown) world.witness.left ??= game;
  await tab.press(kind);
};

const ACTIONS = {
  wander: (_, tab, n) => tab.play.act({ kind: "run", way: ["up", "down", "left", "right"][n % 4] }),
  advance: (_, tab, n) => isPlaying(tab) && tab.advance(1 + n),
  "go to the last cell": (_, tab) => isPlaying(tab) && tab.advance(-1),
  solve: (_, tab) => isPlaying(tab) && tab.advance(),
  hint: (_, tab) => tab.hint(),
  restart: leave("restart"),
  "give up": (world, tab, n) => n < 4 && leave("give-up")(world, tab),
  "look back": (_, tab) => tab.press("toggle-first-game"),
  async reload(world, tab, n) {
    const { date, today } = tab.daily?.state ?? {};
    const where = date === MONDAY && today !== MONDAY ? "link" : tab.where;
    world.killed++;
    world.browser.holdsPython = n > 6 && where !== "no fog";
    const next = await world.open(tab.page.reload(), where, { reloaded: true, isSlow: n < 3 });
    world.browser.holdsPython = false;
    world.tabs[world.tabs.indexOf(tab)] = next;
  },
  async "open a tab"(world, _, n) {
    const where = n ? ["today", "link", "free"][n % 3] : "no fog";
    if (world.tabs.length < 3) world.tabs.push(await world.open(world.browser.page(), where));
  },
  "hide or show": (_, tab) => tab.show(!tab.isOnScreen),
  async "go away"(world) {
    for (const tab of world.tabs) await tab.show(false);
    await world.wait(4 * SECOND);
    await world.tabs[0].show(true);
  },
  wait: (world, _, n) => world.wait(300 + 450 * n),
  "sleep past midnight": (world, _, n) => n < 5 && world.wait(HOUR + n * HOUR, true),
  save: async (world) => world.files.push(await world.browser.records()),
  async "load a file"(world, _, n) {
    const shelf = new Player(world.browser.page());
    await shelf.load(world.files[n % world.files.length]);
    shelf.page.close();
  },
  "Python falls behind": (_, tab) => (tab.page.isSlow = true),
  "one answer comes": (_, tab, n) => tab.page.answer(n),
  check: (world) => world.check(),
};

const action = fc.tuple(
  fc.noBias(fc.constantFrom(...Object.keys(ACTIONS), "advance", "wait", "wait")),
  fc.nat(2),
  fc.noBias(fc.nat(9)),
);

test("whatever happens, nothing is forgotten, time runs true and a verdict stands", async () => {
  let verdicts = 0;
  const holds = fc.asyncProperty(
    fc.array(action, { maxLength: 36, size: "max" }),
    async (steps) => {
      const world = new World();
      world.tabs.push(await world.open(world.browser.page(), steps.length % 2 ? "today" : "link"));
      for (const [name, which, n] of steps) {
        const tab = world.tabs[which % world.tabs.length];
        const needsScreen = !["hide or show", "one answer comes", "wait"].includes(name);
        if (needsScreen && !tab.isOnScreen) await tab.show(true);
        await ACTIONS[name](world, tab, n);
        await world.browser.settle();
      }
      await world.check();
      if (world.witness.verdict?.finished) verdicts++;
    },
  );
  await fc.assert(holds, {
    seed: SEED,
    numRuns: 60,
    includeErrorInReport: true,
    endOnFailure: true,
  });
  assert.ok(verdicts > 5, "some of the sequences reach the end");
});
