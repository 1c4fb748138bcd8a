// The script of the quick daily maze's page. It shares all its code with the daily Tally.
import { playDaily } from "./series.js";

playDaily("quick");
