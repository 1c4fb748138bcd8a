import { siteUrl } from "../dom.js";

/** Whether the host has replaced the release that this page belongs to. */
export async function isOutdated() {
  const { worker = "", bundle = "" } = document.documentElement.dataset;
  const asked = [worker, bundle, ...Object.values(BUILD.paths)].map((path) =>
    fetch(siteUrl(path), { method: "HEAD", cache: "no-store" }).catch(() => null),
  );
  return (await Promise.all(asked)).some((response) => response?.status === 404);
}
