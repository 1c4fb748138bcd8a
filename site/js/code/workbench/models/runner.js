// The model that runs the visitor's maze bot on the workbench. Python plays the game, and sends it
// in updates as it goes: the maze, the solver's start, and then batches of moves.
//
//   state     meaning                                    reached by
//   ready     Nothing has run with these settings.       any change of settings
//   running   `update` is Python's latest, if any.       `run`, `resume` and each update
//   paused    Python waits, to show the bot's mistake.   an update of the kind "pause"
//   stopped   The run was cut short.                     `stop`, or an edit during the run
//   ended     The game is over.                          Python's result
//   refused   There was an error.                        invalid settings, or a failed run
import { Model } from "../../../shared/models/model.js";
import { roleOf } from "../../../shared/shelf/models/documents.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { Doc } from "../../../shared/shelf/models/documents.js" */
/** @import { OpenCode } from "../../editor/models/open-code.js" */
/** @import { Settings } from "./settings.js" */

/** @typedef {Py.Part<"workbench.play">} Update */
/** @typedef {{doc: Doc, text: string}} Run The code that was run, and its document. */
/**
 * @typedef {{tag: "ready", run?: undefined}
 *   | {tag: "running", run: Run, update?: Exclude<Update, Py.Pause>}
 *   | {tag: "paused", run: Run, pause: Py.Pause}
 *   | {tag: "stopped", run: Run}
 *   | {tag: "ended", run: Run, ending: Py.GameEnding}
 *   | {tag: "refused", run?: undefined, error: unknown}} State
 */
/**
 * Plays a game in Python, which passes each update to `partial`, and waits until that has finished.
 * @callback Play
 * @param {Py.Args<"workbench.play">} request
 * @param {{session: string, signal: AbortSignal, partial: (update: Update) => unknown}} options
 *   The `session` is the document's id. Each has its own sandbox.
 * @returns {Promise<Py.GameEnding>}
 */

/** @extends {Model<State>} */
export class Runner extends Model {
  #currentRun = new AbortController();
  /** Lets Python go on from a pause. */
  #endPause = () => {};

  /**
   * @param {Dependencies} deps
   * @param {OpenCode} code The code in the editor.
   * @param {Settings} settings
   * @param {Play} play
   */
  constructor(deps, code, settings, play) {
    super(deps, { tag: "ready" });
    this.code = code;
    this.settings = settings;
    this.play = play;
    code.watch(() => this.isOutdated && this.stop());
    settings.watch(({ tag, error }) => {
      if (tag === "loading") this.#abortTo({ tag: "ready" });
      if (tag === "refused") this.#abortTo({ tag: "refused", error });
    });
  }

  /** Whether the code has been edited since the game on screen was played. */
  get isOutdated() {
    return this.state.run !== undefined && this.state.run.text !== this.code.text;
  }

  /** Play a game with the code in the editor, in place of any earlier run. */
  async run() {
    const { doc, text } = this.code;
    const run = { doc, text };
    this.#abortTo({ tag: "running", run });
    const { signal } = (this.#currentRun = new AbortController());
    const partial = (/** @type {Update} */ update) => signal.aborted || this.#receive(run, update);
    try {
      const request = { bench: await this.settings.forPython(), role: roleOf(doc), code: text };
      signal.throwIfAborted();
      const ending = await this.play(request, { session: doc.id, signal, partial });
      if (!signal.aborted) this.setState({ tag: "ended", run, ending });
    } catch (error) {
      if (!signal.aborted) this.#abortTo({ tag: "refused", error });
    }
  }

  /** Continue a game that has paused. */
  resume() {
    if (this.state.tag !== "paused") return;
    this.setState({ tag: "running", run: this.state.run });
    this.#endPause();
  }

  stop() {
    const { tag, run } = this.state;
    if (tag === "running" || tag === "paused") this.#abortTo({ tag: "stopped", run });
  }

  /**
   * Pass on an update from Python. At a pause, wait until the game is resumed or aborted.
   * @param {Run} run
   * @param {Update} update
   */
  async #receive(run, update) {
    if (update.kind !== "pause") return this.setState({ tag: "running", run, update });
    await new Promise((resolve) => {
      this.#endPause = () => resolve(null);
      this.setState({ tag: "paused", run, pause: update });
    });
  }

  /**
   * Abort any run, and go to another state.
   * @param {State} state
   */
  #abortTo(state) {
    this.#currentRun.abort();
    this.#endPause();
    this.setState(state);
  }
}
