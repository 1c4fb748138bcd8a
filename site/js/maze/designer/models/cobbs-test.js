// The model of the designer's countdown in Cobb's test, a game in which one person has two minutes
// to draw a maze and another has one minute to solve it. Solving happens on the Free play page.
//
// `draft` is the model of the maze being drawn. It is saved as a "document", and each test begins a
// new one. A maze's `id` changes with its walls, which is how we notice an edit after the test.
import * as v from "valibot";
import { Model } from "../../../shared/models/model.js";

/**
 * - off: the open document has no test, or its maze has changed since the test.
 * - drawing: `left` is the time that remains, in milliseconds.
 * - finishing: the time is up, and Python has still to answer the last strokes.
 * - drawn: the maze is ready for a solver.
 * @typedef {{tag: "off" | "finishing" | "drawn"} | {tag: "drawing", left: number}} State
 */

/**
 * The document's id, the moment at which its time is up, and the id of the maze that it had then.
 */
const Test = v.object({ doc: v.string(), deadline: v.number(), maze: v.optional(v.string()) });
const KEY = "cobbs-test";

/** @extends {Model<State>} */
export class CobbsTest extends Model {
  /** It is kept in the tab, so that a reload does not stop the clock. */
  #test;
  #draft;
  #cancelTick = () => {};

  /**
   * @param {import("../../../shared/models/model.js").Dependencies} deps
   * @param {import("./draft.js").Draft} draft
   */
  constructor(deps, draft) {
    super(deps, { tag: "off" });
    this.#test = deps.store.getInTab(KEY, Test);
    this.#draft = draft;
    draft.watch(() => this.#refresh());
  }

  /**
   * Open an empty grid as a new document, and start the clock.
   * @param {number} timeAllowed In milliseconds.
   */
  async begin(timeAllowed) {
    await this.#draft.create({ name: "Cobb’s test" });
    this.#save({ doc: this.#draft.doc.id, deadline: this.deps.clock.now() + timeAllowed });
  }

  /** Finish before the time is up. */
  finish() {
    if (this.#test && this.state.tag === "drawing") this.#save({ ...this.#test, deadline: 0 });
  }

  /** Stop the clock. The maze stays as an ordinary draft. */
  cancel() {
    this.#save(undefined);
  }

  /** @param {v.InferOutput<typeof Test> | undefined} test */
  #save(test) {
    this.#test = test;
    this.deps.store.setInTab(KEY, test ?? {});
    this.#refresh();
  }

  /** Work out the state from the stored test, the open document and the time. */
  #refresh() {
    const [test, draft, { clock }] = [this.#test, this.#draft, this.deps];
    this.#cancelTick();
    if (test?.doc !== draft.doc.id) return this.setState({ tag: "off" });
    // The test has finished. Its result stands only while the maze is unchanged.
    if (test.maze) return this.setState({ tag: test.maze === draft.analysis.id ? "drawn" : "off" });
    const left = test.deadline - clock.now();
    if (left > 0) {
      // Wake when the countdown next reaches a whole second.
      this.#cancelTick = clock.after(left % 1000 || 1000, () => this.#refresh());
      this.setState({ tag: "drawing", left });
    } else if (this.state.tag !== "finishing") {
      this.setState({ tag: "finishing" });
      // Time is up. When Python has applied the last strokes, store the maze's id, which leads to
      // "drawn".
      draft.settled().then(({ id }) => test === this.#test && this.#save({ ...test, maze: id }));
    }
  }
}
