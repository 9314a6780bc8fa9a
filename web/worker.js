// Runs the module. The first message is the module itself, and each later one an event for it to answer.

/** @type {Promise<WebAssembly.Exports>} */
let loaded;

async function load(/** @type {string} */ base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  // A Blob would do as well, but in WebKit a worker of a page that is a file cannot read one.
  const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer());
  return instance.exports;
}

async function answer(/** @type {object | string} */ event) {
  const { memory, queens_buffer, queens_answer } = await loaded;
  const buffer = (/** @type {number} */ length) => {
    // Asking for the buffer may move the memory.
    const start = queens_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  const request = new TextEncoder().encode(JSON.stringify({ now: performance.now(), event }));
  buffer(request.length).set(request);
  const response = JSON.parse(new TextDecoder().decode(buffer(queens_answer())));
  if (response) postMessage(response);
}

onmessage = ({ data }) => {
  if (loaded) answer(data);
  else loaded = load(data);
};
onunhandledrejection = ({ reason }) => reportError(reason);
