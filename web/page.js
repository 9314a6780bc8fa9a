// Starts the module, and does what each of its responses asks.

const needs = part("needs");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const figureWatch = new ResizeObserver(fit);
/** @type {((event: object | string) => object) | null} */
let answer = null;
let wakeTimer = 0;
let wakeFrame = 0;

function send(/** @type {object | string} */ event) {
  let response;
  try {
    response = answer?.(event);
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
  followFullScreen(response.snapshot.fills_display);

  if (response.copy) {
    const link = new URL(`?${address}`, location).href;
    (navigator.clipboard?.writeText(link) ?? Promise.reject()).catch(() => prompt("", link));
  }
  if (response.download) {
    const { name, text } = response.download;
    Object.assign(document.createElement("a"), { download: name, href: blobAddress(text, "application/octet-stream") }).click();
  }
  wakeIn(response.wake);
}

/** The next frame is asked for only now, so a slow phone drops frames and does not fall behind. */
function wakeIn(/** @type {?number} */ milliseconds) {
  clearTimeout(wakeTimer);
  cancelAnimationFrame(wakeFrame);
  const wait = () => { wakeTimer = setTimeout(send, Math.ceil(milliseconds), "wake"); };
  // Work that is due at once may take long, so this frame is shown first.
  if (milliseconds === 0) wakeFrame = requestAnimationFrame(wait);
  else if (milliseconds !== null) wait();
}

function fail(/** @type {{message?: string}} */ error) {
  answer = null;
  figureWatch.disconnect();
  part("dialog").close();
  part("root").replaceChildren(needs);
  needs.className = "now";
  part("cause").textContent = error.message ?? "";
}

loadModule(part("module").textContent).then(loaded => {
  answer = loaded;
  const query = [...new URLSearchParams(location.search)];
  send({ start: { query, language: navigator.language, snapshot: lastSnapshot(), lessons: stored("lessons") } });
}, fail);
