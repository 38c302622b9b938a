// A host adds this to the page. `gcHelpers` then lists the wasm-gc helpers that Pyodide has
// instantiated, in the page and in its workers.
function spy(place) {
  const channel = new BroadcastChannel("spy");
  const note = (instance) => {
    for (const name of ["trampoline_call", "Jsv_GetError_import"]) {
      if (instance.exports?.[name]) channel.postMessage(`${place} ${name}`);
    }
    return instance;
  };
  const { instantiate, Instance } = WebAssembly;
  WebAssembly.instantiate = (...args) => instantiate(...args).then(note);
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, args) => note(new Instance(...args)),
  });
  channel.postMessage(`${place} watched`);
}

window.gcHelpers = [];
window.spyChannel = new BroadcastChannel("spy");
spyChannel.onmessage = ({ data }) => gcHelpers.push(data);
spy("page");

// PyScript makes its worker from a blob.
window.Blob = new Proxy(Blob, {
  construct: (Original, [parts, options]) =>
    new Original(/script/.test(options?.type) ? [`(${spy})("worker");`, ...parts] : parts, options),
});
