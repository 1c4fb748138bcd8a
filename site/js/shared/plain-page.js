// The script for a page that does not start Python, such as the front page. It only registers the
// service worker that caches the site for offline use. That waits until a second after the page has
// loaded, so that its downloads do not slow the page down.
import { prepareForOffline } from "./offline/register.js";

addEventListener("load", () => setTimeout(prepareForOffline, 1000));
