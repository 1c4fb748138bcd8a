import { playDaily } from "../daily/page.js";
import { wirePencil } from "../maze/play/pencil-view.js";

wirePencil(playDaily("tally"));
