import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { OpenCode } from "../../site/js/code/editor/models/open-code.js";
import { madeConsistent } from "../../site/js/code/workbench/models/roles.js";
import { Course } from "../../site/js/code/workbench/models/course.js";
import { keepRolesInSync } from "../../site/js/code/workbench/models/role-sync.js";
import { Runner } from "../../site/js/code/workbench/models/runner.js";
import { Settings } from "../../site/js/code/workbench/models/settings.js";
import { WorkerError } from "../../site/js/shared/python/errors.js";
import { Browser } from "./world/browser.js";
import { python } from "./world/python.js";
import { checkSequences } from "./world/sequences.js";
import { ARENA, codeLink, designer, wallAt } from "./world/shelf.js";

const { deepEqual, equal } = assert;
const defaults = {
  architect: "buildfun",
  solver: "mine",
  size: "3",
  seed: "1",
  lesson: "none",
  task: "1",
};
const SETUP = {
  defaults,
  roleByLesson: new Map([
    ["head", "solver"],
    ["remember", "solver"],
    ["long-way", "architect"],
  ]),
  opponent: "solvefun",
};
const PREVIEW = await python("workbench.preview", { bench: { ...defaults, drawn: "" } });
const RIGHT = readFileSync(
  new URL("../../py/clew/arena/answers/head.txt", import.meta.url),
  "utf8",
);
const [SYNTAX_ERROR, CRASH, WRONG_MOVE] = [
  "def move(view) 1",
  "def move(view): 1 / 0",
  "def move(view): return view.choices[0] if view.position == view.start else 1 / 0",
];
const TASKS = [1, 2, 3, 4];

/** The request behind each thing that Python has said. */
const requests = new WeakMap();

/** A tab with the workbench. Each of Python's events can be late, and its sandbox can be lost. */
function benchOn(page) {
  const tab = { page, hasSandbox: true, game: [] };
  const play = (request, { signal, partial }) => {
    const hear = async (event) => {
      await page.late(Promise.resolve());
      signal.throwIfAborted();
      if (event.kind !== "run")
        return void (await partial(requests.set(event.result, request) && event.result));
      if (!tab.hasSandbox) throw new WorkerError();
      return page.browser.track(
        python("workbench.run_here", { function: event.function, arguments: event.arguments }),
      );
    };
    return page.late(tracked(page.browser, request, hear));
  };
  const { ask } = page.deps;
  const noting = async (name, args) => {
    const reply = await ask(name, args);
    if (name === "workbench.preview") requests.set(reply, args);
    return reply;
  };
  tab.code = new OpenCode(page.deps, ARENA);
  tab.settings = new Settings({ ...page.deps, ask: noting }, SETUP, PREVIEW);
  tab.runner = new Runner(page.deps, tab.code, tab.settings, play);
  tab.course = new Course(page.deps, tab.settings, tab.runner);
  keepRolesInSync(tab.code, tab.settings);
  tab.runner.watch(({ run, update }, before) => {
    if (run !== before.run) tab.game = [];
    if (update) tab.game.push(update);
  });
  tab.code.openOwn("");
  return tab;
}

/** Play a game. The browser counts as busy while Python is at work, but not while it waits for the page. */
async function tracked(browser, request, hear) {
  let rest;
  const work = () => void browser.track(new Promise((done) => (rest = done)));
  work();
  const ending = await python("workbench.play", request, (event) => {
    rest();
    return hear(event).finally(work);
  }).finally(() => rest());
  requests.set(ending, request);
  return ending;
}

function set({ settings }, name, value) {
  settings.change(madeConsistent(SETUP, { ...settings.values, [name]: value }, name));
}

/** For each maze: "" if the goal was met, or how it was missed, if it was played. */
const outcomes = ({ course }) => TASKS.map((task) => course.shortfalls[task - 1]);

async function opened(browser = new Browser()) {
  const tab = benchOn(browser.page());
  await browser.settle();
  return tab;
}

async function run(tab, text) {
  tab.code.edit(text, false);
  tab.runner.run();
  await tab.page.browser.settle();
}

test("a lesson is passed by my own code, and stays passed; a syntax error ticks nothing", async () => {
  const tab = await opened();
  const { browser } = tab.page;
  set(tab, "lesson", "head");
  await tab.code.openLink(await codeLink("solver", RIGHT), "");
  await run(tab, RIGHT);
  deepEqual([outcomes(tab), tab.course.state.passed], [TASKS.map(() => ""), []]);
  await run(tab, `${RIGHT}# Mine`);
  deepEqual([tab.course.state.passed, tab.course.nextLesson], [["head"], "remember"]);
  tab.code.edit(SYNTAX_ERROR, false);
  deepEqual([tab.runner.state.tag, tab.runner.isOutdated], ["ended", true]);
  await run(tab, SYNTAX_ERROR);
  deepEqual([outcomes(tab), tab.game], [TASKS.map(() => undefined), []]);
  const again = benchOn(tab.page.reload());
  await browser.settle();
  deepEqual([again.course.state.passed, again.code.text], [["head"], SYNTAX_ERROR]);
});

test("a visitor comes back to their lesson, or to the next, unless they left the course", async () => {
  let tab = await opened();
  const { browser } = tab.page;
  async function comeBack(meanwhile = () => {}) {
    await browser.settle();
    tab = await opened(browser);
    tab.course.resume();
    meanwhile();
    await browser.settle();
    return `${tab.settings.values.lesson} ${tab.code.kind}`;
  }
  equal(await comeBack(), "none solver");
  await browser.put({ "lesson/remember": { version: 1, value: true } });
  equal(await comeBack(), "head solver");
  set(tab, "lesson", "remember");
  equal(await comeBack(), "long-way architect");
  equal(await comeBack(), "long-way architect");
  set(tab, "lesson", "head");
  equal(await comeBack(() => set(tab, "size", "5")), "none solver");
  equal(await comeBack(), "head solver");
  await run(tab, RIGHT);
  equal(await comeBack(), "long-way architect");
  tab.course.remember("none");
  equal(await comeBack(), "none architect");
  equal(tab.course.firstUnpassed(), "long-way");
});

test("a circle pauses the game until the visitor goes on, and an edit stops it", async () => {
  const tab = await opened();
  set(tab, "size", "7");
  await run(tab, ARENA.starters.solver);
  equal(tab.runner.state.tag, "paused");
  tab.runner.resume();
  await tab.page.browser.settle();
  assert.match(tab.runner.state.ending.summary, /Unfinished after 343 steps/);
  await run(tab, ARENA.starters.solver);
  tab.code.edit(CRASH, false);
  equal(tab.runner.state.tag, "stopped");
});

test("the code takes the seat of its kind, and the settings open the kind that they call for", async () => {
  const tab = await opened();
  await tab.code.openLink(await codeLink("architect", "theirs = 1"), "");
  deepEqual(tab.settings.values, { ...defaults, architect: "mine", solver: "solvefun" });
  set(tab, "lesson", "head");
  set(tab, "lesson", "long-way");
  set(tab, "lesson", "remember");
  await tab.page.browser.settle();
  deepEqual([tab.code.kind, tab.settings.values.lesson], ["solver", "remember"]);
});

test("a drawn maze is the latest on the shelf that can be read, until another is chosen", async () => {
  const browser = new Browser();
  const draft = await designer(browser.page());
  await draft.edit(wallAt(0));
  const { doc, analysis } = draft;
  await browser.wait(1000);
  await draft.create();
  await browser.wait(1000);
  await browser.put({ draft: { version: 1, value: { versions: ["nonsense"], at: 0 } } });
  const tab = await opened(browser);
  set(tab, "architect", "drawn");
  await browser.settle();
  deepEqual([tab.settings.state.drawn.link, tab.page.unread], [draft.analysis.link, ["document"]]);
  tab.settings.change(tab.settings.values, { id: doc.id });
  await browser.settle();
  deepEqual([tab.settings.state.drawn.link, tab.settings.state.drawn.index], [analysis.link, 1]);
});

class Learner {
  browser = new Browser();
  tabs = [benchOn(this.browser.page())];
  /** The code and the settings with which Run was last pressed. */
  #ran;
  #hasRunRight = false;

  constructor() {
    set(this.tabs[0], "lesson", "head");
    this.tabs[0].code.edit(CRASH, false); // The starter passes one of the mazes.
  }

  actions = {
    write: ({ code }, number) =>
      code.edit([RIGHT, SYNTAX_ERROR, CRASH, WRONG_MOVE][number % 4], false),
    run: ({ runner, settings, code }) => {
      this.#ran = { code: code.text, bench: { ...settings.values, drawn: "" }, role: code.kind };
      this.#hasRunRight ||= code.text === RIGHT;
      runner.run();
    },
    stop: ({ runner }) => runner.stop(),
    resume: ({ runner }) => runner.resume(),
    lesson: (tab, number) => set(tab, "lesson", ["head", "head", "none", "long-way"][number % 4]),
    task: (tab, number) => set(tab, "task", String(1 + (number % 5))),
    switchKind: ({ code }, number) => void code.resume(number % 3 ? "solver" : "architect"),
    loseSandbox: (tab) => (tab.hasSandbox = !tab.hasSandbox),
  };

  check() {
    const [tab] = this.tabs;
    const { state, isOutdated } = tab.runner;
    const { values: settings, preview } = tab.settings.state;
    const { passed } = tab.course.state;
    const bench = { ...settings, drawn: "" };
    equal(tab.settings.role, tab.code.kind);
    if (preview) deepEqual(requests.get(preview), { bench }, "The maze is of other settings");
    for (const said of [...tab.game, state.pause, state.ending].filter(Boolean))
      deepEqual(requests.get(said), { ...this.#ran, bench }, "The game is of another run");
    if (state.run) equal(isOutdated, this.#ran.code !== tab.code.text);
    const mayBeTicked =
      this.#hasRunRight &&
      tab.code.text === RIGHT &&
      settings.lesson === "head" &&
      state.tag !== "refused";
    assert(
      mayBeTicked || !outcomes(tab).includes(""),
      "A maze is ticked that this code has not passed",
    );
    assert(passed.every((it) => it === "head" && this.#hasRunRight));
  }

  finish() {
    assert.notEqual(this.tabs[0].runner.state.tag, "running");
  }
}

test("no game or tick is shown that belongs to other code, other settings or another run", () =>
  checkSequences(() => new Learner(), { runs: 60, often: ["write", "run", "answer"] }));
