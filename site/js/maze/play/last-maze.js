// Remembers the address of the last maze that was opened in free play. The site's "Free play" tab
// links to `#game=in-hand`, which stands for that address.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";
import { store } from "../../shared/store.js";

const LAST_MAZE = recordKind({
  prefix: "free-play",
  // A query, a fragment or nothing.
  schema: v.pipe(v.string(), v.regex(/^([?#]|$)/)),
  what: () => "place in free play",
});

/** @param {string} address */
export const saveLastMaze = (address) => store.put(LAST_MAZE, "", address);

/** Return the saved address, or "" if there is none. */
export async function lastMaze() {
  const address = await store.get(LAST_MAZE, "");
  // Release 1 stored its default maze as an empty address.
  return address === "" ? "?seed=1" : (address ?? "");
}
