// Pages with an editor start a sandbox ahead of need, which would slow the tests that run no code.
/* global window, Element */
{
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (name, value) {
    if (name === "sandbox") throw new Error("This test is not marked as needing the sandbox.");
    setAttribute.call(this, name, value);
  };

  // Nor need it fetch 14 MB first. Only a sandbox's start gets these from the page itself.
  const RUNTIME = /\/assets\/(pyodide|whole-library)-/;
  const { fetch } = window;
  window.fetch = async (address, options) =>
    RUNTIME.test(address) && options?.method !== "HEAD" ? new Response() : fetch(address, options);
}
