// GameInPlay, the model of the maze game that a person is playing. Views send it commands, and watch
// its `state`, which is the Screen to show (see game-state.js).
//
// The logic is the pure function `update`. This class runs the effects that `update` returns, such
// as timers, storage and calls to Python, and sends their results back to it as events.
import { Model, newId } from "../../shared/models/model.js";
import { appendUnlessChanged, saveInterval } from "./game-storage.js";
import { refresh, saveBookmark } from "./game-refresh.js";
import { INITIAL } from "./game-state.js";
import { update } from "./game-update.js";

/** @import { Dependencies } from "../../shared/models/model.js" */
/** @import { Command, Effect, Event, Reply, Request } from "./game-events.js" */

/** @extends {Model<import("./game-state.js").Screen>} */
export class GameInPlay extends Model {
  /** All that `update` keeps between events. The views see only its screen. */
  #machine = INITIAL;
  #cancelTimer = () => {};

  /** @param {Dependencies} deps */
  constructor(deps) {
    super(deps, INITIAL.screen);
    deps.store.onChange(() => this.send({ kind: "record-changed" }));
    deps.pythonLoaded.then(() => this.send({ kind: "python-arrived" }));
  }

  /**
   * Open a maze, and resume any game that was left in it.
   * @param {Py.PlayableMaze} puzzle
   * @param {string} [day] For a daily maze, the name of that day's record.
   */
  open(puzzle, day) {
    this.send({ kind: "open", puzzle, names: { maze: puzzle.id, day } });
  }

  /** @param {Command} command */
  act(command) {
    this.send({ kind: "command", command });
  }

  /**
   * Apply an event, run its effects, and tell the views of any change.
   * @param {Event} event
   */
  send(event) {
    const { clock } = this.deps;
    const stamp = { now: clock.now(), zone: clock.zone(), id: newId() };
    const [machine, effects] = update(this.#machine, { ...event, ...stamp });
    this.#machine = machine;
    for (const effect of effects) this.#run(effect).catch(this.deps.report);
    const screen = machine.firstGame ?? machine.screen;
    if (screen !== this.state) this.setState(screen);
  }

  /** @param {Effect} effect */
  async #run(effect) {
    const { clock, store } = this.deps;
    if (effect.kind === "save-interval") return saveInterval(store, effect.name, effect.interval);
    if (effect.kind === "save-bookmark") return saveBookmark(store, effect.screen, effect.version);
    if (effect.kind !== "set-timer") return this.send(await answer(effect, this.deps));
    this.#cancelTimer();
    this.#cancelTimer = clock.after(effect.wait, () => this.send({ kind: "tick" }));
  }
}

/**
 * Carry out a request, and return its reply. An error is reported, and gives the reply "failed".
 * @param {Request} request
 * @param {Dependencies} deps
 * @returns {Promise<Reply>}
 */
async function answer(request, deps) {
  try {
    if (request.kind === "refresh") return await refresh(request, deps);
    if (request.kind === "play")
      return { kind: "played", replyTo: request, turn: await deps.ask("moves.play", request.args) };
    const version = await appendUnlessChanged(deps.store, request);
    if (version === null) return { kind: "conflict", replyTo: request };
    return { kind: "recorded", replyTo: request, version };
  } catch (error) {
    deps.report(error);
    return { kind: "failed", replyTo: request };
  }
}
