// Starts the module in a worker, and does what each of its responses asks.

const needs = part("needs");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const figureWatch = new ResizeObserver(fit);
/** @type {Worker} */
let worker;
let wakeTimer = 0;

function send(/** @type {object | string} */ event) {
  worker.postMessage(event);
}

function fit() {
  const { clientWidth: width, clientHeight: height } = part("figure");
  send({ fit: { width, height, motion: !calm.matches } });
}

const blobAddress = (/** @type {string} */ text, /** @type {string} */ type) => URL.createObjectURL(new Blob([text], { type }));

function follow(/** @type {MessageEvent} */ { data: response }) {
  const isFirst = !part("app");
  const root = document.documentElement;
  if (root.dataset.colours !== response.colours) root.style.cssText = root.dataset.colours = response.colours;
  if (root.lang !== response.lang) root.lang = response.lang;
  if (isFirst) needs.remove();
  showBody(response.body, response.pieces);
  showDialog(response.dialog);
  if (isFirst) {
    figureWatch.observe(part("figure"));
    calm.addEventListener("change", fit);
  }
  remember(response);
  if (document.title !== response.title) document.title = response.title;
  followFullScreen(response.snapshot.fills_display);

  if (response.copy) {
    const link = new URL(`?${address}`, location).href;
    (navigator.clipboard?.writeText(link) ?? Promise.reject()).catch(() => prompt("", link));
  }
  if (response.download) {
    const { name, text } = response.download;
    Object.assign(document.createElement("a"), { download: name, href: blobAddress(text, "application/octet-stream") }).click();
  }
  // The next frame is asked for only now, so a slow phone drops frames and does not fall behind.
  clearTimeout(wakeTimer);
  if (response.wake !== null) wakeTimer = setTimeout(send, Math.ceil(response.wake), "wake");
}

function fail(/** @type {{message?: string}} */ error) {
  figureWatch.disconnect();
  part("dialog").close();
  part("root").replaceChildren(needs);
  needs.className = "now";
  part("cause").textContent = error.message ?? "";
}

try {
  worker = new Worker(blobAddress(part("worker").textContent, "text/javascript"));
  worker.onmessage = follow;
  worker.onerror = fail;
  send(part("module").textContent);
  const query = [...new URLSearchParams(location.search)];
  send({ start: { query, language: navigator.language, snapshot: lastSnapshot(), shelf: stored("shelf") } });
} catch (error) {
  fail(error);
}
