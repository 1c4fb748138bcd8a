// The model of the workbench, where the visitor runs a maze bot that they are writing. It holds the
// settings, the state of the current run, and the progress in the course of lessons. It also keeps
// the kind of code in the editor (solver or architect) in step with the settings.
//
// An "architect" is a bot that builds mazes, and a "solver" is one that walks through them.
//
// A run goes from "running" to "ended" or "stopped". It may be "paused" on the way, to show a
// mistake. "refused" means that it failed with an error, as for invalid settings. The "designer" is
// the page on which the visitor can draw mazes to play in.
//
// A typical use:
// 1. The form changes, and `configure` stores the settings and asks Python for a preview of the
//    maze. If they call for the other kind of code, `#openWanted` opens that in the editor
//    (`#code`).
// 2. The visitor presses Run, and `run` sends the code to Python through `#play`.
// 3. Python sends updates as the game goes on, and `#handleUpdate` collects them for the view.
// 4. `#finish` shows the ending, and stores a pass if the lesson's goal was met in all its mazes.
// It also works the other way: when another kind of code is opened, `#codeChanged` changes the
// settings.
//
// `deps` holds the browser's services: the `store`, `report` for errors, and `ask`, which calls
// Python.
import { Model } from "../../../shared/models/model.js";
import { isOwnWork, roleOf } from "../../../shared/shelf/models/documents.js";
import { drawnMazes } from "./drawn-mazes.js";
import { chosenLesson, firstUnpassed, keepChosen, keepPassed, passedLessons } from "./lessons.js";
import { DRAWN, withRole, wantedKind } from "./roles.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { OpenCode } from "../../editor/models/open-code.js" */
/** @import { Drawn } from "./drawn-mazes.js" */
/** @import { Settings, Setup } from "./roles.js" */

/** @typedef {Py.Part<"workbench.play">} Update */
/**
 * @typedef {(
 *   request: Py.Args<"workbench.play">,
 *   handlers: {author: string, signal: AbortSignal, partial: (update: Update) => unknown},
 * ) => Promise<Py.GameEnding>} Play Runs a game in Python. Each `author` has its own sandbox.
 *
 * @typedef {object} Run
 * @property {string} text The code that was run.
 * @property {Exclude<Update, Py.Pause>[]} game The updates from Python so far.
 *
 * @typedef {{tag: "ready"}
 *   | {tag: "refused", error: unknown}
 *   | {tag: "running" | "stopped", run: Run}
 *   | {tag: "paused", run: Run, pause: Py.Pause}
 *   | {tag: "ended", run: Run, ending: Py.GameEnding}} Stage
 *
 * @typedef {object} Bench The part of the state that outlasts a run.
 * @property {Settings} settings
 * @property {Py.BuiltMaze} [preview] The maze to show before a run.
 * @property {Drawn} [drawn] The mazes from the designer, if the settings use one.
 * @property {string[]} passed The names of the lessons that are passed.
 * @property {{text: string, lesson: string, shortfalls: Py.GameEnding["shortfalls"]}} [tried]
 *   The last attempt at a lesson. For each maze, a shortfall says how the goal was missed. It is ""
 *   if the goal was met, and null if the maze was not played.
 *
 * @typedef {Stage & {bench: Bench}} State
 */

/** @extends {Model<State>} */
export class Workbench extends Model {
  #code;
  #setup;
  #play;
  /** Cancels the current run. */
  #running = new AbortController();
  /** Lets a paused game continue. */
  #endPause = () => {};
  /** The link of the drawn maze that was last chosen. */
  #link = "";
  /**
   * The latest lookup of the designer's mazes. It also identifies the latest `#prepare`.
   * @type {Promise<Drawn | undefined>}
   */
  #drawn = Promise.resolve(undefined);
  /**
   * The kind of code that the settings were last matched to.
   * @type {string | undefined}
   */
  #assignedKind;
  /** How many documents `#openWanted` is still opening. */
  #openings = 0;

  /**
   * @param {Dependencies} deps
   * @param {OpenCode} code
   * @param {Setup & {preview: Py.BuiltMaze}} setup `preview` is the maze for
   *   the default settings.
   * @param {Play} play
   */
  constructor(deps, code, setup, play) {
    const bench = { settings: setup.defaults, preview: setup.preview, passed: [] };
    super(deps, { tag: "ready", bench });
    this.#code = code;
    this.#setup = setup;
    this.#play = play;
    code.watch(() => this.#codeChanged());
    deps.store.onChange(() => this.#readPassed());
    this.#readPassed();
  }

  get settings() {
    return this.state.bench.settings;
  }

  /** The role that the settings give to the visitor's code, if any. */
  get wantedKind() {
    return wantedKind(this.#setup, this.settings);
  }

  /** Whether the game uses a maze from the designer. */
  get isDrawn() {
    return this.settings.architect === DRAWN && !this.#setup.roles.has(this.settings.lesson);
  }

  get isBusy() {
    return this.state.tag === "running" || this.state.tag === "paused";
  }

  /** Whether the code has been edited since the game on screen was played. */
  get isOutdated() {
    return "run" in this.state && this.state.run.text !== this.#code.text;
  }

  /**
   * Return whether this code met or missed the goal in one of the lesson's mazes, if it has played
   * it.
   * @param {number} task The maze's number, from 1.
   */
  outcomeOf(task) {
    const shortfall = this.#shortfalls[task - 1];
    if (shortfall === "") return "met";
    return shortfall ? "missed" : undefined;
  }

  /**
   * How the last attempt missed the goal in each maze, or [] if the code or the lesson has changed.
   */
  get #shortfalls() {
    const { tried, settings } = this.state.bench;
    const isOfThis = tried?.text === this.#code.text && tried.lesson === settings.lesson;
    return isOfThis ? tried.shortfalls : [];
  }

  /** The lesson that follows the open one in the course, if any. */
  get nextLesson() {
    const lessons = [...this.#setup.roles.keys()];
    return lessons.at(lessons.indexOf(this.settings.lesson) + 1);
  }

  /** The lesson that the visitor should do next: the first that they have not passed, if any. */
  get lessonDue() {
    return firstUnpassed([...this.#setup.roles.keys()], this.state.bench.passed);
  }

  /** Open the lesson that a returning visitor was at, or the next one if that is passed. */
  async resumeCourse() {
    const [{ store }, { roles, defaults }, { settings }] = [this.deps, this.#setup, this];
    const [chosen, passed] = await Promise.all([chosenLesson(store), passedLessons(store)]);
    const isInCourse = chosen ? roles.has(chosen) : passed.length > 0;
    const lesson = isInCourse && firstUnpassed([...roles.keys()], passed, chosen);
    const isUntouched = this.settings === settings && this.state.tag === "ready";
    if (lesson && isUntouched) this.configure({ ...defaults, lesson });
  }

  /** Remember that the visitor chose no lesson, so that none opens on their next visit. */
  leaveCourse() {
    keepChosen(this.deps.store, this.#setup.defaults.lesson).catch(this.deps.report);
  }

  /**
   * Apply new settings, and cancel any run.
   * @param {Settings} settings
   * @param {string} [link] A drawn maze, as encoded in the address.
   */
  configure(settings, link = this.#link) {
    const { lesson } = settings;
    if (lesson !== this.settings.lesson && this.#setup.roles.has(lesson))
      keepChosen(this.deps.store, lesson).catch(this.deps.report);
    this.#link = link;
    this.#prepare(settings, { link });
    this.#openWanted();
  }

  /**
   * Use a maze from the designer.
   * @param {string} id Its document's id.
   */
  chooseDrawn(id) {
    this.#prepare(this.settings, { id });
  }

  /** Play a game with the code in the editor, and cancel any earlier run. */
  async run() {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    const [{ doc, text }, { settings }] = [this.#code, this];
    /** @type {Run} */
    const run = { text, game: [] };
    this.#setStage({ tag: "running", run });
    try {
      const bench = { ...settings, drawn: (await this.#drawn)?.link ?? "" };
      const partial = (/** @type {Update} */ it) => signal.aborted || this.#handleUpdate(run, it);
      signal.throwIfAborted();
      const request = { bench, role: roleOf(doc), code: text };
      const ending = await this.#play(request, { author: doc.id, signal, partial });
      if (!signal.aborted) this.#finish(run, ending, isOwnWork(doc));
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** Continue a game that has paused at a mistake. */
  resume() {
    if (this.state.tag !== "paused") return;
    this.#setStage({ tag: "running", run: this.state.run });
    this.#endPause();
  }

  stop() {
    const { state, isBusy } = this;
    if (!isBusy || !("run" in state)) return;
    this.#running.abort();
    this.#setStage({ tag: "stopped", run: state.run });
  }

  /**
   * Record an update from Python. At a pause, wait until the game is resumed or cancelled.
   * @param {Run} run
   * @param {Update} update
   */
  async #handleUpdate(run, update) {
    if (update.kind !== "pause") {
      run.game.push(update);
      return this.#setStage({ tag: "running", run });
    }
    await new Promise((resume) => {
      this.#endPause = this.#running.signal.onabort = () => resume(null);
      this.#setStage({ tag: "paused", run, pause: update });
    });
  }

  /**
   * Record a run's result. A lesson is passed only with the visitor's own code.
   * @param {Run} run
   * @param {Py.GameEnding} ending
   * @param {boolean} isOwn
   */
  #finish(run, ending, isOwn) {
    const { lesson } = this.settings;
    // A maze that was not played this time keeps its earlier outcome.
    const shortfalls = ending.shortfalls.map((it, at) => it ?? this.#shortfalls[at] ?? null);
    this.#setStage(
      { tag: "ended", run, ending },
      { tried: { text: run.text, lesson, shortfalls } },
    );
    const isPassed = shortfalls.length > 0 && ending.shortfalls.every((it) => it === "");
    if (isPassed && isOwn) keepPassed(this.deps.store, lesson).then(() => this.#readPassed());
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#running.abort();
    this.#setStage({ tag: "refused", error }, { tried: undefined });
  }

  /**
   * Reset the state for new settings, and fetch their maze. Earlier requests that are still queued
   * are dropped.
   * @param {Settings} settings
   * @param {{link: string} | {id: string}} choice
   */
  #prepare(settings, choice) {
    this.#running.abort();
    this.#setStage({ tag: "ready" }, { settings, preview: undefined, drawn: undefined });
    const finding = this.isDrawn ? drawnMazes(this.deps, choice) : Promise.resolve(undefined);
    this.#drawn = finding;
    finding.catch(() => {}); // The queued work below handles a failure.
    const isLatest = () => this.#drawn === finding;
    this.enqueue(async () => {
      const drawn = await finding;
      if (!isLatest()) return;
      this.#link = drawn?.link ?? this.#link;
      this.#updateBench({ drawn });
      const bench = { ...settings, drawn: drawn?.link ?? "" };
      const preview = await this.deps.ask("workbench.preview", { bench });
      if (isLatest()) this.#updateBench({ preview });
    }).catch((error) => isLatest() && this.#fail(error));
  }

  /** Open the kind of code that the settings call for. */
  async #openWanted() {
    const wanted = this.wantedKind;
    if (!this.#assignedKind || !wanted || wanted === this.#assignedKind) return;
    this.#assignedKind = wanted;
    this.#openings++;
    await this.#code.resume(wanted).catch(this.deps.report);
    this.#openings--;
    this.#codeChanged();
  }

  /**
   * Respond to any change in the editor. An edit stops the run. If another kind of code was opened,
   * change the settings so that it plays: opening an architect makes it the maze's builder.
   *
   * The exception is the first code that the page opens. If the address asks for two built-in bots,
   * those settings stay.
   */
  #codeChanged() {
    const { kind, state } = this.#code;
    if (this.isOutdated) this.stop();
    // While `#openWanted` is at work, the editor is following the settings, so leave them alone.
    if (state.tag !== "opening" && !this.#openings && kind !== this.#assignedKind) {
      const mayStayUnused = !this.#assignedKind && !this.wantedKind;
      this.#assignedKind = kind;
      if (this.wantedKind !== kind && !mayStayUnused)
        this.configure(withRole(this.#setup, this.settings, kind));
    }
    // Call the watchers, because `isOutdated` and the lesson's outcomes depend on the code.
    this.#updateBench({});
  }

  async #readPassed() {
    this.#updateBench({ passed: await passedLessons(this.deps.store) });
  }

  /**
   * @param {Stage} stage
   * @param {Partial<Bench>} [changes]
   */
  #setStage(stage, changes) {
    this.setState({ ...stage, bench: { ...this.state.bench, ...changes } });
  }

  /** @param {Partial<Bench>} changes */
  #updateBench(changes) {
    this.#setStage(this.state, changes);
  }
}
