// The browser's real clock, in the form that models take. Tests pass a fake one instead.
//
// A "model" is a class that holds a page's state and logic. It gets the time only from this object.
// `zone` is in minutes east of Greenwich, and `after` sets a timer and returns a function to cancel
// it.

/** @type {import("./models/model.js").Clock} */
export const clock = {
  now: () => Date.now(),
  zone: () => -new Date().getTimezoneOffset(),
  after(wait, act) {
    const timer = setTimeout(act, wait);
    return () => clearTimeout(timer);
  },
};
