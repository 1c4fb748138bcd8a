import { prepareForOffline } from "./offline/register.js";

addEventListener("load", () => setTimeout(prepareForOffline, 1000));
