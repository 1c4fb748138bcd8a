// The script of the daily Tally's page: a daily maze with numbers, on which the player can pencil
// notes.
import { playDaily } from "./series.js";
import { wirePencil } from "../play/pencil-view.js";

wirePencil(playDaily("tally"));
