// The player's own notes on the fog of a Tally. They are no part of the game, and count for nothing.
import * as v from "valibot";
import { Model } from "../../shared/models/model.js";
import { recordKind } from "../../shared/models/store.js";

const Note = v.picklist(["way", "not"]);
/** @typedef {Record<string, v.InferOutput<typeof Note>>} Notes By cell. */

export const NOTES = recordKind({
  prefix: "pencil/",
  schema: v.record(v.string(), Note),
  what: () => "pencil marks",
});

/** @typedef {{tag: "away"} | {tag: "in-hand", id: string, notes: Notes}} State */

/** @extends {Model<State>} */
export class Pencil extends Model {
  /** @param {import("../../shared/models/model.js").Dependencies} deps @param {import("./game-in-play.js").GameInPlay} play */
  constructor(deps, play) {
    super(deps, { tag: "away" });
    deps.store.onChange(() => this.#change((notes) => notes));
    play.watch((game, before) => {
      const id = game.tag === "playing" && game.turn.overlay.left ? game.opening.id : "";
      if (id === (this.state.tag === "in-hand" ? this.state.id : "")) return;
      if (game.tag === "ended" && before.tag === "playing") this.#change(() => ({}));
      this.setState(id ? { tag: "in-hand", id, notes: {} } : { tag: "away" });
      this.#change((notes) => notes);
    });
  }

  /** From no note to "on the way", to "not", and back to none. @param {number} cell */
  turn(cell) {
    this.#change(({ [cell]: note, ...others }) =>
      note === "not" ? others : { ...others, [cell]: note ? "not" : "way" },
    );
  }

  /** Change what is stored, so that no other tab's notes are lost. @param {(notes: Notes) => Notes} change */
  #change(change) {
    if (this.state.tag !== "in-hand") return;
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
      if (this.state.tag === "in-hand" && this.state.id === id)
        this.setState({ ...this.state, notes });
    }).catch(this.deps.report);
  }
}
