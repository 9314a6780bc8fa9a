// The probes of a JavaScript program. A record is three ints: site, frame, value.
// Node cannot map a file, so a second thread saves them, even while the program is stuck in a loop.

const fs = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

const PRINTED = 1;
const file = fs.openSync(`${__dirname}/trace.bin`, "r+");
const trace = workerData?.trace ?? new Int32Array(new SharedArrayBuffer(fs.fstatSync(file).size));
const written = workerData?.written ?? new Int32Array(new SharedArrayBuffer(4));
let saved = 0, next = 0, frames = 0, lastFrame = 0;

function save() {
  const end = Atomics.load(written, 0);
  fs.writeSync(file, trace, 4 * saved, 4 * (end - saved), 4 * saved);
  saved = end;
}

function put(site, frame, value) {
  trace[next++] = site;
  trace[next++] = frame;
  trace[next++] = Number.isInteger(value) ? value : -1;
  Atomics.store(written, 0, next);
}

globalThis.queens_probe_note = (frame, site, value) => {
  if (next < trace.length && frame !== lastFrame) put(PRINTED, frame, fs.fstatSync(1).size);
  if (next < trace.length) put(site, frame, value);
  lastFrame = frame;
};

globalThis.queens_probe_enter = (site, depth) => {
  queens_probe_note(++frames, site, depth);
  return frames;
};

if (isMainThread) {
  new Worker(__filename, { workerData: { trace, written }, execArgv: [] }).unref();
  process.on("exit", save);
} else if (workerData?.trace) {
  setInterval(save, 20);
}
