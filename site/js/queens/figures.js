// Starts the interactive figures in the essay on the queens page. A `Figure` takes an element and the
// name of a Python call, which redraws the picture whenever one of the element's inputs changes.
import { setUpChessFigure } from "./chess.js";
import { setUpCornerFigure } from "./corner.js";
import { pythonLoaded } from "../shared/python/client.js";
import { Figure } from "../shared/figure.js";
import { report } from "../shared/messages.js";

/** @returns {(board: Py.Board) => void} Updates #total, the one figure that shows the page's board. */
export function setUpFigures() {
  setUpChessFigure();
  setUpCornerFigure();
  new Figure("#growth", "queens_essay.growth");
  new Figure("#bands", "queens_essay.cross");
  new Figure("#gap", "queens_essay.gap");
  // The guessing game needs the store, so it is loaded late, to let the board appear sooner.
  pythonLoaded.then(() => import("./guess.js")).catch(report);
  const total = new Figure("#total", "queens_essay.total");
  return ({ n, x }) => {
    if (n !== total.values.n || x !== total.values.x) total.set({ n, x });
  };
}
