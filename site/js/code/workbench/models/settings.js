// The model of the workbench's settings: which maze to play, and who plays it. After each change it
// asks Python for the maze, to show before a run.
import { Model } from "../../../shared/models/model.js";
import { drawnMazes } from "./drawn-mazes.js";
import { roleOfCode, usesDrawnMaze } from "./roles.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { DrawnChoice, DrawnMazes } from "./drawn-mazes.js" */
/** @import { Setup, Values } from "./roles.js" */

/**
 * Each change starts at "loading", and ends at "loaded" or, if Python rejects it, at "refused".
 * @typedef {object} State
 * @property {"loading" | "loaded" | "refused"} tag
 * @property {Values} values The text of each field in the form.
 * @property {DrawnChoice} drawnChoice Which hand-drawn maze to use, if the values call for one.
 * @property {DrawnMazes} [drawn] The hand-drawn mazes to choose from, in that case.
 * @property {Py.BuiltMaze} [preview] The maze, once "loaded".
 * @property {unknown} [error] The reason for "refused".
 */

/** @extends {Model<State>} */
export class Settings extends Model {
  /**
   * @param {Dependencies} deps
   * @param {Setup} setup
   * @param {Py.BuiltMaze} preview The maze for the default values.
   */
  constructor(deps, setup, preview) {
    super(deps, { tag: "loaded", values: setup.defaults, drawnChoice: {}, preview });
    this.setup = setup;
  }

  get values() {
    return this.state.values;
  }

  /** The role that the visitor's code plays, if any: "solver" or "architect". */
  get role() {
    return roleOfCode(this.setup, this.values);
  }

  /**
   * Change the settings, and load their maze. A later change makes the result unwanted.
   * @param {Values} values
   * @param {DrawnChoice} [drawnChoice]
   */
  change(values, drawnChoice = this.state.drawnChoice) {
    /** @type {State} */
    const loading = { tag: "loading", values, drawnChoice };
    this.setState(loading);
    this.enqueue(async () => {
      if (this.state !== loading) return;
      const result = await this.#load(loading);
      if (this.state === loading) this.setState(result);
    }).catch(this.deps.report);
  }

  /** Wait until the settings have loaded, and return them in the form that Python takes. */
  forPython() {
    return this.enqueue(() => this.#benchOf(this.state));
  }

  /**
   * Return the state that follows "loading".
   * @param {State} state
   * @returns {Promise<State>}
   */
  async #load(state) {
    try {
      if (usesDrawnMaze(this.setup, state.values)) {
        const drawn = await drawnMazes(this.deps, state.drawnChoice);
        state = { ...state, drawn, drawnChoice: { link: drawn.link } };
      }
      const preview = await this.deps.ask("workbench.preview", { bench: this.#benchOf(state) });
      return { ...state, tag: "loaded", preview };
    } catch (error) {
      return { ...state, tag: "refused", error };
    }
  }

  /**
   * @param {State} state
   * @returns {Py.Bench}
   */
  #benchOf({ values, drawnChoice: { link = "" } }) {
    return { ...values, drawn: usesDrawnMaze(this.setup, values) ? link : "" };
  }
}
