// Rules about who plays, in the workbench's settings. The visitor's code can be the architect, who
// builds the maze, or the solver, who walks it, or neither, but never both.
//
// The settings name the two players, or else a lesson, which decides them. A `task` is the number
// of one of the lesson's mazes.

/** Menu values for "the code in the editor" and "a maze that the visitor drew". */
const [MINE, DRAWN] = ["mine", "drawn"];

/** @typedef {Omit<Py.Bench, "drawn">} Values The text of each field in the settings form. */
/**
 * @typedef {object} Setup
 * @property {Values} defaults
 * @property {Map<string, string>} roleByLesson The role that each lesson is for, in their order.
 * @property {string} opponent The built-in solver that plays the visitor's architect.
 */

/**
 * Return the role that the settings give to the visitor's code, if any.
 * @param {Setup} setup
 * @param {Values} values
 */
export function roleOfCode({ roleByLesson }, { lesson, architect, solver }) {
  if (roleByLesson.has(lesson)) return roleByLesson.get(lesson);
  if (architect === MINE) return "architect";
  return solver === MINE ? "solver" : undefined;
}

/**
 * @param {Setup} setup
 * @param {Values} values
 */
export const usesDrawnMaze = ({ roleByLesson }, { architect, lesson }) =>
  architect === DRAWN && !roleByLesson.has(lesson);

/**
 * Return settings in which the visitor's code has a role, and the default bot has the other.
 * @param {Setup} setup
 * @param {Values} values
 * @param {string} role
 * @returns {Values}
 */
export function withRole({ defaults, opponent }, values, role) {
  const architect = role === "architect" ? MINE : defaults.architect;
  const solver = role === "solver" ? MINE : opponent;
  return { ...values, architect, solver, lesson: defaults.lesson, task: defaults.task };
}

/**
 * Make the settings consistent after one has changed. A new lesson starts at its first maze, and
 * the visitor's code keeps only one role.
 * @param {Setup} setup
 * @param {Values} values
 * @param {string} [changed] The name of that setting.
 */
export function madeConsistent({ defaults, opponent }, values, changed) {
  const next = changed === "lesson" ? { ...values, task: defaults.task } : values;
  if (next.architect !== MINE || next.solver !== MINE) return next;
  if (changed === "solver") return { ...next, architect: defaults.architect };
  return { ...next, solver: opponent };
}
