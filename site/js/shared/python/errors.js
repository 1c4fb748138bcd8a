// The ways in which a call to Python can fail, apart from being cancelled.

/** The input cannot be used. The message is for the visitor. */
export class UserError extends Error {
  /** @param {string} message @param {string | null} [field] The parameter at fault. */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/** A fault in our own Python, which the same call would meet again. The message is its traceback. */
export class Bug extends Error {}

/** Python did not start, or its worker died. Another may do better. */
export class WorkerError extends Error {}

/** @template T @param {Py.Outcome<T>} outcome */
export function valueOf(outcome) {
  if (outcome.kind === "refusal") throw new UserError(outcome.message, outcome.field);
  if (outcome.kind === "bug") throw new Bug(outcome.traceback);
  return outcome.value;
}
