import { playDaily } from "./series.js";

playDaily("quick");
