// The errors that a call to Python can throw. Any other error is a bug in Clew.
//
// Python's outcome for a call is a "value", a "refusal" of the input, or a "bug" with a traceback.

/** A problem that the visitor can fix, such as invalid input. Its message is shown to them. */
export class UserError extends Error {
  /**
   * @param {string} message
   * @param {string | null} [field] The name of the form field at fault.
   */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/** Python did not start, or its worker died. Trying again may work. */
export class WorkerError extends Error {}

/**
 * Return a finished call's result, or throw its error.
 * @template T
 * @param {Py.Outcome<T>} outcome
 */
export function valueOf(outcome) {
  if (outcome.kind === "refusal") throw new UserError(outcome.message, outcome.field);
  if (outcome.kind === "bug") throw new Error(outcome.traceback);
  return outcome.value;
}
