// The model of the pencil notes that a player puts on hidden cells in a Tally maze. Notes are
// stored for each maze until its game ends. They do not affect the game or its result.
//
// Tally is a maze in which a number beside each row and column says how many of its cells are on
// the path to the end. The cells are hidden until they are visited, so the player can note each as
// "way" (on that path) or "not".
import * as v from "valibot";
import { Model } from "../../shared/models/model.js";
import { recordKind } from "../../shared/models/store.js";
import { isTally } from "./game-state.js";

const Notes = v.record(v.string(), v.picklist(["way", "not"]));
/** @typedef {v.InferOutput<typeof Notes>} Notes By cell. */

export const NOTES = recordKind({ prefix: "pencil/", schema: Notes, what: () => "pencil marks" });

/** @typedef {{tag: "off"} | {tag: "on", id: string, notes: Notes}} State */

/** @extends {Model<State>} */
export class Pencil extends Model {
  /**
   * @param {import("../../shared/models/model.js").Dependencies} deps
   * @param {import("./game-in-play.js").GameInPlay} play
   */
  constructor(deps, play) {
    super(deps, { tag: "off" });
    const reload = () => this.#change((notes) => notes);
    deps.store.onChange(reload);
    // Follow the game: turn on for a Tally in play, and erase its notes when it ends.
    play.watch((game, before) => {
      const id = game.tag === "playing" && isTally(game) ? game.puzzle.id : "";
      if (id === (this.state.tag === "on" ? this.state.id : "")) return;
      if (game.tag === "ended" && before.tag === "playing") this.#change(() => ({}));
      this.setState(id ? { tag: "on", id, notes: {} } : { tag: "off" });
      reload();
    });
  }

  /**
   * Change a cell's note from none to "on the way", then to "not", then back to none.
   * @param {number} cell
   */
  cycle(cell) {
    this.#change(({ [cell]: note, ...others }) =>
      note === "not" ? others : { ...others, [cell]: note ? "not" : "way" },
    );
  }

  /**
   * Apply a change to the stored notes and show them. Reading them first keeps other tabs' notes.
   * @param {(notes: Notes) => Notes} change
   */
  #change(change) {
    if (this.state.tag !== "on") return;
    const { id } = this.state;
    this.enqueue(async () => {
      const notes = await this.deps.store.transact(async (records) => {
        const before = (await records.get(NOTES, id)) ?? {};
        const after = change(before);
        if (after === before) return after;
        if (Object.keys(after).length) records.put(NOTES, id, after);
        else records.delete(NOTES, id);
        return after;
      });
      if (this.state.tag === "on" && this.state.id === id) this.setState({ ...this.state, notes });
    }).catch(this.deps.report);
  }
}
