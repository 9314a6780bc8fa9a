// Keys, presses, the wheel and files, as events for the module.

/** Two presses within so many milliseconds and pixels are a double tap. */
const DOUBLE_TAP = { time: 400, distance: 20 };
/** A finger is sliding once it has gone so many pixels sideways. */
const SLIDE = 12;
/** The wheel has stopped after so many milliseconds. Outside a lesson, a step takes so many of its pixels. */
const WHEEL = { pause: 300, step: 50 };

let hasPressed = false;
let isSliding = false;
/** Where the pointer last went down, and whether it is meant to move the slider. @type {?{x: number, y: number, isMeant: boolean}} */
let grip = null;
let isLeaving = false;
let lastTap = { time: -Infinity, x: 0, y: 0, meaning: "" };
let wheel = { time: -Infinity, travelled: 0 };

const isInLesson = () => part("app").classList.contains("lesson");

addEventListener("keydown", event => {
  const { key, target } = event;
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const isOurs = [...key].length === 1 || /^(Arrow|Page|Home|End|Enter|Backspace|Delete|Escape|F5)/.test(key);
  const isForField = target.id === "field" && key !== "Escape";
  const isForButton = target.matches("button") && [" ", "Enter"].includes(key);
  const scrollsDialog = document.querySelector("dialog .reading") && /^(Arrow|Page|Home|End)/.test(key);
  if (!part("app") || event.isComposing || isShortcut || !isOurs || isForField || isForButton || scrollsDialog) return;
  event.preventDefault();
  notePress();
  const way = ["ArrowRight", "PageDown", " ", "Enter"].includes(key) - ["ArrowLeft", "PageUp", "Backspace"].includes(key);
  if (!turnRemarks(way)) send({ key });
});

function notePress() {
  hasPressed = true;
  isLeaving = false;
}

/** All of a long remark is shown before the lesson goes on (1) or back (-1). */
function turnRemarks(/** @type {number} */ way) {
  if (!isInLesson() || part("dialog").open) return false;
  const words = part("words");
  const hidden = part("card").getBoundingClientRect().bottom - words.getBoundingClientRect().bottom;
  const before = words.scrollTop;
  const page = 0.8 * words.clientHeight;
  if (way > 0 && hidden > 1) words.scrollTop += Math.min(page, hidden + 8);
  if (way < 0) words.scrollTop -= page;
  return words.scrollTop !== before;
}

/** What a tap on an element does, if doing it twice makes sense. A second tap on a thumbnail opens it. */
function meaningOf(/** @type {Element} */ target) {
  const press = target.closest("button")?.dataset.press;
  if (press) return `${press} ${isInLesson()}`;
  return target.closest(".gallery #figure") ? "thumbnail" : "";
}

function isDouble(/** @type {MouseEvent} */ { timeStamp, clientX, clientY }) {
  return timeStamp - lastTap.time < DOUBLE_TAP.time && Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < DOUBLE_TAP.distance;
}

/** The second of two quick taps counts only if it means the same as the first. */
function isStray(/** @type {MouseEvent} */ event) {
  const meaning = meaningOf(event.target);
  if (isDouble(event) && (!meaning || meaning !== lastTap.meaning)) return true;
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, meaning };
  return false;
}

function pointAt(/** @type {SVGSVGElement} */ figure, /** @type {MouseEvent} */ event, /** @type {boolean} */ other) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(figure.getScreenCTM().inverse());
  send({ point: { figure: Number(figure.dataset.figure), x, y, other } });
}

const closeDialog = () => send({ key: "Escape" });

// A browser makes a click of a tap, and none of a swipe or a pinch.
addEventListener("click", event => {
  const button = event.target.closest("button");
  const figure = event.target.closest("[data-figure]");
  const isByPointer = event.detail > 0;
  if (button?.getAttribute("aria-disabled") === "true") return;
  if (isByPointer && isStray(event)) return event.preventDefault();
  notePress();
  // Otherwise the button would keep Space and Enter for itself.
  if (isByPointer) button?.blur();
  if (turnRemarks(Number(button?.dataset.way))) return;
  if (button?.id === "open-file") part("file").click();
  else if (button?.dataset.press) send({ press: button.dataset.press });
  else if (figure) pointAt(figure, event, false);
  else if (event.target === part("dialog")) closeDialog();
});

addEventListener("contextmenu", event => {
  const figure = event.target.closest("[data-figure]");
  if (!figure) return;
  event.preventDefault();
  pointAt(figure, event, true);
});

// A finger moves the slider only by sliding along it, so not by a stray tap, nor by a scroll that starts near it.
addEventListener("pointerdown", event => {
  grip = { x: event.clientX, y: event.clientY, isMeant: event.pointerType === "mouse" && !isDouble(event) };
});
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (grip) grip.isMeant ||= Math.abs(clientX - grip.x) > Math.max(SLIDE, 2 * Math.abs(clientY - grip.y));
});

addEventListener("input", ({ target }) => {
  if (target.type !== "range") return;
  if (grip && !grip.isMeant) {
    target.value = target.getAttribute("value");
    return;
  }
  send({ slide: { fraction: target.value / Math.max(1, target.max), dragged: isSliding } });
  isSliding = true;
});
for (const end of ["change", "pointerup", "pointercancel"]) addEventListener(end, () => { isSliding = false; });

addEventListener("submit", event => {
  event.preventDefault();
  send({ typed: part("field").value });
});

// A phone's own way back closes the dialog too.
part("dialog").addEventListener("cancel", event => {
  event.preventDefault();
  closeDialog();
});

addEventListener("wheel", event => {
  if (event.ctrlKey || !event.deltaY || !event.target.closest("#figure")) return;
  const isNewTurn = event.timeStamp - wheel.time > WHEEL.pause;
  wheel = { time: event.timeStamp, travelled: wheel.travelled + Math.abs(event.deltaY) };
  if (isNewTurn || (!isInLesson() && wheel.travelled >= WHEEL.step)) {
    wheel.travelled = 0;
    send({ wheel: event.deltaY });
  }
});

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement && !isLeaving) send("leftFullScreen");
});
addEventListener("beforeunload", event => {
  isLeaving = true;
  if (hasUnsavedStops) event.preventDefault();
});
addEventListener("pageshow", () => { isLeaving = false; });

async function openFile(/** @type {File | undefined} */ file) {
  if (!file) return;
  // A little more than the largest lesson is read, which is enough to refuse the file.
  const bytes = new Uint8Array(await file.slice(0, 1.1e6).arrayBuffer());
  send({ file: { name: file.name, bytes: [...bytes] } });
}
part("file").addEventListener("change", ({ target }) => {
  openFile(target.files[0]);
  target.value = "";
});
addEventListener("dragover", event => event.preventDefault());
addEventListener("drop", event => {
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
});
