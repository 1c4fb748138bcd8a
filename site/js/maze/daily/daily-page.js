// The script of the page for the quick daily maze, a small maze that everyone gets on the same day.
// The site has a second daily maze, called Tally, and series.js has all the code for both.
import { playDaily } from "./series.js";

playDaily("quick");
