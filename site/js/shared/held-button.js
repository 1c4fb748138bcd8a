/** Act on a click, and again and again while the button is held, if it `repeats`. @param {HTMLElement} button @param {() => void} act */
export function repeatWhileHeld(button, act, repeats = () => true) {
  let timer = 0;
  let repeated = false;
  const repeat = () => {
    repeated = true;
    act();
    timer = window.setTimeout(repeat, 80);
  };
  button.onpointerdown = (event) => {
    repeated = false;
    clearTimeout(timer);
    if (event.button === 0 && repeats()) timer = window.setTimeout(repeat, 400);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => {
    if (!repeated || event.detail === 0) act();
  };
}
