// The architect's half of Cobb's test, for the document that is open in the designer.
import { Model, newId } from "../model.js";
import { Recorder, TEST } from "./record.js";

/**
 * @typedef {{tag: "none"} | {tag: "unknown"} | {tag: "pencils-down"}} Bare
 *   While it is unknown, the test may have been handed over. At pencils down, the last strokes are awaited.
 * @typedef {{tag: "drawing", standing: Py.TestStanding, left: number}} Drawing
 * @typedef {{tag: "drawn" | "sent" | "handed" | "decided", standing: Py.TestStanding}} Drawn
 * @typedef {Bare | Drawing | Drawn} State
 *
 * @typedef {{name: string, recorder: Recorder}} Test
 */

/** Whether the maze must be kept from whoever has the device. @param {State} state */
export const hidesMaze = ({ tag }) => tag === "unknown" || tag === "handed";

/** @extends {Model<State>} */
export class CobbsTest extends Model {
  /** @type {Test | null} */
  #test = null;
  #drawnMaze;
  #cancelTick = () => {};

  /** @param {import("../model.js").Given} given @param {() => Promise<string>} drawnMaze The open document's, once every stroke is in it. */
  constructor(given, drawnMaze) {
    super(given, { tag: "unknown" });
    this.#drawnMaze = drawnMaze;
    given.store.onChange(() => this.look());
  }

  /** Whether the draft may not be replaced: it is being drawn against the clock, or is hidden. */
  get isOn() {
    return (
      hidesMaze(this.state) || this.state.tag === "drawing" || this.state.tag === "pencils-down"
    );
  }

  /** Take up a document's test, if it has one. @param {string} id The document's. */
  open(id) {
    const name = TEST + id;
    this.#test = { name, recorder: new Recorder(this.given, [name]) };
    this.#cancelTick();
    this.become({ tag: "unknown" });
    return this.#soon(async (test) => {
      if ((await test.recorder.read()).length) await this.#refresh(test);
      else if (test === this.#test) this.become({ tag: "none" });
    });
  }

  /** Start the clock, for a new document. */
  begin() {
    return this.#soon(async (test) => {
      if (this.state.tag !== "none") return;
      // No time is spent on waiting for Python, and nothing is drawn meanwhile.
      this.become({ tag: "unknown" });
      await this.given.ask("cobb.standing", { name: test.name, entries: [], now: 0 });
      await this.#add(test, { kind: "draw" });
    });
  }

  /** The architect has done. */
  async finish() {
    if (this.#test && this.state.tag === "drawing") await this.#pencilsDown(this.#test);
  }

  /** @param {"device" | "link"} by */
  handOver(by) {
    const isReady = () => this.state.tag === "drawn" || this.state.tag === "sent";
    return this.#soon((test) => isReady() && this.#add(test, { kind: "hand-over", by }));
  }

  /** The maze's own record has it too, so that a game in the test is then practice. */
  callOff() {
    return this.#soon(async (test) => {
      const { state } = this;
      if (!("standing" in state) || state.tag === "decided") return;
      const { maze_id, test: id } = state.standing;
      await this.#add(test, { kind: "call-off", test: id }, maze_id || test.name);
    });
  }

  /** Catch up with whatever other pages have recorded. */
  look() {
    return this.#soon(async (test) => (await test.recorder.hasNews()) && this.#refresh(test));
  }

  /** @param {(test: Test) => unknown} work */
  async #soon(work) {
    const test = this.#test;
    if (test) await this.inTurn(() => test === this.#test && work(test)).catch(this.given.report);
  }

  /**
   * @param {Test} test
   * @param {{kind: "draw"} | Omit<Py.PencilsDownEntry, "id" | "at"> | Omit<Py.HandOverEntry, "id" | "at"> | Omit<Py.CallOffEntry, "id" | "at">} fields
   */
  async #add(test, fields, record = test.name) {
    await test.recorder.note([
      { record, entry: { ...fields, id: newId(), at: test.recorder.now() } },
    ]);
    await this.#refresh(test);
  }

  /** It holds up nothing while it waits, since the draft may be waiting for `open`. @param {Test} test */
  async #pencilsDown(test) {
    this.#cancelTick();
    this.become({ tag: "pencils-down" });
    const maze = await this.#drawnMaze();
    if (test === this.#test)
      await this.#soon(() => this.#add(test, { kind: "pencils-down", maze }));
  }

  /** @param {Test} test @returns {Promise<void>} */
  async #refresh(test) {
    const { name, recorder } = test;
    let now = 0;
    const standing = await recorder.consult((entries) =>
      this.given.ask("cobb.standing", { name, entries, now: (now = recorder.now()) }),
    );
    if (test !== this.#test) return;
    // An answer that came late must not show a maze that has been handed over meanwhile.
    if (await recorder.hasNews()) return this.#refresh(test);
    if (test !== this.#test) return;
    const { stage: tag, left } = standing;
    this.#cancelTick();
    if (tag === "drawing") return this.#countDown(test, standing, now + (left ?? 0));
    this.become(tag === "none" ? { tag } : { tag, standing });
    if (left === null) return;
    const whenTimeIsUp = () => this.#soon(() => this.#refresh(test));
    this.#cancelTick = this.given.clock.after(now + left - recorder.now(), whenTimeIsUp);
  }

  /** @param {Test} test @param {Py.TestStanding} standing @param {number} deadline */
  #countDown(test, standing, deadline) {
    const left = deadline - test.recorder.now();
    if (left > 0) {
      this.become({ tag: "drawing", standing, left });
      const tick = () => this.#countDown(test, standing, deadline);
      this.#cancelTick = this.given.clock.after(left % 1000 || 1000, tick);
    } else this.#pencilsDown(test).catch(this.given.report);
  }
}
