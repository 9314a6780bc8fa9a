// Puts the module's HTML on the page.

const part = (/** @type {string} */ id) => document.getElementById(id);

function showBody(/** @type {string} */ html) {
  const topic = part("words")?.dataset.topic;
  setContent(part("root"), html);
  if (part("words").dataset.topic !== topic) part("words").scrollTop = 0;
  // Once it has been moved by hand, a slider no longer follows its attribute.
  const slider = document.querySelector("input[type=range]");
  if (slider && !isSliding) slider.value = slider.getAttribute("value");
}

function showDialog(/** @type {string} */ html) {
  const dialog = part("dialog");
  const before = dialog.firstChild;
  setContent(dialog, html);
  if (!html) {
    if (dialog.open) dialog.close();
    return;
  }
  if (!dialog.open) dialog.showModal();
  if (dialog.firstChild !== before) {
    dialog.scrollTop = 0;
    const field = part("field");
    (field ?? dialog).focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }
  dialog.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** A browser goes full-screen only just after a press, so after a reload that waits for the next one. */
function followFullScreen(/** @type {boolean} */ isWanted) {
  if (isWanted && !document.fullscreenElement && (navigator.userActivation?.isActive ?? true) && hasPressed) {
    hasPressed = false;
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (!isWanted && document.fullscreenElement) {
    document.exitFullscreen().catch(() => {});
  }
}
