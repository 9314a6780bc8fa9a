// Unpacks the module, and passes it events as JSON.

/** @returns {Promise<WebAssembly.Module>} */
async function loadModule(/** @type {string} */ base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Starts an instance of the module. A worker is given the text of this function, so it uses nothing outside itself. */
async function connect(/** @type {WebAssembly.Module} */ module, /** @type {(share: number) => void} */ progress) {
  const { exports } = await WebAssembly.instantiate(module, { page: { progress } });
  const { memory, queens_buffer, queens_answer, queens_save, queens_work } = exports;
  const buffer = (/** @type {number} */ length) => {
    // Asking for the buffer may move the memory.
    const start = queens_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  const read = (/** @type {number} */ length) => decoder.decode(buffer(length));
  return {
    module,
    memory,
    answer(/** @type {object | string} */ event) {
      const request = encoder.encode(JSON.stringify({ now: performance.now(), event }));
      buffer(request.length).set(request);
      return JSON.parse(read(queens_answer()));
    },
    // These two stay text, since their numbers may be too large for JavaScript's.
    save: () => read(queens_save()),
    work: (/** @type {number} */ job) => read(queens_work(job)),
  };
}
