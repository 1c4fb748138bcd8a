// The browser's real clock, in the form that models take. Tests pass a fake one instead.

/** @type {import("./models/model.js").Clock} */
export const clock = {
  now: () => Date.now(),
  zone: () => -new Date().getTimezoneOffset(),
  after(wait, act) {
    const timer = setTimeout(act, wait);
    return () => clearTimeout(timer);
  },
};
