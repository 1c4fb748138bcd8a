import { playDaily } from "../daily/page.js";

playDaily("quick");
