// The script for a page that has no Python. It only saves the site for offline use, once the page
// has loaded.
import { prepareForOffline } from "./offline/register.js";

addEventListener("load", () => setTimeout(prepareForOffline, 1000));
