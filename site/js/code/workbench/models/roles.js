// Where the visitor's code sits in a game: as its architect, as its solver, or nowhere.

export const [MINE, DRAWN] = ["mine", "drawn"];

/** @typedef {Omit<Py.Bench, "drawn">} Settings */
/**
 * @typedef {object} Setup
 * @property {Settings} defaults
 * @property {Map<string, string>} roles The kind of code that each lesson is for, in the course's order.
 * @property {string} opponent Who solves the visitor's mazes.
 */

/** The kind of code that the settings call for, if they call for any. @param {Setup} setup @param {Settings} settings */
export function wantedKind({ roles }, { lesson, architect, solver }) {
  if (roles.has(lesson)) return roles.get(lesson);
  if (architect === MINE) return "architect";
  return solver === MINE ? "solver" : undefined;
}

/** With code of a kind in its seat, and the usual bot in the other. @param {Setup} setup @param {Settings} settings @param {string} kind @returns {Settings} */
export function seating({ defaults, opponent }, settings, kind) {
  const seats =
    kind === "solver"
      ? { architect: defaults.architect, solver: MINE }
      : { architect: MINE, solver: opponent };
  return { ...settings, ...seats, lesson: defaults.lesson, task: defaults.task };
}

/** The settings once one has changed. The code has one seat, and a lesson begins at its first maze. @param {Setup} setup @param {Settings} settings @param {string} [changed] */
export function following({ defaults, opponent }, settings, changed) {
  const next = changed === "lesson" ? { ...settings, task: defaults.task } : settings;
  if (next.architect !== MINE || next.solver !== MINE) return next;
  return changed === "solver"
    ? { ...next, architect: defaults.architect }
    : { ...next, solver: opponent };
}
