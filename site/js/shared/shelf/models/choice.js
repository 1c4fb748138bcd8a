import * as v from "valibot";
import { recordKind } from "../../models/store.js";

/** The kind of code that was last chosen on each page, and the lesson in the course. */
export const CHOICE = recordKind({
  prefix: "choice/",
  schema: v.string(),
  what: () => "choice of code",
});
