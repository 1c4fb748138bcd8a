// The script of the page for the daily Tally. Tally is a maze in which a number beside each row and
// column says how many of its cells are on the path to the end.
//
// Importing daily-page.js sets up the page, as for the other daily maze. Tally adds the "pencil",
// with which the player notes which hidden cells they think are on that path.
import { view } from "./daily-page.js";
import { wirePencil } from "../play/pencil-view.js";

wirePencil(view);
