// Runs each long job in a worker, on a copy of the module's memory. To stop a job is to end its worker.

/** What a worker runs. */
function serve() {
  const PAGE_BYTES = 65536;
  onmessageerror = () => postMessage({ json: null });
  onmessage = async ({ data: { module, copy, job } }) => {
    try {
      const { memory, work } = await connect(module, share => postMessage({ share }));
      memory.grow((copy.byteLength - memory.buffer.byteLength) / PAGE_BYTES);
      new Uint8Array(memory.buffer).set(new Uint8Array(copy));
      postMessage({ json: work(job) });
    } catch {
      // It has run out of memory.
      postMessage({ json: "" });
    }
  };
}

const workerAddress = URL.createObjectURL(new Blob([`${connect}\n(${serve})()`], { type: "text/javascript" }));
/** @type {Map<number, Worker | null>} */
const workers = new Map();
/** @type {Worker | null} */
let spareWorker = null;

function followJobs(/** @type {number[]} */ jobs) {
  for (const [job, worker] of workers) {
    if (jobs.includes(job)) continue;
    worker?.terminate();
    workers.delete(job);
  }
  for (const job of jobs) {
    if (!workers.has(job)) startJob(job);
  }
}

function startJob(/** @type {number} */ job) {
  const worker = spareWorker ?? attempt(() => new Worker(workerAddress));
  spareWorker = null;
  workers.set(job, worker);
  // A site may allow no workers. The module then does the job itself, which may take long, so this frame is shown first.
  const doWithout = () => requestAnimationFrame(() => setTimeout(send, 0, { found: { job, json: null } }));
  if (!worker) return doWithout();
  worker.onerror = doWithout;
  worker.onmessage = ({ data: { share, json } }) => {
    if (!workers.has(job)) return;
    if (json === undefined) return send({ progress: { job, share } });
    workers.delete(job);
    spareWorker?.terminate();
    spareWorker = worker;
    send({ found: { job, json } });
  };
  const copy = instance.memory.buffer.slice(0);
  worker.postMessage({ module: instance.module, copy, job }, [copy]);
}
