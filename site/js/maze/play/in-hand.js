// The address of the maze last opened in free play, to which its tab returns.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";
import { currentAddress, fragment } from "../../shared/address.js";
import { store } from "../../shared/store.js";

const IN_HAND = recordKind({
  prefix: "free-play",
  schema: v.pipe(v.string(), v.regex(/^([?#]|$)/)),
  what: () => "place in free play",
});

/** Whether the address is that of the tab, in templates/tabs.html. */
export const asksForGameInHand = () => fragment("game") === "in-hand";

export const addressInHand = async () => (await store.get(IN_HAND, "")) ?? "";

export function keepInHand() {
  const { search, hash } = currentAddress();
  store.put(IN_HAND, "", search + hash);
}
