// What a visitor can do to a maze in the designer: make some edits, undo or redo.
import * as v from "valibot";

/** @typedef {Py.WallEdit | Py.EndEdit} Edit Builds or removes a wall, or moves the start or end. */
/** @typedef {Edit[] | number} Command The edits of one stroke, or UNDO or REDO. */

export const [UNDO, REDO] = [-1, 1];

const Cell = v.pipe(v.number(), v.integer(), v.minValue(0));
const StoredEdit = v.variant("kind", [
  v.object({ kind: v.literal("wall"), cell: Cell, side: v.number(), built: v.boolean() }),
  v.object({ kind: v.picklist(["start", "end"]), cell: Cell }),
]);
const StoredCommand = v.union([v.array(StoredEdit), v.picklist([UNDO, REDO])]);
/** The schema of commands in storage (`moves`), with the id of the maze that they apply to. */
export const StoredCommands = v.object({ id: v.string(), moves: v.array(StoredCommand) });
