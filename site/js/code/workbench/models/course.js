// The model of the visitor's progress in the workbench's course. Each lesson sets a goal, and is
// passed when the visitor's own bot meets it in all of that lesson's mazes. The lessons passed, and
// the one last chosen, are stored.
//
// A run's result has a "shortfall" for each of the lesson's mazes. That is a sentence on how the
// goal was missed there, or "" if it was met, or null if the maze was not played.
import * as v from "valibot";
import { Model } from "../../../shared/models/model.js";
import { recordKind } from "../../../shared/models/store.js";
import { CHOICE } from "../../../shared/shelf/models/choice.js";
import { isOwnWork } from "../../../shared/shelf/models/documents.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { Run, Runner } from "./runner.js" */
/** @import { Settings } from "./settings.js" */

/** A stored pass, under the lesson's name. */
export const LESSON = recordKind({
  prefix: "lesson/",
  schema: v.literal(true),
  what: () => "lesson",
  // Only the record's existence matters, so a damaged one still counts as a pass.
  salvage: () => /** @type {const} */ (true),
});

/**
 * @typedef {object} State
 * @property {"course"} tag
 * @property {string[]} passed The names of the lessons that are passed.
 * @property {{text: string, lesson: string, shortfalls: (string | null)[]}} [attempt] The last code
 *   that was run, and how it did.
 */

/** @extends {Model<State>} */
export class Course extends Model {
  /**
   * @param {Dependencies} deps
   * @param {Settings} settings
   * @param {Runner} runner
   */
  constructor(deps, settings, runner) {
    super(deps, { tag: "course", passed: [] });
    this.settings = settings;
    this.runner = runner;
    /** The lessons' names, in order. */
    this.lessons = [...settings.setup.roleByLesson.keys()];
    settings.watch(({ values: { lesson } }, before) => {
      if (lesson !== before.values.lesson && this.lessons.includes(lesson)) this.remember(lesson);
    });
    runner.watch((state) => {
      if (state.tag === "ended") this.#recordResult(state.run, state.ending).catch(deps.report);
      if (state.tag === "refused") this.setState({ ...this.state, attempt: undefined });
    });
    deps.store.onChange(() => this.#readPassed());
    this.#readPassed();
  }

  /** The lesson after the open one, if any. With no lesson open, it is the first. */
  get nextLesson() {
    return this.lessons.at(this.lessons.indexOf(this.settings.values.lesson) + 1);
  }

  /** The shortfalls in the open lesson, or [] if the code in the editor has not tried it. */
  get shortfalls() {
    const { attempt } = this.state;
    const { lesson } = this.settings.values;
    const isCurrent = attempt?.text === this.runner.code.text && attempt.lesson === lesson;
    return isCurrent ? attempt.shortfalls : [];
  }

  /**
   * Return the first lesson that is not passed, if any.
   * @param {string} [from] Start looking at this lesson, and wrap round.
   */
  firstUnpassed(from = this.lessons[0]) {
    const inOrder = [...this.lessons.slice(this.lessons.indexOf(from)), ...this.lessons];
    return inOrder.find((lesson) => !this.state.passed.includes(lesson));
  }

  /**
   * Store the visitor's choice for their next visit.
   * @param {string} lesson "none" means that they have left the course.
   */
  remember(lesson) {
    this.deps.store.put(CHOICE, "course", lesson).catch(this.deps.report);
  }

  /** Open the lesson that a returning visitor was at, or the next one if that is passed. */
  async resume() {
    const { values, setup } = this.settings;
    const [chosen] = await Promise.all([this.deps.store.get(CHOICE, "course"), this.#readPassed()]);
    const isInCourse = chosen ? this.lessons.includes(chosen) : this.state.passed.length > 0;
    const hasActedSince = this.settings.values !== values || this.runner.state.tag !== "ready";
    if (!isInCourse || hasActedSince) return;
    const lesson = this.firstUnpassed(chosen);
    if (lesson) this.settings.change({ ...setup.defaults, lesson });
  }

  /**
   * @param {Run} run
   * @param {Py.GameEnding} ending
   */
  async #recordResult({ doc, text }, ending) {
    const { lesson } = this.settings.values;
    // On screen, a maze that was not played this time keeps its earlier result. But a pass needs
    // the goal to be met in every maze in one run.
    const shortfalls = ending.shortfalls.map((now, maze) => now ?? this.shortfalls[maze] ?? null);
    this.setState({ ...this.state, attempt: { text, lesson, shortfalls } });
    const isPassed = ending.shortfalls.length > 0 && ending.shortfalls.every((now) => now === "");
    if (!isPassed || !isOwnWork(doc)) return;
    await this.deps.store.put(LESSON, lesson, true);
    await this.#readPassed();
  }

  async #readPassed() {
    const records = await this.deps.store.all(LESSON);
    this.setState({ ...this.state, passed: [...records.keys()] });
  }
}
