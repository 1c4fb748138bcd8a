// The stored record of what the visitor last chose on the coding pages, so that it opens again next
// time.
import * as v from "valibot";
import { recordKind } from "../../models/store.js";

/** Its id is a page's name, for the kind of code chosen there, or "course", for the lesson. */
export const CHOICE = recordKind({
  prefix: "choice/",
  schema: v.string(),
  what: () => "choice of code",
});
