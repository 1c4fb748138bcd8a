// Takes the place of Pyodide's loader in a page's worker. See host_python.py.
export default null;

function post(message) {
  const request = new XMLHttpRequest();
  request.open("POST", "../bridge", false);
  request.send(JSON.stringify(message));
  return JSON.parse(request.responseText);
}

function call(name, args) {
  const id = crypto.randomUUID();
  let messages = [];
  return {
    next(reply) {
      if (!messages.length) messages = post({ id, name, args, reply });
      return { value: messages.shift() };
    },
    destroy() {},
  };
}

export const loadPyodide = async () => ({
  FS: { writeFile() {} },
  runPython() {},
  pyimport: (name) => (name === "sys" ? { path: { append() {} } } : { call }),
});
