import { UserError } from "../../shared/python/errors.js";
import { $ } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";

/** Say why the address names no maze, in the maze's place. With no error, take that back. @param {unknown} [error] */
export function refuseAddress(error) {
  const isRefused = error instanceof UserError;
  $("#refused").hidden = !isRefused;
  $(".toy").hidden = isRefused;
  if (isRefused) $("#refused p").textContent = error.message;
  else if (error) report(error);
}
