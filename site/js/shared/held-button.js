// Makes a button repeat its action while it is held down, as a key does.

const FIRST_REPEAT_MS = 400;
const NEXT_REPEAT_MS = 80;

/**
 * Call `act` on a click, and repeatedly while the button is held.
 * @param {HTMLElement} button
 * @param {() => void} act
 * @param {() => boolean} [repeats] Asked at each press, whether this hold should repeat.
 */
export function repeatWhileHeld(button, act, repeats = () => true) {
  let timer = 0;
  let repeated = false;
  const repeat = () => {
    repeated = true;
    act();
    timer = window.setTimeout(repeat, NEXT_REPEAT_MS);
  };
  button.onpointerdown = (event) => {
    repeated = false;
    clearTimeout(timer);
    if (event.button === 0 && repeats()) timer = window.setTimeout(repeat, FIRST_REPEAT_MS);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  button.oncontextmenu = (event) => event.preventDefault();
  // The click that ends a hold is ignored. A click from the keyboard has a `detail` of 0.
  button.onclick = (event) => {
    if (!repeated || event.detail === 0) act();
  };
}
