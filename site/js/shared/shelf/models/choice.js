// The stored record of what the visitor last chose on the pages for writing code, so that it opens
// again next time. That is the kind of code in the editor, such as a maze solver, or a lesson of
// the course. `recordKind` declares a type of record for the browser's store.
import * as v from "valibot";
import { recordKind } from "../../models/store.js";

/** Its id is a page's name, for the kind of code chosen there, or "course", for the lesson. */
export const CHOICE = recordKind({
  prefix: "choice/",
  schema: v.string(),
  what: () => "choice of code",
});
