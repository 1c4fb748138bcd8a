const TICK = 100;
/** Seconds beyond the code's own, for the messages' way there and back. */
const GRACE = 0.5;

/**
 * Barks if it is not fed in time. It counts its own ticks, so that the time for which the page was
 * busy, or the device asleep, is not held against the code that it watches.
 * @param {number} seconds @param {() => void} bark
 */
export function watchdog(seconds, bark) {
  let waited = 0;
  let before = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    waited += Math.min(now - before, 2 * TICK) / 1000;
    before = now;
    if (waited > seconds + GRACE) bark();
  }, TICK);
  return { feed: () => void (waited = 0), stop: () => clearInterval(timer) };
}
