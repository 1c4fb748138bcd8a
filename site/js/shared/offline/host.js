// What a host's answers say about it.

/** Whether the host is there, but cannot serve for now. @param {Response} response */
export const isOutage = ({ status }) => status >= 500 || status === 408 || status === 429;

/**
 * Whether a folder holds a release of Clew, by the mark that the build puts in its manifest.
 * @param {string} folder An address that ends in a slash.
 * @returns {Promise<"clew" | "other" | "unknown">}
 */
export async function whatIsServedAt(folder) {
  try {
    // Not even revalidated: a server that compares only dates would vouch for our old copy.
    const response = await fetch(`${folder}manifest.json`, {
      cache: "no-store",
      redirect: "manual",
    });
    if (isOutage(response)) return "unknown";
    return response.ok && (await response.json())?.generator === "clew" ? "clew" : "other";
  } catch (error) {
    return error instanceof SyntaxError ? "other" : "unknown";
  }
}
