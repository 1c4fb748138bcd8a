// A timer that enforces the time limit on a visitor's code.

const TICK_MS = 100;
/** Extra time for the messages to and from the sandbox. */
const GRACE_SECONDS = 0.5;

/**
 * Start a timer that calls `onTimeout` at each tick once the time is up, until it is reset or
 * stopped. It adds up short ticks, so that time when the page was busy or the device was asleep
 * does not count against the code.
 * @param {number} seconds
 * @param {() => void} onTimeout
 */
export function watchdog(seconds, onTimeout) {
  let waited = 0;
  let before = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    waited += Math.min(now - before, 2 * TICK_MS) / 1000;
    before = now;
    if (waited > seconds + GRACE_SECONDS) onTimeout();
  }, TICK_MS);
  return { reset: () => void (waited = 0), stop: () => clearInterval(timer) };
}
