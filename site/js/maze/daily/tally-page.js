import { playDaily } from "./series.js";
import { wirePencil } from "../play/pencil-view.js";

wirePencil(playDaily("tally"));
