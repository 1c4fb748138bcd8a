// Rules for the workbench's settings about which role the visitor's code plays. It can be the
// architect, who builds the maze, or the solver, who walks it, or neither, but never both.
//
// The "workbench" is the page on which a visitor writes a maze bot in Python and watches it play.
// Its settings name the two players, or else a lesson, which decides them. A `task` is the number
// of one of the lesson's mazes. The code's `kind` is the role that it was written for.

/** Menu values for "the code in the editor" and "a maze from the designer". */
export const [MINE, DRAWN] = ["mine", "drawn"];

/** @typedef {Omit<Py.Bench, "drawn">} Settings */
/**
 * @typedef {object} Setup
 * @property {Settings} defaults
 * @property {Map<string, string>} roles The kind of code that each lesson is for, in the course's order.
 * @property {string} opponent The built-in solver that plays the visitor's architect.
 */

/**
 * Return the role that the settings give to the visitor's code, if any.
 * @param {Setup} setup
 * @param {Settings} settings
 */
export function wantedKind({ roles }, { lesson, architect, solver }) {
  if (roles.has(lesson)) return roles.get(lesson);
  if (architect === MINE) return "architect";
  return solver === MINE ? "solver" : undefined;
}

/**
 * Return settings in which the visitor's code has a role, and the default bot has the other.
 * @param {Setup} setup
 * @param {Settings} settings
 * @param {string} kind
 * @returns {Settings}
 */
export function withRole({ defaults, opponent }, settings, kind) {
  const players =
    kind === "solver"
      ? { architect: defaults.architect, solver: MINE }
      : { architect: MINE, solver: opponent };
  return { ...settings, ...players, lesson: defaults.lesson, task: defaults.task };
}

/**
 * Make the settings consistent after one has changed. A new lesson starts at its first maze, and
 * the visitor's code keeps only one role.
 * @param {Setup} setup
 * @param {Settings} settings
 * @param {string} [changed] The name of that setting.
 */
export function afterChange({ defaults, opponent }, settings, changed) {
  const next = changed === "lesson" ? { ...settings, task: defaults.task } : settings;
  if (next.architect !== MINE || next.solver !== MINE) return next;
  return changed === "solver"
    ? { ...next, architect: defaults.architect }
    : { ...next, solver: opponent };
}
