import { Board, MARGIN } from "../../maze/paint/board.js";
import { paintNumbers } from "../../maze/paint/marks.js";

/** Pixels above and to the left of the maze. */
const ROOM_FOR_NUMBERS = 24;

/** A board whose rows and columns are numbered. */
export class NumberedBoard extends Board {
  /** @param {number} size */
  fitted(size) {
    const k = Math.max(1, this.canvas.clientWidth - ROOM_FOR_NUMBERS - MARGIN) / size;
    return { k, x: ROOM_FOR_NUMBERS, y: ROOM_FOR_NUMBERS };
  }

  /** @param {import("../../maze/paint/scene.js").Brush} brush @param {import("../../maze/paint/scene.js").Scene} scene */
  draw(brush, scene) {
    super.draw(brush, scene);
    paintNumbers(brush, scene.size);
  }
}
