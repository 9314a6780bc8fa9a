// The probes of a JavaScript program. A record is three ints: site, frame, value.
// Node cannot map a file, so the records are saved as they come at first, and later by a second thread, even while the
// program is stuck in a loop. Starting that thread takes longer than most searches.

const fs = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

const PRINTED = 1;
const SAVED_AT_ONCE = 3 * 10000;
const endsWhenFull = "QUEENS_CUT" in process.env;
const file = fs.openSync(process.env.QUEENS_TRACE, "r+");
const trace = workerData?.trace ?? new Int32Array(new SharedArrayBuffer(fs.fstatSync(file).size));
const written = workerData?.written ?? new Int32Array(new SharedArrayBuffer(4));
let saved = 0, next = 0, frames = 0, lastFrame = 0;

function save() {
  const end = Atomics.load(written, 0);
  fs.writeSync(file, trace, 4 * saved, 4 * (end - saved), 4 * saved);
  saved = end;
}

function put(site, frame, value) {
  if (next === trace.length) return;
  trace[next] = site;
  trace[next + 1] = frame;
  trace[next + 2] = Number.isInteger(value) ? value : -1;
  next += 3;
  Atomics.store(written, 0, next);
  if (next < SAVED_AT_ONCE) save();
  if (next === SAVED_AT_ONCE) new Worker(__filename, { workerData: { trace, written }, execArgv: [] }).unref();
  if (next === trace.length && endsWhenFull) process.exit(0);
}

globalThis.queens_probe_note = (frame, site, value) => {
  if (next < trace.length && frame !== lastFrame) put(PRINTED, frame, fs.fstatSync(1).size);
  put(site, frame, value);
  lastFrame = frame;
};

globalThis.queens_probe_enter = (site, depth) => {
  queens_probe_note(++frames, site, depth);
  return frames;
};

// In a search with no calls, each row stands for a frame.
globalThis.queens_probe_tested = (site, depth, choice, answer) => {
  queens_probe_note(depth + 2, site, depth);
  queens_probe_note(depth + 2, site + 1, choice);
  queens_probe_note(depth + 2, answer ? site + 2 : site + 3, 0);
  return answer;
};

// For the driver of an online judge's answer, which as a module has no `require`.
globalThis.queens_probe_size = () => Number(fs.readFileSync(0, "utf8"));

if (isMainThread) {
  process.on("exit", save);
} else if (workerData?.trace) {
  setInterval(save, 20);
}
