// The game that a person is playing. This sends events to `update`, and runs the effects that it returns.
import * as v from "valibot";
import { Model, newId } from "../../shared/models/model.js";
import { INITIAL, update } from "./game-update.js";
import { append, momentAfter, openRecord, saveSpell, setAside, versionOf } from "./record.js";
import { playByTable } from "./table.js";

/** @import { Dependencies } from "../../shared/models/model.js" */
/** @import { Command, Effect, Event, RefreshRequest, Request, Screen } from "./game-types.js" */

/** Where this tab's game stood, so that it can go on after a reload though Python has not arrived. */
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
   * Lay out a maze, with the game that was left in it.
   * @param {Py.PlayableMaze} opening
   * @param {string[]} others Further records that its games belong to.
   */
  open(opening, others = []) {
    this.send({ kind: "open", opening, names: [opening.id, ...others] });
  }

  /** Take the maze away. What the player does until the next is opened is ignored. */
  clear() {
    this.send({ kind: "clear" });
  }

  /** @param {Command} command */
  act(command) {
    this.send({ kind: "command", command });
  }

  /** @param {Event} event */
  send(event) {
    const { clock } = this.deps;
    const stamp = { now: clock.now(), zone: clock.zone(), id: newId() };
    const [state, effects] = update(this.#state, { ...event, ...stamp });
    this.#state = state;
    for (const effect of effects) this.#run(effect);
    const screen = state.review ?? state.screen;
    if (screen !== this.state) this.setState(screen);
  }

  /** @param {Effect} effect */
  #run(effect) {
    const { clock, store, report } = this.deps;
    if (effect.kind === "set-timer") {
      this.#cancelTimer();
      this.#cancelTimer = clock.after(effect.wait, () => this.send({ kind: "tick" }));
    } else if (effect.kind === "save-spell") {
      saveSpell(store, effect.name, effect.spell).catch(report);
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
 * Read the record, and find out where the player stands.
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
  if (!hasPython) return { ...reply, status: fromBookmark(deps.store, opening, version) };

  const { maze, link, aid } = opening;
  const status = await deps.ask("record.status", { maze, link, aid, entries });
  if (status.kind === "status") return { ...reply, status };
  await setAside(deps.store, names, status.entry);
  return refresh(request, deps);
}

/**
 * Return where this tab's game stood, or null if the record has changed since.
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
