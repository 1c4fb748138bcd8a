// Keeps a page's spare sandbox from starting until Python asks for code to be run in it.
// Otherwise each visit, and each test's last run, would start a Pyodide that nothing uses.
/* global window */
{
  let isWanted = false;
  const waiting = [];

  function hear({ data }) {
    if (typeof data.value !== "string") return;
    isWanted = JSON.parse(data.value).kind === "run";
    if (isWanted) for (const release of waiting.splice(0)) release();
  }

  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      if (window === window.top) this.addEventListener("message", hear);
    }
  };

  // Only a sandbox's start fetches these from the page itself.
  const RUNTIME = /\/assets\/(pyodide|whole-library|guest)-/;
  const { fetch } = window;
  window.fetch = async (address, options) => {
    if (RUNTIME.test(address) && !isWanted) await new Promise((release) => waiting.push(release));
    return fetch(address, options);
  };
}
