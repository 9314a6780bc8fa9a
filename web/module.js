// Unpacks the module, and passes it events as JSON.

/** @returns {Promise<(event: object | string) => object>} what answers an event */
async function loadModule(/** @type {string} */ base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer());
  const { memory, queens_buffer, queens_answer } = instance.exports;

  const buffer = (/** @type {number} */ length) => {
    // Asking for the buffer may move the memory.
    const start = queens_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  return event => {
    const request = encoder.encode(JSON.stringify({ now: performance.now(), event }));
    buffer(request.length).set(request);
    return JSON.parse(decoder.decode(buffer(queens_answer())));
  };
}
