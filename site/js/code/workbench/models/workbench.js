// The workbench: its settings, and what has come of running the open code with them.
// A game belongs to one run, and a tick to one text of the code in one lesson.
import { Model } from "../../../shared/models/model.js";
import { isOwnWork } from "../../../shared/shelf/models/documents.js";
import { drawnMazes } from "./drawn-mazes.js";
import { chosenLesson, firstUnpassed, keepChosen, keepPassed, passedLessons } from "./lessons.js";
import { DRAWN, seating, wantedKind } from "./roles.js";
import { roleOf } from "../../../shared/shelf/models/documents.js";

/** @typedef {import("./roles.js").Settings} Settings */
/** @typedef {import("./drawn-mazes.js").Drawn} Drawn */
/** @typedef {Py.Part<"workbench.play">} Update */
/**
 * @typedef {(
 *   request: Py.Args<"workbench.play">,
 *   handlers: {author: string, signal: AbortSignal, partial: (update: Update) => unknown},
 * ) => Promise<Py.GameEnding>} Play Has Python referee a game, with the code in its author's sandbox.
 *
 * @typedef {object} Run
 * @property {string} text Of the code.
 * @property {Exclude<Update, Py.Pause>[]} game What Python has told so far. It only grows.
 *
 * @typedef {{tag: "ready"}
 *   | {tag: "refused", error: unknown}
 *   | {tag: "running" | "stopped", run: Run}
 *   | {tag: "paused", run: Run, pause: Py.Pause}
 *   | {tag: "ended", run: Run, ending: Py.GameEnding}} Stage
 *
 * @typedef {object} Bench
 * @property {Settings} settings
 * @property {Py.BuiltMaze} [preview] Their maze before anything has run, once Python has made it.
 * @property {Drawn} [drawn] Once it is known, if they call for a drawn maze.
 * @property {string[]} passed Lessons.
 * @property {{text: string, lesson: string, shortfalls: Py.GameEnding["shortfalls"]}} [tried]
 *
 * @typedef {Stage & {bench: Bench}} State
 */

/** @extends {Model<State>} */
export class Workbench extends Model {
  #code;
  #setup;
  #play;
  #running = new AbortController();
  #goOn = () => {};
  /** The link of the drawn maze that was last chosen. */
  #link = "";
  /** @type {Promise<Drawn | undefined>} */
  #drawn = Promise.resolve(undefined);
  /** The kind of code that has been given its seat, or is being opened for one. @type {string | undefined} */
  #seated;
  #openings = 0;

  /**
   * @param {import("../../../shared/models/model.js").Dependencies} deps @param {import("../../editor/models/open-code.js").OpenCode} code
   * @param {import("./roles.js").Setup & {preview: Py.BuiltMaze}} setup The preview is that of the defaults.
   * @param {Play} play
   */
  constructor(deps, code, setup, play) {
    super(deps, {
      tag: "ready",
      bench: { settings: setup.defaults, preview: setup.preview, passed: [] },
    });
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

  get wantedKind() {
    return wantedKind(this.#setup, this.settings);
  }

  get isDrawn() {
    return this.settings.architect === DRAWN && !this.#setup.roles.has(this.settings.lesson);
  }

  get isBusy() {
    return this.state.tag === "running" || this.state.tag === "paused";
  }

  /** Whether the game on show was played with other code. It stays, since it helps in mending that. */
  get isOutdated() {
    return "run" in this.state && this.state.run.text !== this.#code.text;
  }

  /** How this code has done in one of the lesson's mazes, if it has played it. @param {number} task From 1. */
  outcomeOf(task) {
    const shortfall = this.#shortfalls[task - 1];
    if (shortfall === "") return "met";
    return shortfall ? "missed" : undefined;
  }

  get #shortfalls() {
    const { tried, settings } = this.state.bench;
    const isOfThis = tried?.text === this.#code.text && tried.lesson === settings.lesson;
    return isOfThis ? tried.shortfalls : [];
  }

  get nextLesson() {
    const lessons = [...this.#setup.roles.keys()];
    return lessons.at(lessons.indexOf(this.settings.lesson) + 1);
  }

  /** Where the course goes on. None once it is all passed. */
  get lessonDue() {
    return firstUnpassed([...this.#setup.roles.keys()], this.state.bench.passed);
  }

  /** For a visitor who comes back: open the lesson that they were at, or the next if that is passed. */
  async resumeCourse() {
    const [{ store }, { roles, defaults }, { settings }] = [this.deps, this.#setup, this];
    const [chosen, passed] = await Promise.all([chosenLesson(store), passedLessons(store)]);
    const isInCourse = chosen ? roles.has(chosen) : passed.length > 0;
    const lesson = isInCourse && firstUnpassed([...roles.keys()], passed, chosen);
    const isUntouched = this.settings === settings && this.state.tag === "ready";
    if (lesson && isUntouched) this.configure({ ...defaults, lesson });
  }

  /** The visitor wants no lesson, and is not taken back to one. */
  leaveCourse() {
    keepChosen(this.deps.store, this.#setup.defaults.lesson).catch(this.deps.report);
  }

  /** @param {Settings} settings @param {string} [link] Of a drawn maze. */
  configure(settings, link = this.#link) {
    const { lesson } = settings;
    if (lesson !== this.settings.lesson && this.#setup.roles.has(lesson))
      keepChosen(this.deps.store, lesson).catch(this.deps.report);
    this.#link = link;
    this.#prepare(settings, { link });
    this.#openWanted();
  }

  /** @param {string} id Of a maze on the shelf. */
  chooseDrawn(id) {
    this.#prepare(this.settings, { id });
  }

  async run() {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    const [{ doc, text }, { settings }] = [this.#code, this];
    /** @type {Run} */
    const run = { text, game: [] };
    this.#enter({ tag: "running", run });
    try {
      const bench = { ...settings, drawn: (await this.#drawn)?.link ?? "" };
      const partial = (/** @type {Update} */ it) => signal.aborted || this.#hear(run, it);
      signal.throwIfAborted();
      const ending = await this.#play(
        { bench, role: roleOf(doc), code: text },
        { author: doc.id, signal, partial },
      );
      if (!signal.aborted) this.#finish(run, ending, isOwnWork(doc));
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
  }

  goOn() {
    if (this.state.tag !== "paused") return;
    this.#enter({ tag: "running", run: this.state.run });
    this.#goOn();
  }

  stop() {
    const { state, isBusy } = this;
    if (!isBusy || !("run" in state)) return;
    this.#running.abort();
    this.#enter({ tag: "stopped", run: state.run });
  }

  /** @param {Run} run @param {Update} update */
  async #hear(run, update) {
    if (update.kind !== "pause") {
      run.game.push(update);
      return this.#enter({ tag: "running", run });
    }
    await new Promise((goOn) => {
      this.#goOn = this.#running.signal.onabort = () => goOn(null);
      this.#enter({ tag: "paused", run, pause: update });
    });
  }

  /** @param {Run} run @param {Py.GameEnding} ending @param {boolean} isOwn */
  #finish(run, ending, isOwn) {
    const { lesson } = this.settings;
    // A maze that was not played this time keeps its sign.
    const shortfalls = ending.shortfalls.map((it, at) => it ?? this.#shortfalls[at] ?? null);
    this.#enter({ tag: "ended", run, ending }, { tried: { text: run.text, lesson, shortfalls } });
    const isPassed = shortfalls.length > 0 && ending.shortfalls.every((it) => it === "");
    if (isPassed && isOwn) keepPassed(this.deps.store, lesson).then(() => this.#readPassed());
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.#running.abort();
    this.#enter({ tag: "refused", error }, { tried: undefined });
  }

  /** Of many changes that wait for Python, only the last is put to it. @param {Settings} settings @param {{link: string} | {id: string}} choice */
  #prepare(settings, choice) {
    this.#running.abort();
    this.#enter({ tag: "ready" }, { settings, preview: undefined, drawn: undefined });
    const finding = this.isDrawn ? drawnMazes(this.deps, choice) : Promise.resolve(undefined);
    this.#drawn = finding;
    finding.catch(() => {}); // Its failure is heard of in its turn.
    const isLatest = () => this.#drawn === finding;
    this.enqueue(async () => {
      const drawn = await finding;
      if (!isLatest()) return;
      this.#link = drawn?.link ?? this.#link;
      this.#amend({ drawn });
      const bench = { ...settings, drawn: drawn?.link ?? "" };
      const preview = await this.deps.ask("workbench.preview", { bench });
      if (isLatest()) this.#amend({ preview });
    }).catch((error) => isLatest() && this.#refuse(error));
  }

  /** Open the kind of code that the settings call for. */
  async #openWanted() {
    const wanted = this.wantedKind;
    if (!this.#seated || !wanted || wanted === this.#seated) return;
    this.#seated = wanted;
    this.#openings++;
    await this.#code.resume(wanted).catch(this.deps.report);
    this.#openings--;
    this.#codeChanged();
  }

  /** Code of another kind takes its seat. The first to open may sit out a game between built-in bots. */
  #codeChanged() {
    const { kind, state } = this.#code;
    if (this.isOutdated) this.stop();
    if (state.tag !== "opening" && !this.#openings && kind !== this.#seated) {
      const maySitOut = !this.#seated && !this.wantedKind;
      this.#seated = kind;
      if (this.wantedKind !== kind && !maySitOut)
        this.configure(seating(this.#setup, this.settings, kind));
    }
    this.#amend({});
  }

  async #readPassed() {
    this.#amend({ passed: await passedLessons(this.deps.store) });
  }

  /** @param {Stage} stage @param {Partial<Bench>} [changes] */
  #enter(stage, changes) {
    this.setState({ ...stage, bench: { ...this.state.bench, ...changes } });
  }

  /** @param {Partial<Bench>} changes */
  #amend(changes) {
    this.#enter(this.state, changes);
  }
}
