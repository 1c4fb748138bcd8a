// Detects that the site was updated while this page was open, so that the page can offer a reload.
import { siteUrl } from "../dom.js";

/**
 * Return whether any of this page's Python files has gone from the server. Their names change with
 * their content.
 */
export async function isOutdated() {
  const { worker = "", bundle = "" } = document.documentElement.dataset;
  const asked = [worker, bundle, ...Object.values(BUILD.paths)].map((path) =>
    fetch(siteUrl(path), { method: "HEAD", cache: "no-store" }).catch(() => null),
  );
  return (await Promise.all(asked)).some((response) => response?.status === 404);
}
