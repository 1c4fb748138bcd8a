// GameInPlay, the model of the maze game that a person is playing. It has no DOM: views watch its
// state, and send it commands.
//
// The rules are the pure function `update` in game-update.js. This file is the impure half: it runs
// the effects that `update` returns (timers, storage and calls to Python), and sends their results
// back as events. game-types.js describes the state and defines its terms.
//
// A maze's "record" is its stored log of games, moves and hints. Python reads it and returns a
// `status`: the current game, its time and any result. An `opening` is a maze as the player first
// gets it. Its `table` lists where each move leads, for playing before Python has loaded. A "spell"
// entry is an interval for which the clock ran, and a "see" entry points to another record.
//
// For example, `act({kind: "step", way: "up"})` sends an event to `update`, which returns a "play"
// request. `#run` passes it to Python through `answer`, and sends the reply as the next event. That
// leads in the same way to a "record" request, which stores the move. Then the screen changes.
//
// `deps` holds the browser's services: the `store`, the `clock`, and `ask`, which calls Python.
import * as v from "valibot";
import { Model, newId } from "../../shared/models/model.js";
import { INITIAL, update } from "./game-update.js";
import { append, momentAfter, openRecord, saveInterval, setAside, versionOf } from "./record.js";
import { playByTable } from "./table.js";

/** @import { Dependencies } from "../../shared/models/model.js" */
/** @import { Command, Effect, Event, RefreshRequest, Request, Screen } from "./game-types.js" */

/**
 * A summary of this tab's game, from which it can resume after a reload, before Python has loaded.
 */
const Bookmark = v.object({
  version: v.string(),
  game: v.string(),
  moves: v.string(),
  time: v.number(),
  practice: v.boolean(),
});

/** @extends {Model<Screen>} */
export class GameInPlay extends Model {
  #state = INITIAL;
  #cancelTimer = () => {};

  /** @param {Dependencies} deps */
  constructor(deps) {
    super(deps, INITIAL.screen);
    deps.store.onChange(() => this.send({ kind: "record-changed" }));
    deps.pythonLoaded.then(() => this.send({ kind: "python-arrived" }));
  }

  /**
   * Open a maze, and resume any game that was left in it.
   * @param {Py.PlayableMaze} opening
   * @param {string[]} others The names of other records that its games belong to, such as a day's.
   */
  open(opening, others = []) {
    this.send({ kind: "open", opening, names: [opening.id, ...others] });
  }

  /** Close the maze. Commands are ignored until another is opened. */
  clear() {
    this.send({ kind: "clear" });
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
    const [state, effects] = update(this.#state, { ...event, ...stamp });
    this.#state = state;
    for (const effect of effects) this.#run(effect);
    const screen = state.review ?? state.screen;
    if (screen !== this.state) this.setState(screen);
  }

  /**
   * Run one effect: set the timer, store something, or make a request and send back its reply.
   * @param {Effect} effect
   */
  #run(effect) {
    const { clock, store, report } = this.deps;
    if (effect.kind === "set-timer") {
      this.#cancelTimer();
      this.#cancelTimer = clock.after(effect.wait, () => this.send({ kind: "tick" }));
    } else if (effect.kind === "save-interval") {
      saveInterval(store, effect.name, effect.interval).catch(report);
    } else if (effect.kind === "bookmark") {
      const { opening, game, turn, time, status } = effect.screen;
      const { practice } = status;
      const bookmark = { version: effect.version, game, moves: turn.moves, time, practice };
      if (opening.table) store.setInTab(`bookmark/${opening.id}`, bookmark);
    } else {
      answer(effect, this.deps)
        .catch((error) => {
          report(error);
          return /** @type {const} */ ({ kind: "failed", replyTo: effect });
        })
        .then((reply) => this.send(reply))
        .catch(report);
    }
  }
}

/**
 * Carry out a request, and return its reply.
 * @param {Request} request
 * @param {Dependencies} deps
 * @returns {Promise<Event>}
 */
async function answer(request, deps) {
  if (request.kind === "refresh") return refresh(request, deps);
  if (request.kind === "play") {
    const added = await deps.ask("moves.play", request.args);
    return { kind: "played", replyTo: request, added };
  }
  const version = await append(deps.store, request);
  return { kind: "recorded", replyTo: request, version };
}

/**
 * Read the maze's record, and return an event that says what state its game is in.
 * @param {RefreshRequest} request
 * @param {Dependencies} deps
 * @returns {Promise<Event>}
 */
async function refresh(request, deps) {
  const { opening, names, hasPython } = request;
  const entries = await openRecord(deps, names, opening.initial_entries);
  const [version, recordedUntil] = [versionOf(entries), momentAfter(entries)];
  const reply = /** @type {const} */ ({
    kind: "refreshed",
    replyTo: request,
    version,
    recordedUntil,
  });
  if (!entries.length) return { ...reply, status: opening.initial_status };
  if (!hasPython) {
    const status = fromBookmark(deps.store, opening, version) ?? onlyViewed(opening, entries);
    return { ...reply, status };
  }

  const { maze, link, aid, is_lesson } = opening;
  const status = await deps.ask("record.status", { maze, link, aid, entries, is_lesson });
  if (status.kind === "status") return { ...reply, status };
  // Python found an invalid entry. Remove it, and read the record again.
  await setAside(deps.store, names, status.entry);
  return refresh(request, deps);
}

/**
 * Return the state of a game that has only been on screen, or null if the record holds anything more.
 * @param {Py.PlayableMaze} opening
 * @param {Py.RecordEntry[]} entries
 * @returns {Py.RecordStatus | null}
 */
function onlyViewed({ initial_status }, entries) {
  const [begin, ...others] = entries.filter((it) => it.kind !== "spell" && it.kind !== "see");
  if (begin?.kind !== "begin" || others.length) return null;
  // The clock never goes back, so it starts from a time that cannot be too long. Python corrects it.
  const time = Math.max(0, ...entries.map((it) => (it.kind === "spell" ? it.length : 0)));
  return { ...initial_status, game: begin.id, time };
}

/**
 * Return the game's state from this tab's bookmark, or null if the record has changed since.
 * @param {Dependencies["store"]} store
 * @param {Py.PlayableMaze} opening
 * @param {string} version
 * @returns {Py.RecordStatus | null}
 */
function fromBookmark(store, { id, table, initial_status }, version) {
  const bookmark = store.getInTab(`bookmark/${id}`, Bookmark);
  if (!table || bookmark?.version !== version) return null;
  const { game, moves, time, practice } = bookmark;
  const turn = playByTable(table, initial_status.turn, [{ kind: "moves", moves }]);
  return { ...initial_status, game, time, practice, turn };
}
