// Starts the module, and does what each of its responses asks.

const needs = part("needs");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const figureWatch = new ResizeObserver(fit);
/** @type {Awaited<ReturnType<typeof connect>> | null} */
let instance = null;
let wakeTimer = 0;
let hasUnsavedStops = false;

function send(/** @type {object | string} */ event) {
  let response;
  try {
    response = instance?.answer(event);
  } catch (error) {
    fail(error);
  }
  if (response) follow(response);
}

function fit() {
  const { clientWidth: width, clientHeight: height } = part("figure");
  send({ fit: { width, height, motion: !calm.matches } });
}

const blobAddress = (/** @type {string} */ text, /** @type {string} */ type) => URL.createObjectURL(new Blob([text], { type }));

function follow(/** @type {object} */ response) {
  const isFirst = !part("app");
  const root = document.documentElement;
  if (root.dataset.colours !== response.colours) root.style.cssText = root.dataset.colours = response.colours;
  if (root.lang !== response.lang) root.lang = response.lang;
  showBody(response.body);
  showDialog(response.dialog);
  if (isFirst) {
    figureWatch.observe(part("figure"));
    calm.addEventListener("change", fit);
  }
  remember(response);
  if (document.title !== response.title) document.title = response.title;
  followFullScreen(response.fillsDisplay);
  hasUnsavedStops = response.hasUnsavedStops;

  if (response.copy) {
    const link = new URL(`?${address}`, location).href;
    (navigator.clipboard?.writeText(link) ?? Promise.reject()).catch(() => prompt("", link));
  }
  if (response.download) {
    const { name, text } = response.download;
    Object.assign(document.createElement("a"), { download: name, href: blobAddress(text, "application/octet-stream") }).click();
  }
  wakeIn(response.wake);
  followJobs(response.jobs);
}

/** The next frame is asked for only now, so a slow phone drops frames and does not fall behind. */
function wakeIn(/** @type {?number} */ milliseconds) {
  clearTimeout(wakeTimer);
  if (milliseconds !== null) wakeTimer = setTimeout(send, Math.ceil(milliseconds), "wake");
}

function fail(/** @type {{message?: string}} */ error) {
  instance = null;
  followJobs([]);
  figureWatch.disconnect();
  part("dialog").close();
  part("root").replaceChildren(needs);
  needs.className = "now";
  part("cause").textContent = error.message ?? "";
}

async function start() {
  const cameBy = history.state;
  instance = await connect(await loadModule(part("module").textContent), () => {});
  const query = [...new URLSearchParams(location.search)];
  const lessons = attempt(() => JSON.parse(stored("lessons")));
  send({ start: { query, language: navigator.language, saved: stored(`work-${visit}`), lessons } });
  // Coming back from another page may lead to an entry that is not the one that was left.
  if (cameBy?.screen !== entryScreen && navigationType === "back_forward") travel(cameBy);
}

start().catch(fail);
