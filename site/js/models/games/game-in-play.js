// The game that a person is playing. This sends events to `update`, and runs the effects that it returns.
import * as v from "valibot";
import { Model, newId } from "../model.js";
import { see } from "./entries.js";
import { INITIAL, update } from "./game-update.js";
import { Recorder } from "./record.js";
import { playByTable } from "./table.js";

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
  #recorder;
  #cancelTimer = () => {};

  /** @param {import("../model.js").Given} given */
  constructor(given) {
    super(given, INITIAL.screen);
    this.#recorder = new Recorder(given, []);
    given.store.onChange(() => this.send({ kind: "record-changed" }));
    given.arrival.then(() => this.send({ kind: "python-arrived" }));
  }

  /**
   * Lay out a maze, with the game that was left in it.
   * @param {Py.Opening} opening
   * @param {string[]} others Further records that its games belong to.
   */
  open(opening, others = []) {
    this.clear();
    this.#recorder = new Recorder(this.given, [opening.id, ...others]);
    this.send({ kind: "open", opening });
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
    const stamp = { now: this.#recorder.now(), zone: this.given.clock.zone(), id: newId() };
    const [state, effects] = update(this.#state, { ...event, ...stamp });
    this.#state = state;
    for (const effect of effects) this.#run(effect);
    const screen = state.review ?? state.screen;
    if (screen !== this.state) this.become(screen);
  }

  /** @param {Effect} effect */
  #run(effect) {
    const { clock, store, report } = this.given;
    if (effect.kind === "set-timer") {
      this.#cancelTimer();
      this.#cancelTimer = clock.after(effect.wait, () => this.send({ kind: "tick" }));
    } else if (effect.kind === "save-spell") {
      this.#recorder.noteSpell(effect.record, effect.spell).catch(report);
    } else if (effect.kind === "bookmark") {
      const { opening, game, turn, time, standing } = effect.screen;
      const { practice } = standing;
      const bookmark = { version: effect.version, game, moves: turn.moves, time, practice };
      if (opening.table) store.keepInTab(`bookmark/${opening.id}`, bookmark);
    } else {
      answer(effect, this.given, this.#recorder)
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
 * @param {import("../model.js").Given} given
 * @param {Recorder} recorder
 * @returns {Promise<Event>}
 */
async function answer(request, given, recorder) {
  if (request.kind === "refresh") return refresh(request, given, recorder);
  if (request.kind === "play") {
    const { opening, moves, actions } = request;
    const { maze, aid } = opening;
    const added = await given.ask("moves.play", { maze, aid, moves, actions });
    return { kind: "played", replyTo: request, added };
  }
  return (await recorder.append(additions(recorder, request.entries)))
    ? { kind: "recorded", replyTo: request, version: recorder.summary }
    : { kind: "overtaken", replyTo: request };
}

/**
 * Read the record, and find out where the player stands.
 * @param {RefreshRequest} request
 * @param {import("../model.js").Given} given
 * @param {Recorder} recorder
 * @returns {Promise<Event>}
 */
async function refresh(request, { ask, store }, recorder) {
  const { maze, link, aid, id, brings, unplayed } = request.opening;
  const isPlayed = (await recorder.read()).length > 0 || brings.length > 0;
  const brought = brings.map((it) => ({ ...it, at: recorder.now() + it.at }));
  if (isPlayed) await recorder.note(additions(recorder, brought));

  /** @type {Py.Standing | null} */
  let standing = unplayed;
  let timedUntil = Infinity;
  if (isPlayed && request.hasPython) {
    standing = await recorder.consult((entries) => {
      timedUntil = Math.max(...entries.map((it) => (it.kind === "spell" ? it.at + it.length : 0)));
      return ask("record.standing", { maze, link, aid, entries });
    });
  } else if (isPlayed) {
    const bookmark = store.recallInTab(`bookmark/${id}`, Bookmark);
    standing = bookmark?.version === recorder.summary ? resume(request.opening, bookmark) : null;
  }
  return { kind: "refreshed", replyTo: request, standing, timedUntil, version: recorder.summary };
}

/**
 * Return the standing that a bookmark describes.
 * @param {Py.Opening} opening
 * @param {v.InferOutput<typeof Bookmark>} bookmark
 * @returns {Py.Standing | null}
 */
function resume({ table, unplayed }, { game, moves, time, practice }) {
  const turn = table && playByTable(table, unplayed.turn, [{ kind: "moves", moves }]);
  return turn && { ...unplayed, game, time, practice, turn };
}

/**
 * Address entries to the maze's record, and make the other records point to it.
 * @param {Recorder} recorder
 * @param {Py.RecordEntry[]} entries
 * @returns {import("./record.js").Addition[]}
 */
function additions({ names: [maze, ...others] }, entries) {
  return [
    ...entries.map((entry) => ({ record: maze, entry })),
    ...others.map((record) => ({ record, entry: see(maze) })),
  ];
}
