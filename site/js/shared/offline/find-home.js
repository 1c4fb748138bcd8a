// The 404 page's script. That page is shown at any depth, and may not know where the site begins.
import { whatIsServedAt } from "./host.js";

/** The nearest folder above this address that holds the site. */
async function findHome() {
  const names = location.pathname.split("/").slice(0, -1);
  const folders = names.map((_, at) => `${location.origin}${names.slice(0, at + 1).join("/")}/`);
  for (const folder of folders.reverse()) {
    if ((await whatIsServedAt(folder)) === "clew") return folder;
  }
  return undefined;
}

findHome().then((home) => {
  if (home) document.links[0].href = home;
});
