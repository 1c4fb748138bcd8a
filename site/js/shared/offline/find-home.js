// The 404 page's script, which points its link at the site's front page. The site may be hosted in
// any folder, and the 404 page is served at any depth, so the script has to search for it.
import { whatIsServedAt } from "./host.js";

async function linkToHome() {
  const names = location.pathname.split("/").slice(0, -1);
  const folders = names.map((_, at) => `${location.origin}${names.slice(0, at + 1).join("/")}/`);
  for (const folder of folders.reverse()) {
    if ((await whatIsServedAt(folder)) === "clew") return (document.links[0].href = folder);
  }
}

linkToHome();
