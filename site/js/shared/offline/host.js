// Checks on the web server that hosts the site: whether it is down, and whether it still serves
// Clew.
//
// The service worker uses these to decide when to answer from its offline copy, and when to
// uninstall itself because another site has taken our address.

/**
 * Return whether a response means that the server is failing or overloaded for now.
 * @param {Response} response
 */
export const isOutage = ({ status }) => status >= 500 || status === 408 || status === 429;

/**
 * Find out whether a folder holds Clew, from the `generator` in its manifest.json.
 * @param {string} folder An address that ends in a slash.
 * @returns {Promise<"clew" | "other" | "unknown">}
 */
export async function whatIsServedAt(folder) {
  try {
    // Bypass the cache. A server that compares only dates would say that our old copy is current.
    const manifest = `${folder}manifest.json`;
    const response = await fetch(manifest, { cache: "no-store", redirect: "manual" });
    if (isOutage(response)) return "unknown";
    return response.ok && (await response.json())?.generator === "clew" ? "clew" : "other";
  } catch (error) {
    return error instanceof SyntaxError ? "other" : "unknown";
  }
}
